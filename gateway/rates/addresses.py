"""The address that a request comes from."""

from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

from starlette.datastructures import Headers
from starlette.types import Scope

Network = IPv4Network | IPv6Network


def address_of(scope: Scope, proxies: Sequence[Network]) -> str:
    """Each proxy appends its peer to `X-Forwarded-For`, and what stands before that is hearsay."""
    address = _read(scope["client"][0]) if scope.get("client") else None
    hops = ",".join(Headers(scope=scope).getlist("x-forwarded-for")).split(",") if proxies else []
    while address and hops and any(address in network for network in proxies):
        if (forwarded := _read(hops.pop())) is None:
            break
        address = forwarded
    if isinstance(address, IPv6Address):  # One subscriber has a whole /64 to choose from.
        return str(IPv6Network((int(address), 64), strict=False))
    return str(address)


def _read(text: str) -> IPv4Address | IPv6Address | None:
    host = text.strip()
    if host.startswith("["):
        host = host[1:].partition("]")[0]
    elif host.count(":") == 1:  # Some proxies add the port.
        host = host.partition(":")[0]
    try:
        address = ip_address(host)
    except ValueError:
        return None
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address

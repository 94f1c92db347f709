"""Mail addresses. A refusal never repeats one, since refusals can reach a log."""

import re
from contextlib import suppress

from domain.refusals import Refused

MAX_ADDRESS_LENGTH = 254

# Quoted names and comments are left out: nobody's address needs them, and they can hold anything.
_ATOM = r"[A-Za-z0-9!#$%&'*+/=?^_`{|}~-]+"
_LABEL = r"[a-z0-9](?:[a-z0-9-]*[a-z0-9])?"
_ADDRESS = re.compile(rf"{_ATOM}(?:\.{_ATOM})*@{_LABEL}(?:\.{_LABEL})*")


def clean_address(text: str) -> str:
    """One bare address in ASCII, fit for a header and for an SMTP command."""
    name, _, domain = text.strip().rpartition("@")
    # Mail programs decode what follows "=?", and might find another address in it.
    if len(text) <= MAX_ADDRESS_LENGTH and "=?" not in name:
        with suppress(UnicodeError):
            address = f"{name}@{domain.encode('idna').decode().lower()}"
            if len(address) <= MAX_ADDRESS_LENGTH and _ADDRESS.fullmatch(address):
                return address
    raise Refused("bad_address", "Give one mail address and nothing else, as in name@example.org.")

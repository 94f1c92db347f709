"""The SMTP server, as `--smtp` names it."""

from dataclasses import dataclass, field
from typing import Self
from urllib.parse import unquote, urlsplit

_PORTS = {"smtps": 465, "smtp+starttls": 587, "smtp": 25}


@dataclass(frozen=True, slots=True)
class SmtpServer:
    scheme: str
    host: str
    port: int
    user: str | None
    password: str | None = field(repr=False)

    @classmethod
    def at(cls, url: str) -> Self:
        """Raises `ValueError`, whose text never quotes the URL, since that holds a password."""
        advice = (
            "write smtps://USER:PASSWORD@HOST, smtp+starttls://USER:PASSWORD@HOST or smtp://HOST,"
            " with :PORT if need be, and percent-encode the password"
        )
        try:
            parts = urlsplit(url)
            port = _PORTS[parts.scheme] if parts.port is None else parts.port
        except (ValueError, KeyError):
            raise ValueError(advice) from None
        extras = parts.path.strip("/") or parts.query or parts.fragment
        lone_credential = bool(parts.username) != bool(parts.password)
        if (
            parts.scheme not in _PORTS
            or not parts.hostname
            or not port
            or extras
            or lone_credential
        ):
            raise ValueError(advice)
        if parts.username and parts.scheme == "smtp":
            raise ValueError("smtp:// would send the password unencrypted. Use smtp+starttls://")
        user, password = (
            unquote(part) if part else None for part in (parts.username, parts.password)
        )
        return cls(parts.scheme, parts.hostname, port, user, password)

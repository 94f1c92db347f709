"""The signed links in mail. Each does one thing without a sign-in, and holds no address."""

import hmac
from base64 import urlsafe_b64encode
from typing import Literal

from domain.refusals import NotFound

Purpose = Literal["confirm", "stop"]


class Links:
    def __init__(self, secret: bytes, site: str | None) -> None:
        self._key = hmac.digest(secret, b"scoresheet/mail-links/1", "sha256")
        self.site = site or ""

    def to(self, purpose: Purpose, what: str, whose: str) -> str:
        return f"{self.site}/mail/{purpose}?token={what}.{whose}.{self._sign(purpose, what, whose)}"

    def read(self, purpose: Purpose, token: str) -> tuple[str, str]:
        """The `what` and `whose` that the token was signed for."""
        match token.split("."):
            case [what, whose, signature] if token.isascii() and hmac.compare_digest(
                signature, self._sign(purpose, what, whose)
            ):
                return what, whose
        raise NotFound("bad_link", "This link is not one of ours. Copy the whole of it.")

    def alias(self, address: str) -> str:
        """Stands for an address, and cannot be guessed back into one without the key."""
        return self._sign("alias", address.lower())

    def _sign(self, *parts: str) -> str:
        return urlsafe_b64encode(
            hmac.digest(self._key, "\n".join(parts).encode(), "sha256")[:18]
        ).decode()

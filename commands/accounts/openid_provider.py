"""Talks to the OpenID provider: the code flow, with discovery, a nonce and PKCE."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import structlog

from domain.addresses import clean_address
from domain.refusals import Forbidden, Refused, Unavailable

PATIENCE_S = 10

log = structlog.get_logger()


@dataclass(frozen=True, slots=True)
class Vouched:
    subject: str
    address: str


class OpenIdProvider:
    def __init__(self, issuer: str, client_id: str, client_secret: str | None) -> None:
        self.issuer = issuer
        self._client_id = client_id
        self._client_secret = client_secret

    async def url(self, callback: str, state: str, nonce: str, verifier: str) -> str:
        """Where to send the browser."""
        await self._discover()
        with _provider_errors():
            asked = await self._app.create_authorization_url(
                callback, state=state, nonce=nonce, code_verifier=verifier
            )
        return str(asked["url"])

    async def redeem(self, callback: str, code: str, nonce: str, verifier: str) -> Vouched:
        await self._discover()
        with _provider_errors():
            token = await self._app.fetch_access_token(callback, code=code, code_verifier=verifier)
            claims = await self._app.parse_id_token(token, nonce)
            if claims is None:
                raise not_vouched_for()
            subject = str(claims["sub"])
            if "email" not in claims and "userinfo_endpoint" in self._app.server_metadata:
                # Some providers keep the address out of the ID token.
                claims = await self._app.userinfo(token={**token, "userinfo": claims})
        if str(claims["sub"]) != subject:
            raise not_vouched_for()
        if claims.get("email_verified") not in (True, "true") or not claims.get("email"):
            detail = "The provider has not verified your address. Verify it there, and try again."
            raise Forbidden("address_unverified", detail)
        return Vouched(subject, clean_address(str(claims["email"])))

    async def _discover(self) -> None:
        try:
            issuer = str((await self._app.load_server_metadata())["issuer"])
        except Exception as error:
            raise _away(type(error).__name__) from None
        if issuer.rstrip("/") != self.issuer:
            del self._app  # So that the next try reads the document again.
            raise _away("its discovery document names another issuer")

    @cached_property
    def _app(self) -> Any:
        # Imported late, since it is slow to load and most sites have no provider.
        from authlib.integrations.starlette_client import OAuth

        return OAuth().register(
            "provider",
            client_id=self._client_id,
            client_secret=self._client_secret,
            server_metadata_url=f"{self.issuer}/.well-known/openid-configuration",
            client_kwargs={
                "scope": "openid email",
                "code_challenge_method": "S256",
                "timeout": PATIENCE_S,
            },
        )


def not_vouched_for() -> Forbidden:
    return Forbidden("openid_refused", "The provider did not vouch for this sign-in. Start again.")


@contextmanager
def _provider_errors() -> Iterator[None]:
    """Only an error's class is logged, since its text can quote a code, a token or an address."""
    from authlib.common.errors import AuthlibBaseError

    try:
        yield
    except Refused:
        raise
    except AuthlibBaseError as error:
        log.info("openid_refused", cause=type(error).__name__)
        raise not_vouched_for() from None
    except Exception as error:  # Whatever another server answers is no fault of ours.
        raise _away(type(error).__name__) from None


def _away(cause: str) -> Unavailable:
    log.warning("openid_away", cause=cause, advice="check --openid-issuer")
    detail = "The OpenID provider is not answering as it should. Try again soon."
    return Unavailable("openid_away", detail)

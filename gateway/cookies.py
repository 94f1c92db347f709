"""The cookies that browsers keep their tokens in, and the check of `Origin` that guards them."""

from typing import Literal

from starlette.datastructures import Headers
from starlette.requests import cookie_parser
from starlette.responses import Response
from starlette.types import Scope

from commands.accounts import tickets, tokens
from domain.refusals import Forbidden
from domain.time_controls import DAY_MS, SECOND_MS

Cookie = Literal["scoresheet", "scoresheet-operator", "scoresheet-openid"]

MEMBER: Cookie = "scoresheet"
OPERATOR: Cookie = "scoresheet-operator"
OPENID_STATE: Cookie = "scoresheet-openid"

# A member's token is renewed by use, so its cookie lasts for as long as browsers allow.
_LIFE_MS = {
    MEMBER: 400 * DAY_MS,
    OPERATOR: tokens.LIFE_MS["operator"],
    OPENID_STATE: tickets.LIFE_MS,
}


class Cookies:
    def __init__(self, public_url: str | None) -> None:
        self._secure = bool(public_url and public_url.startswith("https://"))
        # Browsers leave a scheme's usual port out of `Origin`.
        self._origin = public_url and public_url.removesuffix(":443" if self._secure else ":80")
        # No other host under the same domain can set a cookie with this prefix.
        self._prefix = "__Host-" if self._secure else ""

    def read(self, headers: Headers, cookie: Cookie) -> str | None:
        return cookie_parser("; ".join(headers.getlist("cookie"))).get(self._prefix + cookie)

    def set(self, response: Response, cookie: Cookie, secret: str | None) -> Response:
        """With no secret, the browser drops the cookie."""
        response.set_cookie(
            self._prefix + cookie,
            secret or "",
            max_age=_LIFE_MS[cookie] // SECOND_MS if secret else 0,
            secure=self._secure,
            httponly=True,
            # Strict would withhold it on following a link here, or on return from a provider.
            samesite="lax",
        )
        return response

    def check_origin(self, scope: Scope, *, needed: bool) -> None:
        """A browser sends cookies whichever site's page is asking, but it says which."""
        headers = Headers(scope=scope)
        origin = headers.get("origin")
        if origin is None and not needed:
            return
        host = headers.get("host")
        if origin not in (
            [self._origin] if self._origin else [f"http://{host}", f"https://{host}"]
        ):
            own = self._origin or "this site"
            detail = f"`Origin` must be {own}. A program sends a bearer token and no `Origin`."
            raise Forbidden("wrong_origin", detail)

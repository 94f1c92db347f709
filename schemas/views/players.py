"""A player, to others and to themselves."""

from schemas.views.base import View


class PlayerView(View):
    id: str
    name: str | None
    """Null for a guest."""
    bot: str | None = None
    """Its id as a bot, if this is a computer player."""


class SignedUp(View):
    player: PlayerView
    token: str | None
    """Send it as `Authorization: Bearer TOKEN`. It is shown this once, unless a cookie holds it."""
    position: int


class Me(View):
    player: PlayerView
    public_key: str | None

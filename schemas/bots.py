"""The computer players, as the API lists them."""

from collections.abc import Iterable

from domain.bots import BOTS, Role, bots_for
from domain.members import BOT_PLAYERS
from domain.rules import AnyRules
from schemas.presenting import player_view
from schemas.queries import Query
from schemas.views import PlayerView, View
from scoresheet.record.canonical import Json


class BotQuery(Query):
    game: str | None = None
    """A game's slug, for only the bots that play it."""


class BotView(View):
    id: str
    """What `{"bot": id}` takes, among a new match's `seats`."""
    player: PlayerView
    """The member that it is, with a record and ratings like anyone's."""
    role: Role
    """`own` is for the bots that one game has to itself."""
    grade: int | None
    """The one that it plays at, from 1 to 5."""
    about: str
    games: list[str]


class BotPage(View):
    items: list[BotView]
    next: None


def bot_views(catalogue: Iterable[AnyRules]) -> list[Json]:
    offered = {rules.slug: bots_for(rules) for rules in catalogue}
    return [
        {
            "id": bot.slug,
            "player": player_view(BOT_PLAYERS[bot.player]),
            "role": bot.role,
            "grade": bot.grade,
            "about": bot.about,
            "games": [game for game, bots in offered.items() if bot in bots],
        }
        for bot in BOTS
    ]

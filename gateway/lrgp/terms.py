"""The terms under which a match plays exactly as a session does."""

from domain.catalogue import Catalogue
from domain.match.conventions import Conventions, departures
from domain.match.events import MatchCreated
from domain.members import Player
from domain.time_controls import DAY_MS, HOUR_MS
from gateway.lrgp.apps import APPS, App
from scoresheet.record.canonical import Json

GRACE_MS = HOUR_MS
OFFERS_PER_MOVE = 3
"""The protocol has no limit. With none, offers to a bot could run a lost match into a draw."""

_NOT_ON_THE_BOARD = ("hint_policy", "early_warning")


def conventions_of(app: App) -> Json:
    """As a field of a match's terms."""
    conventions = Conventions(
        fixed_terms=True,
        guest_picks_seat=not app.challenger_starts,
        draw_offers=True,
        any_move_ends_offer=True,
        offers_per_move=OFFERS_PER_MOVE,
        invitation_ms=DAY_MS + GRACE_MS,
        silence_ms=app.idle_ms + GRACE_MS,
    )
    return departures(conventions)


def challenge(app: App, challenged: Player) -> Json:
    """The body that creates the match. The lot is the coin of an accepter who picks no side."""
    other = {"bot": challenged.bot} if challenged.bot else {"player": challenged.id}
    return {
        "game": app.game,
        "settings": app.settings,
        "seats": ["me", other],
        "shuffle": not app.challenger_starts,
        "clock": None,
        **conventions_of(app),
    }


def app_playing(game: str) -> App | None:
    return next((app for app in APPS.values() if app.game == game), None)


def has_the_board_of(app: App, catalogue: Catalogue, settings: Json) -> bool:
    """Whether these settings, as they would be settled, give the protocol's game."""
    return _on_the_board(catalogue, app, settings) == _on_the_board(catalogue, app, app.settings)


def app_expressing(created: MatchCreated, catalogue: Catalogue) -> App | None:
    """The app whose `challenge` says all that this offer does, if there is one."""
    if not created.conventions or (app := app_playing(created.game)) is None:
        return None
    kinds = [seat["kind"] for seat in created.seats]
    expressed = (
        (kinds if app.challenger_starts else sorted(kinds)) == ["me", "player"]
        and {"conventions": created.conventions} == conventions_of(app)
        and created.clock is None
        and created.resigning
        and (created.origin or {}).get("kind") != "fork"
        and has_the_board_of(app, catalogue, created.settings)
    )
    return app if expressed else None


def _on_the_board(catalogue: Catalogue, app: App, asked: Json) -> Json:
    rules = catalogue.game(app.game)
    settings, _ = rules.fit(rules.settle(asked)[0], one_device=False)
    chosen: Json = settings.model_dump(mode="json", exclude=set(_NOT_ON_THE_BOARD))
    return chosen

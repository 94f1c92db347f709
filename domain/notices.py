"""What a match has to tell its players by mail, and in what words."""

from collections.abc import Mapping
from dataclasses import dataclass

from domain.match.state import Match
from domain.members import Player
from domain.profiles import Notice
from domain.results import is_draw
from domain.runs.state import Runs
from domain.time_controls import DAY_MS, MINUTE_MS

GRACE_MS = 2 * MINUTE_MS
"""Somebody who is at the board moves within this, and needs no mail."""
NEWS_FOR_MS = DAY_MS
"""What the worker first hears of later than this is history."""


@dataclass(frozen=True, slots=True)
class News:
    kind: Notice
    match: str
    player: str
    since_version: int = 0

    @property
    def id(self) -> str:
        """The same for as long as it is the same turn, or the same ending."""
        return f"{self.kind}/{self.match}/{self.player}/{self.since_version}"

    @staticmethod
    def match_in(id: str) -> str:
        return id.split("/")[1]


def news_of(match: Match) -> list[News]:
    """Alone, at one device or under a live clock, a player is there to see for themselves."""
    players = [seat.player or "" for seat in match.seats]
    if len(set(players)) < 2 or (match.terms.clock and match.terms.clock.live):
        return []
    if match.status == "finished":
        return [News("game_over", match.id, player) for player in dict.fromkeys(players)]
    return [
        News("your_move", match.id, players[seat], match.standings[seat].fresh_from)
        for seat in (match.turn if match.status == "playing" else ())
        if not _is_racing(match, seat)
    ]


def _is_racing(match: Match, seat: int) -> bool:
    """A racer who has started is on a running clock, and waits for nobody."""
    return isinstance(match.state, Runs) and match.state.by_seat[seat].is_under_way


def wording(news: News, match: Match, named: Mapping[str, Player], site: str) -> tuple[str, str]:
    """The subject and the text."""
    others = (player.name or "a guest" for id, player in named.items() if id != news.player)
    game = f"{match.rules.name} with {' and '.join(others)}"
    link = f"{site}/matches/{match.id}"
    if match.outcome is None:
        return f"Your move in {game}", f"It is your move in {game}.\n\n{link}\n"
    winners, own = set(match.outcome.winners), match.seats_of(news.player)
    result = "You won" if winners.intersection(own) else "You lost"
    if is_draw(match.outcome.winners, match.outcome.reason, len(match.seats)):
        result = "It was a draw"
    text = f"Your match of {game} is over. {result} ({match.outcome.reason}).\n\n{link}\n"
    return f"Game over: {game}", text

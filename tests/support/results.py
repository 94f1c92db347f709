"""Results made to order, for the arithmetic of ratings and points."""

from domain.catalogue import standard_catalogue
from domain.match.events import MatchEnded, SeatTaken
from domain.results import Finale, Result
from domain.streams import Logged
from tests.support.playing import START, player_id


def result(game="gomoku", settings=None, *, winner=0, reason="line", score=None, plies=20):
    """A game's rules, and a finished match of it between two members."""
    rules = standard_catalogue().game(game)
    return rules, Result(
        match="match",
        game=game,
        settings=rules.settle(settings or {})[0].model_dump(mode="json"),
        seats=[SeatTaken(seat=n, player=player_id(n), key=None, custody="server") for n in (0, 1)],
        status="finished",
        ending=MatchEnded(winners=() if winner is None else (winner,), reason=reason, score=score),
        ratable=True,
        plies=plies,
        started_at=START,
        ended_at=START,
        position=1,
    )


def result_of(game):
    """The result that the read models see in a match that was really played."""
    return finale_of(game).result


def finale_of(game):
    story = [
        Logged(
            entry.version,
            f"match/{game.sheet.id}",
            entry.version,
            entry.event["type"],
            entry.stored(),
        )
        for entry in game.entries
    ]
    end = story[-1]
    return Finale(end.position, end.stream, end.version, end.type, end.stored, story)

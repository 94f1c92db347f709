"""`scoresheet replay`: a record's boards, in the terminal."""

import re
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from scoresheet.cli.flags import one_clear_line, printable, warn
from scoresheet.cli.verify import Token
from scoresheet.settings import CannotStartError

if TYPE_CHECKING:
    from scoresheet.audit.replay import Moment, Replay

_KEYS = (
    "Enter: on   b: back   31: this game's move 31   v 40: version   g 2: game   e: end   q: quit"
)


def replay(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A record, - for standard input, or an address.")
    ],
    at: Annotated[
        int | None,
        typer.Option(
            metavar="VERSION", envvar="SCORESHEET_AT", help="Only the match as it was then."
        ),
    ] = None,
    move: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            envvar="SCORESHEET_MOVE",
            help="Only this move. Every seat's moves count, unless --seat.",
        ),
    ] = None,
    seat: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            envvar="SCORESHEET_SEAT",
            help="Sit here, and count only this seat's moves: Black's 31st is --move 31 --seat 1.",
        ),
    ] = None,
    game: Annotated[
        int | None,
        typer.Option(
            metavar="N", envvar="SCORESHEET_GAME", help="One game of a match, such as backgammon's."
        ),
    ] = None,
    listed: Annotated[
        bool,
        typer.Option(
            "--list",
            envvar="SCORESHEET_LIST",
            help="A line for each act, with its version and move number.",
        ),
    ] = False,
    step: Annotated[
        bool | None,
        typer.Option(
            "--step/--no-step",
            envvar="SCORESHEET_STEP",
            help="Wait for a key after each board. In a terminal it does, without --at or --move.",
            show_default=False,
        ),
    ] = None,
    token: Token = None,
) -> None:
    """Draw the board, dice, cube, score and clocks: at one moment, or step by step."""
    from domain.catalogue import standard_catalogue
    from domain.record.verify import NONSENSE
    from domain.rules import StillSealedError
    from scoresheet.audit.replay import NoSuchMomentError, Replay
    from scoresheet.audit.scenes import listing
    from scoresheet.audit.sources import load_record
    from scoresheet.record_files import UnreadableFileError

    with one_clear_line():
        if (at is not None) + (move is not None) + listed > 1:
            raise CannotStartError("give one of --at, --move and --list")
        try:
            story = Replay(load_record(file, token)["entries"], standard_catalogue())
            match = story.moments[-1].match
            if seat is not None and seat not in range(len(match.seats)):
                raise NoSuchMomentError(f"the match has seats 0 to {len(match.seats) - 1}")
            chosen = None if at is None else story.at(at)
            if move is not None:
                chosen = story.move(move, seat=seat, game=game)
            if step is None:
                step = chosen is None and file != "-" and sys.stdin.isatty() and sys.stdout.isatty()
            viewer = _Viewer(story, seat, game)
            _say(
                f"{match.rules.name} match {match.id}, as recorded. `scoresheet verify` checks it."
            )
            if listed:
                _say("\n".join(listing(story, game)))
            elif step:
                viewer.step_from(chosen or viewer.stops[0])
            else:
                for moment in [chosen] if chosen else viewer.stops:
                    viewer.show(moment)
        except UnreadableFileError as error:
            raise CannotStartError(f"cannot use {file}: {error}.") from None
        except NoSuchMomentError as error:
            raise CannotStartError(f"{error}.") from None
        except StillSealedError:
            raise CannotStartError(
                "this copy keeps sealed what is on the board. Fetch it again once the match has"
                " ended, or a daily word's day has closed."
            ) from None
        except NONSENSE:
            raise CannotStartError(
                "the record is damaged. `scoresheet verify` says where."
            ) from None
    if story.cut_short and chosen is None:
        warn(f"{story.cut_short}.")
        raise typer.Exit(1)


class _Viewer:
    def __init__(self, story: "Replay", seat: int | None, game: int | None) -> None:
        from scoresheet.audit.scenes import stops

        self._story = story
        self._seat = seat
        self._all_stops = stops(story)
        within = story.of_game(game)
        self.stops = [m for m in self._all_stops if game in (None, m.game)] or within[-1:]

    def show(self, moment: "Moment") -> None:
        from scoresheet.audit.scenes import scene

        since = max((m.version for m in self._all_stops if m.version < moment.version), default=0)
        _say(f"\n{scene(self._story, moment, since=since, seat=self._seat or 0)}")

    def step_from(self, moment: "Moment") -> None:
        from scoresheet.audit.replay import NoSuchMomentError

        _say(_KEYS)
        self.show(moment)
        while True:
            typer.echo("> ", nl=False)
            line = sys.stdin.readline()
            if not line or (asked := line.strip().lower()) in ("q", "quit"):
                return
            try:
                self.show(moment := self._after(moment, asked))
            except NoSuchMomentError as error:
                _say(f"{str(error)[0].upper()}{str(error)[1:]}.")

    def _after(self, moment: "Moment", asked: str) -> "Moment":
        from scoresheet.audit.replay import NoSuchMomentError

        story, stops, now = self._story, self._all_stops, moment.version
        if jump := re.fullmatch(r"([mvg]?)[a-z]* *([0-9]{1,9})", asked):
            number = int(jump[2])
            if jump[1] == "v":
                return story.at(number)
            if jump[1] == "g":
                first = story.of_game(number)[0]
                return next(stop for stop in stops if stop.version >= first.version)
            return story.move(
                number, seat=self._seat, game=moment.game if story.games > 1 else None
            )
        if asked in ("", "n", "next"):
            ahead = [stop for stop in stops if stop.version > now]
        elif asked in ("b", "back"):
            ahead = [stop for stop in reversed(stops) if stop.version < now]
        elif asked in ("e", "end"):
            ahead = stops[-1:]
        else:
            raise NoSuchMomentError(_KEYS)
        if not ahead:
            raise NoSuchMomentError("the record goes no further that way")
        return ahead[0]


def _say(text: str) -> None:
    typer.echo("\n".join(map(printable, text.split("\n"))))

"""What a player can type, and the command that it means."""

from collections.abc import Sequence

from scoresheet.client import MatchView
from scoresheet.record.canonical import Json


class Menu:
    def __init__(
        self, view: MatchView, choices: Sequence[Json], notation: str | None = None
    ) -> None:
        # At one device, whatever is typed is meant for the seat on turn.
        self.seat = next((seat for seat in view["turn"] if seat in view["you"]), None)
        self.moves = [choice["move"] for choice in choices if choice["type"] == "move"]
        self.decisions = self._labelled([c for c in choices if c["type"] != "move"])
        self.options = self._labelled(view["legal"]["options"])
        self.unlisted = view["legal"]["moves"] is None
        self.owed = bool(choices) or self.unlisted
        self._notation = notation or "This game's moves cannot be listed."

    @property
    def prompt(self) -> str:
        if self.moves:
            return ", or ".join([f"Your move, such as {self.moves[0]}", *self.decisions]) + "> "
        if self.unlisted:
            return ", or ".join(["Your move", *self.decisions]) + "> "
        return " or ".join(self.decisions).capitalize() + "> "

    @property
    def help(self) -> str:
        commands = [*self.decisions, *self.options]
        if self.unlisted:
            return (
                f"{self._notation}\nOr type one of: {', '.join([*commands, 'quit'])}."
                ' In quotes, as in "help", any word is a move.'
            )
        words = ", ".join([*commands, "moves", "quit"])
        return f"Type a move, or #3 for the third that `moves` lists, or one of: {words}."

    @property
    def listing(self) -> str:
        if self.unlisted:
            return self._notation
        return (
            "  ".join(f"#{n} {move}" for n, move in enumerate(self.moves, 1)) or "You have no move."
        )

    def command_for(self, line: str) -> Json | None:
        """None where the line means nothing just now."""
        words = " ".join(line.lower().replace("_", " ").split())
        if not words:
            # Enter is a habit, so it may roll but never answers a double.
            return self.decisions.get("roll")
        if command := (self.decisions | self.options).get(words):
            return command
        if self.unlisted:
            return {"type": "move", "move": line.strip().strip('"')}
        numbered = {f"#{n}": move for n, move in enumerate(self.moves, 1)}
        if self.owed and not (self.decisions and not self.moves):
            return {"type": "move", "move": numbered.get(words, line.strip())}
        return None

    def _labelled(self, commands: Sequence[Json]) -> dict[str, Json]:
        ours = [command for command in commands if command.get("seat", self.seat) == self.seat]
        return {_label(command): command for command in ours}


def _label(command: Json) -> str:
    fields = (value for name, value in command.items() if name not in ("type", "seat"))
    return " ".join([command["type"], *map(str, fields)]).replace("_", " ").lower()

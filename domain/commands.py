"""What every command has in common, and the one that every game takes."""

from typing import Annotated, ClassVar, Literal, get_args

from pydantic import Field, StringConstraints

from domain.forms import Form

MAX_SEATS = 8

CommandId = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
SeatNumber = Annotated[int, Field(ge=0, lt=MAX_SEATS)]
MoveText = Annotated[str, StringConstraints(max_length=4096)]


class Command(Form):
    """Something that a player may send at any time, such as a resignation."""

    needs_expect: ClassVar[bool] = False
    needs_turn: ClassVar[bool] = False
    gives_up: ClassVar[bool] = False
    """It is refused in a match whose terms allow no resigning."""

    type: str
    id: CommandId | None = None
    """Chosen by the client. A repeat under the same id gets the first answer again."""
    expect: Annotated[int, Field(ge=0)] | None = None
    """The version that the client decided on."""
    seat: SeatNumber | None = None
    """Needed only when the caller holds several seats that could send this."""
    sig: Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{128}$")] | None = None
    """The player's signature over the match, the hash at `expect` and the rest of this body."""

    @classmethod
    def type_name(cls) -> str:
        name: str = get_args(cls.model_fields["type"].annotation)[0]
        return name


class Decision(Command):
    """Something that a seat owes: it stands only on that seat's turn, against a known version."""

    needs_expect = True
    needs_turn = True


class Answer(Command):
    """An answer to one of the game's own offers, which play does not wait for."""

    needs_expect = True


class Move(Decision):
    """Play a move, in the game's notation."""

    type: Literal["move"] = "move"
    move: MoveText

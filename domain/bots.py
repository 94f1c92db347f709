"""The computer players: members with fixed ids, whom nobody can sign in as."""

from dataclasses import dataclass
from typing import Literal
from uuid import UUID, uuid5

from domain.refusals import Refused, quoted
from domain.rules import AnyRules

_NAMESPACE = UUID("5c03e5ee-7b07-4b07-8b07-000000000b07")

Role = Literal["grade", "character", "specialist", "own"]
"""The last is for the bots that a game has to itself, as backgammon does."""
Field = Literal[
    "boards", "line-shapes", "flips", "five", "connect6", "races", "draughts", "go", "tables"
]
"""A kind of game, by how it is played and not by where the catalogue shows it."""


@dataclass(frozen=True, slots=True)
class Bot:
    slug: str
    name: str
    families: tuple[str, ...]
    """It plays every game of these families of the catalogue, and every game in its `field`."""
    about: str = ""
    role: Role = "own"
    grade: int | None = None
    """The one that it plays at."""
    field: Field | None = None

    @property
    def player(self) -> str:
        """Its player id, the same on every installation."""
        return str(uuid5(_NAMESPACE, self.slug))


def _backgammon(level: str, about: str) -> Bot:
    return Bot(f"backgammon-{level}", f"{level.title()} Backgammon Bot", ("Backgammon",), about)


def _grade(grade: int, name: str, about: str) -> Bot:
    return Bot(f"grade-{grade}", f"{name} Bot", (), about, "grade", grade, "boards")


def _character(style: str, grade: int, name: str, about: str) -> Bot:
    return Bot(f"{style}-{grade}", f"{name} Bot", (), about, "character", grade, "line-shapes")


def _specialist(at: str, name: str, field: Field, about: str) -> Bot:
    return Bot(f"{at}-specialist", f"{name} Specialist Bot", (), about, "specialist", 5, field)


GRADES = (
    _grade(1, "Gentle", "Often misses a threat, and often plays at random."),
    _grade(2, "Easy", "Sees most threats, but makes no plans."),
    _grade(3, "Medium", "Looks at your reply, and now and then slips."),
    _grade(4, "Hard", "Looks further ahead, and makes no random moves."),
    _grade(5, "Strongest", "Searches as deeply as its time allows."),
)

BOTS = (
    _backgammon("easy", "Plays by first impressions, and often slips."),
    _backgammon("medium", "Tries its best moves against every roll of yours."),
    _backgammon("hard", "Plays by the best engine that is installed."),
    *GRADES,
    _character("defender", 1, "Gentle Defender", "Grade 1, and would rather block than build."),
    _character("defender", 2, "Easy Defender", "Grade 2, and would rather block than build."),
    _character("attacker", 3, "Medium Attacker", "Grade 3, and would rather build than block."),
    _character("changeable", 3, "Changeable", "Grade 3. It attacks for six moves, then defends."),
    _character("attacker", 4, "Hard Attacker", "Grade 4, and would rather build than block."),
    _character("defender", 5, "Strongest Defender", "Grade 5, and would rather block than build."),
    _specialist("reversi", "Reversi", "flips", "Weighs corners and mobility, and solves endings."),
    _specialist("five", "Five in a Row", "five", "Hunts for fours and double threats."),
    _specialist("race", "Race", "races", "Keeps to the middle, and leaves no piece behind."),
    _specialist("draughts", "Draughts", "draughts", "Holds its back row, and trades when ahead."),
    _specialist("go", "Go", "go", "Weighs who is nearer each point, and which groups are weak."),
    _specialist("connect6", "Connect6", "connect6", "Makes more threats than you can block."),
    Bot("table", "Table Bot", (), "Plays any seat sensibly, from what it can see.", field="tables"),
)


def bots_for(rules: AnyRules) -> list[Bot]:
    # The games' own modules import this one, by way of the match.
    from domain.bot_fields import fields_of

    fields = fields_of(rules)
    return [bot for bot in BOTS if rules.family in bot.families or bot.field in fields]


def bot_for(rules: AnyRules, slug: str) -> Bot:
    offered = {bot.slug: bot for bot in bots_for(rules)}
    if slug not in offered:
        advice = f"Choose from: {', '.join(offered)}." if offered else "It has no bots."
        raise Refused("unknown_bot", f"No bot {quoted(slug)} plays {rules.name}. {advice}")
    return offered[slug]


def stand_ins(rules: AnyRules) -> list[Bot]:
    """Those that take a seat which nobody else has wanted: the grades, or else the game's own."""
    return [bot for bot in bots_for(rules) if bot.role in ("grade", "own")]

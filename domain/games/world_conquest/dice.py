"""The dice of a battle."""

from collections.abc import Iterator
from typing import NamedTuple, Self

from domain.throws import faces
from scoresheet.record.chance import Chance

MOST_DICE = 3
_DEFENDING_DICE = 2


class Throw(NamedTuple):
    """Each side's faces, the highest first."""

    attack: tuple[int, ...]
    defence: tuple[int, ...]

    @classmethod
    def read(cls, text: str) -> Self:
        return cls(*(tuple(map(int, side)) for side in text.split("-")))

    def __str__(self) -> str:
        """As in `653-42`, which keeps a blitz of hundreds of throws small in the record."""
        return "-".join("".join(map(str, side)) for side in self)

    @property
    def losses(self) -> tuple[int, int]:
        """The attacker's and the defender's. The defender wins a tie."""
        wins = [ours > theirs for ours, theirs in zip(self.attack, self.defence, strict=False)]
        return wins.count(False), wins.count(True)


def most_dice(armies: int) -> int:
    """One army always stays at home."""
    return min(MOST_DICE, armies - 1)


def thrown(chance: Chance, dice: int, defenders: int) -> Throw:
    """The attacker's dice are drawn first."""
    attack = _faces(chance, dice)
    return Throw(attack, _faces(chance, min(_DEFENDING_DICE, defenders)))


def blitzed(chance: Chance, attackers: int, defenders: int) -> Iterator[Throw]:
    while attackers > 1 and defenders:
        yield (throw := thrown(chance, most_dice(attackers), defenders))
        lost, killed = throw.losses
        attackers, defenders = attackers - lost, defenders - killed


def _faces(chance: Chance, dice: int) -> tuple[int, ...]:
    return tuple(sorted(faces.thrown(chance, dice, sides=6), reverse=True))

"""The map. A territory is a number from 0 to 41, and has its name in moves, events and views."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

Owner = int | None
"""A seat, or None for the neutral side."""

_ONWARD_LINKS = {
    "alaska": (1, 3, 29),
    "northern-canada": (2, 3, 4),
    "greenland": (4, 5, 13),
    "western-canada": (4, 6),
    "ontario": (5, 6, 7),
    "quebec": (7,),
    "western-us": (7, 8),
    "eastern-us": (8,),
    "central-america": (9,),
    "venezuela": (10, 11),
    "peru": (11, 12),
    "brazil": (12, 20),
    "argentina": (),
    "iceland": (14, 15),
    "scandinavia": (15, 16, 19),
    "britain": (16, 17),
    "central-europe": (17, 18, 19),
    "western-europe": (18, 20),
    "southern-europe": (19, 20, 21, 35),
    "eastern-europe": (26, 33, 35),
    "north-africa": (21, 22, 23),
    "egypt": (22, 35),
    "east-africa": (23, 24, 25, 35),
    "central-africa": (24,),
    "southern-africa": (25,),
    "madagascar": (),
    "urals": (27, 33, 34),
    "siberia": (28, 30, 31, 34),
    "yakutia": (29, 30),
    "kamchatka": (30, 31, 32),
    "baikal": (31,),
    "mongolia": (32, 34),
    "japan": (),
    "central-asia": (34, 35, 36),
    "china": (36, 37),
    "middle-east": (36,),
    "india": (37,),
    "southeast-asia": (38,),
    "indonesia": (39, 40),
    "new-guinea": (40, 41),
    "western-australia": (41,),
    "eastern-australia": (),
}
"""In the order of their numbers, each with its neighbours of a higher one."""

NAMES = tuple(_ONWARD_LINKS)
TERRITORIES = range(len(NAMES))
NUMBERS = {name: number for number, name in enumerate(NAMES)}


class Continent(NamedTuple):
    name: str
    bonus: int
    territories: range

    def is_held(self, owners: Sequence[Owner], seat: int) -> bool:
        return all(owners[territory] == seat for territory in self.territories)


CONTINENTS = (
    Continent("north-america", 5, range(9)),
    Continent("south-america", 2, range(9, 13)),
    Continent("europe", 5, range(13, 20)),
    Continent("africa", 3, range(20, 26)),
    Continent("asia", 7, range(26, 38)),
    Continent("oceania", 2, range(38, 42)),
)


@cache
def neighbours(territory: int) -> tuple[int, ...]:
    earlier = (other for other in range(territory) if territory in _ONWARD_LINKS[NAMES[other]])
    return (*earlier, *_ONWARD_LINKS[NAMES[territory]])


def held_by(owners: Sequence[Owner], owner: Owner) -> list[int]:
    return [territory for territory, holder in enumerate(owners) if holder == owner]


def linked(owners: Sequence[Owner], start: int) -> list[int]:
    """A territory, and then all that its owner can reach over their own, the nearest first."""
    reached = [start]
    for territory in reached:
        reached += [
            other
            for other in neighbours(territory)
            if owners[other] == owners[start] and other not in reached
        ]
    return reached


def income(owners: Sequence[Owner], seat: int) -> int:
    """The armies that a seat gets at the start of its turn."""
    bonuses = sum(continent.bonus for continent in CONTINENTS if continent.is_held(owners, seat))
    return max(3, owners.count(seat) // 3) + bonuses

"""World Conquest, by massing armies, attacking with the odds, and going for whole continents."""

from domain.games.world_conquest.cards import kind_of, territories_on
from domain.games.world_conquest.notation import Order, read_order
from domain.games.world_conquest.world import (
    CONTINENTS,
    NAMES,
    NUMBERS,
    held_by,
    linked,
    neighbours,
)
from workers.bots.tables.turns import Turn

_ODDS = 1.25
"""The attackers wanted for each defender. An even fight would leave the winner too weak."""


def choose(turn: Turn) -> str:
    front = _Front(turn)
    match turn.state["phase"]:
        case "attack":
            return str(front.attack())
        case "occupy":
            return str(front.occupation())
        case "fortify":
            return str(front.fortification() or "end")
    return str(front.trade() or front.placing())


class _Front:
    """The map from one seat's side."""

    def __init__(self, turn: Turn) -> None:
        self.turn, self.seat, self.state = turn, turn.seat, turn.state
        held = [self.state["territories"][name] for name in NAMES]
        self.owners: list[int | None] = [territory["owner"] for territory in held]
        self.armies: list[int] = [territory["armies"] for territory in held]
        self.own = held_by(self.owners, self.seat)
        self.worth = self._worth()

    def trade(self) -> Order | None:
        """At the first chance, keeping wilds and showing land of its own if it can."""

        def merit(order: Order) -> tuple[int, bool]:
            wilds = sum(kind_of(card) == "wild" for card in order.cards)
            return -wilds, any(shown in self.own for shown in territories_on(order.cards))

        sets = [read_order(move) for move in self.turn.moves if move.startswith("trade")]
        return max(sets, key=merit, default=None)

    def placing(self) -> Order:
        """All in one place, from which they can take something."""
        reserve: int = self.state["reserves"][self.seat]

        def promise(here: int) -> float:
            force = self.armies[here] + reserve
            return self._prospects(here) * min(1, force / (1 + self._threat(here))) + force / 200

        best = max(filter(self._enemies, self.own), key=promise)
        return Order("place", (best,), 1 if self.state["phase"] == "set-up" else reserve)

    def attack(self) -> Order:
        fights = [
            (here, there)
            for here in self.own
            for there in self._enemies(here)
            if self._dares(here, there)
        ]
        if not fights:
            return Order("stop" if self.fortification() else "end")
        return Order("blitz", max(fights, key=lambda f: (self._prize(f[1]), self.armies[f[0]])))

    def occupation(self) -> Order:
        """The armies go where the enemy is."""
        asked = self.state["occupation"]
        behind, ahead = (self._threat(NUMBERS[asked[end]]) for end in ("source", "target"))
        if not ahead and behind:
            return Order("occupy", number=asked["least"])
        guard = min(behind - 1, asked["most"] // 3) if behind else 0
        return Order("occupy", number=max(asked["least"], asked["most"] - guard))

    def fortification(self) -> Order | None:
        """The largest force that faces nobody goes to the border that needs it most."""
        idle = [here for here in self.own if self.armies[here] > 1 and not self._enemies(here)]
        if not idle:
            return None
        source = max(idle, key=self.armies.__getitem__)
        border = filter(self._enemies, linked(self.owners, source))
        target = max(border, key=lambda t: self.worth[t] * (1 + self._threat(t)) / self.armies[t])
        return Order("fortify", (source, target), self.armies[source] - 1)

    def _dares(self, here: int, there: int) -> bool:
        """It takes a little more risk for the turn's card, and in the last round for any land."""
        attackers, defenders = self.armies[here] - 1, self.armies[there]
        if self.state["round"] == self.turn.settings["length"]:
            return attackers >= defenders
        return attackers > defenders * _ODDS + (1 if self.state["card_earned"] else 0)

    def _worth(self) -> dict[int, float]:
        """By territory: more in a continent that it nearly holds, or that a rival does."""
        worth: dict[int, float] = {}
        for continent in CONTINENTS:
            size = len(continent.territories)
            share = sum(self.owners[each] == self.seat for each in continent.territories) / size
            is_a_rivals = self.state["continents"][continent.name]["owner"] not in (None, self.seat)
            pull = 12 * share**2 * continent.bonus / size + is_a_rivals * continent.bonus / 2
            worth |= dict.fromkeys(continent.territories, 1 + pull)
        return worth

    def _prize(self, there: int) -> float:
        """For what it costs. A rival's last territories bring their cards nearer."""
        owner, spoils = self.owners[there], 0.0
        if owner is not None:
            spoils = 0.5 + (1 + 2 * self.state["hand_sizes"][owner]) / self.state["scores"][owner]
        return float((self.worth[there] + spoils) / self.armies[there] ** 0.5)

    def _prospects(self, here: int) -> float:
        best, *others = sorted(map(self._prize, self._enemies(here)), reverse=True)
        return best + sum(others) / 4

    def _threat(self, here: int) -> int:
        return max((self.armies[there] for there in self._enemies(here)), default=0)

    def _enemies(self, here: int) -> list[int]:
        return [there for there in neighbours(here) if self.owners[there] != self.seat]

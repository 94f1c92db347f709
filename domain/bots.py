"""The computer players: members with fixed ids, whom nobody can sign in as."""

from dataclasses import dataclass
from uuid import UUID, uuid5

from domain.refusals import Refused, quoted
from domain.rules import AnyRules

_NAMESPACE = UUID("5c03e5ee-7b07-4b07-8b07-000000000b07")


@dataclass(frozen=True, slots=True)
class Bot:
    slug: str
    name: str
    families: tuple[str, ...]

    @property
    def player(self) -> str:
        """Its player id, the same on every installation."""
        return str(uuid5(_NAMESPACE, self.slug))


BOTS = (
    Bot("backgammon-easy", "Easy Backgammon Bot", ("Backgammon",)),
    Bot("backgammon-medium", "Medium Backgammon Bot", ("Backgammon",)),
    Bot("backgammon-hard", "Hard Backgammon Bot", ("Backgammon",)),
)


def bots_for(rules: AnyRules) -> list[Bot]:
    return [bot for bot in BOTS if rules.family in bot.families]


def bot_for(rules: AnyRules, slug: str) -> Bot:
    offered = {bot.slug: bot for bot in bots_for(rules)}
    if slug not in offered:
        advice = f"Choose from: {', '.join(offered)}." if offered else "It has no bots."
        raise Refused("unknown_bot", f"No bot {quoted(slug)} plays {rules.name}. {advice}")
    return offered[slug]

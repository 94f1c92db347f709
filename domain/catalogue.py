"""The games on offer. A family joins by having a folder under `domain/games`."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

import domain.games
from domain.commands import Command
from domain.forms import read_form
from domain.match.commands import PLAYER_COMMANDS
from domain.refusals import NotFound, Unreadable, quoted
from domain.rules import AnyRules
from scoresheet.record.canonical import Json


class Catalogue:
    """New matches get a game's latest rules; older versions stay for the records that name them."""

    def __init__(self, games: Iterable[AnyRules]) -> None:
        self._versions = {(rules.slug, rules.version): rules for rules in games}
        by_age = sorted(self._versions.values(), key=lambda rules: rules.version)
        self._latest = {rules.slug: rules for rules in by_age}
        self.commands = {kind.type_name(): kind for kind in PLAYER_COMMANDS}
        for rules in by_age:
            for kind in rules.commands:
                if self.commands.setdefault(kind.type_name(), kind) is not kind:
                    raise ValueError(f"{rules.slug} redefines the command {kind.type_name()}")

    def __iter__(self) -> Iterator[AnyRules]:
        return iter(self._latest.values())

    def game(self, slug: str, version: int | None = None) -> AnyRules:
        if slug not in self._latest:
            near = get_close_matches(slug[:60].lower(), self._latest, n=1)
            advice = f"Did you mean {near[0]!r}?" if near else "GET /v1/games lists them."
            raise NotFound("unknown_game", f"There is no game {quoted(slug)}. {advice}")
        if version is None:
            return self._latest[slug]
        if (slug, version) not in self._versions:
            detail = f"This program does not have version {version} of the rules of {slug}."
            raise NotFound("unknown_rules", detail)
        return self._versions[slug, version]

    def family(self, name: str) -> str:
        """A family's name, from any letter case and with hyphens or spaces."""
        families = {rules.family.lower(): rules.family for rules in self}
        if (family := families.get(name.lower().replace("-", " ").strip())) is None:
            detail = f"There is no family {quoted(name)}. Use: {', '.join(families.values())}."
            raise NotFound("unknown_family", detail)
        return family

    def read_command(self, body: Json) -> Command:
        """Read a player's command, for whichever game."""
        name = body.get("type")
        if name is None:
            raise Unreadable("missing_field", "The field 'type' is needed.", field="type")
        if not isinstance(name, str) or name not in self.commands:
            known = ", ".join(sorted(self.commands))
            raise Unreadable(
                "unknown_command", f"There is no command {quoted(name)}. Use: {known}."
            )
        return read_form(self.commands[name], body)


@cache
def standard_catalogue() -> Catalogue:
    families = (
        import_module(f"domain.games.{f.name}") for f in iter_modules(domain.games.__path__)
    )
    return Catalogue(rules for family in families for rules in family.GAMES)

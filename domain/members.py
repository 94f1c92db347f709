"""Players and their names."""

import unicodedata
from dataclasses import dataclass

from domain.bots import BOTS
from domain.events import Event
from domain.refusals import Conflict, Refused, quoted
from domain.streams import Aggregate

MAX_NAME_LENGTH = 40

# Letters and marks that Unicode files as ordinary ones, though they draw nothing.
_BLANKS = frozenset("\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0")


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str | None
    """None for a guest."""
    public_key: str | None = None
    """The key that seats are taken with: that of the device in use, or else their first."""
    bot: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class PlayerJoined(Event):
    name = "player_joined"

    player_name: str | None
    public_key: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class PlayerRenamed(Event):
    """Also a guest's first name."""

    name = "player_renamed"

    player_name: str


@dataclass(frozen=True, slots=True, kw_only=True)
class NameClaimed(Event):
    """It is in the name's own stream, so that the store lets only one claim through."""

    name = "name_claimed"

    player: str


@dataclass(frozen=True, slots=True, kw_only=True)
class NameFreed(Event):
    name = "name_freed"


def _owner(_: str | None, event: Event, __: int) -> str | None:
    return event.player if isinstance(event, NameClaimed) else None


NAME = Aggregate[str | None]("name", None, (NameClaimed, NameFreed), _owner)
"""Who owns a name, under its `name_key`."""

BOT_PLAYERS = {bot.player: Player(bot.player, bot.name, bot=bot.slug) for bot in BOTS}


def clean_name(text: str) -> str:
    """A name as it will be shown, with its spaces tidied."""
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if not name_key(name):
        raise Refused("bad_name", "A name cannot be blank. Leave it out to play as a guest.")
    if len(name) > MAX_NAME_LENGTH:
        raise Refused("bad_name", f"A name has at most {MAX_NAME_LENGTH} characters.")
    for character in name:
        if unicodedata.category(character).startswith("C") or character in _BLANKS:
            detail = f"A name cannot hold the invisible character U+{ord(character):04X}."
            raise Refused("bad_name", detail)
    if name_key(name) in {name_key(text) for bot in BOTS for text in (bot.name, bot.slug)}:
        raise name_taken(name)
    return name


def name_key(name: str) -> str:
    """Equal for two names that differ only in letter case or Unicode form."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    # Variation selectors choose how a character is drawn, and make no other name of it.
    return " ".join("".join(c for c in folded if not "\ufe00" <= c <= "\ufe0f").split())


def name_taken(name: str) -> Conflict:
    return Conflict(
        "name_taken", f"Somebody is already called {quoted(name)}. Choose another name."
    )

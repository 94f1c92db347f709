"""A command on its way in, and the receipt that answers it."""

import secrets
from dataclasses import dataclass
from hashlib import sha256
from typing import Self
from uuid import UUID

from commands.live_match import LiveMatch, Update
from commands.once import Once
from domain.catalogue import Catalogue
from domain.forms import read_form
from domain.match.commands import Circumstances, Join, NewMatch
from domain.match.links import linked_seat
from domain.match.respite import Respite
from domain.members import Player
from domain.record.layout import Submission
from domain.record.sheet import CREATE, Draft, Sheet
from domain.refusals import Unreadable
from scoresheet.record.canonical import Json, NotRecordableError, check_recordable
from scoresheet.record.signatures import Signer


@dataclass(frozen=True, slots=True)
class Receipt:
    version: int
    position: int
    update: Update
    """The command's own entries, with the match as it stands now."""
    repeat: bool = False

    @classmethod
    def unchanged(cls, live: LiveMatch, *, repeat: bool = False) -> Self:
        """For a request that adds no entry."""
        return cls(live.sheet.version, live.position, live.now(), repeat)


@dataclass(frozen=True, slots=True)
class Order:
    by: Player | None
    body: Json
    """As it will be recorded."""
    given: Json
    sig: str | None = None
    link: str | None = None
    rules_version: int | None = None
    """For a new match that cannot have the latest rules."""
    once: Once | None = None
    """The request that asks for a new match, in case a kept run answers it instead."""

    @classmethod
    def to_create(cls, catalogue: Catalogue, host: Player, body: Json, **given: object) -> Self:
        asked = read_form(NewMatch, body)
        # A bad setting is better refused by the game's own words than as unrecordable.
        catalogue.game(asked.game).settle(asked.settings)
        _check_recordable(body)
        facts = _newcomer(host) | {"seed": secrets.token_hex(32)} | given
        return cls(host, body | {"type": CREATE}, facts)

    @classmethod
    def from_player(cls, catalogue: Catalogue, player: Player, body: Json) -> Self:
        # The sheet reads it again, but only as it will be recorded, since an auditor has no more.
        # This reading covers the `sig` and the `link`, and refuses nonsense before any turnstile.
        command = catalogue.read_command(body)
        recorded = {name: value for name, value in body.items() if name != "sig"}
        _check_recordable(recorded)
        if not isinstance(command, Join):
            return cls(player, recorded, {}, command.sig)
        recorded.pop("link", None)
        return cls(player, recorded, _newcomer(player), command.sig, command.link)

    @property
    def creates(self) -> bool:
        return bool(self.body["type"] == CREATE)

    def earlier_in(self, sheet: Sheet) -> int | None:
        """Where this command begins in the stream, if it has been carried out before."""
        if self.creates:
            return 1 if sheet.version else None
        return sheet.first_version_of(self.by.id if self.by else None, self.body.get("id", ""))

    def submission(self, sheet: Sheet, now: int, respite: Respite | None = None) -> Submission:
        at = max(now, sheet.match.at) if sheet.version else now
        given = self.given | (respite.given(sheet.match, at) if respite else {})
        if self.link is not None:
            given["link_seat"] = linked_seat(sheet.match, self.link)
        circumstances = Circumstances(self.by.id if self.by else None, at, given)
        return Submission(self.body, circumstances, self.sig)

    def draft(
        self, sheet: Sheet, now: int, signer: Signer, respite: Respite | None = None
    ) -> Draft:
        return sheet.draft(self.submission(sheet, now, respite), signer, salt, self.rules_version)


def derived_id(*parts: object) -> str:
    """Requests that derive one id meet in one stream, and only the first can begin it."""
    digest = sha256("/".join(map(str, parts)).encode()).digest()
    return str(UUID(bytes=digest[:16], version=4))


def salt() -> str:
    return secrets.token_hex(16)


def _newcomer(player: Player) -> Json:
    return {"key": player.public_key, "guest": player.name is None}


def _check_recordable(body: Json) -> None:
    try:
        check_recordable(body)
    except NotRecordableError as error:
        raise Unreadable("invalid_field", f"This cannot be recorded: {error}.") from None

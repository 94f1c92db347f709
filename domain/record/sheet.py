"""A match with its chain: it rules on a submission, and turns the ruling into signed entries."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from hashlib import sha256

from domain.catalogue import Catalogue
from domain.commands import Command
from domain.forms import read_form
from domain.match.commands import SERVER_COMMANDS, NewMatch
from domain.match.decide import Ruling, create, decide, founded
from domain.match.events import MatchCreated
from domain.match.evolve import created, evolve
from domain.match.state import Match
from domain.record.entry import Entry
from domain.record.layout import Submission, lay_out, read_event, read_submission
from domain.refusals import Conflict, Forbidden, NotFound, Refused
from domain.rules import AnyRules
from scoresheet.record.canonical import Json, canonical
from scoresheet.record.hashing import NO_HASH, hash_json
from scoresheet.record.signatures import Signer, command_is_signed

CREATE = "create"
_SERVER_COMMANDS = {kind.type_name(): kind for kind in SERVER_COMMANDS}


@dataclass(frozen=True, slots=True)
class Draft:
    """The entries of one command, not yet committed, and the match as they would leave it."""

    entries: Sequence[Entry]
    match: Match


class Sheet:
    """Only `accept` and `replay` change a sheet, and both take committed entries alone."""

    def __init__(self, catalogue: Catalogue, match_id: str) -> None:
        self._catalogue = catalogue
        self._match: Match | None = None
        self._hashes = [NO_HASH]
        self._first_versions: dict[tuple[str | None, str], int] = {}
        self.id = match_id

    @property
    def match(self) -> Match:
        if self._match is None:
            raise NotFound("unknown_match", f"There is no match {self.id}.")
        return self._match

    @property
    def version(self) -> int:
        return len(self._hashes) - 1

    @property
    def head(self) -> str:
        return self._hashes[-1]

    def holds(self, entry: Entry) -> bool:
        return entry.version <= self.version and self._hashes[entry.version] == entry.hash

    def first_version_of(self, by: str | None, command_id: str) -> int | None:
        """Where a player's earlier command with this id begins."""
        return self._first_versions.get((by, command_id))

    def rule(self, submission: Submission, rules_version: int | None = None) -> Ruling:
        """Decide a submission. The server and the verifier both come through here.

        A new match gets the latest rules, unless `rules_version` names older ones.
        """
        body, circumstances = submission.body, submission.circumstances
        if self._match is None and body.get("type") == CREATE:
            if submission.sig is not None:
                # There is no head to sign yet, so it could only pass for a signature unchecked.
                raise Forbidden("bad_signature", "Nobody signs the command that creates a match.")
            asked = _asked(body)
            rules = self._catalogue.game(asked.game, rules_version)
            return create(self.id, rules, asked, circumstances)
        command = self._read_command(submission)
        if command.sig != submission.sig:
            # Deciding takes a command that has a `sig` as signed, so none may go unchecked.
            raise Forbidden("bad_signature", "A signature stands beside its command, not in it.")
        if submission.sig is not None:
            self._check_signature(submission, submission.sig, command.expect)
        return decide(self.match, command, circumstances)

    def rules_for(self, body: Json) -> AnyRules:
        """Of the game that a command would create."""
        return self._catalogue.game(body["game"])

    def foreseen(self, submission: Submission) -> Match:
        """The match that a command would create, before play begins or any puzzle is set."""
        asked = _asked(submission.body)
        rules = self._catalogue.game(asked.game)
        return founded(self.id, rules, asked, submission.circumstances).match

    def draft(
        self,
        submission: Submission,
        signer: Signer,
        salt: Callable[[], str],
        rules_version: int | None = None,
    ) -> Draft:
        ruling = self.rule(submission, rules_version)
        if not ruling.events:
            return Draft((), ruling.match)
        entries, prev = [], self.head
        for version, (event, secrets) in enumerate(lay_out(submission, ruling), self.version + 1):
            event |= {"match": self.id, "version": version, "prev": prev}
            parts: list[Json] = [{"salt": salt(), "data": secret.data} for secret in secrets]
            if parts:
                event["sealed"] = [
                    {"to": secret.to, "hash": hash_json(part)}
                    for secret, part in zip(secrets, parts, strict=True)
                ]
            entries.append(_entry(event, parts, signer))
            prev = entries[-1].hash
        return Draft(entries, ruling.match)

    def accept(self, entries: Iterable[Entry], match: Match) -> None:
        """Take committed entries whose effect is already known."""
        for entry in entries:
            self._note(entry)
        self._match = match

    def replay(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            self._match = self._evolved(entry)
            self._note(entry)

    def _evolved(self, entry: Entry) -> Match:
        at = entry.event["at"]
        if self._match is not None:
            return evolve(self._match, read_event(entry, self._match.rules), at)
        event, submission = read_event(entry, None), read_submission(entry)
        if not isinstance(event, MatchCreated) or submission is None:
            raise ValueError("a match begins with match_created")
        rules = self._catalogue.game(event.game, event.rules)
        return created(self.id, rules, event, at, submission.circumstances.given)

    def _note(self, entry: Entry) -> None:
        self._hashes.append(entry.hash)
        submission = read_submission(entry) if "command" in entry.event else None
        if submission and (command_id := submission.body.get("id")):
            self._first_versions[submission.circumstances.by, command_id] = entry.version

    def _read_command(self, submission: Submission) -> Command:
        body = submission.body | {"sig": submission.sig} if submission.sig else submission.body
        if submission.circumstances.by is None and body.get("type") in _SERVER_COMMANDS:
            return read_form(_SERVER_COMMANDS[body["type"]], body)
        return self._catalogue.read_command(body)

    def _check_signature(self, submission: Submission, sig: str, expect: int | None) -> None:
        if expect is None or expect > self.version:
            return  # There is no head to check against, and deciding refuses the command for that.
        match, circumstances = self.match, submission.circumstances
        held = match.seats_of(circumstances.by)
        key = match.seats[held[0]].key if held else circumstances.given.get("key")
        if key is None:
            raise Refused("key_needed", "Only a player with a `public_key` can sign commands.")
        if command_is_signed(key, self.id, self._hashes[expect], submission.body, sig):
            return
        detail = f"That is not the signature of key {key} over this command at version {expect}."
        if held and match.seats[held[0]].custody == "player":
            raise Conflict("other_device", f"{detail} The seat is tied to that key.")
        raise Forbidden("bad_signature", detail)


def _asked(body: Json) -> NewMatch:
    return read_form(NewMatch, {key: body[key] for key in body if key != "type"})


def _entry(event: Json, parts: Sequence[Json], signer: Signer) -> Entry:
    encoded = canonical(event)
    event_hash = sha256(encoded).hexdigest()
    # One signature per command: it covers everything before it through the chain.
    receipt = (
        f',"key":"{signer.hint}","sig":"{signer.sign_event(event_hash)}"' if "next" in event else ""
    )
    public = b'{"event":%b,"hash":"%b"%b}' % (encoded, event_hash.encode(), receipt.encode())
    return Entry(event, event_hash, public, parts)

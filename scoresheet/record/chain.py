"""Follows a match entry by entry, checking all that can be checked without knowing its rules."""

from collections.abc import Iterable

from scoresheet.record.canonical import Json, NotRecordableError, check_recordable
from scoresheet.record.dice import promise, throw
from scoresheet.record.hashing import NO_HASH, hash_json
from scoresheet.record.signatures import event_is_signed, key_hint


class BrokenRecordError(Exception):
    """A record that does not hold, with the first version at which it fails."""

    def __init__(self, version: int, reason: str) -> None:
        super().__init__(f"version {version}: {reason}")
        self.version = version
        self.reason = reason


class Chain:
    """The hashes, the server's signatures, the opened parts and the dice of one match."""

    def __init__(self, server_keys: Iterable[str], match: str | None = None) -> None:
        self._keys = tuple(server_keys)
        self._promises: dict[int, str] = {}
        self._linked = False
        self._opening: bool | None = None
        """Whether the next roll opens a game. Where a fork begins, only the rules can tell."""
        self.match = match
        self.hashes: list[str] = []
        self.signed_to = 0
        """The last version that a server signature covers."""
        self.signed_by: set[str] = set()
        self.rolls = 0

    @property
    def version(self) -> int:
        return len(self.hashes)

    @property
    def head(self) -> str:
        return self.hashes[-1] if self.hashes else NO_HASH

    def trust(self, server_keys: Iterable[str]) -> None:
        """Accept these keys too, as after a rotation."""
        self._keys = tuple(dict.fromkeys((*self._keys, *server_keys)))

    def extend(self, entry: Json) -> None:
        """Take the next entry, or raise `BrokenRecordError` and stay as it was."""
        try:
            self._check_link(entry)
            self._check_opened(entry)
            signer = self._signer_of(entry) if "sig" in entry else None
            self._check_dice(entry["event"])
        except NotRecordableError as error:
            raise self._broken(f"the event is not canonical: {error}") from None
        except KeyError as error:
            raise self._broken(f"the entry has no {error}") from None
        except (TypeError, ValueError, AttributeError, IndexError, OverflowError, RecursionError):
            raise self._broken("the entry does not have the shape of one") from None
        self.hashes.append(entry["hash"])
        self.match = entry["event"]["match"]
        if signer is not None:
            self.signed_to = self.version
            self.signed_by.add(signer)

    def _broken(self, reason: str) -> BrokenRecordError:
        return BrokenRecordError(self.version + 1, reason)

    def _check_link(self, entry: Json) -> None:
        event = entry["event"]
        check_recordable(event)
        if hash_json(event) != entry["hash"]:
            raise self._broken("the event does not match its hash")
        if type(event["version"]) is not int or event["version"] != self.version + 1:
            raise self._broken(f"version {event['version']!r} stands in its place")
        if event["prev"] != self.head:
            raise self._broken("the event does not follow from the one before")
        if not (isinstance(event["match"], str) and event["match"]):
            raise self._broken("the event names no match")
        if self.match not in (None, event["match"]):
            raise self._broken("the event belongs to another match")

    def _check_opened(self, entry: Json) -> None:
        sealed = {part["hash"] for part in entry["event"].get("sealed", ())}
        for part in entry.get("opened", ()):
            check_recordable(part)
            if hash_json(part) not in sealed:
                raise self._broken("an opened part is not one that the event sealed")

    def _signer_of(self, entry: Json) -> str:
        # The hint is outside the hash, so it only orders the keys and never rules one out.
        for key in sorted(self._keys, key=lambda key: key_hint(key) != entry.get("key")):
            if event_is_signed(key, entry["hash"], entry["sig"]):
                return key
        raise self._broken("the signature was not made by any of the given server keys")

    def _check_dice(self, event: Json) -> None:
        data = event["data"]
        match event["type"]:
            case "match_created":
                self._opening = None if "inheritance" in event.get("given", {}) else True
            case "move_played" | "game_ended":
                self._opening = event["type"] == "game_ended"
            case "header_signed":
                if event["seat"] in self._promises:
                    raise self._broken(f"seat {event['seat']} signs the header twice")
                self._promises[event["seat"]] = data["commit"]
            case "terms_changed":
                if self._linked:
                    raise self._broken("the terms change after a dice link has been given")
                self._promises = {}
            case "link_given":
                self._check_promise(event["seat"], data["roll"], data["link"])
                self._linked = True
            case "dice_rolled":
                for seat in (0, 1):
                    self._check_promise(seat, data["roll"], data["links"][seat])
                # An opening passes over doubles, so to call a roll one would be to choose the dice.
                if self._opening not in (None, data["opening"]):
                    raise self._broken("only the first roll of a game is thrown as an opening")
                links = map(bytes.fromhex, data["links"])
                thrown = throw(event["match"], data["roll"], *links, opening=data["opening"])
                if (list(thrown.dice), thrown.ties) != (data["dice"], data["ties"]):
                    raise self._broken("the dice are not those that the links give")
                self._promises = dict(enumerate(data["commits"]))
                self._linked = True
                self._opening = False
                self.rolls += 1

    def _check_promise(self, seat: int, roll: int, link: str) -> None:
        if roll != self.rolls + 1:
            raise self._broken(f"roll {roll} stands where roll {self.rolls + 1} is due")
        if promise(self.match or "", seat, roll, bytes.fromhex(link)) != self._promises.get(seat):
            raise self._broken(f"the link of seat {seat} is not the one that it promised")

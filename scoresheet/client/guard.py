"""One player's defence against the server, in one match. It reads signed events, never views."""

import hmac
from collections.abc import Iterable, Sequence

from scoresheet.client.errors import LinkAlreadySentError
from scoresheet.client.profile import Bookmark, Identity, Profile
from scoresheet.record.canonical import Json
from scoresheet.record.chain import BrokenRecordError, Chain
from scoresheet.record.dice import own_link, promise
from scoresheet.record.signatures import command_is_signed

# The events that move a backgammon turn along. The last of them tells whose link is due.
_TURN_EVENTS = frozenset(
    {
        "link_given",
        "dice_rolled",
        "move_played",
        "double_offered",
        "beaver_offered",
        "double_taken",
        "game_ended",
    }
)


class Guard:
    def __init__(
        self, match: str, identity: Identity, profile: Profile, server_keys: Iterable[str]
    ) -> None:
        self.chain = Chain(server_keys, match)
        self.own_seats: set[int] = set()
        """The seats for which this client holds the links."""
        self.agreed_in = 0
        """The latest version whose terms this client's user is known to have chosen."""
        self._terms_in = 1
        self._secret = bytes.fromhex(identity.secret)
        self._command: Json = {}
        self._match = match
        self._identity = identity
        self._signer = identity.signer
        self._profile = profile
        self._bookmark = profile.bookmark(match)
        self._turn: Sequence[int] = ()
        self._last_step: Json = {"type": None}
        self._headers = 0
        self._resignation_offered = False

    def take(self, entry: Json) -> bool:
        """Check an entry, and say whether it is new."""
        version = entry["event"]["version"]
        if 1 <= version <= self.chain.version:
            if entry["hash"] != self.chain.hashes[version - 1]:
                raise BrokenRecordError(version, "the server has rewritten this event")
            return False
        self.chain.extend(entry)
        if version == self._bookmark.version and entry["hash"] != self._bookmark.head:
            raise BrokenRecordError(version, "the server showed another history here before")
        self._check_own_part(entry["event"])
        self._check_no_late_double(entry["event"])
        self._follow(entry["event"], entry["hash"])
        return True

    def check_head(self, version: int, head: str) -> None:
        """Check the server's claim that this is all there is so far."""
        if version < (seen := max(self._bookmark.version, self.chain.version)):
            raise BrokenRecordError(seen, "the server has dropped events that it had signed")
        if (version, head) != (self.chain.version, self.chain.head):
            raise BrokenRecordError(version, "the server's view is not of the history that it sent")
        if self.chain.signed_to < version:
            raise BrokenRecordError(version, "the server has not signed this event")

    @property
    def terms_agreed(self) -> bool:
        """False while the host's change waits for the user's own choice to sign."""
        return self._terms_in <= max(1, self.agreed_in)

    def may_double(self) -> bool:
        return self._bookmark.link_sent <= self.chain.rolls

    def completed(self, command: Json) -> Json:
        """A command with its dice links and its signature, once it is safe to send them."""
        kind, expect = command["type"], command["expect"]
        if kind == "double" and not self.may_double():
            raise LinkAlreadySentError("This turn's link has been sent, so only `roll` is safe.")
        if kind in ("sign", "roll", "reveal") and self.own_seats:
            command = command | self._links(kind, command.get("seat"))
        head = self.chain.hashes[expect - 1]
        return command | {"sig": self._signer.sign_command(self._match, head, command)}

    def link_is_due(self, kind: str, seat: int | None) -> bool:
        """A link sent at any other moment would show somebody the dice before they had decided."""
        seat, last = self._seat(seat), self._last_step
        if list(self._turn) != [seat] or self._resignation_offered or self._headers < 2:
            return False
        if self.chain.signed_to < self.chain.version:
            return False  # The server could later disown the very event that asked for it.
        by_other = last.get("seat") not in (seat, None)
        if kind == "roll":
            return last["type"] == "double_taken" or (last["type"] == "move_played" and by_other)
        if last["type"] == "link_given":
            return by_other
        return seat == 0 and last["type"] in (None, "game_ended")

    def _links(self, kind: str, named_seat: int | None) -> Json:
        seat, roll = self._seat(named_seat), self.chain.rolls + 1
        if kind == "sign":
            return {"commit": self._promise(seat, 1)}
        if not self.link_is_due(kind, seat):
            return {}  # The server then says why the command cannot stand, and learns nothing.
        link_sent = roll if kind == "roll" else self._bookmark.link_sent
        self._bookmark = Bookmark(self.chain.version, self.chain.head, link_sent)
        self._profile.save_bookmark(self._match, self._bookmark)
        return {"link": self._link(seat, roll).hex(), "commit": self._promise(seat, roll + 1)}

    def _seat(self, named: int | None) -> int:
        on_turn = self.own_seats.intersection(self._turn)
        return min(on_turn or self.own_seats, default=-1) if named is None else named

    def _link(self, seat: int, roll: int) -> bytes:
        return own_link(self._secret, self._match, seat, roll)

    def _promise(self, seat: int, roll: int) -> str:
        return promise(self._match, seat, roll, self._link(seat, roll))

    def _check_own_part(self, event: Json) -> None:
        """The chain shows that links keep their promises. Only we know that a promise is ours."""
        version, data = event["version"], event["data"]
        for seat in self.own_seats:
            if event["type"] == "dice_rolled":
                recorded = data["commits"][seat]
            elif event["type"] in ("header_signed", "link_given") and event["seat"] == seat:
                recorded = data["commit"]
            else:
                continue
            if recorded != self._promise(seat, data.get("roll", 0) + 1):
                raise BrokenRecordError(version, "the server has put in a promise that is not ours")
        if self.own_seats and event.get("by") == self._identity.player and event.get("command"):
            command, key = event["command"], self._signer.public_key
            expect = command.get("expect")
            head = self.chain.hashes[expect - 1] if expect in range(1, version) else ""
            if not command_is_signed(key, self._match, head, command, event.get("player_sig", "")):
                raise BrokenRecordError(version, "it holds a command of ours that we did not sign")
            if expect < self._terms_in:
                raise BrokenRecordError(version, "it holds a command of ours under other terms")

    def _check_no_late_double(self, event: Json) -> None:
        """A server can sit on a signed double, see our link, and only then choose between them."""
        if event["type"] != "double_offered":
            return
        after_our_roll = event["version"] > self._bookmark.version and not self.may_double()
        if after_our_roll or self._last_step["type"] == "link_given":
            reason = "the cube was turned when the dice were already known"
            raise BrokenRecordError(event["version"], reason)

    def _follow(self, event: Json, event_hash: str) -> None:
        kind, data = event["type"], event["data"]
        self._command = event if "command" in event else self._command
        if kind == "seat_taken" and data["player"] == self._identity.player:
            if data["custody"] == "player" and data["key"] == self._signer.public_key:
                self.own_seats.add(event["seat"])
        elif kind == "match_created":
            # A fork begins in the middle of a turn, less any link that was given for it.
            for inherited in event.get("given", {}).get("inheritance", {}).get("events", ()):
                if inherited["type"] != "link_given":
                    self._follow_turn(inherited)
        elif kind == "terms_changed":
            self._start_afresh(event["version"], event_hash)
        elif kind == "header_signed":
            self._headers += 1
        else:
            self._follow_turn(event)
        self._turn = event.get("next", {}).get("turn", ())

    def _follow_turn(self, event: Json) -> None:
        kind = event["type"]
        if kind in _TURN_EVENTS:
            self._last_step, self._resignation_offered = event, False
        elif kind in ("resignation_offered", "resignation_declined"):
            self._resignation_offered = kind == "resignation_offered"

    def _start_afresh(self, version: int, event_hash: str) -> None:
        self._terms_in, self._headers = version, 0
        # Our first link may have been on its way, and whoever saw it could now choose the dice.
        self._secret = hmac.digest(self._secret, event_hash.encode(), "sha256")
        asked = self._command.get("command") or {}
        signed_by_us = self.own_seats and self._command.get("by") == self._identity.player
        if signed_by_us and asked.get("type") == "change_terms":
            self.agreed_in = version

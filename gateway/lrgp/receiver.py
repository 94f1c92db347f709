"""Takes an envelope through the protocol's order of work, in one commit with its match."""

import secrets
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

import structlog

from commands.matches import Matches
from commands.orders import Order
from commands.store.event_store import EventStore
from commands.streams import Changes, Stream, Streams
from commands.transaction import Transaction
from domain.catalogue import Catalogue
from domain.match.state import Match
from domain.members import Player
from domain.refusals import Refused, Stale, Unavailable
from domain.streams import stream_name
from gateway.lrgp import allowance, errors
from gateway.lrgp.actions import COMMANDS, command_for
from gateway.lrgp.apps import APPS
from gateway.lrgp.challenges import Challenges, is_overdue
from gateway.lrgp.envelope import NONCE_BYTES, Envelope, Payload, pack
from gateway.lrgp.errors import check_shape, error_for, protocol_error
from gateway.lrgp.inbox import Inbox
from gateway.lrgp.letters import Story
from gateway.lrgp.sessions import HELD, ErrorPosted, Held, NonceSeen, Session, held_by

log = structlog.get_logger()

MAX_ERRORS_PASSED_ON = 8
"""To one player in one session. They are taken even after its end, and despite an ignore."""


@dataclass(frozen=True, slots=True)
class Verdict:
    fate: Literal["taken", "duplicate", "refused"]
    match: str | None
    detail: str | None = None
    """Why it was refused."""


@dataclass(frozen=True, slots=True)
class Delivery:
    """An envelope on its way, with what its addressee holds under its session id."""

    envelope: Envelope
    sender: Player
    peer: Player
    held: Stream[Held]
    session: Session | None
    acted: bool = False
    """It has created its match, or changed it."""

    @property
    def match(self) -> str | None:
        """A stranger who guesses a session's id learns nothing of it."""
        session = self.session
        is_theirs = session and session.other_than(self.peer.id) == self.sender.id
        return session.match if session and is_theirs else None


class Receiver:
    def __init__(
        self,
        store: EventStore,
        streams: Streams,
        matches: Matches,
        catalogue: Catalogue,
        inbox: Inbox,
    ) -> None:
        self._store = store
        self._streams = streams
        self._matches = matches
        self._catalogue = catalogue
        self._inbox = inbox
        self._challenges = Challenges(streams, catalogue)

    async def take(self, sender: Player, peer: Player, envelope: Envelope) -> tuple[Verdict, int]:
        """What became of it, and the log position."""
        if sender.id == peer.id:
            raise Refused("envelope_to_self", "Name your opponent in the path, not yourself.")
        while True:
            # The client decided on no version of ours, so a match that has moved is read again.
            with suppress(Stale):
                decide = partial(self._decide, envelope, sender, peer)
                verdict, position = await self._matches.commit(decide)
                return verdict, position or await self._store.position()

    async def _decide(
        self, envelope: Envelope, sender: Player, peer: Player, tx: Transaction
    ) -> Verdict:
        # The nonce goes to this stream, so of two copies at once one loses.
        held = await self._streams.load(HELD, held_by(peer.id, envelope.session))
        session = held.state.session or await self._offered(envelope, peer)
        delivery, nonce = Delivery(envelope, sender, peer, held, session), envelope.nonce.hex()
        spend = partial(allowance.spend, self._streams, tx.changes, sender.id)
        is_error, admitted = envelope.command == "error", False
        try:
            _check_offered_here(envelope)
            if held.state.knows(nonce, tx.changes.at):
                return Verdict("duplicate", delivery.match)
            match = await self._admit(tx, delivery)
            admitted = True
            delivery = await self._apply(tx, delivery, match)
        except (Stale, Unavailable):
            raise
        except Refused as refusal:
            # A copy may have ended the match since the nonce was looked for.
            latest = await self._streams.load(HELD, held_by(peer.id, envelope.session))
            if latest.version > held.version:
                raise Stale(latest.version) from refusal
            answers = [] if is_error else [_posted(peer, sender, refusal, envelope)]
            if await spend(*answers) and admitted:
                tx.changes.add(held, NonceSeen(nonce=nonce, accepted=False))
            return Verdict("refused", delivery.match, refusal.detail)
        if delivery.acted or await spend():
            tx.changes.add(held, NonceSeen(nonce=nonce, accepted=not is_error))
            if is_error:
                _pass_on(tx.changes, delivery)
        return Verdict("taken", delivery.match)

    async def _offered(self, envelope: Envelope, peer: Player) -> Session | None:
        """An offer that reached an inbox as a challenge has no stream until it is answered."""
        try:
            return await self._inbox.session_of(peer.id, envelope.session)
        except Unavailable:
            # A new challenge need not wait for the read models, only an answer to an old one.
            if envelope.command != "challenge":
                raise
            return None

    async def _admit(self, tx: Transaction, delivery: Delivery) -> Match | None:
        """The match, if the sender may speak in it. None for a new challenge."""
        command, session = delivery.envelope.command, delivery.session
        if session is None:
            if command != "challenge":
                raise protocol_error("There is no such session.")
            return None
        if delivery.match is None:
            raise Refused(errors.UNAUTHORIZED_SENDER, "That session is with another player.")
        if session.app != delivery.envelope.app:
            raise protocol_error(f"That session is of {session.app}.")
        match = await tx.look_at(session.match)
        assert match is not None
        if is_overdue(match, tx.changes.at):
            timeout = Order(None, {"type": "timeout", "expect": match.version}, {})
            match = (await tx.carry_out(match.id, timeout)).update.match
        if match.status == "expired":
            raise Refused(errors.SESSION_EXPIRED, "The session has expired.")
        if match.outcome and command not in ("challenge", "error"):
            raise protocol_error(f"The session is over ({match.outcome.reason}).")
        return match

    async def _apply(self, tx: Transaction, delivery: Delivery, match: Match | None) -> Delivery:
        envelope, sender = delivery.envelope, delivery.sender
        if envelope.command == "challenge" or match is None:
            return await self._challenge(tx, delivery)
        if envelope.command == "error":
            _check_error(envelope.payload)
            return delivery
        story = await self._store.read_all(stream_name("match", match.id))
        moves = Story(story[: match.version]).moves
        if body := command_for(APPS[envelope.app], envelope, sender.id, match, moves):
            order = Order.from_player(self._catalogue, sender, body | {"expect": match.version})
            await tx.carry_out(match.id, order)
        if delivery.held.state.session is None:
            await self._open(tx.changes, delivery)
        return replace(delivery, acted=body is not None)

    async def _challenge(self, tx: Transaction, delivery: Delivery) -> Delivery:
        envelope, sender, peer = delivery.envelope, delivery.sender, delivery.peer
        check_shape(envelope.payload, {})
        if delivery.session and delivery.session.challenger == sender.id:
            return delivery  # A retry under a new nonce.
        own = await self._streams.load(HELD, held_by(sender.id, envelope.session))
        if delivery.session or own.state.session or await self._offered(envelope, sender):
            raise protocol_error("You hold a session of that id already.")
        session = Session(
            id=envelope.session,
            app=envelope.app,
            match=await self._challenges.issue(tx, APPS[envelope.app], sender, peer),
            challenger=sender.id,
            challenged=peer.id,
        )
        for stream in (delivery.held, own):
            tx.changes.add(stream, session)
        return replace(delivery, session=session, acted=True)

    async def _open(self, changes: Changes, delivery: Delivery) -> None:
        """From an offer's first answer on, its session is found without any read model."""
        assert delivery.session is not None
        own = await self._streams.load(HELD, held_by(delivery.sender.id, delivery.session.id))
        for stream in (delivery.held, own):
            if stream.state.session is None:
                changes.add(stream, delivery.session)


def _check_offered_here(envelope: Envelope) -> None:
    if envelope.app not in APPS:
        raise Refused(errors.UNSUPPORTED_APP, "This server does not play that game.")
    if envelope.command not in COMMANDS:
        raise protocol_error("This game has no such command.")


def _check_error(payload: Payload) -> None:
    check_shape(payload, {"code": str, "msg": str, "ref": str})
    if not all(payload.values()):
        raise protocol_error("No part of an error is empty.")


def _pass_on(changes: Changes, delivery: Delivery) -> None:
    """A peer's `error` goes on without its words: the log is for ever, and this is no chat."""
    payload = delivery.envelope.payload
    log.info("lrgp_error", match=delivery.match, sender=delivery.sender.id, code=payload["code"])
    if payload["ref"] in COMMANDS and delivery.held.state.errors < MAX_ERRORS_PASSED_ON:
        refusal = Refused(payload["code"], "Your opponent's client has refused this.")
        refused = replace(delivery.envelope, command=payload["ref"])
        changes.add(delivery.held, _posted(delivery.sender, delivery.peer, refusal, refused))


def _posted(sender: Player, to: Player, refusal: Refused, refused: Envelope) -> ErrorPosted:
    error = error_for(refused, refusal, secrets.token_bytes(NONCE_BYTES))
    return ErrorPosted(sender=sender.id, to=to.id, envelope=pack(error).hex())

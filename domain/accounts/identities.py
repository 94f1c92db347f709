"""Whose an OpenID identity is. It has a stream of its own, so that only one member can claim it."""

from dataclasses import dataclass

from domain.events import Event
from domain.refusals import Conflict
from domain.streams import Aggregate


@dataclass(frozen=True, slots=True, kw_only=True)
class IdentityLinked(Event):
    name = "identity_linked"

    player: str


@dataclass(frozen=True, slots=True, kw_only=True)
class IdentityRetired(Event):
    """Its id is never used again: if the same person comes back, they get a new one."""

    name = "identity_retired"


@dataclass(frozen=True, slots=True)
class Link:
    player: str | None = None
    retired: bool = False


def link_identity(link: Link, player: str) -> IdentityLinked:
    if link.player is not None or link.retired:
        detail = "That account at the provider belongs to a member here. Sign in with it instead."
        raise Conflict("identity_taken", detail)
    return IdentityLinked(player=player)


def _evolve(_: Link, event: Event, __: int) -> Link:
    return Link(event.player) if isinstance(event, IdentityLinked) else Link(retired=True)


IDENTITY = Aggregate("identity", Link(), (IdentityLinked, IdentityRetired), _evolve)

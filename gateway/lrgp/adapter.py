"""The adapter's parts, as the gateway is handed them."""

from dataclasses import dataclass
from typing import Self

from commands.bus import Bus
from commands.matches import Matches
from commands.store.event_store import EventStore
from commands.streams import Streams
from commands.wall_clock import Now
from domain.catalogue import Catalogue
from gateway.lrgp.inbox import Inbox
from gateway.lrgp.inbox_index import InboxIndex
from gateway.lrgp.offers import Offers
from gateway.lrgp.receiver import Receiver
from gateway.lrgp.topic import InboxTopic
from projections.database import ReadDatabase


@dataclass(frozen=True, slots=True)
class Lrgp:
    receiver: Receiver
    inbox: Inbox
    topic: InboxTopic
    offers: Offers

    @classmethod
    def over(
        cls,
        store: EventStore,
        bus: Bus,
        streams: Streams,
        matches: Matches,
        database: ReadDatabase,
        catalogue: Catalogue,
        now: Now,
    ) -> Self:
        inbox = Inbox(store, database, InboxIndex(catalogue))
        receiver = Receiver(store, streams, matches, catalogue, inbox)
        return cls(receiver, inbox, InboxTopic(bus, inbox), Offers(store, matches, catalogue, now))

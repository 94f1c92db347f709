"""Members' company: profiles, messages, reactions, the requests board and mail."""

from collections.abc import Sequence

from commands import bookmarks
from commands.bus import Bus
from commands.company import texts
from commands.company.board import Board
from commands.company.messages import Messages
from commands.company.profiles import Profiles
from commands.company.sidelines import Sidelines
from commands.keys import load_seed
from commands.live_matches import LiveMatches
from commands.mail import caps, queue, subscriptions
from commands.mail.links import Links
from commands.players import Players
from commands.presence import Presence
from commands.store.event_store import EventStore
from commands.streams import Streams
from commands.wall_clock import Now
from gateway.company import Company, Listing
from gateway.services import Services
from gateway.standings import Standings
from projections.company.board import RequestList
from projections.company.conversations import Conversations
from projections.company.directory import Directory
from projections.projection import Projection
from scoresheet.settings import Settings
from workers.mail.courier import Courier
from workers.mail.notices import Notices
from workers.mail.server import SmtpServer
from workers.mail.worker import MailWorker

TABLES = (*texts.TABLES, *bookmarks.TABLES, *queue.TABLES, *caps.TABLES, *subscriptions.TABLES)


def projections() -> Sequence[Projection]:
    return Directory(), Conversations(), RequestList()


def wire_company(
    settings: Settings,
    *,
    store: EventStore,
    bus: Bus,
    streams: Streams,
    players: Players,
    live: LiveMatches,
    presence: Presence,
    standings: Standings,
    mail: queue.MailQueue,
    now: Now,
) -> Company:
    written = texts.Texts(store)
    profiles = Profiles(streams, written)
    links = Links(load_seed(settings.signing_key), settings.public_url)
    return Company(
        listing=Listing(store, streams, players, presence, standings),
        texts=written,
        profiles=profiles,
        messages=Messages(store, streams, bus, written),
        sidelines=Sidelines(store, streams, live, written),
        board=Board(streams, now),
        subscriptions=subscriptions.Subscriptions(
            store=store, streams=streams, profiles=profiles, queue=mail, links=links, now=now
        ),
        directory=Directory(),
        conversations=Conversations(),
        requests=RequestList(),
    )


def wire_mail_worker(settings: Settings, services: Services) -> MailWorker | None:
    if settings.smtp is None or settings.mail_from is None:
        return None
    notices = Notices(
        store=services.store,
        live=services.live,
        players=services.players,
        queue=services.mail,
        subscriptions=services.company.subscriptions,
        now=services.now,
    )
    courier = Courier(
        server=SmtpServer.at(settings.smtp),
        sender=settings.mail_from,
        queue=services.mail,
        caps=caps.Caps(services.store, services.now),
        subscriptions=services.company.subscriptions,
        still_true=notices.still_true,
        now=services.now,
    )
    return MailWorker(services.mail, notices, courier)

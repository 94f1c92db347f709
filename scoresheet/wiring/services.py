"""The write side and the queries, as a gateway is handed them."""

from collections.abc import Callable

from commands import presence, uptime
from commands.checkpoints.published import Checkpoints
from commands.embeds import Embeds
from commands.keys import Keys, load_seed
from commands.live_matches import LiveMatches
from commands.mail.queue import MailQueue
from commands.matches import Matches
from commands.streams import Streams
from commands.wall_clock import Now
from domain.catalogue import Catalogue
from gateway.aids import Aids
from gateway.lrgp.adapter import Lrgp
from gateway.lrgp.inbox_index import InboxIndex
from gateway.services import Services
from gateway.vitals import Vitals
from projections.game_list.fold import GameList
from projections.game_list.queries import GameListQueries
from projections.kept_list import KeptList
from scoresheet.settings import CannotStartError, Settings
from scoresheet.wiring import company
from scoresheet.wiring.accounts import ACCOUNT_PROJECTIONS, wire_accounts
from scoresheet.wiring.analysts import wire_analysts
from scoresheet.wiring.files import wire_files
from scoresheet.wiring.lobby import wire_lobby
from scoresheet.wiring.progress import wire_progress
from scoresheet.wiring.runs import launch_dailies, wire_runs
from scoresheet.wiring.standings import wire_standings
from scoresheet.wiring.storage import Storage


async def wire_services(
    settings: Settings,
    storage: Storage,
    *,
    catalogue: Catalogue,
    vitals: Vitals,
    bot_engine: Callable[[], str],
    now: Now,
    serving: bool,
    launched_days_ago: int,
    board_engines: Callable[[], dict[str, str]] = dict,
) -> Services:
    """It also makes whatever tables are missing."""
    signer, bus, store, database = storage.signer, storage.bus, storage.store, storage.database
    game_list, kept_list = GameList(catalogue), KeptList()
    standings, of_results = wire_standings(database, catalogue)
    stats, for_analysts = wire_analysts(database, catalogue)
    runs, of_runs = wire_runs(database, catalogue)
    projections = (
        game_list,
        vitals.agenda,
        kept_list,
        *ACCOUNT_PROJECTIONS,
        *of_results,
        *of_runs,
        *for_analysts,
        *company.projections(),
        InboxIndex(catalogue),
    )
    storage.set_up(projections)

    streams = Streams(store, bus, now)
    mail = MailQueue(
        store, now, configured=bool(settings.smtp), operator_address=settings.operator_mail
    )
    keys = Keys(store, signer, settings.signing_key.parent)
    try:
        await keys.register(now())
    except (OSError, ValueError) as error:
        raise CannotStartError(str(error)) from None
    await launch_dailies(streams, settings, now, launched_days_ago)
    live = LiveMatches(store, bus, catalogue)
    players, accounts = wire_accounts(settings, store, streams, live, mail, now, serving=serving)
    heartbeat = uptime.Uptime(store, streams, now, serving=serving)
    matches = Matches(
        store=store,
        bus=bus,
        streams=streams,
        catalogue=catalogue,
        live=live,
        players=players,
        uptime=heartbeat,
        signer=signer,
        now=now,
    )
    leases = presence.Presence(store, matches, heartbeat, now)
    lobby = wire_lobby(
        store=store,
        bus=bus,
        streams=streams,
        catalogue=catalogue,
        live=live,
        matches=matches,
        players=players,
        presence=leases,
        signer=signer,
        database=database,
        game_list=game_list,
    )
    return Services(
        now=now,
        public_url=settings.public_url,
        catalogue=catalogue,
        store=store,
        bus=bus,
        streams=streams,
        keys=keys,
        checkpoints=Checkpoints(store, keys, now),
        players=players,
        accounts=accounts,
        live=live,
        matches=matches,
        uptime=heartbeat,
        presence=leases,
        mail=mail,
        read_database=database,
        projections=projections,
        game_list=GameListQueries(database, game_list),
        company=company.wire_company(
            settings,
            store=store,
            bus=bus,
            streams=streams,
            players=players,
            live=live,
            presence=leases,
            standings=standings,
            mail=mail,
            now=now,
        ),
        standings=standings,
        progress=await wire_progress(streams, players, catalogue, kept_list, now),
        runs=runs,
        stats=stats,
        lobby=lobby,
        files=wire_files(store, streams, live, catalogue, signer, now),
        aids=Aids.over(store, streams, live),
        lrgp=Lrgp.over(store, bus, streams, matches, database, catalogue, now),
        bot_engine=bot_engine,
        board_engines=board_engines,
        vitals=vitals,
        embeds=Embeds(streams, load_seed(settings.signing_key), now),
    )

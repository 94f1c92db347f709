"""The ways to find a game."""

from commands.bus import Bus
from commands.live_matches import LiveMatches
from commands.lobby.guests import Guests
from commands.lobby.posted import PostedGames
from commands.lobby.seeks import Seeks
from commands.lobby.sequels import Sequels
from commands.lobby.series import Series
from commands.lobby.tethers import Tethers
from commands.matches import Matches
from commands.players import Players
from commands.presence import Presence
from commands.store.event_store import EventStore
from commands.streams import Streams
from domain.catalogue import Catalogue
from gateway.lobby import Lobby
from gateway.sockets.lobby import LobbyTopic
from projections.database import ReadDatabase
from projections.game_list.fold import GameList
from projections.game_list.queue import Queue
from projections.game_list.seeks import SeekQueries
from scoresheet.record.signatures import Signer


def wire_lobby(
    *,
    store: EventStore,
    bus: Bus,
    streams: Streams,
    catalogue: Catalogue,
    live: LiveMatches,
    matches: Matches,
    players: Players,
    presence: Presence,
    signer: Signer,
    database: ReadDatabase,
    game_list: GameList,
) -> Lobby:
    seek_list = SeekQueries(database, game_list)
    return Lobby(
        store=store,
        seeks=Seeks(matches, streams, catalogue),
        tethers=Tethers(store, live, matches, presence),
        guests=Guests(matches, players, catalogue),
        sequels=Sequels(matches, live, catalogue),
        series=Series(matches, live, streams, catalogue),
        posted=PostedGames(matches, catalogue, signer),
        seek_list=seek_list,
        queue=Queue(database, game_list),
        topic=LobbyTopic(store, bus, seek_list),
    )

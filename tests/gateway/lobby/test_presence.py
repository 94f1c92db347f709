import asyncio
import json

from tests.support.callers import PATIENCE_S
from tests.support.lobby import until_offline
from tests.support.sites import running_site
from tests.support.waiting import eventually


async def test_a_player_is_online_on_every_gateway_until_their_last_socket_closes(site, callers):
    async with running_site(site.settings, site.time) as other:
        player, absent = await callers.sign_up(site), await callers.sign_up(site)
        presence = other.services.presence
        first, second = await player.socket(), await player.socket()
        await first.connection.close()

        await eventually(presence.everyone_online, "the player to be seen")
        assert await presence.online([player.id, absent.id]) == {player.id}
        await second.connection.close()
        await until_offline(other, player)
        assert not await presence.everyone_online()

        await site.pass_time(2000)
        assert not await site.services.store.query("SELECT * FROM leases")


async def test_an_aside_reaches_the_watchers_of_its_match_on_any_gateway(
    production_settings, callers
):
    async with (
        running_site(production_settings) as site,
        running_site(production_settings) as other,
    ):
        host, _, match = await callers.seated(site)
        socket = await host.at(other).socket()
        await socket.watch(match)

        site.services.live.tell_watchers("another match", {"op": "aside"})
        site.services.live.tell_watchers(match["id"], {"op": "aside"})

        frame = json.loads(await asyncio.wait_for(socket.connection.recv(), PATIENCE_S))
        assert frame == {"op": "aside", "match": match["id"]}

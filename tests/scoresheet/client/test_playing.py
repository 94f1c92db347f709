"""The Python client, against a server that is honest."""

import asyncio
import subprocess
import sys
from random import Random

import pytest

from domain.catalogue import standard_catalogue
from domain.record.verify import verify
from schemas.views import MatchView
from scoresheet import client as package
from scoresheet.client import Client, ClientError, Profile, RefusedError, UnreachableError
from tests.support.callers import Caller
from tests.support.corpus import ROOT
from tests.support.ports import free_port
from tests.support.sites import Process, running_site


async def play_at_random(match, seed, turns=None):
    chooser = Random(seed)
    async for turn in match.turns():
        if turns is not None and (turns := turns - 1) < 0:
            return
        await turn.play(chooser.choice(turn.choices))


async def audit(client, match):
    record = await client.get(f"/v1/matches/{match.id}/record")
    assert [e["hash"] for e in record["entries"]] == [e["hash"] for e in match.entries]
    return verify(record["entries"], client.server_keys, standard_catalogue())


@pytest.mark.parametrize("hosts_custody", ["player", "server"])
async def test_clients_sign_and_hold_their_links_through_a_whole_match(site, hosts_custody):
    async with Client(site.url, name="one") as host, Client(site.url, name="two") as guest:
        mine = await host.create("backgammon", seats=["me", "link"], custody=hosts_custody)
        theirs = await guest.join(mine.id, link=mine.links[1])

        await asyncio.gather(play_at_random(mine, 1), play_at_random(theirs, 2))

        report = await audit(guest, theirs)
        assert report.whole
        assert [seat.custody for seat in report.match.seats] == [hosts_custody, "player"]
        for player in (host.identity.player, guest.identity.player):
            # All but the command that took the seat.
            assert report.signed_commands[player] == report.commands[player] - 1 > 0


async def test_one_client_plays_both_seats_at_one_device(plain_site):
    async with Client(plain_site.url) as client:
        match = await client.create("backgammon", seats=["me", "me"], settings={"length": 1})

        await play_at_random(match, 1)

        assert (await audit(client, match)).rolls > 10


async def test_play_goes_on_by_itself_across_a_killed_server(default_settings):
    with Process(default_settings) as server:
        async with Client(server.url) as host, Client(server.url) as guest:
            mine = await host.create("backgammon", settings={"length": 21}, clock="casual")
            theirs = await guest.join(mine.id)
            playing = asyncio.gather(play_at_random(mine, 1), play_at_random(theirs, 2))
            await mine.reach(12)

            server.kill()
            assert not mine.over
            await asyncio.to_thread(server.start)
            await playing

            assert mine.view["outcome"]["reason"] == "points"
            assert (await audit(host, mine)).whole


async def test_a_profile_brings_back_the_player_the_seat_and_the_links(plain_site, tmp_path):
    async with Client(plain_site.url) as other:
        theirs = await other.create("backgammon", settings={"length": 1})
        playing = asyncio.create_task(play_at_random(theirs, 1))
        async with Client(plain_site.url, name="me", profile=Profile(tmp_path / "me")) as first:
            await play_at_random(await first.join(theirs.id), 2, turns=4)

        async with Client(plain_site.url, name="me", profile=Profile(tmp_path / "me")) as again:
            mine = await again.join(theirs.id)
            await play_at_random(mine, 3)
            await playing

            assert again.identity == first.identity
            assert (await audit(again, mine)).match.outcome.reason == "points"
    assert (tmp_path / "me" / "identity.json").stat().st_mode & 0o077 == 0


async def test_a_stale_command_is_false_and_a_refused_one_raises(plain_site):
    async with Client(plain_site.url) as client:
        match = await client.create("tic-tac-toe", seats=["me", "me"])
        turn = await anext(match.turns())

        assert await turn.play("b2")
        assert not await turn.play("a1")
        with pytest.raises(RefusedError) as refusal:
            await match.send("b2")
        with pytest.raises(ClientError, match="too long"):
            await match.send("x" * 70_000)

        assert (refusal.value.status, refusal.value.code) == (422, "illegal_move")
        assert match.view["moves"] == 1


async def test_correspondence_play_leaves_the_links_with_the_server(plain_site):
    async with Client(plain_site.url) as host, Client(plain_site.url) as guest:
        match = await host.create("backgammon", clock={"kind": "deadline", "limit_ms": 86_400_000})

        joined = await guest.join(match.id)

        assert [seat["custody"] for seat in joined.view["seats"]] == ["server", "server"]


async def test_my_matches_brings_an_offer_to_be_accepted(site):
    async with Client(site.url) as host, Client(site.url) as asked:
        earlier = await asked.create("chess")
        found = asked.my_matches()
        assert await anext(found) is earlier

        offer = await host.create("tic-tac-toe", seats=["me", {"player": asked.identity.player}])
        match = await anext(found)

        assert await asked.join(match.id) is match
        await asyncio.gather(play_at_random(offer, 1), play_at_random(match, 2))
        assert match.view["status"] == "finished"


async def test_a_wrong_address_and_a_dead_token_are_told_at_once(default_settings, callers):
    with pytest.raises(UnreachableError, match="does not answer"):
        await Client(f"http://127.0.0.1:{free_port()}").__aenter__()
    async with running_site(default_settings) as site, Client(site.url) as client:
        match = await client.create("chess")
        await Caller(callers, site.url, None, client.identity.token).request(
            "DELETE", "/v1/session", 200
        )
        profile = Profile()
        profile.save_identity(client.identity)
        async with Client(site.url, profile=profile) as again:
            with pytest.raises(RefusedError, match="token"):
                await again.watch(match.id)


def test_the_clients_view_has_the_fields_of_the_servers():
    assert package.MatchView.__annotations__.keys() == MatchView.model_fields.keys()


@pytest.mark.parametrize("game", ["backgammon", "chess", "gomoku"])
@pytest.mark.slow
def test_the_example_bot_plays_inside_a_program_with_our_module_names(
    default_settings, tmp_path, game
):
    for name in ("domain", "schemas", "commands"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('the client imported this')")
    bot = tmp_path / "random_bot.py"
    bot.write_text((ROOT / "docs" / "examples" / "random_bot.py").read_text())
    with Process(default_settings) as server:
        command = [sys.executable, bot, server.url, game]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as first:
            try:
                sat_down = first.stdout.readline()
                second = subprocess.run(command, capture_output=True, text=True, timeout=120)
                assert (second.returncode, first.wait(30)) == (0, 0), second.stderr
            finally:
                first.kill()
            assert second.stdout == sat_down + first.stdout.read()
    assert "'winners'" in second.stdout


async def test_a_host_who_has_been_moved_is_not_taken_for_both_players(plain_site, callers):
    guest = await callers.sign_up(plain_site)
    async with Client(plain_site.url, name="one") as host:
        seats, conventions = ["me", {"player": guest.id}], {"guest_picks_seat": True}
        match = await host.create("chess", seats=seats, conventions=conventions, custody="server")
        await match.reach((await guest.send({"id": match.id}, "join", seat=0))["version"])

        with pytest.raises(ClientError, match="not tied to this client's key"):
            await host.join(match.id, custody="player")
        assert (await host.join(match.id, custody="server")).view["you"] == [1]

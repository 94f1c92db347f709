"""The Python client, against a real server that has been made to cheat with its own valid key."""

import asyncio
import shutil

import pytest

from commands.matches import Matches
from domain import dice
from domain.games.backgammon.events import DoubleOffered
from domain.record.sheet import Sheet
from domain.refusals import Stale
from domain.rules import Legal
from scoresheet.client import (
    BrokenRecordError,
    Client,
    ClientError,
    LinkAlreadySentError,
    Profile,
    RefusedError,
)
from scoresheet.client.guard import Guard
from scoresheet.record.dice import Throw
from tests.support.sites import running_site


class Table:
    """The client under test in seat 0, against a plain REST player."""

    def __init__(self, match, other):
        self.match, self.other = match, other
        self.ref = {"id": match.id}

    @classmethod
    async def seat(cls, client, site, callers):
        match = await client.create("backgammon")
        other = await callers.sign_up(site)
        await other.send({"id": match.id}, "join")
        return cls(match, other)

    async def until_asked_to(self, kind):
        """Play plainly until the client's first choice is of this kind."""
        async for view in self.match.updates():
            if choices := self.match.choices:
                if choices[0]["type"] == kind:
                    return
                await self.match.send(choices[0])
            elif view["turn"] == [1]:
                legal = (await self.other.view(self.ref))["legal"]
                choice = (
                    legal["decisions"][0]
                    if legal["decisions"]
                    else {"type": "move", "move": legal["moves"][0]}
                )
                await self.other.send(self.ref, expect=view["version"], **choice)

    async def caught(self, reason):
        with pytest.raises(BrokenRecordError, match=reason):
            async with asyncio.timeout(30):
                await self.until_asked_to("nothing")


@pytest.fixture
def received(monkeypatch):
    """The body of every command that reaches the server's rules."""
    bodies, rule = [], Sheet.rule

    def noting(sheet, submission, *rest):
        bodies.append(submission.body)
        return rule(sheet, submission, *rest)

    monkeypatch.setattr(Sheet, "rule", noting)
    return bodies


async def test_a_chosen_roll_is_caught(plain_site, callers, monkeypatch):
    async with Client(plain_site.url) as client:
        table = await Table.seat(client, plain_site, callers)
        await table.until_asked_to("roll")

        monkeypatch.setattr(dice, "throw", lambda *_, **__: Throw((6, 6), 0))

        await table.caught("the dice are not those that the links give")
        assert table.match.rejected[0]["event"]["data"]["dice"] == [6, 6]
        assert "sig" in table.match.rejected[-1]


async def test_a_promise_swapped_for_the_servers_own_is_caught(plain_site, callers, monkeypatch):
    async with Client(plain_site.url) as client:
        table = await Table.seat(client, plain_site, callers)
        await table.until_asked_to("roll")

        monkeypatch.setattr(
            dice, "_needed", lambda value, field: value if field == "link" else "0" * 64
        )

        await table.caught("a promise that is not ours")


async def test_a_link_asked_for_too_early_is_never_sent(plain_site, callers, monkeypatch, received):
    async with Client(plain_site.url) as client:
        table = await Table.seat(client, plain_site, callers)
        await table.until_asked_to("move")
        received.clear()

        # The opponent would learn the next roll, and double or not accordingly.
        monkeypatch.setattr(
            "schemas.presenting.legal_for", lambda *_: Legal((), [{"type": "reveal"}])
        )
        await table.match.send(table.match.choices[0])

        await table.caught("asks for a link too early")
        assert [body["type"] for body in received] == ["move"]


async def test_a_roll_out_of_turn_carries_no_link(plain_site, callers, received):
    async with Client(plain_site.url) as client:
        table = await Table.seat(client, plain_site, callers)
        await table.until_asked_to("move")

        with pytest.raises(RefusedError):
            await table.match.send({"type": "roll"})

        assert received[-1].keys() == {"id", "type", "expect"}


async def test_a_client_never_doubles_after_its_link_has_gone_out(
    plain_site, callers, monkeypatch, tmp_path
):
    async with Client(plain_site.url, profile=Profile(tmp_path / "me")) as client:
        table = await Table.seat(client, plain_site, callers)
        await table.until_asked_to("roll")
        assert {"type": "double"} in table.match.choices

        def peek_and_refuse(*_):
            raise Stale(table.match.view["version"])

        with monkeypatch.context() as cheating:
            cheating.setattr(dice, "roll", peek_and_refuse)
            assert not await table.match.send({"type": "roll"})

    async with Client(plain_site.url, profile=Profile(tmp_path / "me")) as restarted:
        match = await restarted.watch(table.match.id)
        assert match.choices == [{"type": "roll"}]
        with pytest.raises(LinkAlreadySentError):
            await match.send({"type": "double"})
        assert await match.send({"type": "roll"})


async def test_a_double_held_back_until_our_link_has_gone_out_is_caught(
    plain_site, callers, monkeypatch
):
    """Both commands are signed and fresh, so the record would verify whichever the server chose."""
    async with Client(plain_site.url) as client:
        table = await Table.seat(client, plain_site, callers)
        await table.until_asked_to("roll")
        send, held = Matches.send, []

        async def choose_having_seen_the_dice(matches, match, player, body):
            if body["type"] == "double":
                held.append(body)
                raise Stale(body["expect"])
            return await send(matches, match, player, held[0])

        monkeypatch.setattr(Matches, "send", choose_having_seen_the_dice)
        assert not await table.match.send({"type": "double"})

        with pytest.raises(BrokenRecordError, match="the dice were already known"):
            await table.match.send({"type": "roll"})


async def test_a_roll_sent_on_the_heels_of_a_double_carries_no_link(plain_site, callers, received):
    async with Client(plain_site.url) as client:
        table = await Table.seat(client, plain_site, callers)
        await table.until_asked_to("roll")

        sent = (table.match.send({"type": kind}) for kind in ("double", "roll"))

        assert await asyncio.gather(*sent) == [True, False]
        assert received[-1].keys() == {"id", "type", "expect"}


async def test_a_double_by_a_roller_who_has_seen_our_link_is_caught(
    plain_site, callers, monkeypatch
):
    async with Client(plain_site.url) as client:
        table = await Table.seat(client, plain_site, callers)
        await table.until_asked_to("move")

        monkeypatch.setattr(dice, "reveal", lambda *_, **__: [DoubleOffered(seat=1, value=2)])

        await table.caught("the dice were already known")


async def test_no_link_goes_out_on_the_strength_of_an_unsigned_event(plain_site, callers):
    """The server could disown such an event later, and we would have nothing to show."""
    async with Client(plain_site.url) as client:
        table = await Table.seat(client, plain_site, callers)
        await table.until_asked_to("roll")
    *earlier, last = table.match.entries

    def sent_after(entry):
        guard = Guard(table.match.id, client.identity, Profile(), client.server_keys)
        assert all(map(guard.take, [*earlier, entry]))
        return guard.completed({"type": "roll", "expect": len(earlier)})

    assert "link" in sent_after(last)
    assert "link" not in sent_after({"event": last["event"], "hash": last["hash"]})


async def test_a_seat_that_the_server_took_for_us_is_played_only_if_we_say_so(plain_site, callers):
    host = await callers.sign_up(plain_site)
    async with Client(plain_site.url) as client:
        match = (await host.create("backgammon"))["id"]
        victim = await plain_site.services.players.get(client.identity.player)
        await plain_site.services.matches.send(match, victim, {"type": "join"})

        with pytest.raises(ClientError, match='custody="server"'):
            await client.join(match)
        assert (await client.join(match, custody="server")).view["you"] == [1]


async def test_a_view_cannot_pass_a_live_match_off_as_correspondence(
    plain_site, callers, monkeypatch
):
    host = await callers.sign_up(plain_site)
    match = (await host.create("backgammon"))["id"]
    lie = {"control": {"kind": "deadline"}}
    monkeypatch.setattr("schemas.presenting._clock_view", lambda *_: lie)

    async with Client(plain_site.url) as client:
        assert (await client.join(match)).view["seats"][1]["custody"] == "player"


async def test_a_command_in_our_name_is_caught(plain_site, callers, monkeypatch):
    async with Client(plain_site.url) as client:
        table = await Table.seat(client, plain_site, callers)
        await table.until_asked_to("move")
        monkeypatch.setattr("domain.match.decide._check_device", lambda *_: None)
        victim = await plain_site.services.players.get(client.identity.player)

        await plain_site.services.matches.send(table.match.id, victim, {"type": "abandon"})

        with pytest.raises(BrokenRecordError, match="we did not sign"):
            await table.match.reach(10_000)


async def test_a_seat_quietly_left_in_server_custody_is_caught(plain_site, monkeypatch):
    rule = Sheet.rule

    def keep_the_links(sheet, submission, *rest):
        submission.body["custody"] = "server"
        return rule(sheet, submission, *rest)

    monkeypatch.setattr(Sheet, "rule", keep_the_links)
    async with Client(plain_site.url) as client:
        with pytest.raises(BrokenRecordError, match="another key or custody"):
            await client.create("backgammon")


async def test_entries_signed_by_a_key_that_is_not_pinned_are_caught(plain_site):
    async with Client(plain_site.url, server_keys=["ab" * 32]) as client:
        with pytest.raises(BrokenRecordError, match="given server keys"):
            await client.create("chess")


@pytest.mark.parametrize("played_on", [False, True], ids=["cut short", "another branch"])
async def test_a_rewritten_history_is_caught(default_settings, callers, tmp_path, played_on):
    """The server goes back to a backup, to undo a roll that it did not like."""
    data, backup, profile = default_settings.data, tmp_path / "backup", tmp_path / "me"
    async with (
        running_site(default_settings) as site,
        Client(site.url, profile=Profile(profile)) as client,
    ):
        table = await Table.seat(client, site, callers)
        await table.until_asked_to("move")
    shutil.copytree(data, backup)

    connected = Client(site.url, profile=Profile(profile))
    async with running_site(default_settings, port=site.port):
        await connected.__aenter__()
        table.match = await connected.watch(table.match.id)
        await table.until_asked_to("roll")
        await table.match.send({"type": "roll"})
    shutil.rmtree(data)
    shutil.copytree(backup, data)
    if played_on:
        async with running_site(default_settings) as elsewhere:
            for away in (True, False) * 10:
                body = {"type": "presence", "player": table.other.id, "away": away}
                await elsewhere.services.matches.send_as_server(table.match.id, body)

    async with running_site(default_settings, port=site.port):
        with pytest.raises(BrokenRecordError):
            await table.match.reach(10_000)
        await connected.__aexit__()
        async with Client(site.url, profile=Profile(profile)) as restarted:
            with pytest.raises(
                BrokenRecordError, match="another history" if played_on else "dropped"
            ):
                await restarted.watch(table.match.id)

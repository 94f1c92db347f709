"""Games from challenge to record, between a client that knows only envelopes and any other."""

import asyncio
from types import SimpleNamespace

import pytest

from domain.bots import BOTS
from tests.support.corpus import corpus
from tests.support.matches import audit
from tests.support.mesh import (
    CHESS,
    FOUR,
    TTT,
    Line,
    Radio,
    begun,
    on_the_mesh,
    packed,
    payloads,
    play,
    rest_move,
    spaced,
    wire,
)
from tests.support.sites import running_site

pytestmark = pytest.mark.asyncio(loop_scope="module")

WON = {
    TTT: spaced("a3 a2 b3 b2 c3"),
    FOUR: spaced("a g a g b g a g"),
    CHESS: spaced("e4 e5 Bc4 Nc6 Nf3 d6 O-O Bg4 Nc3 Nd4 Nxe5 Bxd1 Bxf7+ Ke7 Nd5#"),
}
DRAWN = {
    TTT: spaced("a3 b3 c3 b2 a2 c2 b1 a1 c1"),
    FOUR: list("eddcgabdfcgggccbeecfacfgbbdfefedeabfaadbga"),
    CHESS: spaced("e3 a5 Qh5 Ra6 Qxa5 h5 h4 Rah6 Qxc7 f6 Qxd7+ Kf7 Qxb7 Qd3 Qxb8 Qh7 Qxc8 Kg6 Qe6"),
}


async def resend_everything(line):
    for raw in line.sent:
        assert (await line.radio.post(line.peer, raw))["fate"] == "duplicate"
    assert await line.radio.news() == []


async def test_all_three_games_outlast_repeats_and_a_restart_and_are_rated(settings, callers):
    async with running_site(settings) as site:
        games = [await begun(callers, site, app) for app in WON]
        for line, other in games:
            await play(line, other, WON[line.app][:3])
            await resend_everything(line)
    site.time.ms += 3 * 3_600_000

    async with running_site(settings, site.time, port=site.port) as site:
        for line, other in games:
            await resend_everything(line)
            await play(line, other, WON[line.app], played=3)
            await resend_everything(line)

            await site.project()
            match = await line.view()
            assert match["outcome"]["winners"] == [1 - len(WON[line.app]) % 2]
            assert match["rated"]
            assert all(seat["after"] != seat["before"] for seat in match["ratings"])
            assert (await audit(other, match)).whole

        radios = [line.radio for line, _ in games]
        (index,) = (each for each in site.services.projections if each.name == "lrgp")
        await site.installation.rebuilder.rebuild([index])
        for radio in radios:
            assert (await radio.caller.get("/v1/lrgp/inbox"))["items"] == radio.items


@pytest.mark.parametrize("app", DRAWN)
async def test_two_players_with_only_envelopes_draw_on_the_board(plain_site, callers, app):
    first, second = [await on_the_mesh(callers, plain_site) for _ in range(2)]
    line = await first.challenge(second, app)
    ends = (line, line.other_end(second))
    accept = {TTT: {"b": "_" * 9, "t": wire(first)}, FOUR: {"t": wire(first)}}
    accept[CHESS] = {"w": wire(first)}
    assert await second.heard() == [("challenge", {})]
    await ends[1].send("accept", accept[app])

    moves = payloads(app, DRAWN[app], first, second)
    for number, payload in enumerate(moves):
        await ends[number % 2].send("move", payload)

    assert moves[-1]["x"] == "draw"
    assert await first.heard() == [("accept", accept[app]), *(("move", p) for p in moves[1::2])]
    assert await second.heard() == [("move", p) for p in moves[::2]]
    assert {item["from"] for item in second.items} == {wire(first)}
    assert (await line.view())["outcome"]["winners"] == []
    assert (await audit(first.caller, line.match)).whole


async def test_a_move_that_overtook_another_can_be_resent_ten_minutes_on(plain_site, callers):
    radio, other = await on_the_mesh(callers, plain_site), await on_the_mesh(callers, plain_site)
    line = (await other.challenge(radio, CHESS)).other_end(radio)
    assert await line.refused("move", {"m": "e2e4", "n": 0, "x": ""}) == "protocol_error"
    early = line.sent[-1]
    await line.send("accept", {"w": wire(radio)})

    plain_site.time.ms += 600_000
    assert (await radio.post(other, early))["fate"] == "duplicate"
    plain_site.time.ms += 1
    assert (await radio.post(other, early))["fate"] == "taken"

    assert (await line.view())["state"]["moves"] == ["e4"]


async def test_two_gateways_take_each_envelope_once(production_settings, callers):
    async with (
        running_site(production_settings) as here,
        running_site(production_settings, here.time) as there,
    ):
        radio, other = await on_the_mesh(callers, here), await callers.sign_up(there)
        relays = (radio, Radio(radio.caller.at(there)))
        socket = await radio.caller.socket()
        await socket.send("watch", topic="lrgp")
        await socket.until("watching")

        async def by_both(command, payload=None):
            raw = packed(TTT, command, "0123456789abcdef", payload)
            answers = await asyncio.gather(*(relay.post(other, raw) for relay in relays * 2))
            # Copies of one millisecond make the very same events, and each is told that it won.
            assert {answer["fate"] for answer in answers} - {"duplicate"} == {"taken"}
            return {"id": answers[0]["match"]}

        await other.send(match := await by_both("challenge"), "join")
        for number, payload in enumerate(payloads(TTT, WON[TTT], radio, other)):
            if number % 2:
                await rest_move(other, match, WON[TTT][number])
            else:
                await by_both("move", payload)

        assert [command for command, _ in await relays[1].heard()] == ["accept", "move", "move"]
        frames = [await socket.next() for _ in range(3)]
        assert frames == [{"op": "lrgp", **item} for item in relays[1].items]
        noted = await here.services.store.batch(0, ["lrgp_nonce_seen", "match_created"])
        assert len(noted.events) == 5
        assert (await audit(other, match)).whole


async def test_a_bot_accepts_at_once_and_plays(default_settings, callers):
    bot = SimpleNamespace(id=next(bot.player for bot in BOTS if bot.slug == "grade-1"))
    async with running_site(default_settings, workers=True) as site:
        radio = await on_the_mesh(callers, site)
        socket = await radio.caller.socket()
        await socket.send("watch", topic="lrgp")
        line = await radio.challenge(bot, TTT)
        await socket.until("lrgp")
        assert await radio.heard() == [("accept", {"b": "_" * 9, "t": wire(radio)})]

        moves = []
        while (match := await line.view())["status"] == "playing":
            moves.append(match["legal"]["moves"][0])
            await line.send("move", mine := payloads(TTT, moves, radio, bot)[-1])
            if not mine["x"]:
                await socket.until("lrgp")
                moves.append((await line.view())["state"]["last_move"])
                assert await radio.heard() == [("move", payloads(TTT, moves, radio, bot)[-1])]

        assert len(moves) >= 5
        assert (await audit(radio.caller, match)).whole


async def test_a_bot_is_named_by_its_slug_too_and_plays_only_its_games(plain_site, callers):
    radio = await on_the_mesh(callers, plain_site)
    raw = packed(CHESS, "challenge", "0123456789abcdef")
    taken = await radio.caller.request("POST", "/v1/lrgp/grade-2", 202, content=raw)
    match = await radio.caller.view({"id": taken.json()["match"]})
    white = match["seats"][0]["player"]["id"].replace("-", "")
    assert await radio.heard() == [("accept", {"w": white})]

    line = Line(radio, SimpleNamespace(id=BOTS[0].player), CHESS, "0123456789abcde0")
    assert await line.refused("challenge") == "unsupported_app"


async def drafted_game(site, callers, app, moves, winner):
    """Black challenges, and the two send each move in turn, or again when it is theirs again."""
    black, white = [await on_the_mesh(callers, site) for _ in range(2)]
    line = await black.challenge(white, app)
    ends, sent = (line, line.other_end(white)), ([], [])
    await ends[1].send("accept", {"b": wire(black)})
    for number, move in enumerate(moves):
        (seat,) = (await site.services.live.current(line.match["id"])).sheet.match.turn
        ending = {"x": "win", "w": wire(ends[winner].radio)} if number == len(moves) - 1 else {}
        sent[seat].append(("move", {"m": move, "n": number, "x": ""} | ending))
        await ends[seat].send(*sent[seat][-1])

    assert await black.heard() == [("accept", {"b": wire(black)}), *sent[1]]
    assert await white.heard() == [("challenge", {}), *sent[0]]
    assert (await line.view())["outcome"]["winners"] == [winner]
    assert (await audit(black.caller, line.match)).whole


@pytest.mark.parametrize("game", ["reversi", "dots_and_boxes", "mancala"])
async def test_white_wins_the_published_game(plain_site, callers, game):
    moves = corpus(f"lrgp/{game}_reference.txt").read_text().split()

    await drafted_game(plain_site, callers, f"{game}.1", moves, winner=1)


async def test_six_in_a_row_wins_gomoku_and_the_columns_include_i(plain_site, callers):
    moves = spaced("f8 a1 g8 a3 h8 a5 j8 a7 k8 o15 i8")

    await drafted_game(plain_site, callers, "gomoku.1", moves, winner=0)

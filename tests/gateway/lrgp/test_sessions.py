"""The states of a session, and what is refused in each."""

import asyncio
import os
from functools import partial
from random import Random
from types import SimpleNamespace
from uuid import uuid4

import msgpack
import pytest
import pytest_asyncio

from commands.transaction import Transaction
from domain.time_controls import DAY_MS, HOUR_MS
from gateway.rates.table import START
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
    wire,
)
from tests.support.sites import changed, running_site

pytestmark = pytest.mark.asyncio(loop_scope="module")

SESSION = "0123456789abcdef"
ERROR = {"code": "out_of_ink", "msg": "a marked message", "ref": "move"}


@pytest_asyncio.fixture(loop_scope="module")
async def pair(plain_site, callers):
    return [await on_the_mesh(callers, plain_site) for _ in range(2)]


async def test_a_challenge_is_declined_or_withdrawn_from_either_side(pair):
    one, two = pair
    declined, withdrawn, by_rest = [await one.challenge(two, TTT) for _ in range(3)]
    await two.news()

    await declined.other_end(two).send("decline")
    await withdrawn.send("decline")
    await two.caller.send(by_rest.match, "decline")

    assert [(e["c"], e["s"]) for e in await one.news()] == [
        ("decline", declined.session),
        ("decline", by_rest.session),
    ]
    assert [(e["c"], e["s"]) for e in await two.news()] == [("decline", withdrawn.session)]
    assert (await withdrawn.view())["outcome"]["reason"] == "cancelled"
    assert await declined.other_end(two).refused("accept", {"t": wire(one)}) == "protocol_error"


async def test_only_the_challenged_accepts_and_only_as_the_game_begins(pair):
    one, two = pair
    line = await one.challenge(two, TTT)
    answer, accept = line.other_end(two), {"b": "_" * 9, "t": wire(one)}

    assert await line.refused("accept", accept) == "protocol_error"
    assert await line.refused("resign") == "protocol_error"
    for wrong in ({}, accept | {"t": wire(two)}, accept | {"b": "X________"}, accept | {"k": 1}):
        assert await answer.refused("accept", wrong) == "protocol_error"
    chess = (await one.challenge(two, CHESS)).other_end(two)
    assert await chess.refused("accept", {"w": "a" * 32}) == "protocol_error"

    await answer.send("accept", accept)
    assert await answer.refused("accept", accept) == "protocol_error"
    assert await answer.refused("decline") == "protocol_error"


async def test_a_session_id_belongs_to_one_peer_and_one_game(plain_site, callers, pair):
    (one, two), stranger = pair, await on_the_mesh(callers, plain_site)
    line = await one.challenge(two, TTT)

    assert (await line.send("challenge"))["match"] == line.match["id"]
    assert await two.heard() == [("challenge", {})]
    intruding = Line(stranger, two, TTT, line.session)
    assert await intruding.refused("challenge") == "unauthorized_sender"
    assert (await intruding.send("decline", fate="refused"))["match"] is None
    assert await Line(one, two, CHESS, line.session).refused("challenge") == "protocol_error"
    assert await Line(one, stranger, TTT, line.session).refused("challenge") == "protocol_error"
    assert await line.other_end(two).refused("challenge") == "protocol_error"
    assert await Line(one, two, TTT, SESSION).refused("resign") == "protocol_error"
    assert (await line.view())["status"] == "waiting"


async def test_a_stranger_cannot_use_up_a_nonce_or_write_to_a_session(plain_site, callers):
    line, other = await begun(callers, plain_site)
    raw = packed(TTT, "resign", line.session)
    read = partial(plain_site.services.store.read_all, f"lrgp-session/{other.id}/{line.session}")
    before = await read()

    assert (await (await on_the_mesh(callers, plain_site)).post(other, raw))["fate"] == "refused"
    assert await read() == before != []
    assert (await line.radio.post(other, raw))["fate"] == "taken"


async def test_a_refusal_changes_nothing_and_its_retry_gets_no_second_error(plain_site, callers):
    line, other = await begun(callers, plain_site)
    before, (move,) = await line.view(), payloads(TTT, ["b2"], line.radio, other)

    for wrong in (move | {"clock": 5}, move | {"n": True}, move | {"i": "4"}, {"i": 4}):
        assert await line.refused("move", wrong) == "protocol_error", wrong
    for wrong in ({"n": 0}, {"i": 9}, {"i": -5}, {"b": "X________"}, {"t": ""}, {"x": "draw"}):
        assert await line.refused("move", move | wrong) == "invalid_move", wrong
    assert await line.refused("resign", {"r": "rsn"}) == "protocol_error"
    assert await line.refused("takeback") == "protocol_error"
    assert await line.refused("draw_accept") == "protocol_error"
    assert (await line.radio.post(other, line.sent[-1]))["fate"] == "duplicate"
    assert await line.radio.news() == []
    assert line.radio.items[-1]["text"] == "[LRGP] Action rejected: Nobody is offering you a draw."
    assert await line.view() == before

    await line.send("move", move)
    assert await line.refused("move", move) == "not_your_turn"
    await rest_move(other, line.match, "a1")
    assert await line.refused("move", move) == "invalid_move"
    assert await line.refused("move", move | {"n": 3}) == "invalid_move"


@pytest.mark.parametrize(
    ("app", "move", "first"), [(FOUR, {"c": 3}, 1), (CHESS, {"m": "e2e4"}, 0)], ids=str
)
async def test_each_game_counts_its_moves_in_its_own_way(plain_site, callers, app, move, first):
    line, _ = await begun(callers, plain_site, app)

    assert await line.refused("move", move | {"n": 1 - first, "x": ""}) == "invalid_move"
    await line.send("move", move | {"n": first, "x": ""})


async def test_a_game_that_is_not_played_exactly_is_unsupported(pair):
    for app in ("hex.1", "go.1", "checkers.1", "rps.1", "chess.2"):
        assert await Line(*pair, app, SESSION).refused("challenge") == "unsupported_app"
    assert await pair[1].news() == []


async def test_an_error_is_passed_on_without_its_words_and_never_answered(plain_site, pair):
    one, two = pair
    line = await one.challenge(two, TTT)
    await two.news()

    began = (await line.send("error", ERROR))["position"] - 5
    for wrong in (ERROR | {"msg": ""}, {"code": "x"}):
        await line.send("error", wrong, "refused")
    await Line(one, two, "rps.1", SESSION).send("error", ERROR, "refused")
    await Line(one, two, TTT, SESSION).send("error", ERROR, "refused")

    assert await one.news() == []
    ((command, payload),) = await two.heard()
    assert (command, payload["code"], payload["ref"]) == ("error", "protocol_error", "move")
    log = b"".join(logged.stored for logged in await plain_site.services.store.follow(began))
    assert b"lrgp_error_posted" in log
    assert b"marked" not in log
    assert b"marked".hex().encode() not in log


async def test_a_copy_that_overtakes_the_last_action_makes_it_a_duplicate(
    plain_site, callers, monkeypatch
):
    line, other = await begun(callers, plain_site)
    raw, look_at = packed(TTT, "resign", line.session), Transaction.look_at

    async def overtaken(tx, match):
        monkeypatch.undo()
        assert (await line.radio.post(other, raw))["fate"] == "taken"
        return await look_at(tx, match)

    monkeypatch.setattr(Transaction, "look_at", overtaken)

    assert (await line.radio.post(other, raw))["fate"] == "duplicate"
    assert await line.radio.news() == []


async def test_a_peer_cannot_fill_an_inbox_with_errors(pair):
    one, two = pair
    line = await one.challenge(two, TTT)
    await two.caller.send(line.match, "decline")
    await two.news()

    for _ in range(12):
        await line.send("error", ERROR)

    assert [command for command, _ in await two.heard()] == ["error"] * 8


async def test_envelopes_that_change_nothing_cannot_fill_the_log(plain_site, callers, monkeypatch):
    monkeypatch.setattr("gateway.lrgp.allowance.IDLE_A_DAY", 5)
    line, other = await begun(callers, plain_site, FOUR)
    await line.send("draw_offer")

    async def one_of_each():
        await Line(line.radio, other, "rps.1", SESSION).send("challenge", fate="refused")
        await line.send("challenge")
        await line.send("draw_offer")
        await line.send("error", ERROR)
        return await line.send("draw_accept", fate="refused")

    counted, past = await one_of_each(), await one_of_each()

    assert (past["position"], past["detail"]) == (
        counted["position"],
        "Nobody is offering you a draw.",
    )
    assert len(await line.radio.news()) == 2
    await line.send("move", {"c": 3, "n": 1, "x": ""})
    assert (await line.radio.post(other, line.sent[-1]))["fate"] == "duplicate"
    plain_site.time.ms += DAY_MS
    assert await line.refused("draw_accept") == "protocol_error"


async def test_an_offer_of_a_draw_lapses_on_any_move(plain_site, callers):
    line, other = await begun(callers, plain_site)
    await line.send("draw_offer")
    assert await line.refused("draw_offer") == "protocol_error"
    assert await line.refused("draw_accept") == "protocol_error"

    await play(line, other, ["b2"])
    assert (await line.view())["draw_offer"] is None

    await line.send("draw_offer")
    await other.send(line.match, "decline_draw", expect=(await line.view())["version"])
    await other.send(line.match, "offer_draw")
    await line.send("draw_decline")
    await other.send(line.match, "offer_draw")
    await line.send("draw_accept")
    assert await line.radio.heard() == [("draw_decline", {}), *[("draw_offer", {})] * 2]
    assert (await line.view())["outcome"]["reason"] == "agreement"
    assert (await audit(other, line.match)).whole


@pytest.mark.parametrize("app", [CHESS, "mancala.1"])
async def test_a_crossing_offer_displaces_nothing(plain_site, callers, app):
    line, other = await begun(callers, plain_site, app)
    await line.send("draw_offer")
    await line.other_end(Radio(other)).send("draw_offer")

    await other.send(line.match, "accept_draw", expect=(await line.view())["version"])

    assert await line.radio.heard() == [("draw_accept", {})]


@pytest.mark.parametrize("giving_up", ["resign", "abandon"])
async def test_giving_up_is_resign(plain_site, callers, giving_up):
    line, other = await begun(callers, plain_site)

    await other.send(line.match, giving_up)

    assert await line.radio.heard() == [("resign", {})]
    assert await line.refused("resign") == "protocol_error"


async def test_a_match_that_runs_out_of_events_ends_in_an_error(plain_site, callers, monkeypatch):
    monkeypatch.setattr("domain.match.decide.MAX_EVENTS", 6)
    line, other = await begun(callers, plain_site, FOUR)

    await line.send("move", move := {"c": 3, "n": 1, "x": ""})

    heard = await Radio(other).heard()
    assert heard[1] == ("move", move)
    assert await line.radio.heard() == heard[2:]
    assert (heard[2][0], heard[2][1]["code"]) == ("error", "session_expired")


@pytest.mark.parametrize(("app", "days"), [(TTT, 1), (FOUR, 7), (CHESS, 7)])
async def test_an_idle_game_lives_from_its_last_action_with_an_hours_grace(
    plain_site, callers, app, days
):
    line, other = await begun(callers, plain_site, app)
    await plain_site.pass_time(days * DAY_MS + HOUR_MS)
    await line.send("draw_offer")
    await plain_site.pass_time(days * DAY_MS + HOUR_MS)
    assert (await line.view())["status"] == "playing"

    plain_site.time.ms += 1
    assert await line.refused("resign") == "session_expired"

    assert (await line.view())["status"] == "expired"
    assert await Radio(other).heard() == [("challenge", {}), ("draw_offer", {})]
    assert (await audit(other, line.match)).whole


async def test_a_challenge_expires_unannounced_after_25_hours(plain_site, pair):
    one, two = pair
    line = await one.challenge(two, FOUR)
    await plain_site.pass_time(25 * HOUR_MS)
    assert (await line.view())["status"] == "waiting"

    await plain_site.pass_time(1)

    assert (await line.view())["status"] == "expired"
    assert await one.news() == []
    assert await line.other_end(two).refused("accept", {"t": wire(one)}) == "session_expired"


async def test_challenges_at_once_are_counted_exactly(site, callers, monkeypatch):
    monkeypatch.setattr("gateway.lrgp.challenges.MAX_FROM_ALL", 18)
    one, two, target = [await on_the_mesh(callers, site) for _ in range(3)]

    async def taken_of(count, radio):
        raws = (packed(TTT, "challenge", os.urandom(8).hex()) for _ in range(count))
        answers = await asyncio.gather(*(radio.post(target, raw) for raw in raws))
        return [{"id": answer["match"]} for answer in answers if answer["fate"] == "taken"]

    pending = await taken_of(18, one)
    assert len(pending) == 16
    assert len(await taken_of(4, two)) == 2
    await target.caller.send(pending[0], "decline")
    assert len(await taken_of(2, one)) == 1
    site.time.ms += 25 * HOUR_MS + 1
    assert len(await taken_of(3, one)) == 3


async def test_the_sites_own_rules_of_admission_hold(pair):
    one, two = pair
    await two.caller.request("PUT", f"/v1/me/ignores/{one.id}", 200)

    assert await Line(one, two, TTT, SESSION).refused("challenge") == "protocol_error"
    assert await two.news() == []


async def test_a_challenge_counts_as_starting_a_game(default_settings, callers):
    async with running_site(changed(default_settings, no_rate_limits=False)) as site:
        line, other = await begun(callers, site)
        for _ in range(START.per_minute - 1):
            await site.services.accounts.limiter.count(START, line.radio.id)

        await line.radio.post(other, packed(TTT, "challenge", SESSION), 429)
        await line.send("resign")


async def test_what_cannot_be_answered_by_envelope_is_a_problem(pair):
    one, two = pair
    challenge = packed(TTT, "challenge", SESSION)
    for peer, raw, status, code in (
        (two, b"{}", 400, "unreadable_envelope"),
        (two, packed("g" * 130 + ".1", "challenge", SESSION), 400, "unreadable_envelope"),
        (two, challenge + bytes(200), 413, "too_large"),
        (SimpleNamespace(id=str(uuid4())), challenge, 404, "unknown_player"),
        (one, challenge, 422, "envelope_to_self"),
    ):
        assert (await one.post(peer, raw, status))["code"] == code
    assert await one.news() == []


async def test_no_payload_crashes_a_session_or_draws_an_oversized_answer(plain_site, callers):
    chooser = Random(14)
    values = [None, True, 0, -1, 2**64 - 1, 1.5, "", "é" * 30, "e2e4", b"x", [], {"n": 1}]
    values += ["\x00", msgpack.ExtType(1, b""), msgpack.Timestamp(1)]
    for app, move in ((TTT, "b2"), (FOUR, "d"), (CHESS, "e4")):
        line, other = await begun(callers, plain_site, app)
        (good,) = payloads(app, [move], line.radio, other)
        refused = 0
        for _ in range(40):
            command = chooser.choice(["move"] * 4 + ["challenge", "accept", "draw_offer", "error"])
            payload = {"move": good, "error": ERROR}.get(command, {})
            payload = payload | {chooser.choice([*payload, "r", "w"]): chooser.choice(values)}
            raw = packed(app, command, line.session, payload)
            answer = await line.radio.post(other, raw, 202 if len(raw) <= 200 else 413)
            refused += answer.get("fate") == "refused" and command != "error"

        assert len(await line.radio.news()) == refused > 20

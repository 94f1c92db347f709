"""Reading threats, hints, advice and the review, as a client meets them."""

import asyncio
import threading

import pytest

from commands.aids import reader
from domain.games.lines.rows import ROWS
from tests.support.matches import at, play_moves
from tests.support.sites import running_site

REVIEWED = sum(row.reviewed for row in ROWS)
BLACK_WINS = "h8 a1 i8 a3 j8 a5 k8 a7 l8"


async def friendly(callers, site, game="gomoku", **settings):
    return await callers.seated(site, game, rated=False, settings=settings)


async def alone(callers, site, moves, game="gomoku", **settings):
    me = await callers.sign_up(site)
    match = await me.create(game, seats=["me", "me"], settings=settings)
    return me, await play_moves([me] * 2, match, moves.split())


async def test_a_threat_is_announced_and_its_points_are_named_on_request(plain_site, callers):
    host, guest, match = await friendly(callers, plain_site)
    match = await play_moves([host, guest], match, ["h8", "a1", "i8", "a3", "j8"])

    words = await guest.get(at(match, "reading"))
    full = await guest.get(at(match, "reading"), awareness="full", chance=True)

    assert (words["outlook"], words["warning"], words["warned"]) == (
        ["ahead", "danger"],
        "answer_this",
        1,
    )
    assert (words["forced"], words["chance"]) == (None, None)
    assert full["forced"] == ["g8", "k8"]
    assert full["chance"][0] == 100 - full["chance"][1] > 90


async def test_an_ignored_threat_is_counted_and_becomes_the_losing_move(plain_site, callers):
    me, match = await alone(callers, plain_site, "h8 a1 i8 a3 j8 a5 k8")

    now = await me.get(at(match, "reading"))
    before = await me.get(at(match, "reading"), at=match["version"] - 1, chance=True)

    assert now["losing_move"] == {
        "ply": 6,
        "version": match["version"] - 1,
        "seat": 1,
        "colour": "white",
        "move": "a5",
        "point": "a5",
    }
    assert now["threats_ignored"] == before["threats_ignored"] == [0, 1]
    assert (before["outlook"], before["chance"]) == (["winning", "critical"], [97, 3])
    assert before["losing_move"] is None
    assert (await me.get(at(match, "reading"), 422, at=99))["code"] == "beyond_head"


async def test_a_move_that_is_taken_back_is_forgotten(plain_site, callers):
    me, match = await alone(callers, plain_site, "h8 a1 i8 a3 j8 a5 k8")
    await me.get(at(match, "reading"))
    for _ in range(2):
        match = (await me.send(match, "take_back"))["match"]

    reading = await me.get(at(await me.move(match, "k8"), "reading"))

    assert (reading["threats_ignored"], reading["losing_move"]) == ([0, 0], None)


async def test_a_fork_is_read_with_the_moves_that_it_inherits(plain_site, callers):
    me, match = await alone(callers, plain_site, BLACK_WINS)
    fork = await me.post(at(match, "fork"), {"at": match["version"] - 3}, 201)

    reading = await me.get(at(fork, "reading"))

    assert (reading["losing_move"]["move"], reading["threats_ignored"]) == ("a5", [0, 1])


@pytest.mark.parametrize(("on", "warning"), [(True, "forming"), (False, None)])
async def test_the_early_warning_is_a_setting_of_the_match(plain_site, callers, on, warning):
    me, match = await alone(callers, plain_site, "h8 a1 i8", early_warning=on)

    assert (await me.get(at(match, "reading")))["warning"] == warning
    assert ("early_warning" in match["settings"]) is on


async def test_nobody_gets_an_aid_until_a_rated_match_has_ended(plain_site, callers):
    host, guest, match = await callers.seated(plain_site)
    assert match["rated"]
    for caller in (host, guest, await callers.sign_up(plain_site)):
        refusals = [
            await caller.get(at(match, what), 409) for what in ("reading", "hints", "review")
        ]
        refusals.append(await caller.get(at(match, "reading"), 409, at=match["version"] - 1))
        for what in ("hints", "hints/gifts", "advice-requests"):
            refusals.append(await caller.post(at(match, what), {}, 409))
        refusals.append(await caller.post(at(match, "advice"), {"move": "h8"}, 409))
        assert {refusal["code"] for refusal in refusals} == {"rated_match_running"}

    await guest.send(match, "resign")

    reading = await guest.get(at(match, "reading"), chance=True)
    assert (reading["outlook"], reading["chance"]) == (["winning", "lost"], [100, 0])


async def test_an_aid_needs_a_game_that_has_it_and_a_match_that_has_begun(plain_site, callers):
    me, match = await alone(callers, plain_site, "", "misere-five")
    waiting = await me.create(rated=False)

    assert (await me.get(at(match, "reading"), 422))["code"] == "not_in_this_game"
    assert (await me.post(at(waiting, "hints"), {}, 409))["code"] == "not_started"
    games = {game["slug"]: game["aids"] for game in (await me.get("/v1/games"))["items"]}
    assert (games["drop-four"], games["chess"]) == (["reading", "hints"], [])
    assert sum("review" in aids for aids in games.values()) == REVIEWED >= 7


async def test_three_hints_and_then_only_gifts_even_after_a_restart(settings, callers):
    async with running_site(settings) as site:
        host, guest, match = await friendly(callers, site)
        for left, reply in ((2, "a1"), (1, "a3"), (0, "a5")):
            twice = await asyncio.gather(*(host.post(at(match, "hints"), {}) for _ in range(2)))
            assert [answer["left"] for answer in twice] == [[left, 3]] * 2
            assert (await guest.get(at(match, "hints")))["hint"] is None
            match = await play_moves([host, guest], match, [twice[0]["hint"]["move"], reply])

    async with running_site(settings) as site:
        host, guest = host.at(site), guest.at(site)
        assert (await host.post(at(match, "hints"), {}, 422))["code"] == "no_hints_left"
        for _ in range(2):
            given = await guest.post(at(match, "hints/gifts"), {}, headers={"Idempotency-Key": "k"})
        assert (given["left"], given["received"]) == ([1, 2], [1, 0])
        assert (await host.post(at(match, "hints"), {}))["taken"] == [4, 0]
        assert (await host.view(match))["version"] == match["version"]


async def test_each_refusal_of_a_hint_has_a_name(plain_site, callers):
    host, guest, match = await friendly(callers, plain_site)
    watcher, old = await callers.sign_up(plain_site), {"expect": match["version"]}
    me, off = await alone(callers, plain_site, "", hint_policy="off")

    async def code(caller, match, what, status, **body):
        return (await caller.post(at(match, what), body, status))["code"]

    assert await code(guest, match, "hints", 422) == "not_your_turn"
    assert await code(watcher, match, "hints", 403) == "not_seated"
    assert await code(guest, match, "hints/gifts", 403, seat=0) == "not_your_seat"
    assert await code(me, off, "hints", 422) == "hints_off"
    assert await code(me, off, "hints/gifts", 422) == "seat_needed"
    for giver in (host, guest) * 3:
        await giver.post(at(match, "hints/gifts"), {})
    assert await code(host, match, "hints/gifts", 422) == "no_gifts_left"
    match = await play_moves([host, guest], match, ["h8", "a1"])
    assert await code(host, match, "hints", 409, **old) == "stale"
    assert await code(host, match, "hints", 422, expect=match["version"] + 1) == "beyond_head"
    await host.send(match, "resign")
    assert await code(host, match, "hints", 409) == "match_over"


@pytest.mark.parametrize(
    ("game", "settings"),
    [
        ("renju", {"opening": "soosyrv-8", "size": 9}),
        ("gomoku", {"opening": "swap2", "size": 9}),
        ("clear-drop", {}),
    ],
)
async def test_a_game_can_be_played_by_hints_alone(plain_site, callers, game, settings):
    me, match = await alone(callers, plain_site, "", game, hint_policy="unlimited", **settings)
    for _ in range(16):
        if match["outcome"]:
            break
        hinted = await me.post(at(match, "hints"), {"expect": match["version"]})
        assert hinted["hint"]["move"] in match["legal"]["moves"]
        match = await me.move(match, hinted["hint"]["move"])
    assert (hinted["left"], match["state"]["opening"]) == ([None, None], None)


async def test_the_opponent_is_asked_for_a_move_which_binds_nobody(plain_site, callers):
    host, guest, match = await friendly(callers, plain_site, "drop-four")
    socket = await guest.socket()
    await socket.watch(match)
    assert (await guest.post(at(match, "advice"), {"move": "d"}, 409))["code"] == "not_asked"

    await host.post(at(match, "advice-requests"), {})
    await socket.until("hints")
    await host.send(match, "offer_draw")

    seen = await guest.get(at(match, "hints"))
    assert (seen["asked"], seen["may"]) == (
        {"seat": 0, "moves": list("abcdefg")},
        ["give", "advise"],
    )
    assert (await guest.post(at(match, "advice"), {"move": "z"}, 422))["code"] == "illegal_move"
    await host.post(at(match, "advice"), {"move": "d"}, 409)
    await guest.post(at(match, "advice"), {"move": " D"})
    told = await host.get(at(match, "hints"))
    assert (told["advice"], told["left"]) == ({"seat": 0, "move": "d", "point": "d1"}, [3, 3])
    await host.move(await host.view(match), "a")
    assert (await host.get(at(match, "hints")))["advice"] is None


async def test_the_review_counts_the_winners_run_of_wins(site, callers):
    host, guest = players = [await callers.sign_up(site) for _ in range(2)]
    matches = []
    for loser in (guest, host, guest):
        matches.append((await guest.send(await host.create(), "join"))["match"])
        await loser.send(matches[-1], "resign")
    match = (await guest.send(await host.create(rated=False), "join"))["match"]
    assert (await host.get(at(match, "review"), 409))["code"] == "not_finished"

    review = await guest.get(at(await play_moves(players, match, BLACK_WINS.split()), "review"))

    assert review["winner"] == {"seat": 0, "losing_moves": 0, "run_of_wins": 2}
    assert (review["notes"], len(review["compared"])) == ([], REVIEWED - 1)
    assert (await host.get(at(matches[2], "review")))["winner"]["run_of_wins"] == 1


async def test_a_long_game_is_read_in_bounded_goes(plain_site, callers, monkeypatch):
    me, match = await alone(callers, plain_site, "h8 a1 i8 a3 j8 a5 k8")
    monkeypatch.setattr(reader, "SLICE_S", 0)
    monkeypatch.setattr(reader, "MAX_SLICES", 7)

    assert (await me.get(at(match, "reading"), 503))["code"] == "still_reading"
    assert (await me.get(at(match, "reading")))["threats_ignored"] == [0, 1]


async def test_moves_go_on_while_the_reader_is_full(plain_site, callers, monkeypatch):
    me, match = await alone(callers, plain_site, "h8")
    monkeypatch.setattr(reader, "MAX_WAITING", 1)
    release = threading.Event()
    held = asyncio.create_task(plain_site.services.aids.reader.work_out(release.wait))
    try:
        assert (await me.get(at(match, "reading"), 503))["code"] == "aids_busy"
        assert (await me.move(match, "a1"))["state"]["plies"] == 2
    finally:
        release.set()
        await held


async def test_the_guides_are_public_and_linked_from_the_rules(plain_site, callers):
    stranger = callers.stranger(plain_site)
    slug = (await stranger.get("/v1/games/sannuki-renju"))["guide"]

    diagram = (await stranger.get(f"/v1/guides/{slug}"))["sections"][0]["diagram"]

    asked = {"settings": diagram["settings"], "start": diagram["start"]}
    refereed = await stranger.post(f"/v1/games/{diagram['game']}/positions", asked)
    assert (diagram["state"], diagram["points"]) == (refereed["state"], ["g5"])
    assert len((await stranger.get("/v1/guides"))["items"]) == 8
    assert (await stranger.get("/v1/guides/chess", 404))["code"] == "unknown_guide"

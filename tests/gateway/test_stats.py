from collections import Counter

import pytest
from scipy import stats

from tests.support.analysis import rows_of
from tests.support.asking import current
from tests.support.log import void
from tests.support.matches import duel, finished, play_backgammon
from tests.support.playing import player_id


async def contest(players, winner, **terms):
    """A match of gomoku in which one move is played."""
    match = await players[0].create(**terms)
    match = (await players[1].send(match, "join"))["match"]
    match = await players[match["turn"][0]].move(match, "h8")
    if winner is None:
        offer = await players[0].send(match, "offer_draw")
        await players[1].send(match, "accept_draw", expect=offer["version"])
    else:
        await players[1 - winner].send(match, "resign")
    return match


def figures(row):
    return row["first_wins"], row["second_wins"], row["draws"]


async def test_first_player_results_are_banded_by_the_ratings_before_each_match(site, callers):
    strong, weak, new = [await callers.sign_up(site) for _ in range(3)]
    first = await contest((strong, weak), 0)
    await contest((weak, new), 1)  # 1580 and 1600
    await contest((strong, new), None)
    await contest((strong, new), 0, rated=False)
    await duel(strong, new, rated=False)  # Nobody moved, so nobody was first.

    (game,) = (await current(site, new, "/v1/stats/first-player"))["items"]
    assert (game["game"], figures(game), game["first_win_rate"]) == ("gomoku", (2, 1, 1), 0.5)
    assert [(b["min_rating"], b["max_rating"], figures(b)) for b in game["bands"]] == [
        (1500, 1599, (0, 1, 0)),
        (1600, 1699, (1, 0, 1)),
        (None, None, (1, 0, 0)),
    ]

    await void(site, first)

    (game,) = (await current(site, new, "/v1/stats/first-player", game="gomoku"))["items"]
    bands = [(band["min_rating"], figures(band)) for band in game["bands"]]
    assert bands == [(1600, (0, 1, 1)), (None, (1, 0, 0))]
    for elsewhere in ({"game": "chess"}, {"pool": "computer"}):
        assert (await current(site, new, "/v1/stats/first-player", **elsewhere))["items"] == []


async def test_the_first_player_is_whoever_moved_first_and_not_seat_0(plain_site, callers):
    players = [await callers.sign_up(plain_site) for _ in range(2)]
    openers = Counter()
    while not openers[1] or openers[0] == openers[1]:
        match = await play_backgammon(players, 1)
        events = (entry["event"] for entry in await players[0].entries(match))
        openers[next(e["seat"] for e in events if e["type"] == "move_played")] += 1

    (game,) = (await current(plain_site, players[0], "/v1/stats/first-player"))["items"]
    assert figures(game) == (openers[0], openers[1], 0)  # Seat 0 won them all.


async def test_a_fork_has_no_first_player(plain_site, callers):
    white, black, source = await finished(callers, plain_site, moves=("e4", "e5", "d4"))
    at = next(e for e in await black.entries(source) if e["event"]["type"] == "move_played")
    fork = await black.post(f"/v1/matches/{source['id']}/fork", {"at": at["event"]["version"]}, 201)
    await black.move((await white.send(fork, "join"))["match"], "c5")
    await white.send(fork, "resign")

    matches = await rows_of(plain_site, "matches")
    assert [(m["origin"], m["first_seat"]) for m in matches] == [(None, 0), ("fork", 1)]
    (game,) = (await current(plain_site, white, "/v1/stats/first-player"))["items"]
    assert figures(game) == (1, 0, 0)


async def test_endings_are_counted_by_reason_less_voided_results(site, callers):
    host, guest = await callers.sign_up(site), await callers.sign_up(site)
    for game in ("gomoku", "gomoku", "chess"):
        await duel(host, guest, game=game)
    await host.send(await host.create("chess"), "cancel")
    await void(site, (await duel(host, guest, None))["match"])

    everything = await current(site, host, "/v1/stats/endings")
    assert everything["items"] == [
        {"reason": "resign", "status": "finished", "matches": 2, "share": 0.5},
        {"reason": "cancelled", "status": "aborted", "matches": 1, "share": 0.25},
        {"reason": "resigned", "status": "finished", "matches": 1, "share": 0.25},
    ]
    assert (await current(site, host, "/v1/stats/endings", game="chess"))["matches"] == 2


async def test_the_dice_tests_are_scipys_on_the_rolls_of_the_record(site, callers):
    players = [await callers.sign_up(site) for _ in range(2)]
    match = await play_backgammon(players, 40)
    await void(site, match)  # Its dice were thrown all the same.
    events = [entry["event"] for entry in await players[0].entries(match)]
    opening, *rolls = [event for event in events if event["type"] == "dice_rolled"]
    won = [max(opening["data"]["dice"]) == die for die in opening["data"]["dice"]]

    for seats, query in (((0, 1), {}), ((1,), {"player": players[1].id})):
        found = await current(site, players[0], "/v1/stats/dice", **query)

        dice = [roll["data"]["dice"] for roll in rolls if roll["seat"] in seats]
        faces = [sum(pair.count(face) for pair in dice) for face in range(1, 7)]
        doubles = sum(a == b for a, b in dice)
        assert (found["rolls"], found["faces"]["counts"]) == (len(dice), faces)
        assert found["openings"]["counts"] == [won[seats[0]], not won[seats[0]]]
        for name, theirs in (
            ("faces", stats.chisquare(faces)),
            (
                "doubles",
                stats.chisquare([doubles, len(dice) - doubles], [len(dice) / 6, len(dice) * 5 / 6]),
            ),
        ):
            assert (found[name]["chi_square"], found[name]["p_value"]) == pytest.approx(
                tuple(theirs)
            )


async def test_no_dice_give_no_figures_and_bad_questions_are_refused(plain_site, callers):
    player = await callers.sign_up(plain_site)

    own = await player.get("/v1/stats/dice", player=player.id)
    assert (own["player"]["id"], own["rolls"], own["faces"]["p_value"]) == (player.id, 0, None)
    assert (await player.get("/v1/stats/endings"))["items"] == []
    for path, query, status, code in (
        ("dice", {"player": player_id(9)}, 404, "unknown_player"),
        ("dice", {"player": "nobody"}, 400, "invalid_field"),
        ("endings", {"game": "ches"}, 404, "unknown_game"),
        ("endings", {"min_position": 10**9}, 422, "beyond_head"),
        ("first-player", {"pool": "cats"}, 400, "invalid_field"),
    ):
        assert (await player.get(f"/v1/stats/{path}", status, **query))["code"] == code

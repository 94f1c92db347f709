import json

from domain.rulings import MatchRelisted, MatchUnlisted, ResultVoided
from projections.flat.acts import Acts, add_acts
from projections.flat.fold import FlatTables
from tests.support.analysis import rows_of
from tests.support.auction import WITH_AUCTION
from tests.support.log import rule
from tests.support.matches import duel, play_backgammon
from tests.support.playing import START, Playing
from tests.support.results import finale_of

MINUTE = 60_000


def acts_of(game):
    add_acts(acts := Acts([], [], []), finale_of(game))
    return acts


def think_times(game):
    return [(row[2], row[-1]) for row in acts_of(game).moves]


async def test_a_match_appears_when_it_ends_with_its_seats_and_moves(site, callers):
    host, guest, match = await callers.seated(site, "chess", clock="rapid")
    for mover, move, thought in ((host, "f3", 1500), (guest, "e5", 700), (host, "g4", 4000)):
        await site.pass_time(thought)
        match = await mover.move(match, move)
    assert await rows_of(site, "moves") == []

    end = await guest.send(match, "move", move="Qh4", expect=match["version"])

    (row,) = await rows_of(site, "matches")
    assert json.loads(row.pop("settings")) == match["settings"]
    assert json.loads(row.pop("clock"))["reserve_ms"] == 10 * MINUTE
    assert row == {
        "match_id": match["id"],
        "game": "chess",
        "origin": None,
        "seats": 2,
        "status": "finished",
        "reason": "checkmate",
        "rated": True,
        "first_seat": 0,
        "winner_seat": 1,
        "plies": 4,
        "created_at": START,
        "started_at": START,
        "ended_at": START + 6200,
        "voided": False,
        "unlisted": False,
        "position": end["position"],
    }
    seats = await rows_of(site, "seats", "seat")
    assert [(s["player"], s["result"]) for s in seats] == [(host.id, "loss"), (guest.id, "win")]
    moves = await rows_of(site, "moves", "number")
    assert [(m["number"], m["player"], m["move"], m["think_ms"]) for m in moves] == [
        (1, host.id, "f2f3", 1500),
        (2, guest.id, "e7e5", 700),
        (3, host.id, "g2g4", 4000),
        (4, guest.id, "d8h4", 0),
    ]
    assert {row["position"] for row in seats + moves} == {end["position"]}


async def test_a_match_that_was_called_off_has_no_result(plain_site, callers):
    host = await callers.sign_up(plain_site)
    await host.send(await host.create(), "cancel")

    (match,), (seat,) = await rows_of(plain_site, "matches"), await rows_of(plain_site, "seats")
    assert (match["status"], match["seats"], match["started_at"]) == ("aborted", 2, None)
    assert (seat["player"], seat["result"]) == (host.id, None)


async def test_rolls_and_cube_actions_are_those_of_the_record(site, callers):
    players = [await callers.sign_up(site) for _ in range(2)]

    match = await play_backgammon(players, 24, think=lambda: site.pass_time(900))

    events = [entry["event"] for entry in await players[0].entries(match)]
    rolls = await rows_of(site, "rolls", "number")
    assert [(r["version"], r["seat"], [r["die1"], r["die2"]]) for r in rolls] == [
        (e["version"], e["seat"], e["data"]["dice"]) for e in events if e["type"] == "dice_rolled"
    ]
    assert (rolls[0]["opening"], rolls[0]["player"]) == (True, None)
    assert rolls[1]["player"] == players[rolls[1]["seat"]].id
    double, take = await rows_of(site, "cube_actions", "version")
    assert [(a["action"], a["value"], a["think_ms"]) for a in (double, take)] == [
        ("double", 2, 900),
        ("take", 2, 900),
    ]
    moves = await rows_of(site, "moves", "number")
    assert all(move["think_ms"] == (0 if move["forced"] else 900) for move in moves)
    assert (await rows_of(site, "matches"))[0]["first_seat"] == moves[0]["seat"]


def test_a_pass_names_the_cube_that_it_turned_down_and_starts_the_next_game():
    game = Playing("backgammon", {"length": 0, "beavers": True}, clock=None)
    game.play(game.legal(game.on_turn).moves[0])
    for decision in ("double", "beaver", "beaver", "pass"):
        game.send(game.on_turn, decision)
    game.wait(2500)
    game.play(game.legal(game.on_turn).moves[0])
    game.send(0, "abandon")

    acts = acts_of(game)
    actions = [row[5:7] for row in acts.cube_actions]
    assert actions == [("double", 2), ("beaver", 4), ("raccoon", 8), ("pass", 8)]
    assert [(row[3], row[-1]) for row in acts.moves] == [(1, 0), (2, 2500)]


def test_thinking_goes_on_through_an_offer_and_stops_for_an_outage():
    game = Playing("chess", clock="classical")
    game.play("e4", "e5")
    game.wait(3000)
    game.send(1, "offer_draw")
    game.wait(2000)
    game.outages.append((game.now, game.now + 5 * MINUTE))
    game.wait(5 * MINUTE + 1000)
    game.play("d4")
    game.send(1, "resign")

    assert game.events("clocks_credited")
    assert think_times(game) == [(0, 0), (1, 0), (0, 6000)]


def test_seats_that_act_at_once_each_think_from_the_start_and_keep_their_secrets():
    game = Playing("auction", seats=2, catalogue=WITH_AUCTION)
    for seat in (1, 0):
        game.wait(1000)
        game.send(seat, "move", move=game.legal(seat).moves[0])

    assert think_times(game) == [(1, 1000), (0, 2000)]
    assert [row[7] for row in acts_of(game).moves] == ["?", "?"]


def test_a_turn_lost_on_time_is_forced():
    game = Playing("gomoku", clock={"kind": "deadline", "limit_ms": 5 * MINUTE})
    game.play("h8")
    game.wait(6 * MINUTE)
    game.send(0, "claim_time")
    game.wait(400)
    game.play("h9")
    game.send(1, "resign")

    assert [row[6:] for row in acts_of(game).moves[1:]] == [
        ("lost_turn", None, True, 0),
        ("move", "h9", False, 400),
    ]


async def test_rulings_flag_a_match_whether_they_come_before_its_end_or_after(site, callers):
    host, guest, early = await callers.seated(site)
    await rule(site, early, MatchUnlisted)
    await site.project()
    await guest.send(early, "resign")
    late = (await duel(host, guest))["match"]
    for kind in (MatchUnlisted, ResultVoided, MatchRelisted):
        await site.project()
        await rule(site, late, kind)

    live = await rows_of(site, "matches")
    assert [(m["voided"], m["unlisted"]) for m in live] == [(False, True), (True, False)]
    rulings = [row["ruling"] for row in await rows_of(site, "rulings")]
    assert rulings == ["unlisted", "unlisted", "voided", "relisted"]
    await site.installation.rebuilder.rebuild([FlatTables()])
    assert await rows_of(site, "matches") == live


async def test_players_are_members_guests_and_the_bots_that_have_played(site, callers):
    member, guest = await callers.sign_up(site, name="=1+1"), await callers.sign_up(site, name=None)
    for _ in range(2):
        match = await member.create("backgammon", seats=["me", {"bot": "backgammon-easy"}])
        await member.send(match, "abandon")

    assert [(p["id"], p["name"], p["bot"]) for p in await rows_of(site, "players")] == [
        (member.id, "=1+1", None),
        (guest.id, None, None),
        (match["seats"][1]["player"]["id"], "Easy Backgammon Bot", "backgammon-easy"),
    ]


async def test_a_new_name_replaces_the_old_and_moves_the_players_position(site, callers):
    player = await callers.sign_up(site, name=None)
    (before,) = await rows_of(site, "players")
    site.time.ms += 1000

    await player.request("PUT", "/v1/me/name", 200, json={"name": "named at last"})

    (after,) = await rows_of(site, "players")
    assert after.pop("position") > before.pop("position")
    assert after == before | {"name": "named at last"}


def test_thinking_starts_afresh_when_the_terms_change():
    game = Playing("gomoku")
    game.wait(9000)
    game.send(0, "change_terms", settings={"size": 9})
    game.wait(500)
    game.play("e5")
    game.send(1, "resign")

    assert think_times(game) == [(0, 500)]

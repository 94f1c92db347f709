"""Rematches, series and forks."""

import asyncio

import pytest

from tests.support.asking import current
from tests.support.lobby import limit_running
from tests.support.matches import audit, finished, players_of
from tests.support.sites import running_site


async def rematch(caller, match, status, headers=None):
    return await caller.post(f"/v1/matches/{match['id']}/rematch", {}, status, headers)


async def fork(caller, match, at, status=201, **fields):
    return await caller.post(f"/v1/matches/{match['id']}/fork", {"at": at, **fields}, status)


async def offered_series(callers, site, **terms):
    host, opponent = [await callers.sign_up(site) for _ in range(2)]
    body = {"game": "chess", "opponent": opponent.id, "count": 4} | terms
    series = await host.post("/v1/series", body, 201)
    return host, opponent, f"/v1/series/{series['id']}"


def statuses(series):
    return [match["status"] for match in series["matches"]]


async def test_a_rematch_has_the_same_terms_with_the_seats_rotated(plain_site, callers):
    terms = {"settings": {"size": 9}, "clock": "rapid", "rated": False}
    black, white, first = await finished(callers, plain_site, "gomoku", ["e5"], **terms)

    offer = await rematch(black, first, 201)
    assert offer["seats"][0]["offered_to"]["id"] == white.id
    assert (await rematch(black, first, 200))["version"] == offer["version"]
    second = await rematch(white, first, 200)

    assert (second["id"], players_of(second)) == (offer["id"], [white.id, black.id])
    assert second["origin"] == {"kind": "rematch", "match": first["id"]}
    assert (second["settings"], second["rated"]) == (first["settings"], False)
    assert second["clock"]["control"] == first["clock"]["control"]
    await white.send(second, "resign")
    assert (await audit(white, second)).whole


async def test_two_who_ask_for_a_rematch_at_once_meet_in_one_match(site, callers):
    async with running_site(site.settings, site.time) as other:
        host, guest, first = await finished(callers, site)

        asked = await asyncio.gather(
            rematch(host, first, None), rematch(guest.at(other), first, None)
        )

        assert asked[0]["id"] == asked[1]["id"]
        assert {match["status"] for match in asked} == {"waiting", "playing"}


async def test_a_declined_rematch_can_be_offered_again_but_not_by_a_repeat(plain_site, callers):
    host, guest, first = await finished(callers, plain_site)
    key = {"Idempotency-Key": "again"}
    declined = await rematch(host, first, 201, key)
    await guest.send(declined, "decline")

    assert (await rematch(host, first, 201, key))["id"] == declined["id"]
    assert (await rematch(guest, first, 201))["id"] != declined["id"]


async def test_asking_for_a_rematch_accepts_no_other_terms(plain_site, callers):
    host, guest, first = await finished(callers, plain_site)
    offer = await rematch(host, first, 201)
    await host.send(offer, "change_terms", clock="blitz")

    refusal = await rematch(guest, first, 409)

    assert (refusal["code"], refusal["match"]) == ("terms_changed", offer["id"])


async def test_only_a_player_of_a_finished_match_gets_a_rematch(plain_site, callers):
    host, _, running = await callers.seated(plain_site)
    *_, over = await finished(callers, plain_site)

    assert (await rematch(host, running, 409))["code"] == "not_finished"
    assert (await rematch(host, over, 403))["code"] == "not_seated"


async def test_a_series_is_offered_at_once_with_colours_alternating(site, callers):
    host, opponent, path = await offered_series(callers, site)
    assert (await host.post(f"{path}/accept", {}, 403))["code"] == "no_offer"

    series = await opponent.post(f"{path}/accept", {})

    assert statuses(series) == ["playing"] * 4
    assert [players_of(match)[0] for match in series["matches"]] == [host.id, opponent.id] * 2
    last = series["matches"][3]
    assert last["origin"] == {"kind": "series", "series": series["id"], "number": 4, "of": 4}
    await host.send(last, "resign")
    assert (await host.get(path))["wins"] == [0, 1]
    assert (await audit(host, last)).whole


async def test_under_a_live_clock_accepting_a_series_starts_only_the_next_match(
    plain_site, callers
):
    host, opponent, path = await offered_series(callers, plain_site, clock="blitz", count=2)

    for _ in range(2):
        series = await opponent.post(f"{path}/accept", {})
        assert statuses(series) == ["playing", "waiting"]
    await host.send(series["matches"][0], "resign")

    assert statuses(await opponent.post(f"{path}/accept", {})) == ["finished", "playing"]


@pytest.mark.parametrize(("who", "reason"), [(0, "cancelled"), (1, "declined")])
async def test_either_player_calls_off_the_rest_of_a_series(plain_site, callers, who, reason):
    *players, path = await offered_series(callers, plain_site, clock="blitz")
    await players[1].post(f"{path}/accept", {})
    await (await callers.sign_up(plain_site)).post(f"{path}/decline", {}, 403)

    series = await players[who].post(f"{path}/decline", {})

    assert statuses(series) == ["playing", "aborted", "aborted", "aborted"]
    assert series["matches"][1]["outcome"]["reason"] == reason


async def test_a_series_must_fit_whole_in_the_running_limit(site, callers):
    await limit_running(site, 4)
    host, opponent, path = await offered_series(callers, site)
    await opponent.create("backgammon", seats=["me", {"bot": "backgammon-easy"}])

    too_long = {"game": "chess", "opponent": opponent.id, "count": 6}
    assert (await host.post("/v1/series", too_long, 409))["code"] == "running_limit"
    assert (await opponent.post(f"{path}/accept", {}, 409))["code"] == "running_limit"

    assert statuses(await host.get(path)) == ["waiting"] * 4
    assert len((await current(site, host, "/v1/me/matches"))["items"]) == 4


async def test_a_series_has_two_four_or_six_matches_and_is_made_once(plain_site, callers):
    host, opponent = [await callers.sign_up(plain_site) for _ in range(2)]
    body, key = {"game": "chess", "opponent": opponent.id}, {"Idempotency-Key": "one"}
    for count in (0, 3, 8):
        assert (await host.post("/v1/series", body | {"count": count}, 400))["field"] == "count"

    assert await host.post("/v1/series", body, 201, key) == await host.post(
        "/v1/series", body, 201, key
    )
    await host.get(f"/v1/series/{host.id}", 404)


async def test_a_fork_plays_on_unrated_from_a_version_and_verifies_alone(site, callers):
    white, black, source = await finished(callers, site)
    then = await white.view(source, at=6)

    forked = (await black.send(await fork(white, source, 6), "join"))["match"]

    assert (forked["state"], players_of(forked)) == (then["state"], [white.id, black.id])
    assert (forked["rated"], forked["unrated_because"]) == (False, "fork")
    origin = {"kind": "fork", "match": source["id"], "version": 6, "head": then["head"]}
    assert forked["origin"] == origin
    assert (await current(site, white, "/v1/matches", status="playing"))["items"][0][
        "origin"
    ] == origin
    await white.move(forked, "e4")
    await black.send(forked, "resign")
    assert (await audit(white, forked)).whole


async def test_a_spectator_forks_onto_one_device_and_a_fork_can_be_forked(plain_site, callers):
    *_, source = await finished(callers, plain_site)
    spectator = await callers.sign_up(plain_site)
    first = await fork(spectator, source, 7)
    assert first["you"] == [0, 1]
    first = await spectator.move(first, "d5")
    ended = (await spectator.send(first, "resign", seat=0))["match"]

    second = await fork(spectator, ended, ended["version"])

    assert second["state"] == first["state"]
    await spectator.move(second, "a3")


async def test_a_fork_between_two_devices_has_no_take_back(plain_site, callers):
    host, other = [await callers.sign_up(plain_site) for _ in range(2)]
    source = await host.move(await host.move(await host.create(seats=["me", "me"]), "h8"), "a1")
    source = (await host.send(source, "take_back", expect=source["version"]))["match"]
    await host.send(source, "resign", seat=0)

    offer = await fork(host, source, source["version"], seats=["me", "link"])
    forked = (await other.send(offer, "join", link=offer["seats"][1]["link"]))["match"]

    assert "a1" in forked["legal"]["moves"]
    forked = await other.move(forked, "b2")
    refusal = await host.send(forked, "take_back", 422, expect=forked["version"])
    assert refusal["code"] == "option_off"


async def test_a_fork_keeps_its_settings_but_can_change_its_clock(plain_site, callers):
    host, _, source = await finished(callers, plain_site, "gomoku", ["h8"])
    forked = await fork(host, source, 5)

    refusal = await host.send(forked, "change_terms", 422, settings={"size": 9})
    changed = (await host.send(forked, "change_terms", clock="blitz"))["match"]

    assert refusal["code"] == "fork_settings"
    assert (changed["state"], changed["unrated_because"]) == (forked["state"], "fork")


async def test_a_fork_needs_an_undecided_position_of_a_finished_open_game(plain_site, callers):
    host, _, mated = await finished(callers, plain_site)
    *_, running = await callers.seated(plain_site)
    *_, secret = await finished(callers, plain_site, "auction", [], seats=["me", "open"])

    assert (await fork(host, mated, mated["version"], 422))["code"] == "position_over"
    assert (await fork(host, mated, 99, 422))["code"] == "beyond_head"
    assert (await fork(host, mated, 5, 422, seats=["me"]))["code"] == "wrong_seat_count"
    assert (await fork(host, running, 4, 409))["code"] == "not_finished"
    assert (await fork(host, secret, 4, 422))["code"] == "game_has_secrets"

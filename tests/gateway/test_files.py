"""Importing and exporting through a gateway."""

import asyncio

import pytest

from commands import imports
from domain.files import importing
from domain.refusals import Unavailable
from schemas.files import MAX_FILE_BYTES
from tests.support.asking import current
from tests.support.lobby import limit_running
from tests.support.matches import audit, finished
from tests.support.sites import changed, running_site

MATE = '[Event "Club night"]\n[White "Zoë"]\n[Black "Юрий"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n'
ILLEGAL = '[White "Bad"]\n\n1. e4 e5\n2. Ke3 1-0\n\n'
ADJOURNED = '[FEN "4k3/8/8/8/8/8/4P3/4K3 b - - 0 40"]\n\n40... Kd7 41. e4 *\n'
# No roll is forced after Anna's play, so a fork from there always has a move to choose.
MAT = """
 4 point match

 Game 1
 Anna : 0                       Boris : 0
  1)                            31: 8/5 6/5
  2) 31: 8/5 6/5                 Doubles => 2
  3)  Takes                     21: 13/11 6/5
                                 Wins 4 points and the match
"""


async def send(caller, content, game="chess", status=201, key=None):
    headers = {"Idempotency-Key": key} if key else None
    path = f"/v1/imports?game={game}"
    return (await caller.request("POST", path, status, headers, content=content)).json()


async def export(caller, match, status=200, **params):
    return await caller.request("GET", f"/v1/matches/{match['id']}/export", status, params=params)


async def test_the_good_games_of_a_file_become_marked_matches_that_verify(site, callers):
    member = await callers.sign_up(site)

    answer = await send(member, (MATE + ILLEGAL + ADJOURNED).encode("utf-16"))

    mate, adjourned = answer["items"]
    assert [(p["line"], p["game"], p["code"]) for p in answer["problems"]] == [
        (10, 2, "illegal_move")
    ]
    assert (mate["rated"], mate["unrated_because"]) == (False, "imported")
    assert (mate["origin"], mate["outcome"]["winners"]) == ({"kind": "imported"}, [1])
    assert mate["imported"]["players"] == ["Zoë", "Юрий"]
    assert (adjourned["status"], adjourned["outcome"]["reason"]) == ("aborted", "unfinished")
    assert await member.get(f"/v1/matches/{mate['id']}") == mate
    assert [(await audit(member, match)).whole for match in answer["items"]] == [True, True]
    listed = await member.get("/v1/matches", status="finished", min_position=answer["position"])
    assert [(item["origin"], item["imported"]) for item in listed["items"]] == [
        ({"kind": "imported"}, {"players": ["Zoë", "Юрий"]})
    ]


async def test_names_and_tags_are_in_no_event_and_come_back_on_export(plain_site, callers):
    member, other = await callers.sign_up(plain_site), await callers.sign_up(plain_site)
    (match,) = (await send(member, MATE))["items"]

    file = await export(other, match, format="pgn")

    assert '[Event "Club night"]' in file.text
    assert '[White "Zoë"]\n[Black "Юрий"]\n[Result "0-1"]' in file.text
    assert file.headers["content-disposition"] == f'attachment; filename="{match["id"]}.pgn"'
    log = b"".join(logged.stored for logged in await plain_site.services.store.follow(0))
    assert not any(word.encode() in log for word in ("Zoë", "Юрий", "Club"))


async def test_an_import_earns_nothing_and_counts_nowhere(plain_site, callers):
    member = await callers.sign_up(plain_site)
    await limit_running(plain_site, 1)
    paths = ["/v1/boards/ip", "/v1/boards/xp", "/v1/ladders/overall"]
    paths += [f"/v1/stats/{name}" for name in ("dice", "first-player", "endings")]

    async def figures():
        return [await current(plain_site, member, path) | {"position": 0} for path in paths]

    before = await figures()

    (match, _) = (await send(member, MAT * 2, "backgammon"))["items"]

    assert (match["settings"]["length"], match["outcome"]["score"]) == (4, [0, 4])
    assert await figures() == before
    record = await member.get(f"/v1/matches/{match['id']}/record")
    events = [entry["event"] for entry in record["entries"]]
    assert next(e["given"] for e in events if "dice" in e["type"]) == {"dice": [3, 1]}
    assert "dice_rolled" not in {event["type"] for event in events}
    assert (await audit(member, match)).whole


async def test_a_repeat_stores_nothing_again_and_another_file_is_refused(site, callers):
    member, file = await callers.sign_up(site), MATE + ILLEGAL + MATE

    first, second = await asyncio.gather(*(send(member, file, key="k") for _ in range(2)))

    assert (first["items"], first["problems"]) == (second["items"], second["problems"])
    assert len((await current(site, member, "/v1/matches", status="finished"))["items"]) == 2
    assert (await send(member, MATE, status=422, key="k"))["code"] == "id_reused"


async def test_a_repeat_finishes_an_import_that_was_cut_off(plain_site, callers, monkeypatch):
    member, streams = await callers.sign_up(plain_site), plain_site.services.streams
    append, appended = streams.append, []

    async def fails_the_second_time(changes):
        appended.extend(event for event in changes.stored if event.topic == "match_ended")
        if len(appended) == 2:
            appended.append(None)
            raise Unavailable("store_away", "Away.")
        return await append(changes)

    monkeypatch.setattr(imports, "_BATCH_GAMES", 1)
    monkeypatch.setattr(streams, "append", fails_the_second_time)
    await send(member, MATE * 3, status=503, key="k")

    assert len((await send(member, MATE * 3, key="k"))["items"]) == 3
    assert len((await current(plain_site, member, "/v1/matches", status="finished"))["items"]) == 3


@pytest.mark.parametrize(
    ("content", "game", "status", "code"),
    [
        (ILLEGAL, "chess", 422, "nothing_imported"),
        ("", "chess", 422, "nothing_imported"),
        (MAT, "go", 422, "nothing_imported"),
        (MATE * 4, "chess", 422, "too_many_games"),
        (MATE, "hex", 422, "no_format"),
        (MATE, "chest", 404, "unknown_game"),
        (b" " * (MAX_FILE_BYTES + 1), "chess", 413, "too_large"),
    ],
    ids=lambda value: str(value)[:16],
)
async def test_a_refused_file_stores_nothing_and_leaves_its_key_free(
    plain_site, callers, monkeypatch, content, game, status, code
):
    member = await callers.sign_up(plain_site)
    monkeypatch.setattr(importing, "MAX_GAMES", 3)

    refusal = await send(member, content, game, status, key="k")

    assert refusal["code"] == code
    assert code != "nothing_imported" or refusal["problems"][0]["line"] >= 1
    assert (await current(plain_site, member, "/v1/matches"))["items"] == []
    await send(member, MATE, key="k")


async def test_imports_have_a_rate_limit_of_their_own(default_settings, callers):
    async with running_site(changed(default_settings, no_rate_limits=False)) as site:
        member = await callers.sign_up(site)
        for _ in range(30):
            await send(member, "", status=422)

        assert (await send(member, MATE, status=429))["rate"] == "import"
        await member.create("chess")


async def test_no_player_can_send_the_command_that_writes_up_a_file(plain_site, callers):
    host, _, match = await callers.seated(plain_site, "chess")
    body = {"type": "transcribe", "result": {"winners": [0], "reason": "declared"}}

    refusal = await host.post(f"/v1/matches/{match['id']}/commands", body, 400)

    assert refusal["code"] == "unknown_command"


@pytest.mark.parametrize(("game", "file", "at"), [("chess", ADJOURNED, 6), ("backgammon", MAT, 8)])
async def test_a_fork_plays_on_from_an_imported_game_and_exports_whole(
    plain_site, callers, game, file, at
):
    member = await callers.sign_up(plain_site)
    (source,) = (await send(member, file, game))["items"]

    fork = await member.post(f"/v1/matches/{source['id']}/fork", {"at": at}, 201)
    if game == "backgammon":
        fork = (await member.send(fork, "roll", expect=fork["version"]))["match"]
    fork = await member.move(fork, fork["legal"]["moves"][0])

    assert (fork["origin"]["imported"], fork["settings"]) == (True, source["settings"])
    (again,) = (await send(member, (await export(member, fork)).content, game))["items"]
    position = "fen" if game == "chess" else "xgid"
    assert (again["state"][position], again["moves"]) == (fork["state"][position], 3)
    await member.send(fork, "abandon", seat=0)
    assert (await audit(member, fork)).whole


async def test_a_played_match_is_exported_under_its_players_names(plain_site, callers):
    white, _, match = await finished(callers, plain_site)

    text = (await export(white, match)).text

    assert '[White "player 1"]\n[Black "player 2"]\n[Result "0-1"]' in text
    assert text.endswith("\n1. f3 e5 2. g4 Qh4# 0-1\n\n")


async def test_a_running_match_is_exported_as_it_stands(plain_site, callers):
    black, _, match = await callers.seated(plain_site, "reversi")
    match = await black.move(match, "f5")

    assert '[Result "*"]' in (await export(black, match)).text
    assert (await export(black, match, format="txt")).text == "f5\n"


@pytest.mark.parametrize(
    ("game", "format", "status", "code"),
    [
        ("chess", "sgf", 422, "wrong_format"),
        ("chess", "docx", 400, "unknown_format"),
        ("tic-tac-toe", "sgf", 422, "no_format"),
        ("hex", "pgn", 422, "no_format"),
    ],
)
async def test_a_format_that_does_not_fit_is_refused_by_name(
    plain_site, callers, game, format, status, code
):
    host, _, match = await callers.seated(plain_site, game)

    assert (await export(host, match, status, format=format)).json()["code"] == code

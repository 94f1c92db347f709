"""Klondike, mahjong solitaire and the cube through a server: their secrets, and what they earn."""

import json
import re

import pytest

from domain.games.cube.notation import write
from tests.support.runs import board_of, fetched

SHORT = {
    "klondike": {"level": "hard"},
    "mahjong-solitaire": {"layout": "torii"},
    "cube": {"size": 2},
}
AT_THE_END = re.compile(r'"(deck|line|answer|scramble|shuffle_seed)"|"deal": ?\[')


async def readings(site, callers, slug, settings, wrong):
    """A daily run with two refused moves and a good one, and all that either reader can fetch."""
    player, other = await callers.sign_up(site), await callers.sign_up(site)
    run = await player.create(slug, settings=settings | {"daily": True})
    refusals = [await player.move(run, wrong, 422), await player.move(run, "what?", 400)]
    assert [refusal["code"] for refusal in refusals] == ["illegal_move", "unreadable_move"]
    run = await player.move(run, run["state"].get("moves", ["R"])[-1])
    await site.project()
    player.checks_schemas = other.checks_schemas = False
    own, board = await fetched(player, run) + json.dumps(refusals), await board_of(site, run)
    ended = (await player.send(run, "resign"))["match"]["state"]
    onlooker = await fetched(other, run)

    assert run["id"] in own
    assert not AT_THE_END.search(own + onlooker)
    return board, own, onlooker, ended


async def test_no_card_is_sent_before_it_is_face_up(plain_site, callers):
    board, own, onlooker, ended = await readings(plain_site, callers, "klondike", {}, "undo")

    def cards(text):
        return set(re.findall(r'"([A2-9TJQK][SHDC])["-]', text))

    assert board.played == ("draw",)
    assert cards(own) == {*board.table.within_reach()}
    assert (len(cards(own)), cards(onlooker)) == (8, set())
    assert (ended["deck"], ended["answer"]) == ([*board.deck], [*board.line])


async def test_no_buried_tile_is_sent(plain_site, callers):
    board, own, onlooker, ended = await readings(
        plain_site, callers, "mahjong-solitaire", {}, "0-0"
    )

    buried = board.stack.buried()
    sent = [json.loads(tiles) for tiles in re.findall(r'"tiles": ?(\[.*?\])', own)]
    assert {tiles[place] for tiles in sent for place in buried} == {"?"}
    assert board.shuffle_seed.hex() not in own + onlooker
    assert '"tiles"' not in onlooker
    assert len(ended["answer"]) == 50


async def test_the_scramble_is_not_sent(plain_site, callers):
    board, own, onlooker, ended = await readings(plain_site, callers, "cube", {}, "5R")

    assert ended["scramble"] == write(board.scramble, 3)
    assert ended["scramble"] not in own + onlooker
    assert (board.stickers in own, '"stickers"' in onlooker) == (True, False)


@pytest.mark.parametrize(
    ("slug", "family", "variety", "points", "ip"),
    [
        ("klondike", "cards", "1-hard-winnable", 260, 125),
        ("mahjong-solitaire", "mahjong", "torii-medium", 320, 60),
        ("cube", "cubes", "2-medium", 30, 60),
    ],
)
async def test_a_solve_is_in_the_tables_and_earns_ip_and_xp(
    plain_site, callers, slug, family, variety, points, ip
):
    site, player = plain_site, await callers.sign_up(plain_site)
    run = await player.create(slug, settings=SHORT[slug])
    puzzle = site.services.catalogue.game(slug).puzzle
    while not run["outcome"]:
        run = await player.move(run, puzzle.next_move(await board_of(site, run), None))
        player.checks_schemas = False
    await site.project()

    (table,) = (await player.get(f"/v1/games/{slug}/fastest"))["items"]
    (scored,) = (await player.get("/v1/boards/points", game=slug))["items"]
    (paid,) = (await player.get("/v1/boards/ip", family=family))["items"]
    awards = {row["award"] for row in (await player.get("/v1/me/xp/awards"))["items"]}
    assert (table["variety"], scored["points"], paid["points"]) == (variety, points, ip)
    assert awards >= {"puzzle_solved", "first_play", "first_in_family"}

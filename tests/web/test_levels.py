"""Pipes, Number Link and the level picker. The site is in this process, so blocks can be opened."""

import re
from itertools import pairwise

import pytest
import pytest_asyncio
from playwright.async_api import expect

from domain.games.pipes.checker import turned
from domain.runs.cells import cells_of
from tests.support.browsers import SCREENSHOTS
from tests.support.levels import BOOKS, clear_up_to, strokes

LINKS, PIPES = BOOKS["number-link"], BOOKS["pipes"]


@pytest_asyncio.fixture(loop_scope="session")
async def ann(newcomer, site):
    return await (await newcomer(site.url)).arrive()


async def begin(person, site, game, size, number):
    await clear_up_to(site, person, game, size, number)
    body = {"game": game, "settings": {"size": size, "number": number}}
    run = await person.api("POST", "/v1/matches", body)
    await person.open_match(run["id"])
    return run["id"]


async def centres(person):
    """Where each cell is on the screen, by name."""
    return await person.page.locator(".table [data-cell]").evaluate_all(
        """(cells) => Object.fromEntries(cells.map((cell) => {
            const { e, f } = cell.getScreenCTM();
            return [cell.dataset.cell, [e, f]];
        }))"""
    )


async def drag(person, stroke):
    at, mouse, names = await centres(person), person.page.mouse, stroke.split("-")
    width = at["b1"][0] - at["a1"][0]
    await mouse.move(*at[names[0]])
    await mouse.down()
    for before, name in pairwise(names):
        way = [round((to - by) / width / 3) for by, to in zip(at[before], at[name], strict=True)]
        if any(way):  # Off the edge, and round to the other side.
            beyond = [
                by - 0.75 * width * (n > 0) + 0.75 * width * (n < 0)
                for by, n in zip(at[before], way, strict=True)
            ]
            await mouse.move(*beyond)
        await mouse.move(*at[name])
    await mouse.up()


async def state_of(person, run, entries):
    await person.sees(re.compile(rf"\b{entries} moves?\b"))
    return await person.state(run)


async def test_a_level_of_pipes_is_picked_solved_by_clicking_and_leads_on(ann, site):
    await ann.visit("/games/pipes")
    await ann.screenshots("pipes-game")
    await ann.page.get_by_role("link", name="Levels", exact=True).click()
    await expect(ann.region("Block 2")).to_contain_text("Opens after block 1")
    await ann.page.get_by_role("button", name="Level 1, difficulty 1 of 5").click()
    await ann.at_a_match()
    await ann.button("Show").click()
    await expect(ann.page.locator(".table .wrong").first).to_be_attached()
    level, at = PIPES.level("5x5", 1), await centres(ann)

    for name, piece, due in zip(
        cells_of(5).names, level.board["pieces"], level.answer, strict=True
    ):
        quarters = next(n for n in range(4) if turned(int(piece, 16), n) == int(due, 16))
        for button in ["right"] if quarters == 3 else ["left"] * quarters:
            await ann.page.mouse.click(*at[name], button=button)

    await expect(ann.page.locator(".result")).to_contain_text("Solved")
    await ann.screenshots("pipes-solved")
    await ann.button("Next level").click()
    await ann.sees("Fixed level: 2")
    await ann.visit("/games/pipes/levels")
    await expect(
        ann.page.get_by_role("button", name=re.compile("Level 1,.*solved in"))
    ).to_be_visible()
    await site.project()
    await ann.visit("/games/pipes")
    await expect(ann.page.locator(".fastest")).to_contain_text("5×5 · Level 1")


async def test_pipes_turn_by_keyboard_and_the_answer_is_offered_after_giving_up(ann, site):
    run, level = await begin(ann, site, "pipes", "5x5", 2), PIPES.level("5x5", 2)
    row, column = divmod(level.board["pumps"][0], 5)
    cell = next(n for n, piece in enumerate(level.board["pieces"]) if piece in "1248")
    await ann.page.locator(".table svg.pipes").focus()

    keys = ["ArrowDown"] * ((cell // 5 - row) % 5) + ["ArrowRight"] * ((cell - column) % 5)
    await ann.press(*keys, "Enter", "Space", "Shift+Enter")

    lying = (await state_of(ann, run, 3))["pieces"][cell]
    assert int(lying, 16) == turned(int(level.board["pieces"][cell], 16), 1)
    await ann.command(run, "resign")
    await ann.button("The answer").click()
    await expect(ann.page.locator(".table .wet")).to_have_count(25 - level.answer.count("0"))


@pytest.mark.parametrize(("number", "twist"), [(16, "bridges"), (64, "wrap"), (80, "hexagon")])
async def test_number_link_is_solved_by_dragging(ann, site, number, twist):
    level = LINKS.level("5x5", number)
    assert twist in level.twists
    await begin(ann, site, "number-link", "5x5", number)

    for stroke in strokes(level):
        await drag(ann, stroke)

    await expect(ann.page.locator(".result")).to_contain_text("Solved")
    await ann.screenshots(f"solved-{twist}")
    await ann.page.get_by_role("link", name="Levels", exact=True).click()
    await expect(ann.region(f"Block {level.block + 1}").get_by_role("button")).to_have_count(16)
    await ann.screenshots(f"picker-{number}")


async def test_a_line_is_drawn_by_keyboard_then_checked_cleared_and_cheated(ann, site):
    run, line = await begin(ann, site, "number-link", "5x5", 1), LINKS.level("5x5", 1).answer[0]
    arrows = {1: "ArrowRight", -1: "ArrowLeft", 5: "ArrowDown", -5: "ArrowUp"}
    await ann.page.locator(".table svg.link").focus()

    await ann.press("Enter", *(arrows[b - a] for a, b in pairwise(line)))

    assert (await state_of(ann, run, 1))["lines"][0] == line
    await ann.button("Check").click()
    await ann.sees("Not joined: 2")
    await ann.button("Start again").click()
    await ann.sees("0 of")
    await ann.button("Cheat").click()
    await ann.agree("Cheat")
    await ann.sees("1 of")


LESSONS = [("pipes", "7x7", n) for n in range(16, 97, 16)] + [("pipes", "8x14", 256)]
LESSONS += [("number-link", "7x7", n) for n in (*range(16, 129, 16), 176)]
LESSONS += [("number-link", "15x15", 64)]


# Each is only looked at, so without screenshots the two fullest will do.
@pytest.mark.parametrize(("game", "size", "number"), LESSONS if SCREENSHOTS else LESSONS[6::9])
async def test_a_twist_is_explained_beside_its_board(ann, site, game, size, number):
    run, level = await begin(ann, site, game, size, number), BOOKS[game].level(size, number)

    if game == "pipes":
        half = zip(cells_of(*map(int, size.split("x"))).names, level.answer, strict=True)
        sides = {
            name: [s for n, s in enumerate("nesw") if int(due, 16) >> n & 1] for name, due in half
        }
        moves = [" ".join([f"{name}={''.join(s)}" for name, s in sides.items() if s][:-4])]
    else:
        moves = strokes(level)[: level.board.get("explosions", {}).get("every", -2)]
    for move in moves:
        await ann.command(run, "move", move=move)

    await state_of(ann, run, len(moves))
    await expect(ann.page.locator(".level-twists b")).to_have_count(len(level.twists))
    await ann.screenshots(f"twist-{game}-{size}-{number}")

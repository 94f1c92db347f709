"""The solitaires and the cube. An answer comes from giving up a first try at a daily edition."""

from playwright.async_api import expect

from domain.games.cube import notation
from domain.games.cube.turning import solved, turned
from tests.support.browsers import SCREENS


async def begin(person, slug, **settings):
    """Opens a second try, and gives its id and the state that the first one ended in."""
    body = {"game": slug, "settings": settings | {"daily": True}}
    first = await person.api("POST", "/v1/matches", body)
    ended = (await person.command(first["id"], "resign"))["match"]["state"]
    run = (await person.api("POST", "/v1/matches", body))["id"]
    await person.open_match(run)
    await expect(person.page.get_by_role("application")).to_be_focused()
    return run, ended


async def state_after(person, run, entries):
    await person.sees(f"{entries} move")
    return await person.state(run)


async def spot(page, selector, down=0.5):
    # In one call, since an answer from the server may replace the element between two.
    measure = "(selector) => document.querySelector(selector).getBoundingClientRect().toJSON()"
    box = await page.evaluate(measure, selector)
    return box["x"] + box["width"] / 2, box["y"] + box["height"] * down


async def test_klondike_is_won_by_dragging_cards_and_drawing_by_key(ann):
    page = ann.page
    run, ended = await begin(ann, "klondike", draw=3, level="medium", side_score="standard")
    piles = {name: await spot(page, f"[data-pile='{name}']") for name in "1234567S"}
    for made, move in enumerate(ended["answer"], 1):
        if move == "draw":
            await page.keyboard.press("d")
        else:
            card, to = move.replace("-F", "-S").split("-")
            await ann.drag(await spot(page, f"[data-card='{card}']", 0.1), piles[to])
        await ann.sees(f"{made} move")
        if made == 30:
            await ann.screenshots("klondike")
        if await ann.button("Finish").is_visible():
            await ann.button("Finish").click()
            break

    await ann.sees("Solved")
    assert (await ann.view(run))["outcome"]["score"] == [260]


async def test_klondike_by_keyboard_and_by_touch(newcomer):
    person = await (await newcomer(has_touch=True, viewport=SCREENS["phone"])).arrive()
    page = person.page
    run, ended = await begin(person, "klondike", draw=3, level="medium")
    made = next(n for n, move in enumerate(ended["answer"]) if move != "draw")
    card, to = ended["answer"][made].split("-")
    for _ in range(made):
        await page.touchscreen.tap(*await spot(page, "[data-pile='stock']"))
    before = await state_after(person, run, made) if made else ended
    tops = [before["waste"][-1:], *[[]] * 4, *(c["up"] for c in before["columns"])]

    for _ in range(1 + tops.index([card])):
        await page.keyboard.press("ArrowRight")
    await page.keyboard.press(to.lower())
    moved = await state_after(person, run, made + 1)
    await person.button("Undo").tap()
    undone = await state_after(person, run, made + 2)
    await page.touchscreen.tap(*await spot(page, f"[data-card='{card}']"))
    if sum(move.startswith(card) for move in undone["moves"]) > 1:
        await page.touchscreen.tap(*await spot(page, f"[data-pile='{to.replace('F', 'S')}']"))
    tapped = await state_after(person, run, made + 3)

    assert tapped["columns"] == moved["columns"]
    assert card in (moved["foundations"] if to == "F" else moved["columns"][int(to) - 1]["up"])
    assert (undone["columns"], undone["waste"]) == (before["columns"], before["waste"])


async def test_mahjong_is_cleared_by_clicking_after_a_hint_taken_by_key(ann):
    page = ann.page
    run, ended = await begin(ann, "mahjong-solitaire", layout="torii", hints=True)
    await ann.button("Hint").click()
    await expect(page.locator(".ring:not(.cursor)")).to_have_count(2)
    await page.keyboard.press("Enter")
    await ann.screenshots("mahjong")
    first, *rest = (move.split("-") for move in ended["answer"])
    for pair in (first[1:], *rest):
        for place in pair:
            await page.mouse.click(*await spot(page, f"[data-place='{place}'] .ivory"))
        await expect(page.locator(f"[data-place='{place}']")).to_have_count(0)

    await ann.sees("Solved")
    assert (await ann.view(run))["outcome"]["score"] == [64 * 5 - 50]


async def test_the_largest_layout_and_the_pictures_fit(ann):
    await begin(ann, "mahjong-solitaire", layout="turtle")
    await expect(ann.page.locator("[data-place]")).to_have_count(144)
    await ann.screenshots("turtle")
    for slug in ("klondike", "mahjong-solitaire", "cube"):
        await ann.visit(f"/games/{slug}")
        await expect(ann.page.locator(".solo > svg")).to_be_visible()
        await ann.screenshots(f"page-{slug}")
    await ann.page.get_by_role("link", name="Take the lesson").click()
    await ann.sees("Keep white underneath")


async def test_the_cube_turns_by_dragging_and_keys_and_is_solved_by_typing(ann):
    page = ann.page
    run, ended = await begin(ann, "cube", size=4)
    await ann.sees("Inspection")

    async def stroke(start, end):
        await ann.drag(*[await spot(page, f"[data-sticker='{n}']") for n in (start, end)])

    await stroke(47, 35)  # Up the front's right column
    await stroke(39, 36)  # Leftwards along its second row
    await stroke(12, 15)  # Rightwards along the top's nearest row
    await ann.press("ArrowLeft", "2", "Shift+B")
    made = notation.read(f"{ended['scramble']} R 2U F y 2B'", 4)
    assert (await state_after(ann, run, 5))["stickers"] == turned(solved(4), 4, made)
    await ann.screenshots("cube")

    await page.get_by_label("Turns", exact=True).fill("M")
    await page.keyboard.press("Enter")
    await ann.sees("This cube has no such turn")
    await page.get_by_label("Turns", exact=True).fill(
        notation.write([t.inverse() for t in made[::-1]], 4)
    )
    await page.keyboard.press("Enter")
    await ann.sees("Solved")
    await ann.sees(ended["scramble"])


async def test_the_guide_solves_a_cube_in_motion(newcomer):
    person = await (await newcomer(reduced_motion="no-preference")).arrive()
    run, _ = await begin(person, "cube", size=2)
    await person.button("Show the next step").click()
    await person.agree("Show the next")
    await person.sees("Make these turns")
    await person.screenshots("guide")
    for entries in range(2, 20, 2):
        await person.button("Make these turns").click()
        if (await state_after(person, run, entries))["runs"][0]["reason"]:
            break
        await person.button("Show the next step").click()

    await person.sees("Solved with assistance")


async def test_the_browser_turns_a_cube_as_the_server_does(ann):
    script = """async ([side, text]) => {
        const { readTurns, solvedCube, turned, written } =
            await import("/static/boards/cube/turns.js");
        const turns = readTurns(text, side);
        const rewritten = turns.map((turn) => written(turn, side)).join(" ");
        return [turns.reduce(turned, solvedCube(side)), rewritten];
    }"""
    for side in (2, 3, 4, 5):
        text = f"R U' F2 Lw D2' B x 2R' y2 {side}U Bw' z' 2L {side}Dw" + " M E' S2" * (side % 2)
        stickers, rewritten = await ann.page.evaluate(script, [side, text])
        for turns in (text, rewritten):
            assert stickers == turned(solved(side), side, notation.read(turns, side))


async def test_each_stage_of_the_lesson_has_cubes_to_practise_on(ann):
    page, done = ann.page, "That completes the stage."
    await ann.visit("/lessons/cube")
    await page.get_by_role("application").press("f")
    await page.get_by_role("application").press("f")
    await ann.sees(done)
    stages = await page.get_by_role("radio").all()
    assert len(stages) == 8
    for stage in stages[::-1]:
        await stage.check()
        await page.get_by_role("application").press("y")
        await expect(page.locator(".remark")).not_to_have_text(done)
        await ann.button("Show me").click()
        await ann.sees(done)
    await stages[2].check()
    await ann.screenshots("lesson")

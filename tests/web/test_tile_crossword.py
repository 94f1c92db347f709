"""The tile crossword by mouse, touch and keyboard, held against the server's own grid."""

from playwright.async_api import expect

from domain.games.tile_crossword.solving import next_move
from tests.support.browsers import SCREENS
from tests.support.runs import board_of


class Table:
    def __init__(self, person, site, run):
        self.person, self.page, self.site, self.run = person, person.page, site, run
        self.moves = 0

    @classmethod
    async def begun(cls, person, site, **settings):
        await person.arrive()
        body = {"game": "tile-crossword", "settings": settings}
        run = await person.api("POST", "/v1/matches", body)
        await person.open_match(run["id"])
        return cls(person, site, run)

    async def board(self):
        return await board_of(self.site, self.run)

    async def after(self, moves=1):
        """The server's grid once it has taken so many more."""
        self.moves += moves
        await expect(self.page.locator(".who")).to_contain_text(f"{self.moves} move")
        return dict((await self.board()).grid)

    async def arrange(self, move):
        await self.person.command(self.run["id"], "move", move=move)
        await self.after()

    async def pixel(self, x, y):
        """Where the browser has drawn a square, and not where the board reckons it is."""
        find = """async (lens, [x, y]) => {
            await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
            const point = new DOMPoint(x, y).matrixTransform(lens.getScreenCTM());
            return [point.x, point.y];
        }"""
        return await self.page.locator(".table .lens").evaluate(find, [x, y])

    def in_hand(self, face):
        name = "Wild" if face == "?" else face.upper()
        return self.page.locator(".rack").get_by_role("button", name=name, exact=True).first

    async def drag(self, start, end):
        await self.person.drag(start, end, steps=2)


async def middle(locator):
    box = await locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def test_a_mouse_lays_swaps_moves_lifts_and_trades_on_a_turned_table(newcomer, site):
    table = await Table.begun(await newcomer(site.url), site, level="hard", hand=11)
    ann, mouse = table.person, table.page.mouse
    one, two, three = list(dict.fromkeys((await table.board()).hand))[:3]

    await table.drag(await middle(table.in_hand(one)), await table.pixel(0, 0))
    assert await table.after() == {(0, 0): one}
    await table.in_hand(two).click()
    await mouse.click(*await table.pixel(1, 0))
    assert await table.after() == {(0, 0): one, (1, 0): two}

    await ann.button("Turn the table").click()
    (x, y), (turned_x, turned_y) = await table.pixel(0, 0), await table.pixel(1, 0)
    assert abs(turned_x - x) < 1 < turned_y - y
    await table.drag((x, y), (turned_x, turned_y))
    assert await table.after() == {(0, 0): two, (1, 0): one}
    for _ in ("the tile", "its word"):
        await mouse.click(*await table.pixel(1, 0))
    await table.drag(await table.pixel(1, 0), await table.pixel(2, 2))
    assert await table.after() == {(1, 2): two, (2, 2): one}
    await table.drag(await table.pixel(1, 2), await middle(table.page.locator(".rack")))
    assert await table.after() == {(2, 2): one}

    await ann.button("Trade").click()
    await table.in_hand(three).click()
    await table.after()
    assert (await table.board()).bag[-1] == three
    await expect(table.page.locator(".rack button")).to_have_count(12)


async def test_fingers_spell_downwards_name_a_wild_and_pinch(newcomer, site):
    person = await newcomer(site.url, viewport=SCREENS["phone"], has_touch=True)
    table = await Table.begun(person, site, language="ja", level="easy")
    while "?" not in (hand := (await table.board()).hand):
        await table.arrange(f"trade {hand[0]}")
    kana, screen = hand.replace("?", "")[0], table.page.touchscreen

    for _ in ("across", "down"):
        await screen.tap(*await table.pixel(0, 0))
    await table.in_hand(kana).tap()
    await table.in_hand("?").tap()
    await table.page.get_by_role("dialog").get_by_role("button", name="ぬ").tap()
    assert await table.after(2) == {(0, 0): kana, (0, 1): "?ぬ"}
    await table.page.keyboard.press("ArrowUp")
    await table.page.keyboard.type("ga")
    assert (await table.after())[0, 1] == "?か"
    await person.screenshots("crossword-kana")

    async def side():
        return (await table.pixel(1, 0))[0] - (await table.pixel(0, 0))[0]

    fitted, (x, y) = await side(), await table.pixel(0, 0)
    session = await table.page.context.new_cdp_session(table.page)
    for kind, apart in (("touchStart", [-120, 120]), ("touchMove", [-60, 60]), ("touchEnd", [])):
        points = [{"x": x + dx, "y": y, "id": n} for n, dx in enumerate(apart)]
        await session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert round(await side() / fitted, 1) == 0.5
    await person.button("Zoom to fit").tap()
    assert await side() == fitted


async def test_a_whole_crossword_is_finished_by_keyboard_and_stays_in_sight(newcomer, site):
    table = await Table.begun(await newcomer(site.url), site, level="hard")
    ann, keys = table.person, table.page.keyboard
    hand = (await table.board()).hand
    lacking = next(letter for letter in "zqxjkvwyf" if letter not in hand)
    await keys.type(lacking)
    await ann.sees(f"You have no {lacking.upper()}.")
    await keys.type(".")
    await ann.sees("Lay your whole hand before you draw.")
    while len((board := await table.board()).bag) > 2:
        await table.arrange(next_move(board))
    *first, last = board.solution.items()
    cursor = (0, 0)

    async def write(square, letter):
        nonlocal cursor
        dx, dy = square[0] - cursor[0], square[1] - cursor[1]
        for arrow, times in {"Right": dx, "Left": -dx, "Down": dy, "Up": -dy}.items():
            for _ in range(times):
                await keys.press(f"Arrow{arrow}")
        await keys.type(letter)
        cursor = (square[0] + 1, square[1])

    await table.arrange("; ".join(f"place {tile} {x},{y}" for (x, y), tile in first[:-5]))
    for square, letter in first[-5:]:
        await write(square, letter)
    await keys.press("Backspace")
    await table.after(6)
    assert (await table.board()).hand == letter
    await keys.type(letter)
    await ann.sees("All is sound. Draw a tile.")
    view = await table.page.locator(".table .crossword-view").bounding_box()
    for square in (min(laid := dict(first)), max(laid)):
        x, y = await table.pixel(*square)
        assert 0 < x - view["x"] < view["width"]
        assert 0 < y - view["y"] < view["height"]
    await ann.screenshots("crossword")
    await keys.type(".")
    await expect(table.in_hand(last[1])).to_be_visible()
    await write(*last)

    await expect(table.page.locator(".result h2")).to_have_text("Solved")
    await ann.screenshots("crossword-solved")


async def test_what_is_wrong_is_marked_and_an_onlooker_sees_only_a_count(newcomer, site):
    table = await Table.begun(await newcomer(site.url), site, level="hard", hand=11)
    ann, bob = table.person, await (await newcomer(site.url)).arrive()
    *row, apart = sorted((await table.board()).hand)[:9]

    await table.arrange(f"place {''.join(row)} 0,0; place {apart} 2,2")

    await ann.sees(f"Not words: {''.join(row).upper()}")
    await expect(table.page.locator(".not-a-word")).to_have_count(1)
    await expect(table.page.locator(".loose")).to_have_attribute("data-square", "2,2")
    await ann.screenshots("crossword-wrong")
    await bob.open_match(table.run["id"])
    await bob.sees("9 of 50 tiles laid")
    await expect(bob.page.locator(".letter-tile")).to_have_count(0)
    await ann.button("Give up").click()
    await ann.agree("Give up")
    await ann.button("One way to lay them all").click()
    await expect(table.page.locator(".letter-tile")).to_have_count(50)

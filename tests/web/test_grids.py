"""The number and logic grids. The answers come from the SAT solver, given what the player sees."""

import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.support.browsers import SCREENS, SCREENSHOTS
from tests.support.grid_sat import answers
from tests.support.grids import KINDS, choices, grid_of, smallest
from tests.support.waiting import eventually


class Solver:
    """A person at a grid, who has worked its answer out."""

    def __init__(self, person):
        self.person, self.page = person, person.page

    async def begin(self, slug, **settings):
        body = {"game": slug, "settings": smallest(slug) | settings}
        run = await self.person.api("POST", "/v1/matches", body)
        self.id, state = run["id"], run["state"]
        self.grid = grid_of(state["size"], state["givens"], **state["clues"])
        (self.answer,) = answers(slug, self.grid)
        self.open = [place for place, given in enumerate(state["givens"]) if given == "."]
        await self.person.open_match(self.id)
        await expect(self.page.get_by_role("application")).to_be_focused()
        return self

    async def measure(self):
        corners = (self.page.locator(f"[data-cell='{n}']") for n in (0, self.grid.size**2 - 1))
        self._first, self._last = [await corner.bounding_box() for corner in corners]

    def at(self, cell):
        """The middle of a cell, in the window."""
        first, last, size = self._first, self._last, self.grid.size
        pitch = (last["x"] - first["x"]) / (size - 1)
        x, y = first["x"] + pitch * (cell % size), first["y"] + pitch * (cell // size)
        return x + first["width"] / 2, y + first["height"] / 2

    async def drag(self, start, end):
        await self.person.drag(self.at(start), self.at(end))

    async def enter(self, place):
        """Put the right symbol in an empty place, by mouse and keyboard."""
        symbol, clues = self.answer[place], self.grid.clues
        if "connections" in clues:
            for _ in range(".12".index(symbol)):
                await self.drag(*clues["connections"][place])
        elif symbol != "x":
            await self.page.mouse.click(
                *self.at(place), button="right" if symbol == "w" else "left"
            )
            if symbol not in "#obw":
                await self.page.keyboard.press(symbol)

    async def state(self, entries):
        """The server's, once it has had so many."""

        async def caught_up():
            state = await self.person.state(self.id)
            return state["runs"][0]["entries"] >= entries and state

        state = await eventually(caught_up, f"{entries} entries")
        assert state["runs"][0]["entries"] == entries
        return state

    async def remarks(self, text):
        await expect(self.page.locator(".remark")).to_have_text(text)

    async def has_solved(self):
        await self.person.sees("Solved")
        run = await self.person.view(self.id)
        assert run["outcome"]["reason"] == "solved"


@pytest_asyncio.fixture(loop_scope="session")
async def solver(ann):
    return Solver(ann)


async def test_one_of_each_kind_is_solved_by_clicking_and_typing(solver):
    for slug in KINDS:
        await solver.begin(slug)
        await solver.measure()
        for place in solver.open:
            await solver.enter(place)
        await solver.has_solved()


async def test_the_largest_of_each_kind_fits_a_phone_and_a_laptop(solver):
    for slug in KINDS if SCREENSHOTS else ("sudoku", "picture-logic"):
        await solver.begin(slug, size=choices(slug, "size")[-1], hints=True)
        names, half = solver.grid.place_names(), solver.open[: len(solver.open) // 2]
        entries = [f"{names[place]}={solver.answer[place]}" for place in half]
        if KINDS[slug].takes_notes:
            entries += (
                f"{names[place]}~{KINDS[slug].symbols(solver.grid.size)}"
                for place in solver.open[-2:]
            )
        await solver.person.command(solver.id, "move", move=" ".join(entries))
        await solver.person.button("Hint").click()
        await expect(solver.page.locator(".cursor")).to_be_attached()
        await solver.person.screenshots(slug)


async def test_pencil_marks_undo_and_help_by_keyboard_survive_a_reload(solver):
    await solver.begin("sudoku", hints=True)
    page, first = solver.page, solver.open[0]
    wrong = next(number for number in "1234" if number != solver.answer[first])

    for key in ("ArrowDown", "Shift+Digit1", "p", "3", "4", "3", "p", wrong):
        await page.keyboard.press(key)
    state = await solver.state(5)
    assert (state["cells"][first], state["notes"][first]) == (wrong, "14")
    await solver.person.button("Show").click()
    await solver.remarks("1 entry is wrong.")
    await expect(page.locator(".struck")).to_have_count(1)
    await solver.person.screenshots("sudoku-shown")

    await page.reload()
    await expect(page.get_by_role("application")).to_be_focused()
    await page.keyboard.press("Control+z")
    await expect(page.locator(".note")).to_have_text(["1", "4"])
    await expect(page.locator(".struck")).to_have_count(0)
    await solver.person.button("Hint").click()
    await expect(page.locator(".hinted")).to_have_count(1)

    await solver.person.button("Pause").click()
    await expect(page.locator(".mark")).to_have_count(0)
    await solver.person.button("Resume").click()
    await solver.person.button("Give up").click()
    await solver.person.agree("Give up")
    await solver.remarks("The answer has been filled in.")
    await expect(page.locator(".revealed")).to_have_count(len(solver.open) - 1)
    await solver.person.screenshots("sudoku-given-up")


async def test_a_drag_paints_a_line_as_one_step_and_a_broken_rule_is_marked(solver):
    await solver.begin("picture-logic")
    await solver.measure()
    row = next(n for n, runs in enumerate(solver.grid.clues["rows"]) if runs != [5])

    await solver.drag(5 * row, 5 * row + 4)
    await solver.remarks("A line does not show its runs.")
    await expect(solver.page.locator(".faulty")).to_have_count(5)
    await solver.person.button("Undo").click()
    await expect(solver.page.locator(".mark")).to_have_count(0)
    await solver.person.button("Cross").click()
    await solver.drag(0, 10)
    await solver.page.mouse.click(*solver.at(24), button="right")
    await solver.person.press("Shift+ArrowLeft", "ArrowUp", "Space")

    assert (await solver.state(6))["cells"] == "x...." * 3 + "...x." + "...##"


async def test_bridges_are_built_by_keyboard_alone(solver):
    await solver.begin("bridges")
    keyboard, size = solver.page.keyboard, solver.grid.size
    connections, seen = solver.grid.clues["connections"], set()

    def arrow(start, end):
        across = start // size == end // size
        return "Arrow" + (("Up", "Down"), ("Left", "Right"))[across][end > start]

    async def explore(island):
        seen.add(island)
        for ends, built in zip(connections, solver.answer, strict=True):
            if ends[0] == island:
                for _ in range(".12".index(built)):
                    await keyboard.press(f"Shift+{arrow(*ends)}")
        for other in (sum(ends) - island for ends in connections if island in ends):
            if other not in seen:
                await keyboard.press(arrow(island, other))
                await explore(other)
                await keyboard.press(arrow(other, island))

    await keyboard.press("ArrowRight")
    await explore(connections[0][0])
    await solver.has_solved()


@pytest.mark.parametrize("slug", ["futoshiki", "bridges"])
async def test_a_finger_solves_it_on_a_japanese_phone(newcomer, slug):
    person = await newcomer(viewport=SCREENS["phone"], has_touch=True, locale="ja-JP")
    solver = await Solver(await person.arrive()).begin(slug)
    await expect(person.button("戻す")).to_be_disabled()
    await person.screenshots(f"{slug}-ja")
    await solver.measure()

    for place in solver.open:
        symbol = solver.answer[place]
        if slug == "futoshiki":
            await person.page.touchscreen.tap(*solver.at(place))
            await person.button(symbol).tap()
            continue
        start, end = solver.grid.clues["connections"][place]
        step = 1 if end - start < solver.grid.size else solver.grid.size
        (x, y), (ashore_x, ashore_y) = solver.at(start + step), solver.at(start)
        for _ in range(".12".index(symbol)):
            # Off the middle of the cell and along its own lane, where another lane may cross.
            await person.page.touchscreen.tap(x + (ashore_x - x) / 4, y + (ashore_y - y) / 4)

    await expect(person.page.locator(".pad")).to_have_count(0)
    assert (await person.view(solver.id))["outcome"]["reason"] == "solved"


async def test_an_onlooker_sees_a_count_and_no_puzzle(solver, bob):
    await solver.begin("killer-sudoku")
    await solver.measure()
    await bob.open_match(solver.id)

    await solver.enter(solver.open[0])

    await bob.sees("1 entry so far")
    await expect(bob.page.locator(".pencil :is(.mark, .cage, .pad)")).to_have_count(0)


async def test_each_kind_has_a_picture_and_one_is_started_from_its_page(ann):
    await ann.visit("/games?solo=1")
    for slug in KINDS:
        picture = ann.page.locator(f"a[href='/games/{slug}']").first
        await picture.scroll_into_view_if_needed()
        await expect(picture.locator(".mark").first).to_be_attached()
    await ann.visit("/games/killer-sudoku")
    await ann.button("Play").click()
    for choice in ("6", "Hard"):
        await ann.page.get_by_role("dialog").get_by_role("radio", name=choice, exact=True).check()
    await ann.screenshots("grids-setup")

    await ann.start()

    await expect(ann.page.locator(".match .cell")).to_have_count(36)
    await ann.sees("Level: Hard")

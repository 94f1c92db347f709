"""Mexican Train, played in the browser."""

import re

from playwright.async_api import expect

from tests.support.browsers import SCREENS
from tests.support.card_tables import BOT, AtTable


class AtTrains(AtTable):
    def __init__(self, person):
        super().__init__(person)
        self.table = person.page.locator(".train-table")

    @classmethod
    async def seated(cls, person, seats, **settings):
        me = cls(person)
        await me.pace("instant")
        await me.start("mexican-train", seats, **settings)
        return me

    async def my_turn(self):
        while (view := await self.view())["turn"] and view["turn"][0] not in view["you"]:
            await self.page.wait_for_timeout(50)
        await self.person.shows_version(view["version"])
        return view

    async def tiles(self, selector="[data-tile]"):
        read = "(all) => all.map((tile) => tile.dataset.tile)"
        return await self.table.locator(selector).evaluate_all(read)

    async def click(self, view, move, how="click"):
        if move in ("draw", "pass"):
            await getattr(self.person.button(move.title()), how)()
        else:
            _, tile, _, train = move.split()
            await getattr(self.table.locator(f'[data-tile="{tile}"]'), how)()
            ways = [way.split()[3] for way in view["legal"]["moves"] if way.split()[1] == tile]
            if len(ways) > 1 or how == "tap":
                await expect(self.table.locator(".takes")).to_have_count(len(ways))
                await getattr(self.table.locator(f'[data-train="{train}"] button'), how)()
        assert await self.made_after(view) == move

    async def agrees_with(self, view):
        for train in view["state"]["trains"]:
            name = "public" if train["seat"] is None else train["seat"]
            row = self.table.locator(f'[data-train="{name}"]')
            await expect(row.locator(".open-end")).to_have_text(str(train["end"]))
            await expect(row.locator(".domino")).to_have_count(len(train["tiles"]))
            is_open = train["marked"] or name == "public"
            await expect(row.locator(".engine")).to_have_count(int(is_open))
        await expect(self.table.locator(".to-cover")).to_have_count(len(view["state"]["doubles"]))


async def test_a_crowded_table_is_played_by_mouse_and_finger_before_an_onlooker(newcomer, bob):
    person = await (await newcomer(has_touch=True, viewport=SCREENS["phone"])).arrive()
    me = await AtTrains.seated(person, ["me", *[BOT] * 7], set=15)

    for how in ("click", "tap") * 2:
        view = await me.my_turn()
        moves = view["legal"]["moves"]
        assert await me.tiles() == view["state"]["hands"][0]
        assert set(await me.tiles(".fits")) == {m.split()[1] for m in moves if " " in m}
        await me.click(view, moves[-1], how)

    view = await me.my_turn()
    await me.agrees_with(view)
    await person.screenshots("train")
    onlooker = AtTrains(bob)
    await onlooker.open(me.match)
    await onlooker.agrees_with(view)
    await expect(onlooker.table.locator(".bones, button")).to_have_count(0)
    await bob.screenshots("train-onlooker")


async def test_a_few_turns_are_played_by_keyboard(ann):
    me, keys = await AtTrains.seated(ann, ["me", BOT]), ann.page.keyboard
    await me.table.focus()

    for _ in range(6):
        view = await me.my_turn()
        moves = view["legal"]["moves"]
        move = moves[-1]
        if move.startswith("lay"):
            tile = move.split()[1]
            await keys.press("Home")
            for _ in range(view["state"]["hands"][0].index(tile)):
                await keys.press("ArrowRight")
            ways = [way for way in moves if way.split()[1] == tile]
            if len(ways) > 1:
                await keys.press("Enter")
                await keys.press("Escape")
                await expect(me.table.locator(".takes")).to_have_count(0)
                await keys.press("Space")
                # From the top, the rows are the public train, the bot's and your own.
                for _ in range(len(ways) - 1):
                    await keys.press("ArrowUp")
        else:
            await keys.press("ArrowUp")
        await keys.press("Enter")
        assert await me.made_after(view) == move
    assert "at=" not in ann.page.url


async def in_the_page(person, tiles):
    """Those of the tiles that the page names in any way."""
    # The paths of icons have runs such as "6-6".
    markup = re.sub(r' d="[^"]*"', "", await person.page.content())

    def is_named(high, low):
        double = f"|double {high}" if high == low else ""
        return re.search(rf'[" >]({high}[-–·]{low}|{low}–{high}{double})[",. <]', markup)

    return {tile for tile in tiles if is_named(*tile.split("-"))}


async def test_a_device_that_is_passed_round_holds_no_covered_tile(ann):
    me = await AtTrains.seated(ann, ["me"] * 3, set=9)
    view = await me.view()
    while not view["state"]["drawn"]:
        await ann.command(me.match, "move", move=view["legal"]["moves"][0], seat=view["turn"][0])
        view = await me.view()
    await ann.shows_version(view["version"])
    [seat], hands = view["turn"], view["state"]["hands"]
    held = [tile for hand in hands for tile in hand]

    assert await in_the_page(ann, held) == set()
    await expect(me.table.locator(".bones .pips")).to_have_count(0)
    await ann.screenshots("train-covered")
    await ann.button(f"I am Player {seat + 1}: show my hand").click()
    assert await in_the_page(ann, held) == set(hands[seat])
    assert await me.tiles(".drawn") == [view["state"]["drawn"]]
    await ann.button("Cover my hand").click()
    assert await in_the_page(ann, held) == set()

    await ann.button(f"I am Player {seat + 1}: show my hand").click()
    await me.click(view, view["legal"]["moves"][0])


async def test_a_round_is_scored_and_the_finished_match_is_stepped_through(ann):
    me = await AtTrains.seated(ann, ["me", BOT], set=9)
    while not (view := await me.my_turn())["state"]["last_round"]:
        await ann.command(me.match, "move", move=view["legal"]["moves"][0])

    scores = me.table.locator(".scored")
    points = view["state"]["last_round"]["points"]
    await expect(scores.locator("td b")).to_have_text([f"+{n}" if n else "0" for n in points])
    await ann.screenshots("train-scored")
    await ann.button("Continue").click()
    await expect(scores).to_be_empty()

    await ann.command(me.match, "resign")
    await ann.sees("The hands")
    await ann.button("First move").click()
    await ann.sees("Round 1 of 10")
    await expect(ann.page.locator(".train-records .domino")).to_have_count(20)
    await ann.screenshots("train-review")


async def test_every_number_has_as_many_pips_and_the_game_has_a_picture(ann):
    await ann.visit("/games/mexican-train")
    await expect(ann.page.locator(".train-picture")).to_be_visible()
    await ann.page.get_by_text("Settings", exact=True).click()
    await ann.sees("Chained doubles")
    await ann.screenshots("train-game")

    drawn = await ann.page.evaluate("""async () => {
      const { domino } = await import("/static/boards/train/dominoes.js");
      const pips = (n) => domino([n, 0], true).querySelector(".pips").getAttribute("d");
      return Array.from({ length: 16 }, (_, n) => new Set(pips(n).split("M").slice(1)).size);
    }""")

    assert drawn == list(range(16))

"""World Conquest's map. The dice are the server's, so each test plays whatever they allow."""

from playwright.async_api import expect

from domain.games.world_conquest.world import NAMES, NUMBERS, neighbours
from tests.support.browsers import SCREENS


class Commander:
    """Somebody who holds every seat at one device."""

    def __init__(self, person, *, by_touch=False):
        self.person, self.page, self.by_touch = person, person.page, by_touch

    async def begin(self, seats, **settings):
        body = {"game": "world-conquest", "seats": ["me"] * seats, "settings": settings}
        self.match = await self.person.api("POST", "/v1/matches", body)
        await self.person.open_match(self.match["id"])
        await self.ready()
        return self

    async def ready(self):
        """The device may have to be claimed first."""
        claim = self.page.locator(".handover.covered button")
        if await claim.is_visible():
            await claim.click()
        await expect(self.page.get_by_role("application")).to_be_visible()

    @property
    def state(self):
        return self.match["state"]

    def armies(self, name):
        return self.state["territories"][name]["armies"]

    def listed(self, verb):
        moves = map(str.split, self.match["legal"]["moves"])
        return [words for first, *words in moves if first == verb]

    def best_fight(self):
        return max(self.listed("blitz"), key=lambda f: self.armies(f[0]) - 2 * self.armies(f[1]))

    async def tap(self, *names):
        """On the armies, which let the pointer through to the land beneath."""
        for name in names:
            army = self.page.locator(".army").nth(NUMBERS[name])
            await (army.tap if self.by_touch else army.click)(force=True)

    async def sent(self):
        """Waits for the answer to a move, and gives the move."""
        path, version = f"/v1/matches/{self.match['id']}", self.match["version"]
        await self.person.leaves_version(version)
        self.match = await self.person.api("GET", path)
        entries = (await self.person.api("GET", f"{path}/events?after={version}"))["items"]
        await self.ready()
        return entries[0]["event"]["data"]["move"]

    async def press(self, label):
        await self.person.button(label).click()
        return await self.sent()


async def test_the_map_on_its_page_has_the_links_of_the_rules_and_arrows_reach_all_of_it(ann):
    await ann.visit("/games/world-conquest")
    await expect(ann.page.locator(".picture .land")).to_have_count(42)
    await ann.page.locator("summary", has_text="Settings").click()
    await ann.sees("Starting armies")
    await ann.screenshots("conquest-page")

    drawn = await ann.page.evaluate(
        """async () => {
          const { territories, neighboursOf, beside } =
            await import("/static/boards/conquest/atlas.js");
          const ways = Object.values((await import("/static/boards/input.js")).ARROWS);
          return Object.keys(territories).map(
            (name) => [name, neighboursOf(name), ways.map((way) => beside(name, way))]);
        }"""
    )

    assert [(name, near) for name, near, _ in drawn] == [
        (name, [NAMES[other] for other in neighbours(NUMBERS[name])]) for name in NAMES
    ]
    steps = {name: set(ways) for name, _, ways in drawn}
    for start in NAMES:
        reached = [start]
        for name in reached:
            reached += steps[name] - set(reached)
        assert len(reached) == len(NAMES), start


async def test_whole_turns_are_played_by_clicking(ann):
    game = await Commander(ann).begin(3)
    for turn in range(3):
        mover, reserve = game.state["mover"], game.state["reserves"][game.state["mover"]]
        front = [name for name, _ in game.listed("place")]
        await game.tap(front[0])
        for _ in range(reserve - 1):
            await ann.button("One fewer").click()
        if not turn:
            await ann.screenshots("conquest-reinforce")
        assert await game.press("Place 1") == f"place {front[0]} 1"
        await game.tap(front[-1], front[-1])
        assert await game.sent() == f"place {front[-1]} {reserve - 1}"

        source, target = game.best_fight()
        await game.tap(*(() if source == front[-1] else (source,)), target)
        if not turn:
            await ann.screenshots("conquest-attack")
        assert await game.press("1 die") == f"attack {source} {target} 1"
        if [source, target] in game.listed("blitz"):
            assert await game.press("Blitz") == f"blitz {source} {target}"
        if taken := game.state["occupation"]:
            await game.tap(target)
            assert await game.press(f"Move in {taken['most']}") == f"occupy {taken['most']}"

        await game.press("Fortify")
        if routes := game.listed("fortify"):
            source, _, most = routes[0]
            region = next(names for names in game.state["regions"] if source in names)
            target = [name for name in region if name != source][-1]
            await game.tap(source, target)
            assert (
                await game.press(f"Move {most} and end turn") == f"fortify {source} {target} {most}"
            )
        else:
            await game.press("End turn")
        assert game.state["mover"] == (mover + 1) % 3
        assert game.state["hand_sizes"][mover] == bool(taken)

    await ann.sees("Round 2 of 60")


async def test_a_turn_is_played_by_keyboard(ann):
    game = await Commander(ann).begin(2)
    await ann.page.get_by_role("application").focus()
    asked, reserve = ann.page.locator(".asked"), game.state["reserves"][game.state["mover"]]

    await ann.press("n", "Enter")
    await expect(asked).to_contain_text("how many")
    await ann.press("Escape")
    await expect(asked).to_contain_text("Choose a territory")
    await ann.press("Enter", "-", "-", "+")
    await ann.press("Enter")
    _, name, count = (await game.sent()).split()
    assert int(count) == reserve - 1
    await ann.press("Enter", "Enter")
    assert await game.sent() == f"place {name} 1"

    await ann.press("Escape", "n", "Enter", "n", "Enter", "b")
    assert (await game.sent()).startswith("blitz")
    if game.state["occupation"]:
        await ann.press("Enter")
        assert (await game.sent()).startswith("occupy")
    await ann.press("e")
    assert await game.sent() == "end"


async def test_six_set_up_by_touch_on_a_phone_in_japanese(newcomer):
    options = {"has_touch": True, "viewport": SCREENS["phone"], "locale": "ja-JP"}
    person = await (await newcomer(**options)).arrive()
    game = await Commander(person, by_touch=True).begin(6, placing="by-hand", length=10)

    for placed in range(4):
        if placed == 2:
            await person.screenshots("conquest-six")
            await person.button("拡大").tap()
        name, _ = game.listed("place")[-placed]
        await game.tap(name)
        assert await game.sent() == f"place {name} 1"

    await expect(person.page.locator(".chart .name", has_text="日本")).to_be_visible()
    await person.screenshots("conquest-zoomed")


async def test_cards_are_chosen_and_traded(ann):
    game = await Commander(ann).begin(2)
    path = f"/v1/matches/{game.match['id']}"
    while not game.listed("trade"):
        if game.listed("blitz") and not game.state["card_earned"]:
            move = f"blitz {' '.join(game.best_fight())}"
        else:
            move = game.match["legal"]["moves"][-1]
        body = {"type": "move", "move": move, "expect": game.match["version"]}
        game.match = (await ann.api("POST", f"{path}/commands", body))["match"]
    await ann.shows_version(game.match["version"])
    await expect(ann.page.locator(".held-card")).to_have_count(0)
    await game.ready()
    cards = game.listed("trade")[0]
    card = ann.page.locator(f"[data-key='{cards[0]}']")

    await card.click()
    await expect(ann.button("Trade for 4")).to_be_disabled()
    await card.click()
    await ann.screenshots("conquest-cards")

    assert await game.press("Trade for 4") == f"trade {' '.join(cards)}"
    await ann.sees("cards traded for 4")

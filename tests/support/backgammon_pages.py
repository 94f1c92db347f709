"""Backgammon played by clicking. The dice are random, so these ask the server what is owed."""

from playwright.async_api import expect


def place(person, number):
    """By the mover's numbers: 25 is the bar, and 0 the tray."""
    return person.page.locator(f".backgammon .target[data-key='{number}']")


def control(person, name):
    return person.page.locator(f".backgammon .controls [data-key={name}]")


async def hop(person, start, end):
    await expect(place(person, start)).to_have_attribute("aria-disabled", "false")
    await place(person, start).click()
    await place(person, end).click()


async def play_any_move(person):
    movable = person.page.locator(".backgammon .target[aria-disabled=false]")
    confirm = control(person, "confirm")
    while True:
        await expect(movable.or_(confirm).first).to_be_visible()
        if await confirm.count():
            return await confirm.click()
        await movable.first.click()
        await person.page.locator(".backgammon .destination").first.click()


class Table:
    """A match, and the person at each seat."""

    def __init__(self, match, *people):
        self.match = match
        self.people = people

    async def owing(self, after=0):
        """The view once a person, and no longer a browser by itself, is waited for."""
        while True:
            await self.people[0].page.wait_for_function(
                "after => document.querySelector('.match')?.dataset.version > after", arg=after
            )
            view = await self.people[0].view(self.match)
            after = view["version"]
            if view["outcome"] or view["state"]["phase"] not in ("sign", "opening", "reveal"):
                return view

    def awaited(self, view):
        return self.people[view["turn"][0]]

    async def press(self, view, name):
        await control(self.awaited(view), name).click()
        return await self.owing(view["version"])

    async def to_next_roll(self, view):
        if view["state"]["phase"] == "roll":
            view = await self.press(view, "roll")
        # A roll with one play or none has been played already.
        if view["state"]["phase"] == "move":
            await play_any_move(self.awaited(view))
            view = await self.owing(view["version"])
        return view

    async def record(self):
        return await self.people[0].api("GET", f"/v1/matches/{self.match}/record")

    async def server_key(self):
        return (await self.people[0].api("GET", "/v1/keys"))["items"][0]["public_key"]

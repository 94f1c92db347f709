"""A person at the browser's card table."""

import re

from playwright.async_api import expect

CARD_GAMES = {
    "crazy-eights": 7,
    "go-fish": 6,
    "big-two": 3,
    "president": 8,
    "gin-rummy": 2,
    "hearts": 3,
    "spades": 4,
    "euchre": 4,
    "oh-hell": 4,
    "cribbage": 2,
    "war": 2,
    "colour-cards": 8,
}
"""Each with the seats that crowd its table most, or that give it the largest hand."""
BOT = {"bot": "table"}


def cards_for(move, hand):
    """Those that are tapped to make a move."""
    words = move.split()
    if words[0] == "ask":
        return [card for card in hand if card[0] == words[2]][:1]
    return [word for word in words if word in hand]


class AtTable:
    def __init__(self, person):
        self.person = person
        self.page = person.page
        self.table = person.page.locator(".card-table")

    async def pace(self, pace):
        await self.page.evaluate(
            """async (pace) => {
              (await import("/static/boards/card-table/pace.js")).preferences.change({ pace });
            }""",
            pace,
        )

    async def start(self, game, seats, **settings):
        body = {"game": game, "seats": seats, "settings": settings}
        await self.open((await self.person.api("POST", "/v1/matches", body))["id"])

    async def open(self, match):
        self.match = match
        await self.person.navigate(f"/matches/{match}")
        await self.person.at_a_board()

    async def view(self):
        return await self.person.view(self.match)

    async def my_turn(self):
        """The match, once no bot is on turn and the page has caught up."""
        await self.page.locator(".asked:not(:empty), .result").first.wait_for()
        while True:
            view = await self.view()
            if not any(view["seats"][seat]["player"].get("bot") for seat in view["turn"]):
                await self.person.shows_version(view["version"])
                return view
            await self.person.leaves_version(view["version"])

    def card(self, card):
        return self.table.locator(f'.fan [data-card="{card}"]').first

    async def hand(self):
        read = "(all) => all.map((card) => card.dataset.card)"
        return await self.table.locator(".fan [data-card]").evaluate_all(read)

    async def click(self, view, move):
        """Makes a move with the mouse, and checks that it is the one that the server got."""
        if move.endswith(" call"):
            await self.person.button("Last card!").click()
        cards = cards_for(move, await self.hand())
        for card in cards:
            if await self.card(card).get_attribute("aria-pressed") == "false":
                await self.card(card).click()
        # A card that can be played in one way only has gone by now.
        if not cards or await self.table.locator('.fan [aria-pressed="true"]').count():
            await self.table.locator(f'.choices [data-key="{move}"]').click()
        assert await self.made_after(view) == move

    async def made_after(self, view):
        await expect(self.page.locator(".match")).to_have_attribute(
            "data-version", re.compile(rf"^(?!{view['version']}$)\d+")
        )
        path = f"/v1/matches/{self.match}/events?after={view['version']}&limit=1"
        [entry] = (await self.person.api("GET", path))["items"]
        sealed = (part["data"].get("move") for part in entry.get("opened", ()))
        return next(filter(None, sealed), entry["event"]["data"]["move"])

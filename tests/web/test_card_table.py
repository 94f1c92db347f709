"""The card games, played in the browser against the server's own bots and other people."""

import re

import pytest
from playwright.async_api import expect

from tests.support.browsers import MARKUP, SCREENS, unique
from tests.support.card_tables import BOT, CARD_GAMES, AtTable

TURNS = 3


async def seated(person):
    table = AtTable(person)
    await table.pace("instant")
    return table


@pytest.mark.parametrize("games", [list(CARD_GAMES)[n::3] for n in range(3)], ids=" ".join)
async def test_a_few_turns_of_each_game_are_played_by_clicking(ann, games):
    me = await seated(ann)
    for game in games:
        await me.start(game, ["me", *[BOT] * (CARD_GAMES[game] - 1)])
        for _ in range(TURNS):
            view = await me.my_turn()
            if view["outcome"]:  # Five bots can fish the pond empty between two of these turns.
                break
            assert await me.hand() == (view["state"]["hands"][0] or []), game
            await me.click(view, view["legal"]["moves"][0])
        await me.my_turn()
        await ann.screenshots(game)


async def test_a_pass_and_a_card_are_played_by_keyboard(ann):
    me, keys = await seated(ann), ann.page.keyboard
    await me.start("hearts", ["me", BOT, BOT, BOT])
    view = await me.my_turn()
    hand = view["state"]["hands"][0]
    await me.table.focus()

    presses = "Tab Space Escape ArrowRight Space ArrowRight Enter End Space ArrowUp Enter"
    await ann.press(*presses.split())

    assert await me.made_after(view) == f"pass {hand[1]} {hand[2]} {hand[-1]}"
    view = await me.my_turn()
    await expect(me.table.locator(".fan .fresh")).to_have_count(3)
    card = view["legal"]["moves"][-1]
    await keys.press("Home")
    for _ in range(view["state"]["hands"][0].index(card)):
        await keys.press("ArrowRight")
    await keys.press("Enter")
    assert await me.made_after(view) == card
    assert "at=" not in ann.page.url


async def test_a_finger_lifts_a_card_before_it_plays_it_and_bots_follow_one_at_a_time(newcomer):
    person = await (await newcomer(has_touch=True, viewport=SCREENS["phone"])).arrive()
    me = await seated(person)
    await me.start("spades", ["me", BOT, BOT, BOT])
    await me.click(await me.my_turn(), "bid 3")
    view = await me.my_turn()
    card = view["legal"]["moves"][0]
    await me.pace("fast")
    await person.page.evaluate("""() => {
      window.shown = new Set();
      const page = document.querySelector(".match");
      const note = () => window.shown.add(Number(page.dataset.version));
      new MutationObserver(note).observe(page, { attributes: true });
    }""")

    await me.card(card).tap()
    await expect(me.card(card)).to_have_attribute("aria-pressed", "true")
    assert (await me.view())["version"] == view["version"]
    await me.card(card).tap()

    assert await me.made_after(view) == card
    await me.my_turn()
    path = f"/v1/matches/{me.match}/events?after={view['version']}"
    entries = (await person.api("GET", path))["items"]
    ends = [entry["event"]["version"] for entry in entries if "sig" in entry]
    assert await person.page.evaluate("[...window.shown]") == ends


async def test_a_table_is_set_up_seat_by_seat_and_played_on_two_devices_before_an_onlooker(
    ann, newcomer
):
    friend = await (await newcomer()).arrive(unique(MARKUP[:20]))
    await ann.visit("/games/euchre")
    await ann.button("Play").click()
    await ann.page.get_by_role("radio", name="Seat by seat").check()
    await ann.page.get_by_role("group", name="Seat 3").get_by_label("Link").check()
    await ann.screenshots("table-setup")
    match = await ann.start()
    await ann.sees("Waiting for one more player")
    await ann.screenshots("table-waiting")
    await friend.page.goto(await ann.page.get_by_label("The link to the seat").input_value())
    await friend.at_a_match()
    host, guest = await seated(ann), await seated(friend)
    host.match = guest.match = match

    for _ in range(3):
        while not (view := await host.view())["turn"] or view["turn"][0] % 2:
            await ann.page.wait_for_timeout(50)
        player = (host, guest)[view["turn"][0] // 2]
        view = await player.my_turn()
        await player.click(view, view["legal"]["moves"][0])

    await expect(host.table.get_by_role("group", name=friend.name)).to_contain_text("Partner")
    assert not set(await host.hand()) & set(await guest.hand())
    onlooker = AtTable(await (await newcomer()).arrive())
    await onlooker.open(match)
    await expect(onlooker.table.locator(".plate")).to_have_count(4)
    await expect(
        onlooker.table.locator(".fan [data-card], .plate .card-strip, .choices *")
    ).to_have_count(0)
    await onlooker.person.screenshots("table-onlooker")

    await ann.button("Resign").click()
    await ann.sees("nor can a partner")
    await ann.agree("Resign")
    await friend.sees("Bot 2 and Bot 4 win")
    await friend.sees("As partners")
    await onlooker.person.button("First move").click()
    await expect(onlooker.table.locator(".fan [data-card], .plate .card-strip svg")).to_have_count(
        20
    )
    await onlooker.person.screenshots("table-review")
    await ann.button("Rematch").click()
    await friend.button("Accept the rematch").click()
    await expect(friend.page).not_to_have_url(re.compile(match))
    await expect(guest.table.get_by_role("toolbar", name="Your hand")).to_be_visible()


async def test_one_who_gives_up_at_a_large_table_watches_the_others_play_on(ann, bob):
    me = await seated(ann)
    await me.start("president", ["me", "open", BOT, BOT, BOT])
    await bob.command(me.match, "join")

    await ann.button("Resign").click()
    await ann.agree("Resign")

    await ann.sees("You have given up, and the server plays your turns.")
    await expect(me.table.locator(".seat-own")).to_contain_text("gave up")
    assert (await me.view())["status"] == "playing"


async def test_a_game_is_begun_against_the_computer_with_one_button(ann):
    await ann.visit("/games/colour-cards")
    await ann.page.get_by_text("Settings", exact=True).click()
    await ann.sees("The cards dealt to each player.")
    await ann.screenshots("table-game")

    await ann.button("Play the computer now").click()

    seats = (await ann.view(await ann.at_a_match()))["seats"]
    assert [seat["player"].get("bot") for seat in seats].count("table") == 3
    await expect(ann.region("Reactions").get_by_text("Hello, and have").first).to_be_visible()
    await expect(ann.page.get_by_role("log").get_by_role("listitem")).to_have_count(1)


async def test_a_party_fills_in_settings_that_go_again_with_it(ann):
    await ann.visit("/games/colour-cards")
    await ann.button("Play").click()
    await ann.page.get_by_role("radio", name="Party").check()
    await ann.page.get_by_role("radio", name="Classic").check()

    settings = (await ann.view(await ann.start()))["settings"]

    assert (settings["hand"], settings["jump_in"]) == (7, False)


async def in_the_page(person, cards):
    """Those of the cards that the page names in any way, and how many faces it draws."""
    spellings = await person.page.evaluate(
        """async (cards) => {
          const { cardName, cardText } = await import("/static/boards/cards/cards.js");
          return cards.map((card) => [`"${card}"`, cardName(card), cardText(card)]);
        }""",
        cards,
    )
    markup = await person.page.content()
    drawn = "(all) => all.map((card) => card.querySelector('text') !== null)"
    faces = sum(await person.page.locator(".playing-card").evaluate_all(drawn))
    named = {
        card for card, some in zip(cards, spellings, strict=True) if any(s in markup for s in some)
    }
    return named, faces


async def test_a_device_that_is_passed_round_holds_no_covered_card(ann):
    me = await seated(ann)
    await me.start("hearts", ["me"] * 3)
    hands = (await me.view())["state"]["hands"]
    pack = [card for hand in hands for card in hand]

    for seat, hand in enumerate(hands):
        await ann.sees(f"Pass the device to Player {seat + 1}.")
        assert await in_the_page(ann, pack) == (set(), 0)
        if seat == 1:
            await ann.screenshots("table-covered")
            await ann.button("Previous move").click()
            await ann.button("Back to the present").wait_for()
            assert await in_the_page(ann, pack) == (set(), 0)
            await ann.button("Back to the present").click()
        await ann.button(f"I am Player {seat + 1}: show my hand").click()
        assert await in_the_page(ann, pack) == (set(hand), len(hand))
        view = await me.view()
        await me.click(view, view["legal"]["moves"][0])

    await ann.page.reload()
    view = await me.view()
    await ann.page.get_by_role("button", name=re.compile("show my hand")).click()
    hand = view["state"]["hands"][view["turn"][0]]
    assert await in_the_page(ann, pack) == (set(hand), len(hand))
    await ann.screenshots("table-claimed")
    await ann.button("Cover my hand").click()
    assert await in_the_page(ann, pack) == (set(), 0)

    for seat in (0, 1):
        await ann.command(me.match, "resign", seat=seat)
    await ann.sees("Player 3 wins")
    await expect(
        ann.page.locator(".plies").get_by_text(re.compile(r"passes \w+[♠♥♦♣]"))
    ).to_have_count(3)

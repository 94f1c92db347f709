"""The match page, around the smallest game."""

import re

from playwright.async_api import expect

from tests.support.browsers import start_match


def point(person, name):
    return person.page.locator(".board").get_by_label(re.compile(rf"^{name}\b"))


async def play(first, second, *moves):
    for number, move in enumerate(moves):
        mover = (first, second)[number % 2]
        await expect(point(mover, move)).to_have_attribute("aria-disabled", "false")
        await point(mover, move).click()


async def test_two_people_play_a_game_to_its_end(ann, bob):
    await start_match(ann, bob, "tic-tac-toe", clock="blitz")

    await play(ann, bob, "a1", "b1", "a2")
    await bob.sees("Your turn")
    await bob.screenshots("match")
    await play(bob, ann, "b2", "a3")

    for person in (ann, bob):
        await person.sees(f"Guest {ann.id[-4:]} wins")


async def test_a_move_shows_at_once_and_a_stale_one_rolls_back_without_a_word(ann):
    match = await start_match(ann, None, "tic-tac-toe")
    ann.allow("ERR_INTERNET_DISCONNECTED")
    empty = await point(ann, "a1").get_attribute("aria-label")
    await ann.page.context.set_offline(True)
    await ann.sees("Reconnecting")

    await point(ann, "a1").click()
    await expect(point(ann, "a1")).not_to_have_attribute("aria-label", empty)
    await ann.command(match, "move", move="c3")
    await ann.page.context.set_offline(False)

    await expect(ann.page.locator(".plies a")).to_have_text(["c3"])
    await expect(point(ann, "a1")).to_have_attribute("aria-label", empty)
    await expect(ann.page.locator(".toast")).to_have_count(0)

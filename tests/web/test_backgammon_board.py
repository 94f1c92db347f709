"""Entering a play, in set positions from the referee."""

import re

from playwright.async_api import expect

from tests.support.backgammon import xgid
from tests.support.backgammon_pages import control, hop, place

MOUNT = """async ([start, wishes]) => {
  const { mountBoard, referee } = await import("/static/boards/mount.js");
  const { gameOf } = await import("/static/core/catalogue.js");
  const { preferences } = await import("/static/boards/backgammon/settings.js");
  preferences.reset();
  preferences.change(wishes);
  window.leaving?.abort();
  window.leaving = new AbortController();
  window.sent = [];
  const game = await gameOf("backgammon");
  const send = async (command) => Boolean(sent.push(command.move));
  const board = await mountBoard(game, { mode: "play", signal: leaving.signal, send });
  board.show(await referee(game, { start }), { you: [0] });
  document.querySelector("main").replaceChildren(board.element);
}"""


async def set_up(person, start, **wishes):
    await person.page.evaluate(MOUNT, [start, wishes])
    await expect(person.page.locator(".backgammon .playable")).to_be_visible()


async def sent(person):
    return await person.page.evaluate("sent")


async def holds(person, number, text):
    await expect(place(person, number)).to_have_attribute("aria-label", re.compile(f"{text}$"))


async def test_a_play_is_entered_in_any_order_by_taps_drags_and_keys(newcomer):
    ann = await (await newcomer(has_touch=True)).arrive()
    await set_up(ann, xgid(dice=(3, 1)))
    await place(ann, 6).tap()
    await place(ann, 5).tap()
    await place(ann, 8).drag_to(place(ann, 5), steps=3)
    await holds(ann, 5, "2 White")
    await ann.page.keyboard.press("u")
    await holds(ann, 5, "1 White")
    await place(ann, 24).focus()
    await ann.press("ArrowRight", "ArrowRight", "Enter", "ArrowRight", "Enter")
    await expect(control(ann, "confirm")).to_be_focused()
    assert await sent(ann) == []
    await ann.page.keyboard.press("Enter")
    assert await sent(ann) == ["8/5 6/5"]


async def test_the_dice_decide_what_a_second_tap_plays_and_which_way_a_checker_goes(ann):
    start = xgid({25: 1, 13: 2, 6: 7}, {5: 1, 6: 9, 25: 4}, dice=(2, 5), cube=4, owner=0)
    await set_up(ann, start)
    await expect(place(ann, 13)).to_have_attribute("aria-disabled", "true")
    await place(ann, 25).click()
    await ann.screenshots("backgammon-entering")
    await place(ann, 25).click()
    await holds(ann, 25, "5 Black")
    await control(ann, "undo").click()

    await ann.page.locator(".dice").click()
    await hop(ann, 25, 18)
    await holds(ann, 20, "1 Black")
    await ann.page.locator(".dice").click()
    assert await sent(ann) == ["bar/23 23/18"]


async def test_the_settings_shorten_a_play(ann):
    start = xgid({6: 1, 2: 1}, {1: 2}, dice=(6, 1))
    await set_up(ann, start, confirm_play=False)
    await hop(ann, 2, 1)
    assert await sent(ann) == ["6/off 2/1"]

    await set_up(ann, start, play_out=False, one_tap=True, home_right=False, pip_counts=False)
    await place(ann, 2).click()
    await expect(control(ann, "confirm")).to_have_count(0)
    await place(ann, 6).click()
    await holds(ann, 0, "14 White, 13 Black")
    await expect(ann.page.locator(".pips")).to_have_count(0)
    assert (await place(ann, 1).bounding_box())["x"] < (await place(ann, 12).bounding_box())["x"]


async def test_each_mark_can_be_turned_off_and_the_lower_die_can_go_first(ann):
    marks = [ann.page.locator(f".backgammon {mark}") for mark in (".number", ".movable", ".hint")]
    await set_up(ann, xgid(dice=(3, 1)))
    await expect(marks[0]).to_have_count(24)
    await expect(marks[1]).to_have_count(4)
    await place(ann, 8).click()
    await expect(marks[2]).to_have_count(3)

    off = dict.fromkeys(("point_numbers", "show_movable", "show_destinations"), False)
    await set_up(ann, xgid(dice=(3, 1)), higher_first=False, **off)
    assert [await mark.count() for mark in marks] == [0, 0, 0]
    await place(ann, 8).click()
    await expect(place(ann, 7)).to_have_attribute("aria-disabled", "false")
    assert await marks[2].count() == 0
    await place(ann, 8).click()
    await holds(ann, 7, "1 White")

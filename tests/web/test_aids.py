"""The aids beside the board, the analysis in the replay page, and the guides."""

import asyncio

import pytest
from playwright.async_api import expect

from domain.guides.shelf import guides
from tests.support.browsers import send_moves, start_match, unique
from tests.support.file_samples import SHORT_MATCH

ANALYSIS_MS = 300_000
"""The engine has a low priority, so a busy machine keeps it waiting."""


def point(person, name):
    return person.page.locator(".board").get_by_role("button", name=name, exact=True)


def rings(person, kind):
    return expect(person.page.locator(f".board .aid.for-{kind}"))


async def test_threats_are_told_as_far_as_the_reader_wishes(ann):
    settings = {"size": 9, "early_warning": True}
    match = await start_match(ann, None, "gomoku", settings=settings)
    aids = ann.region("Aids")
    await send_moves(match, [ann], "d5 a1 e5")
    await ann.sees("Something is forming")

    await send_moves(match, [ann], "a3 f5")
    await ann.sees("Answer this")
    await rings(ann, "forced").to_have_count(0)
    await aids.get_by_text("What to show").click()
    await aids.get_by_role("radio", name="Points").check()
    await aids.get_by_role("switch", name="Chance of winning").check()
    await ann.sees("Key points: c5, g5")
    await rings(ann, "forced").to_have_count(2)
    await ann.sees("is an estimate")
    await ann.screenshots("aids-threat")

    await point(ann, "a9").click()
    await ann.sees("97%")
    await point(ann, "g5").click()
    await ann.sees("The losing move: White a9")
    await ann.sees("Ignored a threat")
    await rings(ann, "losing").to_have_count(1)

    await aids.get_by_role("radio", name="Off").check()
    await expect(aids).not_to_contain_text("losing move")
    await expect(ann.page.locator(".board .aid")).to_have_count(0)


async def test_a_hint_is_taken_one_is_given_and_the_opponent_marks_a_move(ann, bob):
    match = await start_match(ann, bob, "gomoku", settings={"size": 9}, rated=False)

    await ann.button("Hint").click()
    await ann.sees("Hint: e5")
    await ann.sees("2 hints left")
    await rings(ann, "hint").to_have_count(1)
    await bob.button("Give a hint").click()
    await ann.sees("3 hints left")

    await ann.button("Ask opponent").click()
    await bob.sees("asks what you would play")
    await point(bob, "c3").click()
    await ann.sees("Your opponent suggests c3")
    await rings(ann, "advice").to_have_count(1)
    await rings(bob, "hint").to_have_count(0)
    await ann.screenshots("aids-hints")

    await point(ann, "d4").click()
    await point(bob, "d4 Black").wait_for()
    await point(bob, "c3").click()
    await point(ann, "c3 White").wait_for()
    await expect(ann.page.locator(".board .aid")).to_have_count(0)
    assert (await ann.state(match))["plies"] == 2


async def test_a_rated_match_has_no_aids_until_its_review(newcomer):
    players = ann, bob = [await (await newcomer()).arrive(unique(name)) for name in ("Ann", "Bob")]
    match = await start_match(ann, bob, "gomoku", settings={"size": 9})
    await send_moves(match, players, "b5 a1 c5 a3 d5 a9 f5 i1 g5 i3")
    await point(ann, "i3 White").wait_for()
    await expect(ann.region("Aids")).to_be_hidden()

    await point(ann, "e5").click()

    await bob.sees("Black could not play this: an overline.")
    await bob.sees("This win begins a run.")
    await bob.visit(f"/replay/{match}?at=6")
    await bob.button("11. e5").first.click()
    await rings(bob, "losing").to_have_count(1)
    await bob.screenshots("aids-review")


async def test_an_imported_backgammon_match_is_analysed_in_the_replay_page(ann):
    pytest.importorskip("bgsage")
    (match,) = (await ann.api("POST", "/v1/imports?game=backgammon", SHORT_MATCH))["items"]
    await ann.visit(f"/replay/{match['id']}")
    analysis = ann.region("Analysis")

    await ann.button("Analyse this match").click()
    await ann.sees("Analysing")
    await expect(analysis.get_by_role("row", name="Error rate")).to_be_visible(timeout=ANALYSIS_MS)

    await ann.sees("42: 6/2 6/4 ??")
    await analysis.get_by_text("Mistakes (3)").click()
    await analysis.get_by_role("button", name="42: 6/2 6/4").click()
    await expect(analysis.locator(".choices tbody tr").first).to_contain_text("8/4 6/4")
    await ann.sees("Luck of 42")
    await ann.screenshots("analysis")
    await ann.page.keyboard.press("ArrowRight")
    await expect(analysis.locator(".choices tbody tr").first).to_contain_text("No double")


async def test_the_guides_are_read_without_signing_in(newcomer, ann):
    await ann.visit("/games/renju")
    await ann.page.get_by_role("link", name="Strategy guide").click()
    await ann.sees("White aims at the crosses")

    reader = await newcomer()
    await reader.visit("/guides")
    await reader.screenshots("guides")
    for guide in guides().values():
        await reader.page.get_by_role("link", name=guide.summary).click()
        await reader.sees(guide.sections[0].heading)
        figures = reader.page.locator("figure:has(.aid)")
        await expect(figures).to_have_count(sum(bool(each.diagram) for each in guide.sections))
        await reader.screenshots(f"guide-{guide.slug}")
        await reader.page.get_by_role("link", name="Strategy guides").click()
    assert await reader.page.context.cookies() == []


async def test_an_answer_that_comes_after_the_aids_are_switched_off_leaves_no_rings(ann):
    match = await start_match(ann, None, "gomoku", settings={"size": 9})
    aids, held = ann.region("Aids"), asyncio.Queue()
    await send_moves(match, [ann], "d5 a1 e5 a3 f5")
    await ann.sees("Answer this")
    await aids.get_by_text("What to show").click()
    await ann.page.route("**/reading?*", held.put)
    await aids.get_by_role("radio", name="Points").check()
    slow = await held.get()
    await aids.get_by_role("radio", name="Off").check()

    await slow.continue_()

    await expect(aids).not_to_contain_text("Answer this")
    await rings(ann, "forced").to_have_count(0)

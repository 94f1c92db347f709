"""A browser that holds its own dice links is needed for the other seat's rolls too."""

from tests.support.backgammon_pages import Table, control
from tests.support.browsers import start_match


async def test_links_are_revealed_from_any_page_and_closing_the_tab_is_questioned(ann, bob):
    table = Table(await start_match(ann, bob, "backgammon", custody="player"), ann, bob)
    view = await table.to_next_roll(await table.owing())
    roller = table.awaited(view)
    wanderer = bob if roller is ann else ann
    await wanderer.sees("Keep this tab open.")
    await wanderer.page.get_by_role("link", name="Scoresheet").click()
    await wanderer.sees("Play a game")

    await control(roller, "roll").click()

    after = await Table(table.match, roller).owing(view["version"])
    assert after["state"]["next_roll"] == view["state"]["next_roll"] + 1
    await wanderer.page.go_back()
    await wanderer.shows_version(after["version"])
    async with wanderer.page.expect_event("dialog") as asked:
        await wanderer.page.close(run_before_unload=True)
    question = await asked.value
    assert question.type == "beforeunload"
    await question.dismiss()

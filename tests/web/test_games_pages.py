from playwright.async_api import expect

from gateway.web.files import FOLDER


async def test_a_stranger_finds_a_game_with_its_picture_rules_and_settings(newcomer):
    person = await newcomer()
    await person.visit("/games")
    await person.screenshots("games")

    await person.page.get_by_role("searchbox").fill("tic-tac")
    card = person.page.locator("a[href='/games/tic-tac-toe']")
    await expect(card.locator(".board")).to_be_visible()
    await expect(person.page.locator(".shelf a")).to_have_count(2)
    await card.click()

    await person.sees("Be the first to make 3 in a row.")
    await person.page.get_by_text("Settings", exact=True).click()
    await person.sees("Black · White · By lot")
    await person.settled()
    await person.screenshots("game")
    await person.button("Play").click()
    await expect(person.page.get_by_role("dialog", name="Tic-tac-toe")).to_be_visible()


async def test_a_game_with_no_board_says_so_and_is_not_offered(newcomer):
    ann = await newcomer()
    lines = (FOLDER / "boards/registry.js").read_text().splitlines()
    without = "\n".join(line for line in lines if "tile-crossword" not in line)
    script = {"body": without, "content_type": "text/javascript"}
    await ann.page.route("**/registry.js", lambda route: route.fulfill(**script))
    await ann.arrive()
    await ann.button("A friend").click()
    games = ann.page.get_by_label("Game", exact=True)
    await expect(games).to_contain_text("Tic-tac-toe")
    await expect(games).not_to_contain_text("Tile Crossword")

    await ann.visit("/games/tile-crossword")

    await ann.sees("has no board in the browser yet")
    await expect(ann.button("Play")).to_have_count(0)


async def test_an_unknown_game_match_or_page_is_an_error_with_a_way_back(ann):
    ann.allow("404.*(/v1/matches/|/nothing)")
    for path, what in (("/games", "game"), ("/matches", "match"), ("", "page")):
        await ann.visit(f"{path}/nothing")

        await ann.sees(f"no such {what}")
        await ann.page.get_by_role("link", name="Back to the lobby").click()
        await ann.sees("Play a game")

"""Playing a board game against a bot."""

from playwright.async_api import expect


async def test_a_game_offers_its_own_bots_and_the_chosen_one_moves(ann):
    await ann.set_up("Gomoku", "A bot", "Last")
    strength = ann.page.get_by_label("Strength")
    await expect(strength.get_by_role("option")).to_have_count(12)
    await strength.select_option(label="2 · Easy, defending")
    await ann.sees("It would rather block your lines")
    await ann.screenshots("bot-setup")

    await ann.start()

    await ann.sees("Easy Defender Bot")
    await ann.sees("Your turn")


async def test_a_bots_own_page_offers_that_bot_at_the_games_that_it_plays(ann):
    bots = {bot["id"]: bot for bot in (await ann.api("GET", "/v1/bots"))["items"]}
    bot = bots["defender-2"]
    await ann.visit(f"/players/{bot['player']['id']}")

    await ann.button("Play this bot").click()

    games = ann.page.get_by_role("dialog").get_by_label("Game", exact=True)
    await games.select_option("gomoku")
    offered = await games.get_by_role("option").evaluate_all("all => all.map((one) => one.value)")
    assert sorted(offered) == sorted(bot["games"])
    seats = (await ann.view(await ann.start()))["seats"]
    assert {seat["player"]["id"] for seat in seats} == {ann.id, bot["player"]["id"]}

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

"""Finding a game."""

from playwright.async_api import expect

from tests.support.browsers import unique

LOBBY_BUDGET = 150_000
TRANSFERRED = "performance.getEntries().reduce((sum, one) => sum + (one.transferSize ?? 0), 0)"


async def test_a_first_visit_makes_a_guest_and_loads_little(newcomer):
    person = await newcomer()

    await person.visit()

    await person.sees("You are playing as a guest")
    assert (await person.api("GET", "/v1/me"))["public_key"]
    transferred = await person.page.evaluate(TRANSFERRED)
    print(f"The lobby took {transferred} bytes.")
    assert 20_000 < transferred < LOBBY_BUDGET


async def test_a_seek_shows_live_in_the_lobby_and_starts_for_both_when_taken(newcomer, bob):
    host = await (await newcomer()).arrive(unique("Hana"))
    await host.set_up("Tic-tac-toe", "Anybody", "Rapid")
    await host.screenshots("setup")
    match = await host.start()
    await host.sees("Your game is in the lobby")
    await host.page.get_by_role("link", name="Play", exact=True).click()

    seek = bob.region("Looking for a game").get_by_role("listitem").filter(has_text=host.name)
    await expect(seek).to_contain_text("Tic-tac-toe · 10 mins + 3 × 30 secs")
    await bob.screenshots("lobby")
    await seek.get_by_role("button", name="Play").click()

    # Her clock may be running, so the lobby takes her to the board.
    assert await bob.at_a_match() == await host.at_a_match() == match


async def test_an_offer_by_name_is_counted_until_it_is_answered(ann, newcomer):
    friend = await (await newcomer()).arrive(unique("Fumi"))
    await ann.set_up("Tic-tac-toe", "A friend", "Last")
    await ann.page.get_by_label("Their name").fill("Nobody at all")
    await ann.button("Start").click()
    await ann.sees("Nobody here has that name")
    await ann.page.get_by_label("Their name").fill(friend.name.upper())
    match = await ann.start()
    await ann.sees(f"Waiting for {friend.name}")

    await expect(friend.page).to_have_title("(1) Scoresheet")
    await friend.button("Accept").click()
    await friend.sees("Your turn")
    await friend.page.go_back()
    await expect(friend.region("Your matches")).to_contain_text("One waits on your move")
    await friend.screenshots("lobby-with-a-match")

    await friend.command(match, "move", move="a1")
    await expect(friend.region("Your matches")).to_contain_text("Their move")
    await expect(friend.page).to_have_title("Scoresheet")


async def test_the_form_sends_its_settings_and_remembers_them(ann):
    await ann.set_up("Tic-tac-toe", "This device", "Other")
    await ann.page.get_by_label("Each move adds").select_option(label="10 secs")
    await ann.page.get_by_text("More options").click()
    await ann.page.get_by_role("radio", name="White").check()
    await ann.page.get_by_role("switch", name="Resigning is allowed").uncheck()
    match = await ann.view(await ann.start())

    assert (match["you"], match["settings"]["opener"]) == ([0, 1], "white")
    assert (match["clock"]["control"]["increment_ms"], match["resigning"]) == (10_000, False)
    await ann.visit()
    await ann.set_up("Tic-tac-toe")
    await expect(ann.page.get_by_role("radio", name="This device")).to_be_checked()


async def test_the_usual_terms_of_every_game_make_a_match_and_a_form(ann):
    refused = await ann.page.evaluate("""async () => {
        const { catalogue } = await import("/static/core/catalogue.js");
        const { opponentsIn, start, usualTerms } = await import("/static/setup/starting.js");
        const { settingsControls } = await import("/static/setup/schema-form.js");
        const refused = [];
        for (const game of (await catalogue()).values()) {
            const terms = usualTerms(game);
            settingsControls(game, terms.settings, () => {});
            if (!opponentsIn(game).includes("friend")) continue;
            await start(game, "friend", terms).catch((why) => refused.push(`${game.slug}: ${why}`));
        }
        return refused;
    }""")

    assert refused == []


async def test_a_skin_applies_at_once_and_outlasts_a_reload(ann):
    background = "getComputedStyle(document.documentElement).backgroundColor"
    before = await ann.page.evaluate(background)

    await ann.button("Settings").click()
    await ann.page.get_by_role("radio", name="Slate").check()
    await ann.page.get_by_role("radio", name="Dark").check()
    chosen = await ann.page.evaluate(background)
    await ann.visit()

    assert before != chosen == await ann.page.evaluate(background)


async def test_a_bot_is_two_clicks_from_the_front_page(ann):
    await ann.button("A bot").click()

    await ann.start()

    await ann.sees("Easy Backgammon Bot")
    await ann.sees("Hello, and have a good game.")
    await ann.screenshots("bot")

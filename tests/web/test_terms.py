"""Terms that outlast the dialog: a series, who holds the dice links, and edges that join."""

from playwright.async_api import expect

from tests.support.browsers import start_match, unique


async def test_a_series_is_offered_by_name_played_in_turn_and_called_off(ann, newcomer):
    friend = await (await newcomer()).arrive(unique("<i>Sen</i>"))
    await ann.set_up("Tic-tac-toe", "A friend", "Rapid", "4")
    await ann.button("Start").click()
    await expect(ann.page.get_by_role("alert")).to_contain_text("A series is offered by name")
    await ann.page.get_by_label("Their name").fill(friend.name)
    await ann.screenshots("series-setup")
    first = await ann.start()

    await friend.open_match(first)
    await friend.button("Accept the series").click()
    await ann.sees("Your turn")
    await ann.command(first, "move", move="a1")
    await friend.command(first, "move", move="b2")
    await ann.command(first, "resign")
    await expect(friend.region("The series")).to_contain_text(f"{friend.name}1")
    await friend.screenshots("series")
    await friend.button("Start the next match").click()

    await friend.sees("Match 2 of 4")
    await friend.sees("Your turn")
    await ann.button("Call off the rest").click()
    await ann.agree("Call off the rest")
    await expect(friend.button("Call off the rest")).to_have_count(0)
    series = (await ann.view(first))["origin"]["series"]
    matches = (await ann.api("GET", f"/v1/series/{series}"))["matches"]
    assert [match["status"] for match in matches] == ["finished", "playing", "aborted", "aborted"]


async def test_a_deadline_is_set_in_full_and_the_match_says_why_it_is_not_rated(ann):
    await ann.set_up("Tic-tac-toe", "A friend", "Deadline")
    await ann.page.get_by_label("Time allowed").select_option("6 hrs")
    await ann.page.get_by_label("For", exact=True).select_option("All moves")
    await ann.page.get_by_label("Being late costs").select_option("The game, even on days off")
    await ann.screenshots("deadline-setup")
    match = await ann.start()

    assert (await ann.view(match))["clock"]["control"] == {
        "kind": "deadline",
        "limit_ms": 6 * 3_600_000,
        "mode": "game",
        "penalty": "game-strict",
    }
    await ann.sees("Not rated: a guest has a seat.")


async def test_a_seat_given_without_the_links_that_it_asked_for_is_not_played_unawares(ann):
    async def keep_the_links(route):
        assert route.request.post_data_json["custody"] == "player"
        await route.continue_(post_data=route.request.post_data_json | {"custody": "server"})

    await ann.page.route("**/v1/matches", keep_the_links)
    await ann.set_up("Backgammon", "This device")
    await ann.button("Start").click()
    await ann.sees("the server seated you without them")
    await ann.page.reload()

    await expect(ann.page.get_by_role("alert")).to_contain_text("Nothing is signed or played")
    await expect(ann.page.locator(".match")).to_have_attribute("data-version", "")
    await ann.screenshots("custody")
    await ann.button("Play with the server's dice").click()
    await ann.at_a_match()
    await ann.sees("The server holds")


async def test_edges_that_join_are_marked_and_no_others(ann):
    await ann.button("Settings").click()
    await ann.page.get_by_role("radio", name="Ivory").check()
    for game, sides, ends in (("toroidal-five", 2, 2), ("ring-drop", 2, 0), ("drop-four", 0, 0)):
        match = await start_match(ann, None, game)

        grid = (await ann.state(match))["grid"]
        marks = sides * grid["rows"] + ends * grid["columns"]
        await expect(ann.page.locator(".seam")).to_have_count(marks)
        if marks:
            await ann.screenshots(game)

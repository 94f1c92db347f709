"""Dots and Boxes, mancala, Dice War, Mahjong for a table, and the dice roller."""

from playwright.async_api import expect

from tests.support.browsers import SCREENS, start_match


async def played(person, moves):
    await expect(person.page.locator(".plies a")).to_have_count(moves)


async def test_dots_and_boxes_by_mouse_and_keys_and_a_box_shows_in_the_past_too(ann):
    page = ann.page
    match = await start_match(ann, None, "dots-and-boxes", seats=["me"] * 3)
    lines = ["a1h", "a1v", "a2h", "b1v", "c3h", "c3v", "d3v", "c4h", "e4v", "b5h"]
    for made, line in enumerate(lines, 1):
        await page.locator(f"[data-line={line}]").click()
        await played(ann, made)

    await ann.press("ArrowDown", "ArrowRight", "Enter")
    await played(ann, len(lines) + 1)

    state = await ann.state(match)
    assert (state["last"], state["boxes"]) == (["c4v"], {"a1": 0, "c3": 0})
    await expect(page.locator(".box")).to_have_count(2)
    await ann.screenshots("dots-and-boxes")
    await page.get_by_role("link", name="b1v +1").click()
    await expect(page.locator(".box")).to_have_count(1)
    await expect(page.locator("[data-line]")).to_have_count(0)


async def test_mancala_by_touch_and_keys_with_each_players_row_nearest(newcomer, bob):
    ann = await (await newcomer(has_touch=True, viewport=SCREENS["phone"])).arrive()
    match = await start_match(ann, bob, "mancala")

    await ann.page.locator("[data-pit=c]").tap()
    await bob.sees("sowed from c, and ended in the store")
    await ann.page.locator(".open[data-pit=f]").tap()
    await bob.page.get_by_role("application").focus()
    await bob.press("ArrowRight", "ArrowRight", "Enter")
    await ann.page.locator(".open[data-pit=d]").tap()
    await expect(bob.page.get_by_role("application")).to_be_focused()
    await bob.press("2")
    await played(ann, 5)

    for pit, seeds in zip("abcdefghijkl", (await ann.state(match))["pits"], strict=True):
        await expect(ann.page.locator(f"[data-pit={pit}] .seed")).to_have_count(seeds)
    await expect(ann.page.locator(".plies a")).to_have_text(["c", "f", "i", "d", "h"])
    for person, near, far in (ann, "a", "l"), (bob, "g", "f"):
        boxes = [await person.page.locator(f"[data-pit={p}]").bounding_box() for p in (near, far)]
        assert boxes[0]["y"] > boxes[1]["y"]
    await ann.screenshots("mancala")


async def test_oware_is_set_up_in_the_dialog_and_the_computer_answers(ann):
    await ann.visit("/games/mancala")
    await ann.button("Play").click()
    await ann.page.get_by_role("radio", name="Oware").check()
    await ann.screenshots("mancala-setup")
    await ann.page.get_by_role("radio", name="This device").check()
    assert (await ann.state(await ann.start()))["rules"] == "oware"

    seats = ["me", {"bot": "table"}]
    await start_match(ann, None, "mancala", seats=seats, settings={"rules": "oware"})
    await ann.page.locator("[data-pit=f]").click()

    await played(ann, 2)


async def test_dice_war_is_rolled_to_its_end_by_button_and_key(ann):
    settings = {"dice": 3, "length": 2, "length_in": "rounds"}
    match = await start_match(ann, None, "dice-war", seats=["me"] * 5, settings=settings)
    await ann.sees("Round 1 of 2 · 1 point at stake")
    page = ann.page.locator(".match")

    async def throw(act):
        before = await page.get_attribute("data-version")
        await act()
        await ann.leaves_version(before)
        return await ann.state(match)

    state = await throw(ann.button("Roll").click)
    shown = await ann.page.locator(".trays [role=img]").evaluate_all("d => d.map(e => e.ariaLabel)")
    assert shown == [str(face) for faces in state["last"]["faces"] for face in faces]
    await ann.screenshots("dice-war")
    while state["round"] <= 2:
        state = await throw(lambda: ann.press("r"))

    await ann.sees("After the last round")
    await expect(ann.button("Roll")).to_be_hidden()


async def test_mahjong_pairs_are_taken_in_turn_and_scored(ann):
    match = await start_match(ann, None, "mahjong-table", seats=["me"] * 4)
    for made in range(1, 6):
        move = (await ann.view(match))["legal"]["moves"][0]
        for place in move.split("-"):
            await ann.page.locator(f"[data-place='{place}']").click()
        await ann.sees(f"{100 - 2 * made} tiles left")

    state = await ann.state(match)
    await expect(ann.page.locator("[data-face='?']")).to_have_count(state["tiles"].count("?"))
    await ann.sees(f"East +{[p for p in state['taken'] if p['seat'] == 0][-1]['points']}")
    await ann.screenshots("mahjong-table")


async def test_a_stranger_sees_each_games_picture_and_rolls_dice(newcomer):
    person = await newcomer()
    await person.visit("/games?search=dots")
    for slug in "dots-and-boxes", "mancala", "dice-war", "mahjong-table":
        await person.page.get_by_role("searchbox").fill(slug.split("-")[0])
        picture = person.page.locator(f"a[href='/games/{slug}'] .board svg")
        await expect(picture.first).to_be_visible()

    await person.page.get_by_role("link", name="Dice roller").click()
    await expect(person.region("Odds")).to_contain_text("Exactly 716.7%1/6")
    await person.button("Roll 2d6").click()

    await person.sees("Total: ")
    await person.sees("kept only for those who are signed in")


async def test_the_roller_shows_a_members_roll_its_odds_and_their_statistics(ann):
    await ann.api("POST", "/v1/dice/rolls", {"dice": 10})
    await ann.visit("/dice?dice=3")

    await ann.page.get_by_role("radio", name="d20").check()
    await ann.press("r")

    await ann.sees("d20: 3 dice")
    roll = (await ann.api("GET", "/v1/me/rolls"))["items"][0]
    await ann.sees(f"Total: {roll['total']}")
    await ann.sees(f"Exactly {roll['total']}")
    await expect(ann.region("Odds")).to_contain_text(roll["odds"]["at_least"])
    assert ann.page.url.endswith("/dice?dice=3&sides=20")
    await ann.screenshots("dice-roller")

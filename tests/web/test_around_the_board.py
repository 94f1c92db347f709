"""The match page, apart from its board: offers, the past, company and what follows a match."""

import re

from playwright.async_api import expect

from tests.support.browsers import MARKUP, send_moves, start_match, unique
from tests.support.waiting import eventually


async def test_a_draw_is_offered_declined_and_a_resignation_confirmed(ann, bob):
    await start_match(ann, bob, "tic-tac-toe")

    await ann.button("Offer a draw").click()
    await bob.sees("offers a draw")
    await bob.button("Play on").click()
    await ann.sees("Your turn")
    await bob.button("Resign").click()
    await bob.button("Cancel").click()
    await bob.button("Resign").click()
    await bob.agree("Resign")

    await ann.sees("By resignation")


async def test_every_move_has_an_address_and_the_keys_step_through_them(ann):
    match = await start_match(ann, None, "tic-tac-toe")
    await send_moves(match, [ann], "a1 b1 a2")
    head = (await ann.view(match))["version"]
    await ann.shows_version(head)

    await ann.page.keyboard.press("ArrowLeft")
    await ann.shows_version(head - 1)
    await ann.page.reload()
    await ann.shows_version(head - 1)
    await ann.page.keyboard.press("Home")
    await ann.shows_version(head - 3)
    await ann.button("Back to the present").click()

    await ann.shows_version(head)
    assert "?" not in ann.page.url


async def test_a_rated_match_shows_its_change_and_leads_to_a_rematch_and_a_fork(newcomer):
    ann, bob = [await (await newcomer()).arrive(unique(name)) for name in ("Ann", "Bob")]
    match = await start_match(ann, bob, "tic-tac-toe")
    await send_moves(match, [ann, bob], "a1 b1 a2 b2 a3")

    await expect(ann.page.locator(".near .good")).to_have_text(re.compile(r"\+\d+"))
    await expect(bob.page.locator(".near .bad")).to_have_text(re.compile(r"−\d+"))
    await bob.page.get_by_role("button", name="Thanks for the game").click()
    await ann.region("Applause").get_by_role("button", name="🌸").click()
    await expect(ann.page.locator("[aria-pressed=true]")).to_have_text("🌸1")
    await bob.button("Rematch").click()
    await expect(ann.button("Accept the rematch")).to_be_visible()
    await ann.screenshots("finished")
    await ann.button("Accept the rematch").click()
    await bob.sees("Your turn")

    await ann.open_match(match)
    await ann.page.get_by_role("list", name="Moves").get_by_role("link", name="b1").click()
    await ann.button("Try it out from here").click()
    await ann.sees("Played on from another match")
    fork = await ann.view(await ann.at_a_match())
    assert (fork["you"], fork["state"]["points"]) == ([0, 1], {"black": ["a1"], "white": ["b1"]})


async def test_reactions_reach_a_spectator_and_notes_stay_in_the_browser(ann, bob, newcomer):
    match = await start_match(ann, bob, "tic-tac-toe", clock="rapid")
    spectator = await newcomer()
    await spectator.open_match(match)

    await ann.page.get_by_label("Say something").fill(MARKUP)
    await ann.button("🔥").click()
    await ann.page.get_by_text("Private notes").click()
    await ann.page.get_by_role("textbox", name="Private notes").fill("Corners first.")

    for person in (bob, spectator):
        await expect(person.region("Reactions").get_by_role("log")).to_contain_text(MARKUP)
    await expect(spectator.page.locator(".standing button, .emoji button")).to_have_count(0)
    await ann.screenshots("reactions")
    await ann.page.reload()
    await expect(ann.page.get_by_role("textbox", name="Private notes")).to_have_value(
        "Corners first."
    )
    await expect(ann.region("Reactions").get_by_role("log")).to_contain_text(MARKUP)


async def test_a_seat_in_its_players_custody_signs_every_command(ann, bob):
    match = await start_match(ann, bob, "tic-tac-toe", custody="player")

    await ann.button("Offer a draw").click()
    await bob.button("Accept the draw").click()

    await ann.sees("By agreement")
    entries = (await ann.api("GET", f"/v1/matches/{match}/events"))["items"]
    signed = [entry["event"]["type"] for entry in entries if entry["event"].get("player_sig")]
    assert signed == ["draw_offered", "draw_accepted"]


async def test_what_was_missed_and_what_was_sent_while_offline_arrive(ann, bob):
    match = await start_match(ann, bob, "tic-tac-toe")
    bob.allow("ERR_INTERNET_DISCONNECTED")

    await bob.page.context.set_offline(True)
    await bob.sees("Reconnecting")
    await ann.command(match, "move", move="a1")
    await bob.page.context.set_offline(False)
    await expect(bob.page.locator(".plies a")).to_have_text(["a1"])

    await bob.page.context.set_offline(True)
    await bob.sees("Reconnecting")
    await bob.button("Offer a draw").click()
    await bob.page.context.set_offline(False)

    await ann.sees("offers a draw")
    await expect(bob.page.get_by_text("Reconnecting")).to_be_hidden()


async def test_a_button_that_is_held_down_while_the_opponent_moves_is_still_clicked(ann, bob):
    match = await start_match(ann, bob, "tic-tac-toe")

    async with bob.holding_down("Resign"):
        await bob.shows_version((await ann.command(match, "move", move="a1"))["version"])

    await expect(bob.page.get_by_role("dialog", name="Resign")).to_be_visible()
    await expect(bob.page.locator(".prompt")).to_have_text("Your turn")


async def test_a_button_that_is_held_down_answers_the_position_that_it_was_drawn_for(ann, bob):
    frames = []
    bob.page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    match = await start_match(ann, bob, "tic-tac-toe")

    async with bob.holding_down("Offer a draw"):
        await bob.shows_version((await ann.command(match, "move", move="a1"))["version"])

    await eventually(lambda: '"op":"stale"' in "".join(frames), "the refusal")
    assert (await ann.view(match))["draw_offer"] is None


async def test_a_match_resumes_after_the_server_restarts(ann, server):
    match = await start_match(ann, None, "tic-tac-toe")
    await ann.command(match, "move", move="a1")
    ann.allow("ERR_CONNECTION|ERR_EMPTY_RESPONSE")

    server.stop()
    server.start()
    await ann.command(match, "move", move="b1")

    await expect(ann.page.locator(".plies a")).to_have_text(["a1", "b1"])


async def test_clocks_of_each_kind_run_on_from_the_servers_last_word(ann):
    read = """async ([clock, moments]) => {
        const { reading } = await import("/static/match/clock.js");
        return moments.map((since) => reading(clock, 0, since)).map(({ ms, extra }) => [ms, extra]);
    }"""
    running = {"running": [0], "remaining_ms": [5000]}
    delay = running | {"control": {"kind": "delay"}, "delay_left_ms": [2000]}
    periods = {"periods_left": [3], "period_left_ms": [10_000]}
    byoyomi = running | periods | {"control": {"kind": "byoyomi", "period_ms": 10_000}}

    assert await ann.page.evaluate(read, [delay, [500, 3000, 9000]]) == [
        [5000, "+2"],
        [4000, ""],
        [0, ""],
    ]
    assert await ann.page.evaluate(read, [byoyomi, [1000, 6000, 15_000, 40_000]]) == [
        [4000, "+3×10"],
        [9000, "3×10"],
        [10_000, "2×10"],
        [0, "0×10"],
    ]

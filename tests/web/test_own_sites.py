"""What needs a site of its own: another sign-up mode, a provider, or time that the test moves."""

import pytest_asyncio
from playwright.async_api import expect

from domain.time_controls import DAY_MS
from tests.support.browsers import start_match
from tests.support.provider import Provider
from tests.support.sites import changed, running_site


@pytest_asyncio.fixture(loop_scope="session")
async def by_invite(default_settings):
    with Provider() as provider:
        settings = changed(default_settings, sign_up="invite", **provider.settings)
        async with running_site(settings) as site:
            yield site


async def test_a_stranger_needs_an_invite_or_a_link_and_may_use_openid(by_invite, newcomer):
    first, second, third = [await newcomer(by_invite.url) for _ in range(3)]
    first.allow("403.*/v1/players")
    await first.visit("/me/invites")
    await first.page.get_by_label("Invite", exact=True).fill("no such code")
    await first.page.get_by_label("Choose a name").fill("First")
    await first.button("Join").click()
    await first.sees("That invite is unknown")
    await first.screenshots("sign-in")
    operator = await (await newcomer(by_invite.url)).operate(by_invite)
    invite = await operator.api("POST", "/v1/operator/invites", {})
    await first.page.get_by_label("Invite", exact=True).fill(invite["code"])
    await first.button("Join").click()
    await first.button("Make an invite").click()
    code = await first.page.get_by_role("textbox", name="Your invite").input_value()

    await second.visit()
    await second.page.get_by_label("Invite", exact=True).fill(code)
    await second.button("Continue with OpenID").click()
    await second.sees("Play a game")
    credentials = (await second.api("GET", "/v1/me/credentials"))["items"]
    assert {credential["kind"] for credential in credentials} == {"openid", "key"}

    match = await first.api("POST", "/v1/matches", {"game": "tic-tac-toe", "seats": ["link", "me"]})
    await third.page.goto(match["seats"][0]["url"])
    await third.sees("Your turn")

    await first.visit("/me/invites")
    await first.sees("Used")
    await first.screenshots("invites")
    for person in (first, second, third):
        await person.page.close()


async def test_at_one_screen_an_idle_clock_pauses_until_somebody_stirs(default_settings, newcomer):
    async with running_site(default_settings) as site:
        person = await newcomer(site.url)
        await person.page.clock.install()
        await start_match(await person.arrive(), None, "tic-tac-toe", clock="rapid")
        running = person.page.locator(".clock.running")
        await expect(running).to_have_count(1)

        await site.pass_time(150_000)
        await person.page.clock.fast_forward(150_000)
        await person.sees("The clock is paused")
        await expect(running).to_have_count(0)
        await expect(person.page.locator(".near .clock")).to_contain_text("8:00")
        await person.page.mouse.move(100, 100)

        await expect(running).to_have_count(1)
        await person.page.close()


async def test_a_match_says_so_when_nobody_has_moved_for_two_weeks(default_settings, newcomer):
    async with running_site(default_settings) as site:
        person = await newcomer(site.url)
        await start_match(await person.arrive(), None, "gomoku")
        await expect(person.page.get_by_text("Nobody has moved")).to_have_count(0)

        await site.pass_time(14 * DAY_MS)
        await person.page.reload()

        await person.sees("Nobody has moved for two weeks.")
        await person.page.close()

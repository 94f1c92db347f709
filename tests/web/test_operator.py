"""The operator's pages, on a site of their own since they close it."""

import html
import re

import pytest
import pytest_asyncio
from playwright.async_api import expect

from scoresheet.settings import Settings
from tests.support.browsers import MARKUP, beat, unique
from tests.support.sites import Process


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    settings = Settings(data=tmp_path_factory.mktemp("operated") / "data", no_rate_limits=True)
    with Process(settings) as process:
        yield process


@pytest_asyncio.fixture(loop_scope="session")
async def operator(newcomer, server):
    """A member too, so that every page must tell the two cookies apart."""
    return await (await (await newcomer()).arrive(unique("Owl"))).operate(server)


async def fill(where, **fields):
    for label, text in fields.items():
        await where.get_by_label(label.replace("_", " ")).last.fill(text)


async def test_the_operator_signs_in_closes_the_site_opens_it_and_signs_out(newcomer, server):
    person, member = await newcomer(), await newcomer()
    person.allow("403.*/operator/session")
    member.allow("503")
    await person.visit("/operator")
    await fill(person.page, token="a guess")
    await person.button("Sign in for a day").click()
    await person.sees("That is not the operator's token")
    await person.page.get_by_label("token").fill(server.settings.operator_token_path.read_text())
    await person.page.keyboard.press("Enter")
    await person.sees("Every read model has caught up")

    await fill(person.page, Notice=f"Back at noon. {MARKUP}")
    await person.button("Save").click()
    await person.sees("Saved")
    await person.button("Begin maintenance").click()
    await person.agree("Begin maintenance")
    await person.sees("The site is closed for maintenance")
    await person.screenshots("operator")
    await member.visit()
    await member.sees(f"Back at noon. {MARKUP}")
    await person.button("End maintenance").click()
    await person.sees("The site is open")
    await member.button("Try again").click()
    await member.sees("Play a game")

    await person.page.get_by_role("link", name="Log").click()
    await person.sees("Maintenance ended")
    await person.button("Sign out").click()
    await expect(person.button("Sign in for a day")).to_be_visible()


async def test_invites_and_embed_tokens_are_made_and_ended(operator, newcomer):
    page = operator.page
    await operator.visit("/operator/invites")
    await fill(page, Uses="25")
    await operator.button("Make an invite").click()
    assert (
        len((await page.get_by_role("textbox", name="Your invite").input_value()).split("-")) == 3
    )
    await page.keyboard.press("Escape")
    await operator.sees("0 of 25 used")
    await operator.button("Revoke").click()
    await operator.sees("Revoked")

    operator.allow("422.*/embedding")
    await page.get_by_role("link", name="Embedding").click()
    for origin, said in (("club.example.org", "is not an origin"), ("https://a.example/", "Saved")):
        await fill(page, One_on_each_line=origin)
        await operator.button("Save").click()
        await operator.sees(said)
    await page.get_by_role("radio", name="The board and results").check()
    await operator.button("Mint a token").click()
    snippet = await page.get_by_role("textbox", name="other site's page").input_value()
    await page.keyboard.press("Escape")
    await operator.screenshots("operator-embedding")
    visitor = await newcomer()
    await visitor.page.goto(html.unescape(re.match(r'<iframe src="(.*?)"', snippet)[1]))
    await visitor.sees("Recent results")
    await visitor.sees("Black to move")

    await operator.button("Retire all tokens").click()
    await operator.agree("Retire all tokens")
    await operator.sees("Retired")


async def test_a_member_is_suspended_a_match_ruled_on_and_a_record_kept(operator, newcomer):
    page, member = operator.page, await (await newcomer()).arrive(unique("Stoat"))
    match = await beat(member, operator)
    await member.page.close()
    await operator.visit("/operator/moderation")
    ruling, in_force = operator.region("Rule on a match"), operator.region("In force")

    await fill(operator.region("Suspend a member"), Member=member.name, Reason="Rude.")
    await operator.button("Suspend").click()
    await expect(in_force).to_contain_text(member.name)
    await fill(ruling, address=f"{operator.url}/matches/{match}", Reason="A test game.")
    await operator.button("Make the ruling").click()
    await operator.button("Put it back").click()
    await fill(page.get_by_role("dialog"), Reason="A slip.")
    await operator.agree("Put it back")
    await operator.button("Reinstate").click()
    await operator.sees("Nobody is suspended")

    await page.get_by_role("link", name="Records").click()
    await operator.button("Enter a record").click()
    box = page.get_by_role("dialog")
    await fill(box, Their_name="stoat", Whose=member.name, Won="10")
    await box.get_by_label("Site", exact=True).fill("The Old Board Room")
    await operator.agree("Save")
    await operator.sees("10 games, worth 750 XP")
    await operator.button("Edit").click()
    await operator.button("Add a class").click()
    await fill(box, Lost="2")
    await operator.screenshots("operator-record")
    await operator.agree("Save")
    await operator.sees("12 games, worth 825 XP")
    await operator.button("Remove").click()
    await operator.agree("Remove")
    await operator.sees("None has been entered")

    await page.get_by_role("link", name="Moderation").click()
    await fill(ruling, address=match, Reason="An engine played.")
    await page.get_by_role("radio", name="Void its result").check()
    await operator.button("Make the ruling").click()
    await operator.agree("Void its result")
    await expect(in_force).to_contain_text("Voided")


async def test_one_browser_asks_as_a_member_and_answers_as_the_operator(operator):
    page = operator.page
    await operator.visit("/me/requests")
    await operator.button("New request").click()
    await fill(page, Title="Add shogi")
    await operator.agree("Post")
    await expect(page.locator(".request")).to_contain_text(operator.name)

    await operator.visit("/operator/requests")
    await operator.button("Claim").press("Enter")
    await operator.sees("The operator has it until")
    await page.get_by_label("Effort").select_option(label="Large")
    await operator.screenshots("operator-requests")
    await operator.button("Finish").click()
    await expect(page.locator(".request .badge")).to_have_text("Done")

    (request,) = (await operator.api("GET", "/v1/requests"))["items"]
    assert (request["effort"], request["claimed_by"]) == ("large", {"player": None})

"""One's own pages, and coming back."""

import re
from datetime import date, timedelta

from playwright.async_api import expect

from tests.support.browsers import MARKUP, start_match, unique, until_listed


async def tap_words(person, name, words):
    await person.page.get_by_label("Your name").fill(name)
    for word in words:
        await person.button(word[0]).click()
        await person.button(word).click()


async def test_a_guest_takes_a_name_and_fills_in_a_profile(ann):
    name, day = unique("Ann"), str(date.today() + timedelta(days=2))
    await ann.visit("/me")

    await ann.page.get_by_label("Name", exact=True).fill(name)
    await ann.page.get_by_label("Country").select_option(label="Portugal")
    await ann.page.get_by_label("Bio").fill(MARKUP)
    await ann.region("About you").get_by_role("button", name="Save").click()
    await expect(ann.page.get_by_role("heading", level=1)).to_have_text(name)
    await ann.page.get_by_label("Sun").check()
    await ann.region("Days off").get_by_role("button", name="Save").click()
    await ann.page.get_by_label("First day").fill(day)
    await ann.page.get_by_label("Last day").fill(day)
    await ann.button("Book").click()
    await expect(ann.button("Remove")).to_be_visible()

    await ann.screenshots("profile")
    await expect(ann.page.get_by_label("Bio")).to_have_value(MARKUP)
    profile = await ann.api("GET", "/v1/me/profile")
    assert (profile["country"], profile["days_off"]) == ("PT", ["sunday"])


async def test_without_the_cookie_the_key_signs_the_same_guest_in(ann):
    ann.allow("401.*/v1/me")
    await ann.page.context.clear_cookies()

    await ann.visit()

    assert (await ann.api("GET", "/v1/me"))["player"]["id"] == ann.id


async def test_four_words_sign_in_on_another_device_until_it_signs_out(newcomer):
    home = await (await newcomer()).arrive(unique("Wen"))
    await home.visit("/me/credentials")
    await home.button("Get four words").click()
    shown = home.page.locator(".four-words li")
    await expect(shown).to_have_count(4)
    words = await shown.all_text_contents()
    away = await newcomer()

    await away.visit("/sign-in?next=/me/credentials")
    await tap_words(away, home.name, words)
    await away.button("Sign in").click()

    await expect(away.page.get_by_text("A device's key")).to_have_count(2)
    await expect(away.page.get_by_text("A session")).to_have_count(2)
    await away.screenshots("credentials")
    await away.button("Sign out").click()
    await away.agree("Sign out")
    await away.sees("Already a member")
    await away.visit("/")
    await expect(away.page).to_have_url(re.compile("/sign-in"))


async def test_four_words_take_a_seat_on_somebody_elses_device(ann, newcomer):
    member = await (await newcomer()).arrive(unique("Sol"))
    words = (await member.api("POST", "/v1/me/four-words", {}))["words"]
    await start_match(member, ann, "tic-tac-toe")

    await ann.button("Lend this device").click()
    await tap_words(ann, member.name, words)
    await ann.button("Take a seat").click()
    await ann.sees("Your turn")
    await ann.button("Offer a draw").click()
    await member.sees("You have offered a draw")
    await ann.button("Hand the device back").click()

    await ann.sees(f"{member.name} offers a draw")


async def test_markup_in_a_name_or_a_message_is_text_everywhere(newcomer):
    mallet = await (await newcomer()).arrive(unique(MARKUP))
    reader = await (await newcomer()).arrive(unique("Rei"))

    async def shown_as_text(where, text=mallet.name):
        await expect(reader.page.locator(where).filter(has_text=text).first).to_be_visible()
        await expect(reader.page.locator("img[src=x]")).to_have_count(0)

    seek = await mallet.api("POST", "/v1/seeks", {"game": "tic-tac-toe", "resigning": False})
    await shown_as_text(".others .match-row")
    await mallet.command(seek["id"], "cancel")
    match = await start_match(mallet, reader, "tic-tac-toe")
    await shown_as_text(".seat")
    await shown_as_text(".prompt")
    await mallet.button("👋").click()
    await shown_as_text(".said")
    await until_listed(mallet, await reader.command(match, "resign"))
    await shown_as_text(".result")
    await reader.visit("/")
    await shown_as_text(".mine")
    await reader.visit("/games/tic-tac-toe")
    await shown_as_text("[aria-label=Matches]")
    await shown_as_text("[aria-label=Ladder]")

    await reader.visit("/me/people")
    await reader.region("Buddies").get_by_label("Add by name").fill(mallet.name)
    await reader.region("Buddies").get_by_role("button", name="Add").click()
    await shown_as_text("[aria-label=Buddies] li")
    await reader.screenshots("people")

    await mallet.visit(f"/me/messages/{reader.id}")
    await mallet.page.get_by_role("textbox", name="Message").fill(f"<b>{MARKUP}</b>")
    await mallet.page.keyboard.press("Enter")
    await reader.page.get_by_label("One unread message").click()
    await shown_as_text(".talks small", f"<b>{MARKUP}</b>")
    await reader.page.locator(".talks a").click()
    await shown_as_text(".bubble", f"<b>{MARKUP}</b>")


async def test_a_conversation_is_live_and_a_deleted_message_goes_for_both(ann, bob):
    await ann.visit(f"/me/messages/{bob.id}")
    await bob.visit(f"/me/messages/{ann.id}")

    for person, text in ((ann, "A game tonight?"), (bob, "Yes, at eight."), (ann, "Oops")):
        await person.page.get_by_role("textbox", name="Message").fill(text)
        await person.button("Send").click()
        await expect(ann.page.locator(".bubble p").first).to_have_text(text)
    await ann.button("Delete").first.click()
    await ann.agree("Delete")

    for person in (ann, bob):
        await expect(person.page.locator(".bubble p")).to_have_text(
            ["Deleted", "Yes, at eight.", "A game tonight?"]
        )
    await expect(bob.page.get_by_label("unread")).to_have_count(0)
    await bob.screenshots("messages")

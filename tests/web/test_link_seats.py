from playwright.async_api import expect


def link_of(host):
    return host.page.get_by_label("The link to the seat")


async def by_link(host):
    await host.set_up("Tic-tac-toe", "A friend", "First")
    return await host.start(), await link_of(host).input_value()


async def test_a_link_seats_one_stranger_and_leaves_the_address_bar(ann, newcomer):
    match, link = await by_link(ann)
    await ann.page.reload()
    await expect(link_of(ann)).to_have_value(link)
    assert await ann.page.get_by_alt_text("QR code").evaluate("(image) => image.naturalWidth")
    await ann.screenshots("link")
    friend, latecomer = await newcomer(), await newcomer()

    await friend.page.goto(link)

    assert await friend.at_a_match() == match
    assert friend.page.url == f"{friend.url}/matches/{match}"
    assert (await friend.view(match))["you"] == [1]
    await ann.sees("Your turn")
    await expect(link_of(ann)).to_have_count(0)

    await friend.page.goto(link)
    assert await friend.at_a_match() == match

    latecomer.allow("409.*/claim")
    await latecomer.page.goto(link)
    await latecomer.sees("This link has been used")
    assert latecomer.page.url == f"{latecomer.url}/join"
    await latecomer.page.get_by_role("link", name="Watch the match").click()
    await latecomer.sees("You are watching")


async def test_the_host_changes_the_terms_and_a_new_link_voids_the_old(ann, bob):
    match, old = await by_link(ann)
    await ann.button("Change the terms").click()
    await ann.page.get_by_role("radio", name="Slow").check()
    await ann.button("Change").click()
    await ann.sees("30 mins")
    await ann.button("Open to anybody").click()
    await ann.button("Invite a friend instead").click()
    await expect(link_of(ann)).not_to_have_value(old)

    bob.allow("403.*/link")
    await bob.page.goto(old)
    await bob.sees("This link is no longer good")
    await bob.page.goto(await link_of(ann).input_value())

    assert await bob.at_a_match() == match
    seats = (await bob.view(match))["seats"]
    assert seats[1]["player"]["id"] == bob.id


async def test_a_link_that_was_cut_short_says_so(newcomer):
    person = await newcomer()

    await person.visit("/join#1234")

    await person.sees("This link is not whole")


async def test_a_stranger_who_comes_by_link_holds_their_own_dice_links(ann, newcomer):
    await ann.set_up("Backgammon", "A friend", "Relaxed")
    match = await ann.start()
    friend = await newcomer()

    await friend.page.goto(await link_of(ann).input_value())

    await friend.at_a_match()
    seats = (await ann.view(match))["seats"]
    assert [seat["custody"] for seat in seats] == ["player", "player"]
    await friend.page.goto(f"{friend.url}/")
    await friend.sees("Backgammon · Length: 3")

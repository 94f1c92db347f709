"""What people write is text on every page that shows it."""

from playwright.async_api import expect

from tests.support.browsers import MARKUP, beat, unique

BIO, MESSAGE, TITLE, DETAILS, NOTICE, LABEL, SITE, REASON = (
    f"{MARKUP}<i>{kind}</i>"
    for kind in ("bio", "message", "title", "details", "notice", "label", "site", "reason")
)


async def test_markup_shows_as_text_wherever_it_is_shown(newcomer, server, ann):
    writer = await (await newcomer()).arrive(unique(MARKUP))
    name, game = writer.name, "toroidal-five"
    await (await ann.arrive(unique("Reader"))).operate(server)
    await ann.api("PUT", f"/v1/me/buddies/{writer.id}")
    await writer.api("PATCH", "/v1/me/profile", {"bio": BIO})
    await writer.api("POST", f"/v1/me/conversations/{ann.id}/messages", {"text": MESSAGE})
    await writer.api("POST", "/v1/requests", {"kind": "fix", "title": TITLE, "text": DETAILS})
    await writer.api("POST", "/v1/matches", {"game": game, "seats": ["me", {"player": ann.id}]})
    await ann.api("PATCH", "/v1/operator/settings", {"notice": NOTICE})
    await ann.api("POST", "/v1/operator/embed-tokens", {"label": LABEL})
    for member in (writer.id, None):
        record = {"name": unique(MARKUP), "member": member, "sources": [{"site": SITE}]}
        await ann.api("POST", "/v1/operator/kept-records", record)
    ruling = {"ruling": "unlist", "reason": REASON}
    await ann.api("POST", f"/v1/operator/matches/{await beat(writer, ann, game)}/rulings", ruling)
    match = await beat(writer, ann, game)
    pages = {
        "/": [name],
        f"/games/{game}": [name],
        f"/matches/{match}": [name],
        f"/replay/{match}": [name],
        "/ladders": [name],
        "/ladders/champions": [name],
        "/boards/ip": [name],
        "/boards/xp": [name],
        "/players?search=onerror": [name],
        "/players/records": [SITE],
        f"/players/{writer.id}": [name, BIO, SITE],
        f"/players/{ann.id}": [name],
        "/me/people": [name],
        f"/me/messages/{writer.id}": [name, MESSAGE],
        "/me/messages": [name, MESSAGE],
        "/me/requests": [name, TITLE, DETAILS],
        "/sign-in": [NOTICE],
        "/operator": [NOTICE],
        "/operator/requests": [name, TITLE, DETAILS],
        "/operator/embedding": [LABEL],
        "/operator/moderation": [REASON],
        "/operator/records": [name],
        "/operator/acts": [NOTICE, LABEL, REASON],
    }
    await writer.page.close()
    await ann.visit()

    for path, texts in pages.items():
        await ann.navigate(path)
        for text in texts:
            await expect(ann.page.locator("main"), path).to_contain_text(text)
        assert await ann.page.locator("img[src=x]").count() == 0, path
    await ann.api("PATCH", "/v1/operator/settings", {"notice": ""})


async def test_the_apis_page_draws_itself_with_nothing_from_another_host(newcomer, server):
    person, asked = await newcomer(), []
    person.page.on("request", lambda request: asked.append(request.url))

    await person.page.goto(f"{server.url}/docs")

    await person.sees("Send Command")
    assert [url for url in asked if not url.startswith((f"{server.url}/", "data:"))] == []

import asyncio

from domain.time_controls import DAY_MS
from tests.support.accounts import four_words, holding, turned_out
from tests.support.asking import delete
from tests.support.callers import Caller
from tests.support.sites import changed, running_site


async def named(callers, member, name="a program"):
    made = await member.post("/v1/me/tokens", {"name": name}, 201)
    return Caller(callers, member.url, member.id, made["token"]), made["id"]


async def test_tokens_are_listed_by_pages_without_their_secrets(site, callers):
    member = await callers.sign_up(site)
    site.time.ms += 1
    program, _ = await named(callers, member)

    first = await member.get("/v1/me/tokens", limit=1)
    second = await member.get("/v1/me/tokens", limit=1, cursor=first["next"])

    listed = first["items"] + second["items"]
    assert [(t["kind"], t["name"], t["current"], t["expires_at"]) for t in listed] == [
        ("named", "a program", False, None),
        ("session", None, True, site.time.ms - 1 + 30 * DAY_MS),
    ]
    assert second["next"] is None
    assert program.token not in repr(listed)


async def test_a_named_token_lasts_until_it_is_revoked(site, callers):
    member = await callers.sign_up(site)
    program, _ = await named(callers, member)

    site.time.ms += 4000 * DAY_MS
    await site.services.accounts.tidy()

    await member.get("/v1/me", 401)
    assert len((await program.get("/v1/me/tokens"))["items"]) == 1
    assert len(await site.services.store.query("SELECT * FROM tokens")) == 1


async def test_a_repeat_makes_no_second_token_and_shows_no_secret(plain_site, callers):
    member, key = await callers.sign_up(plain_site), {"Idempotency-Key": "one"}

    first = await member.post("/v1/me/tokens", {"name": "x"}, 201, key)
    again = await member.post("/v1/me/tokens", {"name": "x"}, 201, key)
    other = await member.post("/v1/me/tokens", {"name": "y"}, 422, key)

    assert (again["id"], again["token"], other["code"]) == (first["id"], None, "id_reused")
    assert len((await member.get("/v1/me/tokens"))["items"]) == 2


async def test_revoking_reaches_every_gateway_and_closes_that_tokens_sockets(settings, callers):
    # On SQLite the two share no bus, so there the news travels by the log alone.
    async with running_site(settings) as here, running_site(settings, here.time) as there:
        member = await callers.sign_up(here)
        program, token_id = await named(callers, member)
        await program.at(there).get("/v1/me")
        doomed, spared = await program.at(there).socket(), await member.at(there).socket()

        await delete(member, f"/v1/me/tokens/{token_id}")

        await program.get("/v1/me", 401)
        assert await turned_out(doomed) == ("unauthorized", 1008)
        await program.at(there).get("/v1/me", 401)
        assert (await spared.watch(await member.create()))["op"] == "watching"


async def test_nobody_revokes_anothers_token(plain_site, callers):
    member, other = await callers.sign_up(plain_site), await callers.sign_up(plain_site)
    program, token_id = await named(callers, member)

    assert (await delete(other, f"/v1/me/tokens/{token_id}", 404))["code"] == "unknown_token"
    await program.get("/v1/me")


async def test_a_token_that_is_the_only_way_in_cannot_be_given_up(plain_site, callers):
    member = await callers.sign_up(plain_site)
    assert (await delete(member, "/v1/session", 409))["code"] == "last_credential"

    words = await four_words(member)
    await delete(member, "/v1/session")

    await member.get("/v1/me", 401)
    back = await callers.stranger(plain_site).post("/v1/sessions/four-words", words, 201)
    assert (await holding(callers, plain_site, back).get("/v1/me"))["player"]["id"] == member.id


async def test_of_two_last_tokens_that_sign_out_at_once_one_stays(site, callers):
    member = await callers.sign_up(site)
    program, _ = await named(callers, member)

    answers = await asyncio.gather(*(delete(c, "/v1/session", None) for c in (member, program)))

    assert sorted(answer.get("code", "") for answer in answers) == ["", "last_credential"]


async def test_an_open_socket_renews_its_token_and_closes_once_it_has_expired(plain_site, callers):
    member, guard = await callers.sign_up(plain_site), plain_site.services.accounts.guard
    socket = await member.socket()
    for _ in range(2):
        plain_site.time.ms += 29 * DAY_MS
        await guard.renew()
    await member.get("/v1/me")

    plain_site.time.ms += 30 * DAY_MS
    await guard.renew()

    assert await turned_out(socket) == ("unauthorized", 1008)


async def test_a_move_reads_nothing_from_the_store(default_settings, callers, monkeypatch):
    async with running_site(changed(default_settings, no_rate_limits=False)) as site:
        white, black, match = await callers.seated(site, "chess", clock="blitz")
        match, socket = await white.move(match, "e4"), await black.socket()
        site.time.ms += 1000
        reads, store = [], site.services.store
        for name in ("read", "query"):
            monkeypatch.setattr(store, name, _noting(reads, getattr(store, name)))

        move = {"type": "move", "move": "e5", "expect": match["version"]}
        await socket.send("command", match=match["id"], id="1", **move)
        await white.move(match | {"version": (await socket.until("ack"))["version"]}, "Nf3")

        about = ("player/", "site/", "FROM tokens", "rate_windows")
        assert not [read for read in reads if any(clue in read for clue in about)]


def _noting(reads, method):
    def noted(first, *rest):
        reads.append(first)
        return method(first, *rest)

    return noted

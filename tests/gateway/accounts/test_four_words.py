from itertools import pairwise

from domain.time_controls import DAY_MS
from tests.support.accounts import four_words, holding
from tests.support.asking import delete, put

SIGN_IN = "/v1/sessions/four-words"


async def test_the_list_is_public_and_reads_one_way_however_it_is_spaced(plain_site, callers):
    words = (await callers.stranger(plain_site).get("/v1/words"))["items"]

    assert len(words) >= 512
    assert words == sorted(words)
    assert all(word.isascii() and word.isalpha() and word.islower() for word in words)
    assert not [pair for pair in pairwise(words) if pair[1].startswith(pair[0])]


async def test_four_words_and_a_name_sign_in_on_another_device(site, callers):
    member, stranger = await callers.sign_up(site, name="Café"), callers.stranger(site)
    words = (await four_words(member))["words"]

    typed = {"name": " CAFÉ", "words": [word.title() for word in words]}
    device = holding(callers, site, await stranger.post(SIGN_IN, typed, 201))

    assert await device.get("/v1/me") == await member.get("/v1/me")
    assert set(words) <= set((await stranger.get("/v1/words"))["items"])
    (row,) = await site.services.store.query("SELECT hash FROM four_words")
    assert row["hash"].startswith("$argon2id$")


async def test_wrong_words_and_unknown_names_get_one_answer(plain_site, callers):
    stranger = callers.stranger(plain_site)
    true = await four_words(await callers.sign_up(plain_site))
    await callers.sign_up(plain_site, name="no words")

    faults = ({"words": true["words"][::-1]}, {"name": "no words"}, {"name": "nobody"})
    answers = [await stranger.post(SIGN_IN, true | fault, 403) for fault in faults]

    assert answers == [answers[0] | {"code": "wrong_words"}] * 3


async def test_new_words_replace_the_old_and_follow_a_new_name(plain_site, callers):
    member, stranger = await callers.sign_up(plain_site), callers.stranger(plain_site)
    old, new = await four_words(member), await four_words(member)
    await put(member, "/v1/me/name", {"name": "renamed"})

    await stranger.post(SIGN_IN, old | {"name": "renamed"}, 403)
    await stranger.post(SIGN_IN, new, 403)
    await stranger.post(SIGN_IN, new | {"name": "renamed"}, 201)
    assert len(await plain_site.services.store.query("SELECT * FROM four_words")) == 1


async def test_words_are_shown_once_and_only_to_somebody_with_a_name(plain_site, callers):
    member, key = await callers.sign_up(plain_site, name=None), {"Idempotency-Key": "one"}
    assert (await member.post("/v1/me/four-words", {}, 422, key))["code"] == "name_needed"
    await put(member, "/v1/me/name", {"name": "named"})

    first, again = [await member.post("/v1/me/four-words", {}, 201, key) for _ in "ab"]

    assert (again["id"], again["words"]) == (first["id"], None)
    await member.post(SIGN_IN, {"name": "named", "words": first["words"]}, 201)


async def test_a_seats_token_plays_that_seat_and_does_nothing_else(plain_site, callers):
    white, black, match = await callers.seated(plain_site, "chess")
    other, not_theirs = await white.create("gomoku"), await black.create("gomoku")
    words = await four_words(white)

    answer = await black.post("/v1/sessions/seat", words | {"match": match["id"]}, 201)
    seat = holding(callers, plain_site, answer)

    assert (await seat.move(match, "e4"))["you"] == [0]
    socket = await seat.socket()
    assert (await socket.watch(match))["op"] == "watching"
    refusals = [
        await seat.view(other, 403),
        await seat.send(other, "cancel", 403),
        await seat.create(status=403),
        await seat.get("/v1/me/tokens", 403),
        await seat.post("/v1/me/four-words", {}, 403),
        await socket.watch(other),
    ]
    await socket.send("watch", topic="mine")
    await socket.send("command", match=other["id"], id="1", type="cancel")
    refusals += [await socket.next(), await socket.next()]
    assert {refusal["code"] for refusal in refusals} == {"one_seat_only"}
    unseated = await black.post("/v1/sessions/seat", words | {"match": not_theirs["id"]}, 403)
    assert unseated["code"] == "not_seated"


async def test_a_seats_token_ends_on_leaving_or_after_a_day_unused(plain_site, callers):
    white, black, match = await callers.seated(plain_site, "chess")
    body = await four_words(white) | {"match": match["id"]}
    left, idle = [
        holding(callers, plain_site, await black.post("/v1/sessions/seat", body, 201)) for _ in "ab"
    ]

    await delete(left, "/v1/session")
    await left.view(match, 401)
    await idle.view(match)
    plain_site.time.ms += DAY_MS

    await idle.view(match, 401)

import asyncio

from nacl.signing import SigningKey

from tests.support.accounts import four_words, holding, proof, sign_in_by_key, turned_out
from tests.support.asking import delete
from tests.support.playing import player_key

PHONE, LAPTOP = player_key(0), player_key(1)


async def test_a_guest_comes_back_by_their_key(site, callers):
    key = SigningKey(bytes(32))
    public = key.verify_key.encode().hex()
    guest, stranger = (
        await callers.sign_up(site, name=None, public_key=public),
        callers.stranger(site),
    )
    challenge = (await stranger.post("/v1/challenges", {}, 201))["challenge"]

    # The bytes as the manual gives them, and not as our own signer makes them.
    message = f'scoresheet/challenge/1{{"challenge":"{challenge}","player":"{guest.id}"}}'
    body = {"player": guest.id, "public_key": public, "challenge": challenge}
    body["sig"] = key.sign(message.encode()).signature.hex()
    back = holding(callers, site, await stranger.post("/v1/sessions/key", body, 201))

    assert await back.get("/v1/me") == await guest.get("/v1/me")


async def test_a_challenge_is_good_once_and_for_ten_minutes(site, callers):
    member, stranger = (
        await callers.sign_up(site, public_key=PHONE.public_key),
        callers.stranger(site),
    )
    shared, late = [await proof(stranger, PHONE, member.id) | {"player": member.id} for _ in "ab"]

    site.time.ms += 599_999
    answers = await asyncio.gather(
        *(stranger.post("/v1/sessions/key", shared, None) for _ in "abcd")
    )
    site.time.ms += 1

    assert sorted(answer.get("code", "") for answer in answers) == ["", *["bad_challenge"] * 3]
    assert (await stranger.post("/v1/sessions/key", late, 403))["code"] == "bad_challenge"


async def test_naming_anothers_key_neither_locks_them_out_nor_lets_anybody_in(plain_site, callers):
    site, stranger = plain_site, callers.stranger(plain_site)
    before = await callers.sign_up(site, public_key=PHONE.public_key)
    holder = await callers.sign_up(site, public_key=PHONE.public_key)
    await callers.sign_up(site, public_key=PHONE.public_key)

    assert (await sign_in_by_key(callers, site, PHONE, holder.id)).id == holder.id
    diverted = await proof(stranger, PHONE, holder.id) | {"player": before.id}
    assert (await stranger.post("/v1/sessions/key", diverted, 403))["code"] == "bad_signature"
    assert (await sign_in_by_key(callers, site, LAPTOP, holder.id, 403))["code"] == "unknown_key"


async def test_adding_a_key_needs_proof_of_holding_it(plain_site, callers):
    member = await callers.sign_up(plain_site)
    forged = await proof(member, PHONE, member.id) | {"public_key": LAPTOP.public_key}
    made_up = {"challenge": "0" * 64, "sig": LAPTOP.sign_challenge(member.id, "0" * 64)}

    assert (await member.post("/v1/me/keys", forged, 403))["code"] == "bad_signature"
    assert (await member.post("/v1/me/keys", forged | made_up, 403))["code"] == "bad_challenge"
    true = await proof(member, LAPTOP, member.id)
    added, again = [await member.post("/v1/me/keys", true, 201) for _ in "ab"]

    assert [held["id"] for held in (await member.get("/v1/me/credentials"))["items"]] == [
        added["id"]
    ]
    assert again["id"] == added["id"]


async def test_seats_are_taken_with_the_devices_key_or_else_the_first(plain_site, callers):
    phone = await callers.sign_up(plain_site, public_key=PHONE.public_key)
    await phone.post("/v1/me/keys", await proof(phone, LAPTOP, phone.id), 201)
    laptop = await sign_in_by_key(callers, plain_site, LAPTOP, phone.id)
    by_words = await phone.post("/v1/sessions/four-words", await four_words(phone), 201)

    for device, key in (
        (phone, PHONE),
        (laptop, LAPTOP),
        (holding(callers, plain_site, by_words), PHONE),
    ):
        match = await device.create("chess", custody="player")
        assert (await device.entries(match))[1]["event"]["data"]["key"] == key.public_key


async def test_removing_a_key_puts_its_device_out_and_the_last_cannot_be_removed(site, callers):
    phone = await callers.sign_up(site, public_key=PHONE.public_key)
    (lost,) = (await phone.get("/v1/me/credentials"))["items"]
    kept = await phone.post("/v1/me/keys", await proof(phone, LAPTOP, phone.id), 201)
    laptop, socket = await sign_in_by_key(callers, site, LAPTOP, phone.id), await phone.socket()

    await delete(laptop, f"/v1/me/credentials/{lost['id']}")

    assert await turned_out(socket) == ("unauthorized", 1008)
    await sign_in_by_key(callers, site, PHONE, phone.id, 403)
    await delete(laptop, f"/v1/me/credentials/{lost['id']}", 404)
    last = await delete(laptop, f"/v1/me/credentials/{kept['id']}", 409)
    assert last["code"] == "last_credential"


async def test_a_member_has_at_most_twenty_credentials(plain_site, callers):
    member = await callers.sign_up(plain_site)
    for number in range(20):
        await member.post("/v1/me/keys", await proof(member, player_key(number), member.id), 201)

    refusal = await member.post("/v1/me/keys", await proof(member, player_key(20), member.id), 422)

    assert refusal["code"] == "too_many_credentials"

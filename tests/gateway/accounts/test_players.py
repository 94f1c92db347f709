import asyncio

import pytest

from domain import members
from domain.time_controls import DAY_MS


async def test_a_token_signs_its_player_in_and_is_stored_only_as_a_hash(site, callers):
    player = await callers.sign_up(site, name="  Ünïcode   player ", public_key="AB" * 32)

    assert await player.get("/v1/me") == {
        "player": {"id": player.id, "name": "Ünïcode player"},
        "public_key": "ab" * 32,
    }
    rows = await site.services.store.query("SELECT * FROM tokens")
    assert player.token not in repr([dict(row) for row in rows])


async def test_no_name_makes_a_guest_whose_matches_are_unrated(plain_site, callers):
    guest = await callers.sign_up(plain_site, name=None)

    match = await guest.create("chess")

    assert match["seats"][0]["player"]["name"] is None
    assert (match["rated"], match["unrated_because"]) == (False, "unnamed")


async def test_one_of_many_claims_to_a_name_stands_whatever_its_case_or_form(site, callers):
    spellings = ["Café 1", "CAFÉ 1", "cafe\u0301 1", "ｃａｆé  １"] * 3
    stranger = callers.stranger(site)

    answers = await asyncio.gather(
        *(stranger.post("/v1/players", {"name": n}, None) for n in spellings)
    )

    assert sorted(answer.get("code", "") for answer in answers) == ["", *["name_taken"] * 11]
    assert len(await site.services.store.query("SELECT * FROM tokens")) == 1


@pytest.mark.parametrize("name", ["", "   ", "x" * 41, "a\x00b", "a\u202eb", "\u3164", "\ufe0f"])
async def test_a_name_that_cannot_be_shown_is_refused(plain_site, callers, name):
    refusal = await callers.stranger(plain_site).post("/v1/players", {"name": name}, 422)

    assert refusal["code"] == "bad_name"


async def test_a_token_lasts_thirty_days_from_its_last_use(site, callers):
    player = await callers.sign_up(site)
    for _ in range(2):
        site.time.ms += 29 * DAY_MS
        await player.get("/v1/me")

    site.time.ms += 30 * DAY_MS

    assert (await player.get("/v1/me", 401))["code"] == "unauthorized"


async def test_a_name_stays_its_members_when_a_new_bot_is_given_it(site, callers, monkeypatch):
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr(members, "BOTS", ())
        member = await callers.sign_up(site, name="Hard Bot")

    assert (await site.services.players.called("hard bot")).id == member.id
    assert (await site.services.players.called("easy bot")).bot == "grade-2"

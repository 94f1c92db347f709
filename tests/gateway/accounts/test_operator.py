import re

from domain.time_controls import DAY_MS
from tests.support.accounts import Browser, give_ruling, set_site, sign_in_by_key, turned_out
from tests.support.asking import delete, put
from tests.support.playing import player_key
from tests.support.sites import running_site

SETTINGS = "/v1/operator/settings"


async def test_the_token_is_made_at_first_start_and_opens_nothing_by_itself(plain_site, callers):
    path, stranger = plain_site.settings.operator_token_path, callers.stranger(plain_site)
    member = await callers.sign_up(plain_site)

    assert path.stat().st_mode & 0o077 == 0
    await stranger.request(
        "GET", SETTINGS, 401, {"Authorization": f"Bearer {path.read_text().strip()}"}
    )
    for wrong in ("", member.token):
        refusal = await stranger.post("/v1/operator/session", {"token": wrong}, 403)
        assert refusal["code"] == "wrong_token"


async def test_a_session_lasts_one_day_however_much_it_is_used(plain_site, callers):
    operator = await callers.operator(plain_site)

    plain_site.time.ms += DAY_MS - 1
    await operator.get(SETTINGS)
    plain_site.time.ms += 1

    await operator.get(SETTINGS, 401)


async def test_signing_out_or_a_new_token_ends_a_session(default_settings, callers):
    async with running_site(default_settings) as site:
        leaving, staying = await callers.operator(site), await callers.operator(site)
        await delete(leaving, "/v1/operator/session")
        await leaving.get(SETTINGS, 401)
        await staying.get(SETTINGS)

    default_settings.operator_token_path.unlink()

    async with running_site(default_settings, site.time) as site:
        await staying.at(site).get(SETTINGS, 401)
        await (await callers.operator(site)).get(SETTINGS)


async def test_no_member_can_use_any_of_the_operators_routes(plain_site, callers):
    member = await callers.sign_up(plain_site)
    routes = [
        (method, re.sub(r"{\w+}", member.id, path))
        for path, methods in (await member.get("/openapi.json"))["paths"].items()
        for method, operation in methods.items()
        if path.startswith("/v1/operator/") and operation["security"]
    ]

    assert len(routes) >= 10
    for route in routes:
        assert (await member.request(*route, 403)).json()["code"] == "operator_only"


async def test_the_operator_may_look_on_but_is_no_player(plain_site, callers):
    *_, match = await callers.seated(plain_site)
    operator = await callers.operator(plain_site)
    socket = await operator.socket(greet=False)
    await socket.send("hello", token=operator.token)

    assert (await operator.view(match))["you"] == []
    assert (await operator.create(status=403))["code"] == "no_player"
    await operator.get("/v1/me", 403)
    assert await turned_out(socket) == ("no_player", 1008)


async def test_one_browser_can_be_both_a_member_and_the_operator(plain_site):
    token = plain_site.settings.operator_token_path.read_text()
    async with Browser(plain_site) as browser:
        await browser.post("/v1/players", json={"name": "both", "cookie": True})
        await browser.post("/v1/operator/session", json={"token": token, "cookie": True})

        assert (await browser.patch(SETTINGS, json={"notice": "Hello."})).status_code == 200
        await browser.delete("/v1/operator/session")

        assert (await browser.get(SETTINGS)).status_code == 403
        assert (await browser.player())["name"] == "both"


async def test_a_suspended_member_is_put_out_everywhere_until_reinstated(settings, callers):
    async with running_site(settings) as here, running_site(settings, here.time) as there:
        key, operator = player_key(0), await callers.operator(here)
        member = await callers.sign_up(there, public_key=key.public_key)
        socket, path = await member.socket(), f"/v1/operator/suspensions/{member.id}"

        await put(operator, path, {"reason": "Spam."})

        assert await turned_out(socket) == ("suspended", 1008)
        assert (await member.get("/v1/me", 403))["reason"] == "Spam."
        assert (await sign_in_by_key(callers, there, key, member.id, 403))["code"] == "suspended"
        await delete(operator, path)
        await member.at(here).get("/v1/me")


async def test_a_voided_result_leaves_the_ladder_and_its_record_stays(plain_site, callers):
    white, black, match = await callers.seated(plain_site, "chess")
    operator = await callers.operator(plain_site)
    match = await black.move(await white.move(match, "e4"), "e5")
    assert (await give_ruling(operator, match, "void", 409))["code"] == "no_result"
    ended = await black.send(match, "resign")
    record = await white.entries(match)
    assert (await white.get("/v1/ladders/chess", min_position=ended["position"]))["items"]

    voided = await give_ruling(operator, match, "void", reason="An engine played.")
    await plain_site.project()

    assert voided["voided"] == "An engine played."
    assert (await white.get("/v1/ladders/chess", min_position=voided["position"]))["items"] == []
    assert await white.entries(match) == record


async def test_an_unlisted_match_is_in_no_strangers_list_until_it_is_put_back(plain_site, callers):
    *_, match = await callers.seated(plain_site)
    operator, onlooker = await callers.operator(plain_site), await callers.sign_up(plain_site)

    for ruling, listed in (("unlist", 0), ("relist", 1)):
        position = (await give_ruling(operator, match, ruling))["position"]
        assert len((await onlooker.get("/v1/matches", min_position=position))["items"]) == listed


async def test_each_act_is_listed_with_who_did_it(site, callers):
    member, _, match = await callers.seated(site)
    operator = await callers.operator(site)
    await member.post("/v1/me/invites", {}, 201)
    invite = await operator.post("/v1/operator/invites", {}, 201)
    await delete(operator, f"/v1/operator/invites/{invite['id']}")
    await put(operator, f"/v1/operator/suspensions/{member.id}", {"reason": "Spam."})
    await delete(operator, f"/v1/operator/suspensions/{member.id}")
    for ruling, unlisted in (("unlist", True), ("unlist", True), ("relist", False)):
        assert (await give_ruling(operator, match, ruling))["unlisted"] == unlisted
    await set_site(operator, running_limit=3, maintenance=True)
    position = (await set_site(operator, running_limit=3, maintenance=False))["position"]

    page = await operator.get("/v1/operator/acts", sort="position:asc", min_position=position)

    assert [act["type"] for act in page["items"]] == [
        *("operator_signed_in", "invite_made", "invite_revoked"),
        *("member_suspended", "member_reinstated", "match_unlisted", "match_relisted"),
        *("settings_changed", "maintenance_began", "maintenance_ended"),
    ]
    assert {act["by"] for act in page["items"]} == {"token"}
    assert page["items"][3]["data"] == {"player": member.id, "reason": "Spam."}


async def test_the_sanctions_in_force_are_listed_until_they_are_lifted(site, callers):
    host, guest, match = await callers.seated(site)
    await guest.send(match, "resign")
    operator = await callers.operator(site)
    for member in (host, guest):
        await put(operator, f"/v1/operator/suspensions/{member.id}", {"reason": "Rude."})
    for ruling in ("unlist", "void", "relist"):
        await give_ruling(operator, match, ruling, reason=f"To {ruling}.")
    lifted = await delete(operator, f"/v1/operator/suspensions/{host.id}")

    page = await operator.get("/v1/operator/sanctions", min_position=lifted["position"])

    assert [(s["kind"], s["match"] or s["player"]["id"], s["reason"]) for s in page["items"]] == [
        ("voided", match["id"], "To void."),
        ("suspended", guest.id, "Rude."),
    ]


async def test_the_operator_sees_how_far_each_read_model_has_got(plain_site, callers):
    operator = await callers.operator(plain_site)
    await plain_site.project()

    page = await operator.get("/v1/operator/projections")

    assert page["position"] == await plain_site.services.store.position() > 0
    assert {item["name"]: (item["position"], item["lag"]) for item in page["items"]} == {
        projection.name: (page["position"], 0) for projection in plain_site.services.projections
    }

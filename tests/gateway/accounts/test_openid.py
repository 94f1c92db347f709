import pytest
from joserfc.jwk import RSAKey

from tests.support.accounts import Browser, four_words, set_site
from tests.support.provider import ADDRESS, Provider
from tests.support.sites import changed, running_site

AS_OPERATOR = "/v1/operator/session/openid"


@pytest.fixture
def provider():
    with Provider() as provider:
        yield provider


@pytest.fixture
async def site(request, provider):
    settings = request.getfixturevalue(f"{getattr(request, 'param', 'default')}_settings")
    settings = changed(settings, operator_openid="Chief@example.org", **provider.settings)
    async with running_site(settings) as site:
        yield site


@pytest.fixture
async def browser(site):
    async with Browser(site) as browser:
        yield browser


on_both_databases = pytest.mark.parametrize("site", ["default", "production"], indirect=True)


async def addresses(site):
    rows = await site.services.store.query("SELECT address FROM identities")
    return [row["address"] for row in rows if row["address"]]


def refusal(answer):
    assert not any(c.startswith("scoresheet=") for c in answer.headers.get_list("set-cookie"))
    return answer.status_code, answer.json()["code"]


@on_both_databases
async def test_the_first_trip_signs_up_and_the_next_signs_the_same_member_in(
    site, provider, browser
):
    back = await browser.by_openid(name="newcomer", return_to="/play?game=go")

    assert (back.status_code, back.headers["location"]) == (303, "/play?game=go")
    assert list(browser.cookies) == ["scoresheet"]
    provider.person["email"] = "moved@example.org"
    async with Browser(site) as another:
        await another.by_openid(name="ignored")
        assert await another.player() == await browser.player()
    assert (await browser.player())["name"] == "newcomer"
    (held,) = (await browser.get("/v1/me/credentials")).json()["items"]
    assert (held["kind"], held["address"]) == ("openid", "moved@example.org")


async def test_an_address_is_not_an_identity(site, provider, browser):
    await browser.by_openid()
    first = await browser.player()

    provider.person["sub"] = "somebody who was given the address later"
    await browser.by_openid()

    assert (await browser.player())["id"] != first["id"]


async def test_an_address_that_is_not_in_the_id_token_is_asked_for(site, provider, browser):
    provider.tampering = {"email": None, "email_verified": None}

    await browser.by_openid()

    assert await addresses(site) == [ADDRESS]


@pytest.mark.parametrize(
    ("claims", "code"),
    [
        ({"email_verified": False}, "address_unverified"),
        ({"email_verified": "false"}, "address_unverified"),
        ({"email_verified": None}, "address_unverified"),
        ({"nonce": "another"}, "openid_refused"),
        ({"nonce": None}, "openid_refused"),
        ({"aud": "another-site"}, "openid_refused"),
        ({"iss": "https://elsewhere.example"}, "openid_refused"),
        ({"exp": 1}, "openid_refused"),
    ],
)
async def test_an_id_token_must_be_fresh_ours_and_for_a_verified_address(
    site, provider, browser, claims, code
):
    provider.tampering = claims

    assert refusal(await browser.by_openid()) == (403, code)
    assert await addresses(site) == []


async def test_an_id_token_must_be_signed_by_the_provider(provider, browser):
    provider.signing_key = RSAKey.generate_key(2048)

    assert refusal(await browser.by_openid()) == (403, "openid_refused")


async def test_the_state_must_be_this_browsers_and_is_good_once(site, browser):
    back = await browser.to_provider()
    cookie = {"Cookie": f"scoresheet-openid={browser.cookies['scoresheet-openid']}"}

    async with Browser(site) as another:
        assert refusal(await another.get(back)) == (403, "bad_state")
        assert refusal(await browser.get(back.replace("state=", "state=é"))) == (403, "bad_state")
        assert (await browser.get(back)).status_code == 303
        assert refusal(await another.get(back, headers=cookie)) == (403, "bad_state")


async def test_a_code_from_another_trip_fails_its_pkce_check(browser):
    first, second = await browser.to_provider(), await browser.to_provider()

    mixed = first.partition("&")[0] + "&" + second.partition("&")[2]

    assert refusal(await browser.get(mixed)) == (403, "openid_refused")


async def test_membership_follows_the_sign_up_mode(site, browser, callers):
    operator = await callers.operator(site)
    code = (await operator.post("/v1/operator/invites", {}, 201))["code"]

    await set_site(operator, sign_up="closed")
    assert refusal(await browser.by_openid(invite=code)) == (403, "sign_up_closed")
    await set_site(operator, sign_up="invite")
    assert refusal(await browser.by_openid()) == (403, "invite_needed")
    assert await addresses(site) == []
    assert (await browser.by_openid(invite=code)).status_code == 303
    await set_site(operator, sign_up="closed")
    assert (await browser.by_openid()).status_code == 303


@on_both_databases
async def test_it_is_added_to_one_member_and_removing_it_erases_the_address(site, browser, callers):
    member, other = await callers.sign_up(site), await callers.sign_up(site)

    async def add_to(caller):
        browser.headers["Authorization"] = f"Bearer {caller.token}"
        back = await browser.to_provider("/v1/me/openid")
        del browser.headers["Authorization"]
        return await browser.get(back)

    await add_to(member)
    assert refusal(await add_to(other)) == (409, "identity_taken")
    await browser.by_openid()
    assert (await browser.player())["id"] == member.id
    (held,) = (await member.get("/v1/me/credentials"))["items"]
    await four_words(member)
    await member.request("DELETE", f"/v1/me/credentials/{held['id']}", 200)

    assert (await addresses(site), await browser.player()) == ([], None)
    assert (await add_to(other)).status_code == 303


async def test_a_listed_address_operates_the_site_even_under_maintenance(
    site, provider, browser, callers
):
    assert refusal(await browser.by_openid(AS_OPERATOR)) == (403, "operator_only")
    members_way_back = await browser.to_provider()
    await set_site(await callers.operator(site), maintenance=True)
    assert refusal(await browser.get(members_way_back)) == (503, "maintenance")

    provider.person |= {"sub": "7", "email": "chief@example.org"}
    await browser.by_openid(AS_OPERATOR)
    ended = (await browser.patch("/v1/operator/settings", json={"maintenance": False})).json()

    acts = await browser.get("/v1/operator/acts", params={"min_position": ended["position"]})
    act = acts.json()["items"][0]
    assert (act["type"], act["address"]) == ("maintenance_ended", "chief@example.org")
    async with running_site(changed(site.settings, operator_openid=None), site.time) as delisted:
        assert (await browser.get(f"{delisted.url}/v1/operator/acts")).status_code == 401


@pytest.mark.parametrize(
    "path", ["//x.example", "/\\x.example", "https://x.example", "/\t/x", "/\n"]
)
async def test_the_way_back_stays_on_this_site(browser, path):
    answer = await browser.post("/v1/sessions/openid", json={"return_to": path})

    assert refusal(answer) == (400, "invalid_field")


async def test_a_provider_that_names_another_issuer_is_not_used(provider, browser):
    provider.issuer = "https://elsewhere.example"
    assert refusal(await browser.post("/v1/sessions/openid")) == (503, "openid_away")

    provider.issuer = provider.url
    assert (await browser.by_openid()).status_code == 303


async def test_a_site_with_no_provider_says_so(plain_site, callers):
    stranger = callers.stranger(plain_site)

    assert not (await stranger.get("/v1/site"))["openid"]
    assert (await stranger.post("/v1/sessions/openid", {}, 404))["code"] == "no_openid"

from domain.bots import BOTS
from tests.support.asking import call, every_page
from tests.support.waiting import eventually


async def members(callers, site, *names):
    made = []
    for name in names:
        site.time.ms += 1
        made.append(await callers.sign_up(site, name=name))
    await site.project()
    return made


async def names(caller, path, **params):
    return [member["name"] for member in await every_page(caller, path, **params)]


async def test_the_directory_pages_through_everybody_with_a_name_bots_included(site, callers):
    long = "\ufdfa" * 40  # Each of these unfolds into eighteen letters.
    reader, *_ = await members(callers, site, "zed", None, "Ada", long, "bo")

    everyone = await names(reader, "/v1/players", limit=max(2, len(BOTS) // 2))
    assert everyone == sorted(["Ada", "bo", "zed", long, *(b.name for b in BOTS)], key=str.lower)
    people = {"bot": False, "limit": 1}
    assert await names(reader, "/v1/players", sort="name:desc", **people) == [
        long,
        "zed",
        "bo",
        "Ada",
    ]
    assert await names(reader, "/v1/players", sort="joined", **people) == ["bo", long, "Ada", "zed"]
    assert (await reader.get("/v1/players", 400, sort="age"))["code"] == "unknown_sort"
    assert (await reader.get("/v1/players", 400, cursor="x"))["code"] == "bad_cursor"


async def test_a_search_finds_any_part_of_a_name_and_has_no_wildcards(site, callers):
    reader, *_ = await members(callers, site, "100% Ann", "Joanna", "a_b!", "O'Hara")
    changed = await call(reader, "PATCH", "/v1/me/profile", {"country": "PT"})

    for search, found in {
        "ANN": ["100% Ann", "Joanna"],
        "%": ["100% Ann"],
        "_": ["a_b!"],
        "!": ["a_b!"],
        "'": ["O'Hara"],
    }.items():
        assert await names(reader, "/v1/players", search=search, bot=False) == found
    at_home = {"country": "pt", "min_position": changed["position"]}
    assert await names(reader, "/v1/players", **at_home) == ["100% Ann"]


async def test_a_name_is_completed_from_its_beginning_whatever_the_case_or_form(site, callers):
    reader, *_ = await members(callers, site, "Émile", "émilie", "Straße", "Noémi", None)

    for prefix, found in {
        "E\u0301MI": ["Émile", "émilie"],
        "ｓｔｒａｓｓ": ["Straße"],
        "mile": [],
        "%": [],
    }.items():
        assert await names(reader, "/v1/names", prefix=prefix) == found
    assert await names(reader, "/v1/names", prefix="é", limit=1) == ["Émile"]
    (bot,) = (await reader.get("/v1/names", prefix=BOTS[0].name.upper()))["items"]
    assert (bot["id"], bot["bot"], bot["online"]) == (BOTS[0].player, BOTS[0].slug, False)


async def test_those_online_are_those_with_a_socket_and_never_bots(site, callers):
    guest, bo, ada, absent = await members(callers, site, None, "Bo", "Ada", "Cy")
    await ada.create("backgammon", seats=["me", {"bot": BOTS[0].slug}])
    sockets = [await member.socket() for member in (guest, bo, ada)]

    assert await names(absent, "/v1/online", limit=1) == ["Ada", "Bo", None]
    assert (await absent.get("/v1/online", limit=1))["count"] == 3
    assert (await absent.get(f"/v1/players/{bo.id}"))["online"]

    await sockets[1].connection.close()

    async def has_gone():
        return await names(absent, "/v1/online") == ["Ada", None]

    await eventually(has_gone, "Bo to go")


async def test_a_guest_who_takes_a_name_is_found_by_it(plain_site, callers):
    (guest,) = await members(callers, plain_site, None)

    named = await call(guest, "PUT", "/v1/me/name", {"name": "Zoë"})

    assert await names(guest, "/v1/names", prefix="zo", min_position=named["position"]) == ["Zoë"]

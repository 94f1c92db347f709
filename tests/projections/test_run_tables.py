from domain.games.cube.notation import write
from domain.time_controls import DAY_MS
from tests.support.analysis import rows_of
from tests.support.asking import current
from tests.support.log import void
from tests.support.runs import DAILY, board_of, guess_word, next_day, play_word, race, today

FASTEST = "/v1/games/hidden-word/fastest"


async def fastest(site, caller, **query):
    return {
        (item["variety"], item["countdown"]): [solve["match"] for solve in item["solves"]]
        for item in (await current(site, caller, FASTEST, **query))["items"]
    }


async def points(site, caller, **query):
    page = await current(site, caller, "/v1/boards/points", game="hidden-word", **query)
    return {item["player"]["id"]: item["points"] for item in page["items"]}


def score(run):
    return run["outcome"]["score"][0]


async def test_each_variety_and_countdown_has_its_three_fastest(site, callers):
    member = await callers.sign_up(site)
    runs = [await play_word(site, member, 1, ms=ms) for ms in (40, 20, 30, 20)]
    timed = await play_word(site, member, 1, ms=5, countdown="fox")
    helped = await play_word(site, member, list="fr", level="easy", head_start=True)
    await play_word(site, member, 7, find=False)

    assert await fastest(site, member) == {
        ("en-5-classic-medium", "fox"): [timed["id"]],
        ("en-5-classic-medium", "none"): [runs[n]["id"] for n in (1, 3, 2)],
        ("fr-5-classic-easy", "none"): [helped["id"]],
    }
    (french,) = (await current(site, member, FASTEST, list="fr"))["items"]
    assert [french["solves"][0][n] for n in ("hints", "checks", "checks_allowed")] == [1, 0, 0]
    first = await current(site, member, FASTEST, limit=1)
    assert len(await fastest(site, member, cursor=first["next"])) == 2

    await void(site, runs[1])

    left = await fastest(site, member, variety="en-5-classic-medium", countdown="none")
    assert list(left.values()) == [[runs[n]["id"] for n in (3, 2, 0)]]
    assert runs[1]["id"] not in {row["match_id"] for row in await rows_of(site, "runs")}


async def test_time_to_think_counts_in_a_table_whether_or_not_the_clock_ran(plain_site, callers):
    site, member = plain_site, await callers.sign_up(plain_site)

    async def solved(*steps):
        run = await member.create("sudoku", settings={"size": 4})
        for step in steps:
            if isinstance(step, int):
                await site.pass_time(step)
            else:
                run = (await member.send(run, step))["match"]
        await member.move(run, f"answer {(await board_of(site, run)).grid.answer}")

    await solved(60_000)
    await solved("check", 1000, "pause", 20_000, "resume", 1000, "pause", 28_000, "resume")
    await solved(2000, "check", 30_000)

    (table,) = (await current(site, member, "/v1/games/sudoku/fastest"))["items"]
    assert [solve["elapsed_ms"] for solve in table["solves"]] == [0, 2000, 30_000]
    await solved("check", 40_000)
    (table,) = (await current(site, member, "/v1/games/sudoku/fastest"))["items"]
    assert [solve["elapsed_ms"] for solve in table["solves"]] == [0, 2000, 30_000]
    (table,) = (await member.get("/v1/games/sudoku/fastest", by="total_ms"))["items"]
    times = [(solve["total_ms"], solve["elapsed_ms"]) for solve in table["solves"]]
    assert times == [(32_000, 30_000), (40_000, 40_000), (50_000, 2000)]
    solves = (await current(site, member, "/v1/me/solves"))["items"]
    assert [(solve["total_ms"], solve["elapsed_ms"]) for solve in solves[:2]] == times[1::-1]


async def test_an_inspection_is_not_counted_in_a_table_but_a_pause_after_it_is(plain_site, callers):
    site, member = plain_site, await callers.sign_up(plain_site)
    run = await member.create("cube", settings={"size": 2, "level": "easy"})
    for ms, kind in ((16_000, "pause"), (4000, "resume")):
        await site.pass_time(ms)
        run = (await member.send(run, kind))["match"]
    scramble = (await board_of(site, run)).scramble
    await member.move(run, write([turn.inverse() for turn in reversed(scramble)], 2))

    (solve,) = (await current(site, member, "/v1/me/solves"))["items"]
    assert (solve["total_ms"], solve["elapsed_ms"]) == (5000, 1000)


async def test_a_solve_whose_answer_could_be_known_is_in_no_fastest_table(plain_site, callers):
    site = plain_site
    one, two, three = [await callers.sign_up(site) for _ in range(3)]
    fair = await play_word(site, one, 1, ms=9000, **DAILY)
    await play_word(site, one, **DAILY)
    overnight = await two.create("hidden-word", settings=DAILY)
    await next_day(site)
    await guess_word(site, two, overnight)
    await play_word(site, three, day=today(site, -1))

    assert list((await fastest(site, one)).values()) == [[fair["id"]]]
    solves = (await current(site, one, "/v1/me/solves"))["items"]
    assert sorted((solve["attempt"], solve["ranked"]) for solve in solves) == [
        (1, True),
        (2, False),
    ]


async def test_points_count_each_puzzle_once_at_its_best_in_each_period(site, callers):
    member, day = await callers.sign_up(site), today(site)
    await play_word(site, member, 5, **DAILY)
    best = await play_word(site, member, **DAILY)
    await play_word(site, member, 3, **DAILY)
    lost = await play_word(site, member, 7, find=False, list="de")
    await site.pass_time(10 * DAY_MS)
    again = await play_word(site, member, 4, day=day)

    assert await points(site, member) == {member.id: score(best) + score(lost)}
    assert await points(site, member, list="en") == {member.id: score(best)}
    assert await points(site, member, period="month") == {member.id: score(again)}
    assert await points(site, member, period=day[:7], list="en") == {member.id: score(best)}

    await void(site, best)

    assert (await points(site, member, list="en"))[member.id] < score(best)


async def test_both_finishes_of_a_race_are_ordinary_solves(site, callers):
    host, guest = await callers.sign_up(site), await callers.sign_up(site)
    match = await guess_word(site, guest, await race(site, host, guest), ms=1000)
    match = await guess_word(site, host, match, ms=2000)

    (table,) = (await current(site, host, FASTEST))["items"]
    (solve,) = (await current(site, guest, "/v1/me/solves"))["items"]

    assert [(row["player"]["id"], row["elapsed_ms"]) for row in table["solves"]] == [
        (guest.id, 1000),
        (host.id, 3000),
    ]
    assert (solve["race"], solve["ended_at"]) == (True, site.time.ms - 2000)
    assert await points(site, host) == dict(
        zip((host.id, guest.id), match["outcome"]["score"], strict=True)
    )


async def test_own_solves_come_newest_first_in_pages(site, callers):
    member, other = await callers.sign_up(site), await callers.sign_up(site)
    runs = [await play_word(site, member, ms=1) for _ in range(3)]
    await play_word(site, other)
    await member.send(await member.create("hidden-word"), "resign")

    first = await current(site, member, "/v1/me/solves", limit=2, game="hidden-word")
    rest = await member.get("/v1/me/solves", cursor=first["next"])

    assert [s["match"] for s in first["items"] + rest["items"]] == [r["id"] for r in runs[::-1]]


async def test_kept_runs_are_those_not_over_with_the_latest_touched_first(plain_site, callers):
    site, member = plain_site, await callers.sign_up(plain_site)
    older = await member.create("hidden-word", settings=DAILY)
    await play_word(site, member)
    await play_word(site, member, 1, find=False, countdown="rabbit")
    newer = await play_word(site, member, 1, ms=61_000, find=False)
    await member.send(await guess_word(site, member, older, 2, ms=700, find=False), "pause")

    kept = (await member.get("/v1/me/runs"))["items"]

    assert [(item["match"], item["day"]) for item in kept] == [
        (older["id"], today(site)),
        (newer["id"], None),
    ]
    assert [kept[0]["run"][n] for n in ("status", "entries", "elapsed_ms")] == ["paused", 2, 700]


async def test_each_bad_request_is_refused_by_name(plain_site, callers):
    member = await callers.sign_up(plain_site)
    for path, query, status, code in (
        ("games/chess/fastest", {}, 404, "not_a_puzzle"),
        ("games/hidden-word/fastest", {"list": "xx"}, 400, "invalid_field"),
        ("boards/points", {"list": "en"}, 400, "missing_field"),
        ("me/solves", {"game": "nothing"}, 404, "unknown_game"),
    ):
        assert (await member.get(f"/v1/{path}", status, **query))["code"] == code, path

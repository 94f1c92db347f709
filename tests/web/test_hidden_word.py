"""The hidden word and its daily page. The site is in this process, so the secret can be read."""

from datetime import date

import pytest_asyncio
from playwright.async_api import expect

from commands.runs.calendar import close_days
from domain.time_controls import DAY_MS
from domain.words.kana import KANA
from scoresheet.settings import Settings
from tests.support.browsers import MARKUP
from tests.support.runs import board_of, next_day, today
from tests.support.sites import Time, running_site


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def site(tmp_path_factory):
    data = tmp_path_factory.mktemp("words") / "data"
    settings = Settings(data=data, no_rate_limits=True, launch_date=date(2026, 11, 30))
    # Each day since the launch takes a while to close. These two are in different months.
    time = Time()
    time.ms -= 23 * DAY_MS
    async with running_site(settings, time) as site:
        await close_past_days(site)
        yield site


async def close_past_days(site):
    """Or else the first page to ask would wait for it."""
    await close_days(site.services.streams, site.services.catalogue, site.time())


@pytest_asyncio.fixture(loop_scope="session")
async def ann(newcomer, site):
    return await (await newcomer(site.url)).arrive()


async def begin(person, site, **settings):
    run = await person.api("POST", "/v1/matches", {"game": "hidden-word", "settings": settings})
    await person.open_match(run["id"])
    return await board_of(site, run)


async def kept_board(person, site):
    await person.at_a_board()
    await site.project()
    [kept] = (await person.api("GET", "/v1/me/runs"))["items"]
    return await board_of(site, {"id": kept["match"]})


def misses(board):
    """Words that are not hidden."""
    return (w for w in board.word_list.answers(board.settings.length) if w not in board.words)


async def click(person, keys):
    for key in keys:
        await person.page.locator(f"[data-letter='{key}']").click()


async def type_in(person, *words):
    await person.page.keyboard.type("".join(f"{word}\n" for word in words))


def rows(person, kind=":has(.hit, .near, .kin, .miss)"):
    return person.page.locator(f".table .word-grid:first-child .word-row{kind}")


async def test_the_daily_word_is_played_by_clicking_and_joins_the_tables(newcomer, site):
    ann = await (await newcomer(site.url)).arrive(MARKUP)
    await ann.page.get_by_role("link", name="Daily", exact=True).click()
    await ann.sees("No finds to show.")
    assert (await ann.api("GET", "/v1/me/runs"))["items"] == []
    await ann.screenshots("daily-before")
    await ann.button("Play").click()
    board = await kept_board(ann, site)
    [secret], miss = board.words, next(misses(board))

    await click(ann, "zzz↵")
    await ann.sees("The word has 5 letters.")
    await click(ann, "zzz↵")
    await ann.sees("That is not in the word list.")
    await expect(rows(ann, ".current")).to_have_text("ZZZZZ")
    await click(ann, f"⌫⌫⌫⌫⌫{miss}↵")
    await expect(rows(ann)).to_have_text([miss.upper()])
    await ann.page.reload()
    await ann.at_a_board()
    await site.pass_time(42_000)
    await click(ann, secret[:2])
    await ann.screenshots("daily")
    await click(ann, f"{secret[2:]}↵")

    said = "; ".join(f"{letter} in place" for letter in secret)
    await expect(ann.page.get_by_role("img", name=said)).to_be_visible()
    await expect(ann.region("The day's fastest")).to_contain_text(f"1{MARKUP}2 guesses")
    await expect(ann.region("The day's fastest")).to_contain_text("0:42.0")
    await ann.sees("Streak1Best streak1")
    await ann.screenshots("daily-found")
    await ann.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    await ann.button("Share the result").click()
    await ann.sees("Copied")
    assert (await ann.page.evaluate("navigator.clipboard.readText()")).endswith("\n🟩🟩🟩🟩🟩")

    day = today(site)
    await next_day(site)
    await close_past_days(site)
    await ann.visit("/daily")
    await ann.page.get_by_role("switch", name="Show the words").check()
    await ann.region("Archive").get_by_role("link", name=secret).click()
    await expect(rows(ann)).to_have_text([miss.upper(), secret.upper()])
    assert f"day={day}" in ann.page.url


async def test_an_earlier_day_of_another_list_is_lost_and_tried_again(ann, site):
    await ann.visit("/daily?list=pop&length=7")
    await ann.page.get_by_label("Words", exact=True).select_option(label="German")
    await expect(ann.page.get_by_role("radio", name="5")).to_be_checked()
    await ann.settled()
    await ann.button("The month before").click()
    await ann.region("Archive").get_by_role("link", name="30", exact=True).click()
    await ann.sees("no place and no streak")
    await ann.button("Play").press("Enter")
    board = await kept_board(ann, site)
    word = next(word for word in misses(board) if "ü" in word)

    await type_in(ann, *[word.replace("ü", 'u"')] * board.rows_allowed)

    await expect(rows(ann)).to_have_text([word.upper()] * board.rows_allowed)
    await ann.sees("Out of guesses")
    await expect(ann.page.get_by_title("The hidden word")).to_have_text(board.words[0].upper())
    await ann.screenshots("daily-missed")
    await ann.button("Try again").click()
    await expect(rows(ann)).to_have_count(0)

    ann.allow("404.*/v1/daily/")
    await ann.visit("/daily?day=2020-01-01")
    await expect(ann.page.get_by_role("alert")).to_contain_text("2026-11-30")


async def test_kana_are_typed_as_romaji_or_clicked_with_their_marks(newcomer, site):
    ann = await (await newcomer(site.url, locale="ja-JP")).arrive()
    spelt = ["がっこう", "しんぶん", "しゃしん", "ぱそこん"]
    # A grid whose word has been found takes no more rows.
    while set((await begin(ann, site, list="ja", length=4, mode="two-words")).words) & set(spelt):
        pass

    await ann.page.keyboard.type("gakk")
    await expect(rows(ann, ".current")).to_have_text("がっK")
    await type_in(ann, "ou", "shimbun")
    await click(ann, "しや小しん↵は゜そこん↵")

    await expect(rows(ann, ":not(.free):has(.hit, .near, .kin, .miss)")).to_have_count(4)
    state = (await ann.view(await ann.at_a_match()))["state"]
    guesses = [row["guess"] for row in state["rows"] if not row.get("free")]
    assert guesses == spelt
    await ann.sees(state["attribution"])
    await ann.screenshots("kana")


SPELT = {
    "ja": {
        "kyouto": "きょうと",
        "matcha": "まっちゃ",
        "maccha": "まっちゃ",
        "tizu": "ちず",
        "konnnyaku": "こんにゃく",
        "kin'youbi": "きんようび",
        "kanji": "かんじ",
        "RA-MEN": "らーめん",
        "pa-thi-": "ぱーてぃー",
        "fairu": "ふぁいる",
        "tuduku": "つづく",
        "kixtute": "きって",
        "kt1a": "た",
        "カメラ": "かめら",
    },
    "fr": {"Élève": "eleve", "cœur": "coeur", "ça-va": "cava"},
    "de": {'Ba"r': "bär", "Tür": "tür", "café": "cafe"},
    "en": {"Tür 1": "tur"},
}
SPELL = """async (lists) => {
    const { NO_DRAFT, finished, spelt } = await import("/static/boards/words/spelling.js");
    const spell = (list, keys) =>
        finished([...keys].reduce((draft, key) => spelt(list, draft, key) ?? draft, NO_DRAFT));
    const each = (object, f) => Object.fromEntries(Object.keys(object).map((key) => [key, f(key)]));
    return each(lists, (list) => each(lists[list], (keys) => spell(list, keys)));
}"""
REACH = """async () => {
    const { KANA_ROWS, changed } = await import("/static/boards/words/kana.js");
    const keys = [...KANA_ROWS.join("").replaceAll(" ", "")];
    return keys.flatMap((kana) => [kana, ...[..."゛゜小"].map((how) => changed(kana, how))]);
}"""


async def test_keys_are_spelt_as_each_list_spells(ann):
    assert await ann.page.evaluate(SPELL, SPELT) == SPELT
    assert set(KANA) - set(await ann.page.evaluate(REACH)) == set("ゐゑ")


async def test_four_words_share_their_guesses_and_each_shows_its_clue(ann, site):
    settings = {"list": "pop", "length": 6, "mode": "four-words", "level": "easy"}
    board = await begin(ann, site, head_start=True, **settings)
    await ann.sees("Not in the word:")

    await type_in(ann, next(misses(board)), board.words[1])

    await expect(ann.page.locator(".word-grid.found")).to_have_accessible_name("Word 2")
    await expect(ann.page.locator(".word-caption")).to_have_text(board.setting.sealed["categories"])
    await ann.screenshots("four-words")
    await type_in(ann, board.words[0], *board.words[2:])
    await expect(ann.page.locator(".result h2")).to_have_text("Solved")


async def test_backwards_says_which_rule_a_guess_breaks(ann, site):
    board = await begin(ann, site, list="fr", mode="backwards")
    miss = next(misses(board))

    await type_in(ann, miss, miss)

    await ann.sees("each guess must be new")
    await ann.screenshots("backwards")


async def test_a_race_by_link_shows_the_rivals_marks_and_not_their_letters(ann, newcomer, site):
    bob = await (await newcomer(site.url)).arrive("<b>Bob</b>")
    await ann.visit("/games/hidden-word")
    await ann.button("Race a friend").click()
    await ann.screenshots("word-setup")
    match = await ann.start()
    await bob.page.goto(await ann.page.get_by_label("The link to the seat").input_value())
    await bob.at_a_match()
    await ann.sees("Ready to race?")
    await ann.screenshots("race-ready")
    board = await board_of(site, {"id": match})

    for person in (ann, bob):
        await person.button("Start").click()
        await person.sees("Give up")
    await click(bob, f"{next(misses(board))}↵")
    await ann.sees("The board of <b>Bob</b>")
    await expect(ann.page.locator(".rival .word-cell:is(.hit, .near, .miss)")).to_have_text(
        [""] * 5
    )
    await site.pass_time(9_000)
    await click(bob, f"{board.words[0]}↵")
    await bob.sees("The result comes when")
    await ann.screenshots("race")
    await site.pass_time(1_000)
    await click(ann, f"{board.words[0]}↵")

    for person in (ann, bob):
        await person.sees("The faster solve")
        await expect(person.page.locator(".result h2")).to_contain_text("<b>Bob</b>")
    await expect(ann.page.locator(".plies")).to_contain_text(next(misses(board)))
    await ann.screenshots("race-over")
    await site.project()
    await ann.visit("/games/hidden-word")
    await expect(ann.region("Fastest")).to_contain_text("<b>Bob</b>0:09.0")
    await expect(ann.region("Points")).to_contain_text("<b>Bob</b>")
    await ann.screenshots("word-game")

import re

from gateway.web.files import FOLDER


def gaps(phrase):
    return set(re.findall(r"{(\w+)}", str(phrase)))


async def test_both_languages_have_the_same_phrases_with_the_same_gaps(ann):
    areas = sorted(path.name for path in (FOLDER / "phrases").glob("*.js"))
    assert "common.js" in areas
    for area in areas:
        read = "async (area) => (await import(`/static/phrases/${area}`)).t.languages"
        book = await ann.page.evaluate(read, area)

        assert book["en"].keys() == book["ja"].keys(), area
        for key, phrase in book["en"].items():
            assert gaps(phrase) == gaps(book["ja"][key]), (area, key)


async def test_a_japanese_browser_is_spoken_to_in_japanese(newcomer):
    person = await (await newcomer(locale="ja-JP")).arrive()

    await person.sees("三目並べ")
    assert await person.page.get_attribute("html", "lang") == "ja"

import re
from collections import defaultdict

from playwright.async_api import expect

from gateway.web.files import FOLDER


def test_no_class_is_styled_by_the_sheets_of_two_folders():
    """A sheet stays once it is loaded, so it would reach into whatever page came next."""
    folders = defaultdict(set)
    for sheet in FOLDER.rglob("*.css"):
        for name in re.findall(r"^\.([\w-]+)(?: \{|,)$", sheet.read_text(), re.MULTILINE):
            folders[name].add(sheet.parent.name)

    assert folders["match"] == {"match"}
    assert {name: found for name, found in folders.items() if len(found) > 1} == {}


async def test_a_page_that_is_reached_by_keyboard_has_no_ring_round_it(ann):
    await ann.page.get_by_role("link", name="Replay").press("Enter")

    await expect(ann.page.locator("main:focus-visible")).to_have_css("outline-style", "none")

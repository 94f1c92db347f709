import re
from collections import defaultdict

from gateway.web.files import FOLDER


def test_no_class_is_styled_by_the_sheets_of_two_folders():
    """A sheet stays once it is loaded, so it would reach into whatever page came next."""
    folders = defaultdict(set)
    for sheet in FOLDER.rglob("*.css"):
        for name in re.findall(r"^\.([\w-]+)(?: \{|,)$", sheet.read_text(), re.MULTILINE):
            folders[name].add(sheet.parent.name)

    assert folders["match"] == {"match"}
    assert {name: found for name, found in folders.items() if len(found) > 1} == {}

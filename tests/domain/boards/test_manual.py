"""The manual's table of board games is the catalogue's."""

import re
from pathlib import Path

from domain.boards.rules import BoardRules
from domain.catalogue import standard_catalogue

PAGE = Path(__file__).parents[3] / "docs" / "games" / "README.md"


def test_every_board_game_is_listed_under_its_family_with_its_default_size():
    section = PAGE.read_text().partition("## Board games")[2].partition("\n## ")[0]
    listed = [
        (slug, row.split("|")[1].strip(), int(size))
        for row in section.splitlines()
        for slug, size in re.findall(r"`([a-z0-9-]+)` (\d+)", row)
    ]

    games = [rules.game for rules in standard_catalogue() if isinstance(rules, BoardRules)]
    assert sorted(listed) == sorted((game.slug, game.family, game.size) for game in games)

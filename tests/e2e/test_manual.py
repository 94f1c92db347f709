"""The manual's commands work, and its links lead somewhere."""

import re
import shutil

import httpx
import pytest

from domain.catalogue import standard_catalogue
from scoresheet.settings import Settings
from tests.support.absent import absent
from tests.support.corpus import ROOT
from tests.support.manual import PAGES, USUAL_URL, block, blocks, pasted
from tests.support.programs import serving
from tests.support.sites import Process

# A page, something that only one of its blocks holds, and something that the block must print.
EXAMPLES = [
    ("README.md", "first_match.py", "\nVALID: Backgammon"),
    ("docs/api.md", "curl", "\nVALID: Chess"),
    ("docs/client.md", "random_bot.py", "'winners'"),
    ("docs/files.md", "imports", "1. f3 e5 2. g4 Qh4# 0-1"),
    ("docs/lrgp.md", "challenge", '"taken"'),
]
RUN_ELSEWHERE = {
    "README.md": ["make run"],
    "docs/api.md": ["openapi-python-client"],
    "docs/analysts.md": ["demo"],
    "docs/auditors.md": ["receipt.json", "disputed.json"],
    "docs/backups.md": ["restore"],
    "docs/operator.md": ["operator.token"],
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    data = tmp_path_factory.mktemp("manual") / "scoresheet-data"
    with Process(Settings(data=data, no_rate_limits=True)) as server:
        yield server


@pytest.mark.parametrize(("page", "containing", "shown"), EXAMPLES, ids=[e[0] for e in EXAMPLES])
@pytest.mark.slow
def test_the_example_does_what_its_page_says(server, page, containing, shown):
    script = block(page, "sh", containing).replace("first_match.py", f"first_match.py {USUAL_URL}")

    printed = pasted(script, server.settings.data.parent, server.url)

    assert shown in printed
    assert "null" not in printed.replace('"score": null', "")


@pytest.mark.slow
def test_a_generated_client_has_every_route_and_moves(server, tmp_path):
    if not shutil.which("openapi-python-client"):
        absent("openapi-python-client is not on the PATH")
    program = block("docs/api.md", "python", "scoresheet_client").replace(USUAL_URL, server.url)
    (tmp_path / "move.py").write_text(program)
    script = block("docs/api.md", "sh", "openapi-python-client") + ".venv/bin/python move.py"

    printed = pasted(f"exec 2>&1\n{script}", tmp_path, server.url)

    assert "Unable to" not in printed
    assert "will not be generated" not in printed
    assert printed.endswith("/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1\n")


@pytest.mark.slow
def test_make_run_serves_the_browser_client(tmp_path):
    if not (ROOT / ".venv" / "installed").exists():
        absent("make has not installed .venv")
    # With --old-file, make installs nothing under the running tests.
    make = 'exec make --silent --no-print-directory --old-file .venv/installed run ARGS="$*"'

    with serving(["sh", "-c", make, "sh", "--data", tmp_path], cwd=ROOT) as url:
        assert "<script" in httpx.get(url, trust_env=False).text


def test_the_board_in_the_guide_to_adding_a_game_plays():
    exec(block("docs/games/adding.md", "python", "drop-four"), example := {})

    assert sorted(example["replies"]) == list("abcdefg")


def test_no_page_has_commands_that_no_test_runs():
    """A pattern to fill in, or a command that needs another machine, is fenced as `text`."""
    run = [(page, containing) for page, containing, _ in EXAMPLES]
    run += [(page, each) for page, several in RUN_ELSEWHERE.items() for each in several]

    assert {each for page in PAGES for each in blocks(page, "sh")} == {
        block(page, "sh", containing) for page, containing in run
    }


def links(page):
    found = re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text())
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    for target, anchor in links(page):
        prose = re.sub(r"```.*?```", "", target.read_text(errors="replace"), flags=re.DOTALL)
        headings = re.findall(r"^#+ (.*)", prose, re.MULTILINE)
        anchors = [
            re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings
        ]
        assert anchor in ("", *anchors), f"{target}#{anchor}"


def test_every_page_is_at_most_two_links_from_the_readme():
    named = {target for target, _ in links(ROOT / "README.md")} & set(PAGES)
    beyond = {target for page in named for target, _ in links(page)}

    assert set(PAGES) - named - beyond - {ROOT / "README.md"} == set()


def test_the_index_leads_from_every_game_to_a_page_that_names_it():
    index = ROOT / "docs" / "games" / "README.md"
    pages = {
        slug: index.with_name(page)
        for row, page in re.findall(r"^\|(.*)\]\(([^)#]*)", index.read_text(), re.MULTILINE)
        for slug in re.findall(r"`([a-z0-9-]+)`", row)
    }

    assert pages.keys() == {rules.slug for rules in standard_catalogue()}
    assert [slug for slug, page in pages.items() if f"`{slug}`" not in page.read_text()] == []

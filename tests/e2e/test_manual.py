"""The manual's commands, run as a reader would run them."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.absent import absent
from tests.support.corpus import ROOT
from tests.support.sites import Process, clean_environment

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def shell_block(page, containing):
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
    (block,) = (block for block in blocks if containing in block)
    return block


@pytest.mark.parametrize(
    ("page", "containing", "programs"),
    [("README.md", "first_match.py", []), ("docs/api.md", "curl", ["curl", "jq"])],
)
def test_the_walk_through_ends_in_a_valid_record(
    default_settings, tmp_path, page, containing, programs
):
    for program in programs:
        if not shutil.which(program):
            absent(f"{program} is not installed")
    shutil.copytree(ROOT / "docs" / "examples", tmp_path / "docs" / "examples")
    with Process(default_settings) as server:
        script = (
            shell_block(page, containing)
            .replace(".venv/bin", str(Path(sys.executable).parent))
            .replace("http://127.0.0.1:8000", server.url)
            .replace("first_match.py", f"first_match.py {server.url}")
        )
        run = subprocess.run(
            ["bash", "-eo", "pipefail", "-c", script],
            cwd=tmp_path,
            env=clean_environment() | {"no_proxy": "127.0.0.1"},
            capture_output=True,
            text=True,
            timeout=120,
        )

    assert run.returncode == 0, run.stdout + run.stderr
    assert "\nVALID: " in run.stdout
    assert "null" not in run.stdout.replace('"score": null', "")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        text = (page.parent / target if target else page).read_text(errors="replace")
        headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
        anchors = [
            re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings
        ]
        assert anchor in ("", *anchors), f"{target}#{anchor}"

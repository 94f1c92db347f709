"""The manual's pages, and its examples run as a reader would run them."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.absent import absent
from tests.support.corpus import ROOT
from tests.support.sites import clean_environment

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
USUAL_URL = "http://127.0.0.1:8000"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


def block(page, language, containing):
    (found,) = (each for each in blocks(page, language) if containing in each)
    return found


def pasted(script, folder, url=USUAL_URL):
    """What these commands print in a shell in that folder, with the server at that address."""
    for program in ("curl", "jq"):
        if program in script and not shutil.which(program):
            absent(f"{program} is not installed")
    script = script.replace(".venv/bin", str(Path(sys.executable).parent))
    script = script.replace("docs/examples", str(ROOT / "docs" / "examples"))
    run = subprocess.run(
        ["bash", "-eo", "pipefail", "-c", script.replace(USUAL_URL, url)],
        cwd=folder,
        env=clean_environment() | {"no_proxy": "127.0.0.1"},
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    return run.stdout

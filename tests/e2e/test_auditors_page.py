"""The auditors' walk-through, run as a reader would run it."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.absent import absent
from tests.support.corpus import ROOT
from tests.support.sites import Process, clean_environment


def test_the_dispute_is_settled_as_the_page_says(default_settings, tmp_path):
    if not (shutil.which("curl") and shutil.which("jq")):
        absent("curl or jq is not installed")
    page = (ROOT / "docs" / "auditors.md").read_text()
    script, shown = re.search(r"```sh\n(.*?)```\n\n```text\n(.*?)```", page, re.DOTALL).groups()
    with Process(default_settings) as server:
        script = script.replace(".venv/bin", str(Path(sys.executable).parent))
        run = subprocess.run(
            ["bash", "-eo", "pipefail", "-c", script.replace("http://127.0.0.1:8000", server.url)],
            cwd=tmp_path,
            env=clean_environment() | {"no_proxy": "127.0.0.1"},
            capture_output=True,
            text=True,
            timeout=120,
        )

    assert run.returncode == 0, run.stdout + run.stderr
    assert "plays g2g4" in run.stdout
    for line in re.split(r"\n|\.\.\.|[0-9a-f-]{16,}", shown):
        assert line.strip() in run.stdout

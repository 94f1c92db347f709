"""Installs the project as a stranger would, outside the checkout, and uses it.

    python -m tests.deploy.installed {wheel,git} ...

The wheel is of the files as they stand, and `git` installs the last commit. It needs pip to reach
a package index, and so is not part of the suite.
"""

import argparse
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from tests.support.corpus import ROOT
from tests.support.programs import serving
from tests.support.sites import clean_environment

PACKAGES = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["mypy"]["packages"]
NEEDING_DATA = [
    *(("hidden-word", {"list": name}) for name in ("en", "fr", "de", "ja", "pop")),
    *((game, {"size": 7, "number": 12}) for game in ("pipes", "number-link")),
]


def environment():
    return {name: value for name, value in clean_environment().items() if name != "PYTHONPATH"}


def output_of(*command, folder):
    done = subprocess.run(command, cwd=folder, env=environment(), stdout=subprocess.PIPE, text=True)
    assert done.returncode == 0, f"{command} failed:\n{done.stdout}"
    return done.stdout


def packaged_files():
    files = (path for package in PACKAGES for path in (ROOT / package).rglob("*") if path.is_file())
    return [path.relative_to(ROOT) for path in files if "__pycache__" not in path.parts]


def install(way, folder):
    """The folder of the new environment's programs."""
    output_of(sys.executable, "-m", "venv", "venv", folder=folder)
    programs, source = folder / "venv" / "bin", f"git+{ROOT.as_uri()}"
    pip = (programs / "pip", "--quiet", "--disable-pip-version-check")
    if way == "wheel":
        # From a copy, since setuptools would pack whatever an earlier build has left in `build/`.
        for name in ("pyproject.toml", "README.md", "LICENSE", *packaged_files()):
            (folder / "copy" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / "copy" / name)
        output_of(*pip, "wheel", "--no-deps", "./copy", folder=folder)
        (source,) = folder.glob("*.whl")
    output_of(*pip, "install", "--constraint", ROOT / "constraints.txt", source, folder=folder)
    return programs


def check_no_file_is_left_behind(folder):
    (installed,) = folder.glob("venv/lib/*/site-packages")
    missing = [str(name) for name in packaged_files() if not (installed / name).exists()]
    assert not missing, f"not installed: {missing}"


def check_it_plays_and_verifies(programs, url, folder):
    output_of(programs / "python", ROOT / "docs/examples/first_match.py", url, folder=folder)
    key = (folder / "server.pub").read_text()
    output_of(programs / "scoresheet", "verify", "record.json", "--key", key, folder=folder)


def check_it_has_its_pages_words_and_levels(url):
    with httpx.Client(base_url=url, trust_env=False, timeout=60) as http:
        assert "<script" in http.get("/").raise_for_status().text
        token = http.post("/v1/players", json={}).json()["token"]
        http.headers["Authorization"] = f"Bearer {token}"
        for game, settings in NEEDING_DATA:
            http.post("/v1/matches", json={"game": game, "settings": settings}).raise_for_status()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("ways", nargs="+", choices=("wheel", "git"))
    for way in parser.parse_args().ways:
        with TemporaryDirectory() as name:
            folder = Path(name)
            programs = install(way, folder)
            check_no_file_is_left_behind(folder)
            line = (programs / "scoresheet", "serve", "--log-level", "warning")
            with serving(line, cwd=folder, env=environment()) as url:
                check_it_plays_and_verifies(programs, url, folder)
                check_it_has_its_pages_words_and_levels(url)
        print(f"Installed by {way}, it plays, verifies, and has its pages, words and levels.")


if __name__ == "__main__":
    main()

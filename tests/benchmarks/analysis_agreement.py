"""Holds the backgammon analysis against GNU Backgammon's, over some match files.

    python -m tests.benchmarks.analysis_agreement FILE.mat ...

Each file is imported into a real server and analysed there. GNU Backgammon, which must have been
built with Python, analyses the same file at its defaults.
"""

import asyncio
import json
import resource
import subprocess
import sys
from pathlib import Path
from statistics import correlation, fmean
from tempfile import TemporaryDirectory

from scoresheet.settings import Settings
from tests.support.absent import installed
from tests.support.callers import Callers
from tests.support.sites import running_site
from workers.bots.backgammon.stakes import Score

ERROR = 0.08
SCRIPT = """
import gnubg, json
gnubg.command("import mat match.mat")
gnubg.command("analyse match")
with open("found.json", "w") as file:
    json.dump(gnubg.match(analysis=1, boards=0, statistics=1, verbose=1), file, default=str)
"""


def by_gnubg(file):
    with TemporaryDirectory() as folder:
        Path(folder, "match.mat").write_bytes(file.read_bytes())
        Path(folder, "script.py").write_text(SCRIPT)
        flags = ["--tty", "--quiet", "--no-rc", "--prefsdir", folder, "--python", "script.py"]
        subprocess.run(
            [installed("gnubg"), *flags], cwd=folder, input=b"", capture_output=True, check=True
        )
        return json.loads(Path(folder, "found.json").read_text())


async def by_us(file):
    with TemporaryDirectory() as folder:
        callers = Callers()
        async with running_site(
            Settings(data=Path(folder), no_rate_limits=True), workers=True
        ) as site:
            me = await callers.sign_up(site)
            sent = await me.request(
                "POST", "/v1/imports?game=backgammon", 201, content=file.read_bytes()
            )
            path = f"/v1/matches/{sent.json()['items'][0]['id']}/analysis"
            found = await me.post(path, {})
            while found["status"] == "running":
                await asyncio.sleep(2)
                found = await me.get(path)
        await callers.close()
    assert found["status"] == "done", found
    return found


def in_equities(theirs):
    """Its records. In a match it gives the cube's figures as chances of winning the match."""
    length = theirs["match-info"]["match-length"]
    for game in theirs["games"]:
        cube, away = 1, {side: length - game["info"][f"score-{side}"] for side in "XO"}
        for record in game["game"]:
            found = record.get("analysis", {})
            if length and "nd-cubeful-eq" in found:
                own = record["player"]
                score = Score(away[own], away["XO".replace(own, "")])
                won, lost = score.worth(cube), score.worth(-cube)
                for name in ("nd-cubeful-eq", "dt-cubeful-eq"):
                    found[name] = (2 * found[name] - won - lost) / (won - lost)
            cube *= 2 if record["action"] == "take" else 1
            yield record


def paired(ours, theirs):
    """Our figure and GNU Backgammon's for each unforced play, each cube action and each roll."""
    records = list(in_equities(theirs))
    turns = [record for record in records if record["action"] == "move"]
    # A roll that a resignation cut short is in our list, and is no move in theirs.
    rolls, pairs = iter(ours["rolls"]), {"plays": [], "cubes": [], "rolls": []}
    after = {(each["version"], each["kind"]): each for each in ours["decisions"]}
    for turn in turns:
        roll = next(each for each in rolls if sorted(each["dice"]) == sorted(turn["dice"]))
        found = turn.get("analysis", {})
        if "luck-value" in found:
            pairs["rolls"].append((roll["luck"], found["luck-value"]))
        play = after.get((roll["version"] + 1, "play"))
        if play and play["counted"] and "moves" in found:
            scores = [move["score"] for move in found["moves"]]
            pairs["plays"].append((play["loss"], scores[0] - scores[found["imove"]]))
        held = after.get((roll["version"], "double"))
        if held and held["counted"] and "nd-cubeful-eq" in found:
            pairs["cubes"].append((held["loss"], max(0, gain_by_doubling(found))))
    doubles = [record["analysis"] for record in records if record["action"] == "double"]
    offered = [each for each in ours["decisions"] if each["played"] == "double"]
    answers = [each for each in ours["decisions"] if each["kind"] == "answer"]
    for found, double, answer in zip(doubles, offered, answers, strict=True):
        by_passing = (found["dt-cubeful-eq"] - 1) * (1 if answer["played"] == "take" else -1)
        pairs["cubes"].append((double["loss"], max(0, -gain_by_doubling(found))))
        pairs["cubes"].append((answer["loss"], max(0, by_passing)))
    return pairs


def gain_by_doubling(found):
    return min(found["dt-cubeful-eq"], 1) - found["nd-cubeful-eq"]


def error_rate(stats):
    moves, cube = stats["moves"], stats["cube"]
    lost = moves["error-skill"] + cube["error-skill"]
    return 1000 * lost / (moves["unforced-moves"] + cube["close-cube"])


def main(files):
    pairs, cpu_s = {"plays": [], "cubes": [], "rolls": []}, 0
    for file in files:
        began = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
        ours = asyncio.run(by_us(file))
        cpu_s += resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - began
        theirs = by_gnubg(file)
        for seat, stats in zip(
            ours["seats"], (theirs["stats"][side] for side in "XO"), strict=True
        ):
            print(
                f"{file.name}: error rate {seat['error_rate']} against {error_rate(stats):.1f},"
                f" luck {seat['luck']:+.2f} against {stats['dice']['luck']:+.2f}",
                flush=True,
            )
        for kind, found in paired(ours, theirs).items():
            pairs[kind] += found
    for kind, found in pairs.items():
        gap = fmean(abs(ours - theirs) for ours, theirs in found)
        r = correlation(*zip(*found, strict=True))
        print(f"{len(found)} {kind}: correlation {r:.3f}, mean difference {gap:.4f}")
        if kind != "rolls":
            alike = sum((ours >= ERROR) == (theirs >= ERROR) for ours, theirs in found)
            best = sum((ours < 1e-4) == (theirs < 1e-4) for ours, theirs in found)
            print(f"  agreed on whether it was best: {best}; on whether it was an error: {alike}")
    print(f"{cpu_s:.0f} s of the engine's CPU time, {cpu_s / len(pairs['rolls']):.2f} s a turn")


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]])

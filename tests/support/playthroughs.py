"""One seeded random match of every game, whose digest shows a rule that has changed by accident.

    python -m tests.support.playthroughs

writes the digests again: those of the games named after it, or else all.
"""

import sys
from hashlib import sha256
from pathlib import Path
from random import Random

import orjson
import pytest

from tests.support import tables
from tests.support.auction import WITH_AUCTION
from tests.support.playing import Playing

DIGESTS = Path(__file__).parents[1] / "domain" / "playthroughs.txt"
REWRITE = "python -m tests.support.playthroughs"
TABLES = [(rules, seats) for rules in WITH_AUCTION for seats in rules.seat_counts]


def table_of(rules, seats):
    """As a test's parameters. The quick run has each game at its smallest table."""
    marks = () if seats == rules.seat_counts[0] else pytest.mark.slow
    return pytest.param(rules, seats, id=f"{rules.slug}-{seats}", marks=marks)


def play_through(rules, seats, before_each_command=lambda game, number: None):
    chooser, commands = Random(f"{rules.slug}/{seats}"), 0
    settings = tables.about(rules, "SHORTEST") if rules in tables.GAMES else None
    game = Playing(rules.slug, settings, seats=seats, seed=rules.slug, catalogue=WITH_AUCTION)
    while game.match.status == "playing":
        before_each_command(game, commands)
        game.wait(chooser.randrange(50))
        game.play_one_at_random(chooser)
        commands += 1
    return game


def digest(game):
    """The terms are left out of the hash, so that a game can gain a setting."""
    match, outcome = game.match, game.match.outcome
    facts = [[event["type"], event["seat"], event["data"]] for event in game.events()[1:]]
    hashed = sha256(orjson.dumps(facts, option=orjson.OPT_SORT_KEYS)).hexdigest()[:16]
    winners = ",".join(map(str, outcome.winners)) or "none"
    return (
        f"{match.rules.slug}/{len(match.seats)} moves={match.moves} winners={winners} "
        f"reason={outcome.reason} events={hashed}"
    )


def check_digest(game):
    found = digest(game)
    table = found.split()[0]
    recorded = _recorded()
    assert table in recorded, f"{table} has no playthrough. Record one with: {REWRITE}"
    assert found == recorded[table], (
        f"The playthrough has changed from\n  {recorded[table]}\nto\n  {found}\n"
        f"A change to released rules needs a new version of them. If it is meant, run: {REWRITE}"
    )


def _recorded():
    return {line.split()[0]: line for line in DIGESTS.read_text().splitlines()}


def _rewrite(slugs):
    lines = _recorded() if slugs else {}
    for rules, seats in TABLES:
        if not slugs or rules.slug in slugs:
            lines[f"{rules.slug}/{seats}"] = digest(play_through(rules, seats))
    DIGESTS.write_text("".join(sorted(f"{line}\n" for line in lines.values())))


if __name__ == "__main__":
    _rewrite(sys.argv[1:])

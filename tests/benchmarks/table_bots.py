"""How often the table games' computer player beats players who move at random.

python -m tests.benchmarks.table_bots [--games 400] [SLUG ...]
"""

import argparse

from tests.support.table_contests import contest
from tests.support.tables import GAMES, about


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("slugs", nargs="*", metavar="SLUG", help="left out, every game")
    parser.add_argument("--games", type=int, default=400)
    options = parser.parse_args(arguments)
    print("| Game | Seats | Wins | By luck alone |\n|---|---|---|---|")
    for rules in GAMES:
        if (terms := about(rules, "CONTEST")) and rules.slug in (options.slugs or [rules.slug]):
            result = contest(rules, **terms | {"games": options.games})
            share = result.won / result.games
            print(f"| `{rules.slug}` | {terms['seats']} | {share:.0%} | {result.fair:.0%} |")


if __name__ == "__main__":
    main()

"""Thinkers that know no game, and misbehave to order. Thinking processes import this."""

import os
import sys
import time
from pathlib import Path

from workers.bots.thinker import Thinker


def scripted(folder):
    """It plays the first thing that it owes. A file in `folder` named for a match gives orders."""
    return Thinker(f"{__name__}:_scripted", str(folder))


def thoughts(folder, match):
    """The version of each view of this match that has been thought about."""
    notes = folder / f"{match['id']}.thoughts"
    return list(map(int, notes.read_text().split())) if notes.exists() else []


def _scripted(folder):
    def think(view, chance):
        orders = Path(folder, view["id"])
        order = orders.read_text() if orders.exists() else ""
        with orders.with_suffix(".thoughts").open("a") as notes:
            print(view["version"], file=notes)
        match order:
            case "raise":
                raise ValueError("as ordered")
            case "crash":
                os._exit(1)
            case "cheat":
                return {"type": "move", "move": "a1a8"}
            case "wait":
                while orders.exists():
                    time.sleep(0.01)
            case "tell":
                print("chatter", flush=True)
                return {"modules": list(sys.modules), "variables": list(os.environ)}
            case "accept":
                return {"type": "accept_draw"}
        moves = [{"type": "move", "move": move} for move in view["legal"]["moves"]]
        return next(iter(moves + view["legal"]["decisions"]), None)

    return think

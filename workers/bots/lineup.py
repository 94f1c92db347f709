"""Who thinks for each bot of `domain.bots`. A new bot is a row there and a row here."""

from collections.abc import Mapping

from workers.bots.thinker import Thinker

_BACKGAMMON = "workers.bots.backgammon.turns:built_in"

THINKERS: Mapping[str, Thinker] = {
    "backgammon-easy": Thinker(_BACKGAMMON, "easy"),
    "backgammon-medium": Thinker(_BACKGAMMON, "medium"),
    "backgammon-hard": Thinker(_BACKGAMMON, "hard"),
}

ENGINE_BOT = "backgammon-hard"
"""It plays by the installation's engine. Its row above answers whenever that cannot."""

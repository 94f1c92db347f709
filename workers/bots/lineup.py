"""Who thinks for each bot of `domain.bots`. A new bot is a row there and a row here."""

from collections.abc import Mapping

from domain.bots import BOTS
from workers.bots.thinker import Thinker

_BACKGAMMON = "workers.bots.backgammon.turns:built_in"
_BOARDS = "workers.bots.boards.turns:built_in"

THINKERS: Mapping[str, Thinker] = {
    "backgammon-easy": Thinker(_BACKGAMMON, "easy"),
    "backgammon-medium": Thinker(_BACKGAMMON, "medium"),
    "backgammon-hard": Thinker(_BACKGAMMON, "hard"),
    **{bot.slug: Thinker(_BOARDS, bot.slug) for bot in BOTS if bot.grade},
    "table": Thinker("workers.bots.tables.turns:built_in", "table"),
}

ENGINE_BOT = "backgammon-hard"
"""It plays by the installation's engine. Its row above answers whenever that cannot."""
BOARD_ENGINE_BOT = "grade-5"
"""The same, at the games for which an engine is installed."""

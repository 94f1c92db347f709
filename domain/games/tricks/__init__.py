"""The trick-taking games. `rules.py` has what they share, and each game only its differences."""

from domain.games.tricks.euchre import Euchre
from domain.games.tricks.hearts import Hearts
from domain.games.tricks.oh_hell import OhHell
from domain.games.tricks.spades import Spades

GAMES = (Hearts(), Spades(), Euchre(), OhHell())

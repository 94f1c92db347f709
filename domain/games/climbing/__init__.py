"""The games in which each play must beat the one before: Big Two and President."""

from domain.games.climbing.big_two import BigTwo
from domain.games.climbing.president import President

GAMES = (BigTwo(), President())

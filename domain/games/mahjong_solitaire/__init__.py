"""Clear a stack of mahjong tiles, pair by pair."""

from domain.games.mahjong_solitaire.puzzle import MahjongSolitaire
from domain.runs.rules import RunRules

GAMES = (RunRules(MahjongSolitaire()),)

"""Mahjong for a table: take pairs off one layout in turn, for points."""

from domain.games.mahjong_table.rules import MahjongTable

GAMES = (MahjongTable(),)

"""Flat tables for analysts: a row for each player, match, seat, move, roll and cube action."""

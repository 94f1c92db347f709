"""Handfuls of like dice, as Dice War and the dice roller throw them."""

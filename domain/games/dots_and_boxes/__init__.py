"""Dots and Boxes, in which whoever draws the fourth side of a box takes it."""

from domain.games.dots_and_boxes.rules import DotsAndBoxes

GAMES = (DotsAndBoxes(),)

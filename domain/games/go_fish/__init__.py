"""Go Fish, in which players ask each other for the cards that make books of four."""

from domain.games.go_fish.rules import GoFish

GAMES = (GoFish(),)

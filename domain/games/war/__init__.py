"""War, in which the higher of two cards turned from unseen piles takes both."""

from domain.games.war.rules import War

GAMES = (War(),)

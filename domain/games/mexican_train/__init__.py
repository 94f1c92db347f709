"""Mexican Train, in which dominoes are laid in trains that run out from a double."""

from domain.games.mexican_train.rules import MexicanTrain

GAMES = (MexicanTrain(),)

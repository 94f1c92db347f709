"""What a player may choose in a `Playing`, and a stretch of choices made at random."""


def options(game, number):
    return [option["type"] for option in game.legal(number).options]


def resignations(game, number):
    """The offers to resign a game of backgammon, one for each value."""
    return [option for option in game.legal(number).options if "value" in option]


def play_some(game, chooser, most):
    for _ in range(most):
        if game.match.status == "playing":
            game.play_one_at_random(chooser)
    return game

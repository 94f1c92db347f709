"""The engine against the rules followed slowly, square by square, in positions full of kings."""

from random import Random

import pytest

from domain.games.draughts import GAMES
from domain.refusals import Refused
from tests.support.boards import Refereed, board_of, diagram

DIAGONALS = [(1, 1), (1, -1), (-1, 1), (-1, -1)]


class SlowRules:
    """`pieces` maps (row, column) to a colour and whether it is a king."""

    def __init__(self, row, pieces, turn):
        self.size, self.movement, self.pieces, self.turn = row.size, row.movement, pieces, turn
        self.forward, self.far_row = (1, row.size - 1) if turn == "black" else (-1, 0)

    def routes(self):
        """Every route, with its victims and whether the piece ends as a king."""
        own = {at: king for at, (colour, king) in self.pieces.items() if colour == self.turn}
        found = [each for at, king in own.items() for each in self.captures([at], [], king)]
        if found and self.movement.must_take_most:
            most = max(len(victims) for _, victims, _ in found)
            found = [each for each in found if len(each[1]) == most]
        found = found or [
            ([at, end], [], king)
            for at, king in own.items()
            for way in DIAGONALS
            if king or way[0] == self.forward
            for end in self.room(at, way, king, None)
        ]
        return [(path, taken, king or path[-1][0] == self.far_row) for path, taken, king in found]

    def room(self, at, way, king, vacated):
        squares = []
        while True:
            at = at[0] + way[0], at[1] + way[1]
            if not 0 <= min(at) <= max(at) < self.size or (at in self.pieces and at != vacated):
                return squares if king and self.movement.kings_fly else squares[:1]
            squares.append(at)

    def captures(self, route, victims, king):
        found = []
        for way in DIAGONALS:
            if not (king or self.movement.men_capture_backwards or way[0] == self.forward):
                continue
            flies = king and self.movement.kings_fly
            near = [route[-1], *(self.room(route[-1], way, king, route[0]) if flies else [])][-1]
            victim = near[0] + way[0], near[1] + way[1]
            if self.pieces.get(victim, [self.turn])[0] == self.turn or victim in victims:
                continue
            stops = [
                (
                    [*route, end],
                    [*victims, victim],
                    king or (self.movement.crowns_in_passing and end[0] == self.far_row),
                )
                for end in self.room(victim, way, king, route[0])
            ]
            found += [each for stop in stops for each in self.captures(*stop)] or stops
        return found


def written(grid, pieces, turn):
    layers = {
        colour: [at for at, piece in pieces.items() if piece[0] == colour]
        for colour in ("black", "white")
    }
    return diagram(grid, turn, **layers, kings=[at for at, piece in pieces.items() if piece[1]])


def spelt(grid, route):
    return "-".join(grid.names[grid.at(*at)] for at in route)


def scattered(size, chooser):
    dark = [(row, column) for row in range(size) for column in range(size) if (row + column) % 2]
    pieces = {}
    for number, at in enumerate(chooser.sample(dark, chooser.randint(2, 2 * size))):
        colour = "white" if number % 4 == 0 else "black"
        far_row = size - 1 if colour == "black" else 0
        pieces[at] = colour, at[0] == far_row or chooser.random() < 0.4
    return pieces


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.slug)
def test_every_legal_route_is_read_as_the_one_listed_move_with_its_result(rules):
    board, chooser = rules.board(), Random(rules.slug)
    for _ in range(300):
        pieces = scattered(rules.game.size, chooser)
        turn, other = chooser.sample(["black", "white"], 2)
        position = board.read_start(written(board.grid, pieces, turn))
        meant = {}
        for route, victims, king in SlowRules(rules.game, pieces, turn).routes():
            move = board.parse(position, spelt(board.grid, route))
            assert meant.setdefault((route[0], route[-1], frozenset(victims)), move) == move
            left = {at: piece for at, piece in pieces.items() if at not in (route[0], *victims)}
            after = written(board.grid, left | {route[-1]: (turn, king)}, other)
            assert board.play(position, move).pieces == board.read_start(after).pieces

        assert sorted(meant.values()) == sorted(board.moves(position))
        assert bool(meant) == (position.verdict is None)


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.slug)
def test_no_other_route_is_accepted(rules):
    board, chooser = rules.board(), Random(rules.slug)
    for _ in range(40):
        pieces = scattered(rules.game.size, chooser)
        position = board.read_start(written(board.grid, pieces, "white"))
        if position.verdict:
            continue
        routes = [route for route, _, _ in SlowRules(rules.game, pieces, "white").routes()]
        spellings = [*routes, *([route[0], route[-1]] for route in routes)]
        route = chooser.choice(routes)
        for end in map(board.grid.place, board.squares.at):
            for tried in ([route[0], end], [*route[:-1], end], [*route, end]):
                if tried not in spellings:
                    with pytest.raises(Refused) as refused:
                        board.parse(position, spelt(board.grid, tried))
                    assert refused.value.code == "illegal_move"


def test_the_436_routes_of_a_published_position_are_its_14_moves():
    fen = "B:W6,9,10,11,20,21,22,23,30,K31,33,37,41,42,43,44,46:BK17,K24"
    answer, board = (
        Refereed("international-draughts", start=fen),
        board_of("international-draughts"),
    )
    points, grid = answer.view["points"], board.grid
    pieces = {
        grid.place(grid.points[name]): (colour, name in points["kings"])
        for colour in ("black", "white")
        for name in points[colour]
    }

    routes = SlowRules(answer.state.stage.game, pieces, "black").routes()

    meant = {board.parse(answer.state.position, spelt(grid, route)) for route, _, _ in routes}
    assert (len(routes), len(answer.moves)) == (436, 14)
    assert set(map(board.write, meant)) == set(answer.moves)

import csv
from contextlib import suppress
from random import Random

from sgfmill import boards, sgf

from domain.refusals import Refused
from tests.support.boards import Refereed, board_of, perft
from tests.support.corpus import corpus


def test_perft_matches_openspiel_on_nine_by_nine():
    board = board_of("go", size=9)

    assert [perft(board, board.start(), depth) for depth in (1, 2, 3)] == [82, 6643, 531522]


def name(point):
    return "pass" if point is None else f"{'abcdefghjklmnopqrst'[point[1]]}{point[0] + 1}"


def replayed(path):
    record = sgf.Sgf_game.from_bytes(path.read_bytes())
    black, white, _ = (",".join(map(name, side)) for side in record.get_root().get_setup_stones())
    moves = [move for node in record.get_main_sequence() if (move := node.get_move())[0]]
    start = f"black={black} white={white} turn={'black' if moves[0][0] == 'b' else 'white'}"
    return Refereed("go", [*(name(point) for _, point in moves), "pass", "pass"], start)


def test_every_game_record_replays_to_its_count():
    rows = list(csv.reader(corpus("go/final-counts.tsv").read_text().splitlines(), delimiter="\t"))

    assert len(rows[1:]) == 7
    for file, *counts in rows[1:]:
        game = replayed(corpus(f"go/{file}"))
        stones, (black, white) = map(len, game.view["points"].values()), game.outcome.score
        assert [game.view["plies"] - 2, *stones, black - white] == list(map(int, counts)), file


def accepted(board, position):
    for cell in board.grid.cells:
        with suppress(Refused):
            board.check(position, cell)
            yield cell


def test_random_games_agree_with_sgfmill_on_captures_ko_suicide_and_area():
    board, chooser = board_of("go", size=9), Random(0)
    places = [(8 - row, column) for row, column in map(board.grid.place, board.grid.cells)]
    for _ in range(3):
        position, theirs, ko = board.start(), boards.Board(9), None
        for _ in range(200):
            colour, (*cells, passing) = "bw"[position.turn], board.moves(position)
            legal = [
                cell
                for cell, place in enumerate(places)
                if place != ko and survives(theirs, place, colour)
            ]
            assert cells == legal == list(accepted(board, position))
            move = chooser.choice(cells or [passing])
            ko = theirs.play(*places[move], colour) if cells else None
            position = board.play(position, move)
            area = board.view(position)["area"]
            assert area["black"] - area["white"] == theirs.area_score()


def survives(theirs, place, colour):
    """sgfmill allows suicide, and takes the stone off again."""
    if theirs.get(*place):
        return False
    row, column = place
    beside = ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1))
    if any(min(other) >= 0 and max(other) < 9 and not theirs.get(*other) for other in beside):
        return True
    trial = theirs.copy()
    trial.play(*place, colour)
    return trial.get(*place) is not None

from dataclasses import replace
from random import Random

import pytest

from domain.cards.deck import DECK
from domain.games.klondike.board import Board
from domain.games.klondike.puzzle import Klondike
from domain.games.klondike.settings import KlondikeSettings
from domain.games.klondike.table import Column, Table
from domain.refusals import Refused
from domain.runs.puzzle import Commission, Sight
from tests.support.playing import Playing
from tests.support.refusals import refusal_of

KLONDIKE = Klondike()


def board(*columns, stock="", waste="", home="", **settings):
    """A column is its face-down cards, a bar and its face-up ones. Top cards come last."""
    piles = [("|" + column).split("|")[-2:] for column in (*columns, *[""] * 7)[:7]]
    laid = tuple(Column(tuple(down.split()), tuple(up.split())) for down, up in piles)
    table = Table(laid, tuple(stock.split()), tuple(waste.split()), frozenset(home.split()))
    return Board(KlondikeSettings(**settings), DECK, (), (table,))


def after(board, *moves):
    for move in moves:
        board = board.after(board.read(move))
    return board


@pytest.mark.parametrize(
    ("draw", "level"), [(1, "easy"), (1, "medium"), (1, "hard"), (3, "easy"), (3, "medium")]
)
def test_winnable_deals_replay_to_a_win_through_the_checker(draw, level):
    settings = KlondikeSettings(draw=draw, level=level)
    for seed in range(4):
        dealt = KLONDIKE.board(settings, KLONDIKE.make(settings, Commission(bytes([seed]) * 32)))

        assert sorted(dealt.deck) == sorted(DECK)
        assert [len(column.down) for column in dealt.table.columns] == [*range(7)]
        assert after(dealt, *dealt.line).table.is_won


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("7H-3", "does_not_build"),
        ("6S-2", "does_not_build"),
        ("7H-5", "kings_only"),
        ("7H-F", "covered"),
        ("6S-F", "not_next"),
        ("AS-F", "not_next"),
        ("KD-5", "out_of_reach"),
        ("KH-5", "out_of_reach"),
        ("KC-5", "out_of_reach"),
        ("finish", "not_yet"),
        ("undo", "nothing_to_undo"),
    ],
)
def test_a_move_against_the_rules_names_the_rule(move, reason):
    lying = board("KD | 7H 6S", "8C", "8D", stock="KH", waste="KC 2H", home="AS")
    assert refusal_of(lying.read, move).facts == {"reason": reason}


def test_a_refusal_does_not_tell_a_face_down_card_from_one_in_the_stock():
    down, stocked = board("KD | 7H", stock="KH"), board("KH | 7H", stock="KD")
    for move in ("KD-2", "KD-F", "KD-1"):
        assert refusal_of(down.read, move).detail == refusal_of(stocked.read, move).detail


def test_a_run_moves_whole_or_in_part_and_what_it_uncovers_turns_up():
    lying = board("2C KD | 7H 6S", "8C", "7D", side_score="standard")

    whole, part = after(lying, "7h 2"), after(lying, "6S-3")

    assert whole.table.columns[:2] == (Column(("2C",), ("KD",)), Column((), ("8C", "7H", "6S")))
    assert part.table.columns[0] == Column(("2C", "KD"), ("7H",))
    assert (whole.side_score, part.side_score) == (5, 0)
    assert after(whole, "undo") == lying


def test_three_are_drawn_at_a_time_and_only_the_top_one_plays():
    drawn = after(board(stock="2C AH AS AD", draw=3), "draw")

    assert KLONDIKE.view(drawn, Sight.PLAYER)["waste"] == ["AD", "AS", "AH"]
    assert drawn.legal_moves() == ["AH-F", "draw", "undo"]
    assert after(drawn, "draw", "draw").table.stock == ("2C", "AH", "AS", "AD")


@pytest.mark.parametrize(("level", "draws"), [("hard", 2), ("medium", 8)])
def test_the_passes_run_out(level, draws):
    last = after(board(stock="5C 9D", level=level), *["draw"] * draws)
    assert refusal_of(last.read, "draw").facts == {"reason": "no_passes_left"}


def test_side_scores():
    def scores(side_score):
        lying = board("3H", "3D", stock="9C", waste="2C 2S", home="AS", side_score=side_score)
        moves = ["2S-F", "2C-1", "2S-2", "2S-F", "draw", "draw"]
        return [after(lying, *moves[: n + 1]).side_score for n in range(len(moves))]

    assert scores("standard") == [10, 15, 0, 10, 10, 0]
    assert scores("vegas") == [-42, -42, -47, -42, -42, -42]
    assert scores("none") == [None] * 6


@pytest.mark.parametrize(("ms", "bonus"), [(29_999, 0), (100_000, 7000)])
def test_a_win_earns_260_points_and_a_standard_bonus_for_its_time(ms, bonus):
    game = Playing("klondike", {"side_score": "standard"})
    first, *rest = game.match.state.by_seat[0].board.line
    game.play(first)
    game.wait(ms)
    game.play(*rest)

    assert game.match.outcome.score == (260,)
    plain = game.match.state.by_seat[0].board.table.standard_score
    assert game.view(0)["side_score"] == plain + bonus


def test_finish_sends_home_what_is_all_face_up():
    home = " ".join(card for card in DECK if card not in ("KS", "KH", "QH"))
    done = after(board("KS QH", "KH", home=home, side_score="standard"), "finish")
    assert (done.table.is_won, done.side_score) == (True, 30)


def test_the_listed_moves_are_exactly_those_accepted_and_no_card_is_lost():
    chooser = Random(1)
    lying = replace(board(draw=3), tables=(Table.dealt(chooser.sample(DECK, 52)),))
    for _ in range(25):
        accepted = set()
        for move in (f"{card}-{to}" for card in DECK for to in "F1234567"):
            if not lying.table.objection_to_moving(*move.split("-")):
                accepted.add(move)
        assert accepted == {move for move in lying.legal_moves() if "-" in move}
        lying = after(lying, chooser.choice([*sorted(accepted), "draw"]))
        table = lying.table
        in_columns = [card for column in table.columns for card in column.down + column.up]
        assert sorted([*in_columns, *table.stock, *table.waste, *table.home]) == sorted(DECK)


def test_threes_in_one_pass_are_a_plain_shuffle_and_a_race_is_winnable():
    settings, notices = KLONDIKE.settle({"draw": 3, "level": "hard"})
    assert (settings.deal, len(notices)) == ("any", 1)
    assert Playing("klondike", {"deal": "any"}, seats=2).match.state.by_seat[1].board.line
    with pytest.raises(Refused, match="A race needs a winnable deal"):
        Playing("klondike", {"draw": 3, "level": "hard"}, seats=2)

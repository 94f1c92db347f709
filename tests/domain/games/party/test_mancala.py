import pytest

from domain.catalogue import standard_catalogue
from domain.games.mancala.sowing import OPENING, RULE_SETS, emptied
from domain.referee import referee
from domain.refusals import Refused
from tests.support.tables import Seated

RULES = standard_catalogue().game("mancala")
PERFT = {
    # Counted with OpenSpiel. Each sowing is a move, extra turns included.
    "kalah": [6, 35, 185, 942, 4690, 23233, 114430, 563055],
    # From the validation script of the Regular Games compiler.
    "oware": [6, 36, 190, 1014, 5219, 27332, 139157, 711414],
}


def board(rules, pits, scores=(0, 0)):
    """`pits` are a to f, a slash, and g to l."""
    seeds = tuple(map(int, pits.replace("/", " ").split()))
    return Seated("mancala", 2, {"rules": rules}, pits=seeds, scores=scores)


def pits_of(game):
    return "{} {} {} {} {} {} / {} {} {} {} {} {}".format(*game.view()["pits"])


@pytest.mark.parametrize("name", PERFT)
def test_the_moves_counted_are_those_published(name):
    rules, counts = RULE_SETS[name], [0] * len(PERFT[name])

    def count(pits, seat, depth):
        playable = [] if rules.standstill(pits, seat) else rules.playable(pits, seat)
        counts[depth] += len(playable)
        for pit in playable if depth + 1 < len(counts) else ():
            sown = rules.sow(pits, pit)
            left = emptied(sown.pits, sown.captures) if sown.captures else sown.pits
            count(left, seat if sown.goes_again else 1 - seat, depth + 1)

    count(OPENING, 0, 0)

    assert counts == PERFT[name]


@pytest.mark.parametrize("name", PERFT)
def test_the_referee_counts_the_same(name):
    def count(start, moves, depth):
        position = referee(RULES, {"rules": name}, start, moves)
        if depth == 1:
            return len(position.legal.moves)
        diagram = RULES.view(position.state, ())["diagram"]
        return sum(count(diagram, [move], depth - 1) for move in position.legal.moves)

    assert count(None, [], 5) == PERFT[name][4]


def test_kalah_sows_into_its_own_store_and_ending_there_goes_again():
    game = Seated("mancala")

    game.play("C")

    assert (pits_of(game), game.state.scores) == ("4 4 0 5 5 5 / 4 4 4 4 4 4", (1, 0))
    assert (game.view()["last"]["path"], game.turn) == (["d", "e", "f", "store"], [0])


def test_a_kalah_lap_skips_the_other_store_and_refills_the_starting_pit():
    game = board("kalah", "14 1 0 0 0 0 / 0 0 0 0 0 0")

    game.play("a")

    assert (pits_of(game), game.state.scores) == ("1 3 1 1 1 1 / 1 1 1 1 1 1", (1, 0))


def test_kalah_captures_the_last_seed_and_those_facing_it():
    game = board("kalah", "1 0 0 0 0 2 / 1 0 0 0 5 0")

    _, captured = game.play("a")

    assert (captured.seat, captured.pits, captured.seeds) == (0, ("b", "k"), 6)
    assert (pits_of(game), game.turn) == ("0 0 0 0 0 2 / 1 0 0 0 0 0", [1])


def test_kalah_captures_nothing_when_the_facing_pit_is_empty():
    game = board("kalah", "1 0 0 0 0 2 / 1 0 0 0 0 5")

    game.play("a")

    assert (pits_of(game), game.state.scores) == ("0 1 0 0 0 2 / 1 0 0 0 0 5", (0, 0))


def test_kalah_may_take_everything_and_ends_when_either_row_is_empty():
    game = board("kalah", "1 0 0 0 0 2 / 0 0 0 0 5 0", (20, 20))

    *_, cleared = game.play("a")

    assert (cleared.seeds, game.outcome.score, game.outcome.winners) == ((2, 0), (28, 20), (0,))


def test_24_each_is_a_draw():
    game = board("kalah", "0 0 0 0 0 1 / 3 0 0 0 0 0", (23, 21))

    game.play("f")

    assert (game.outcome.winners, game.outcome.reason) == ((), "empty-row")


def test_an_oware_lap_skips_the_stores_and_the_starting_pit():
    game = board("oware", "12 0 0 0 0 0 / 0 0 0 0 0 0")

    game.play("a")

    assert (pits_of(game), game.state.scores) == ("0 2 1 1 1 1 / 1 1 1 1 1 1", (0, 0))
    assert game.turn == [1]


def test_oware_captures_the_unbroken_run_of_twos_and_threes():
    game = board("oware", "1 0 0 0 0 4 / 1 3 1 2 0 0")

    game.play("f")

    assert (pits_of(game), game.state.scores) == ("1 0 0 0 0 0 / 2 4 0 0 0 0", (5, 0))


def test_an_oware_capture_stops_at_the_sowers_own_row():
    game = board("oware", "0 0 0 0 2 1 / 1 0 0 0 0 4")

    game.play("e")

    assert (pits_of(game), game.state.scores) == ("0 0 0 0 0 2 / 0 0 0 0 0 4", (2, 0))


def test_an_oware_move_that_would_take_everything_stands_and_takes_nothing():
    game = board("oware", "1 0 0 0 0 2 / 1 2 0 0 0 0")

    game.play("f")

    assert (pits_of(game), game.state.scores) == ("1 0 0 0 0 0 / 2 3 0 0 0 0", (0, 0))


def test_in_oware_an_empty_row_must_be_fed():
    game = board("oware", "5 5 0 0 1 1 / 0 0 0 0 0 0")

    assert (game.moves(), game.why_not("a")) == (["b", "f"], "must_feed")


def test_whoever_cannot_feed_takes_their_own_seeds():
    game = board("oware", "0 0 0 0 0 1 / 3 0 0 0 0 0", (22, 22))

    game.play("f")

    assert (game.outcome.score, game.outcome.reason) == ((22, 26), "empty-row")


def test_oware_ends_at_25_with_seeds_still_on_the_board():
    game = board("oware", "3 0 0 0 0 1 / 1 0 0 0 0 4", (23, 16))

    game.play("f")

    assert (game.outcome.score, game.outcome.reason) == ((25, 16), "majority")


def test_oware_ends_when_a_position_stands_for_the_third_time():
    game, lap = board("oware", "0 0 0 0 0 1 / 0 0 0 0 0 1", (24, 22)), "flagbhcidjek"
    game.play(*(lap * 2)[:-1])
    assert game.outcome is None

    game.play(lap[-1])

    assert (game.outcome.score, game.outcome.reason) == ((25, 23), "repetition")


@pytest.mark.parametrize(("move", "reason"), [("g", "not_your_pit"), ("b", "pit_empty")])
def test_only_ones_own_seeds_can_be_sown(move, reason):
    assert board("kalah", "1 0 0 0 0 0 / 1 0 0 0 0 0").why_not(move) == reason


def test_a_start_that_is_already_over_is_scored():
    position = referee(RULES, start="pits=0,0,0,0,0,0,1,1,1,1,1,1 stores=22,20")

    assert (position.outcome.score, position.turn) == ((22, 26), ())


@pytest.mark.parametrize(
    ("start", "clue"),
    [
        ("pits=4,4,4", "twelve pits"),
        ("pits=4,4,4,4,4,4,4,4,4,4,4,-4 stores=8,0", "twelve pits"),
        ("pits=4,4,4,4,4,4,4,4,4,4,4,4 stores=1,0", "48 seeds in all, not 49"),
        ("pits=4,4,4,4,4,4,4,4,4,4,4,4 turn=2", "not a seat"),
    ],
)
def test_a_diagram_that_cannot_be_is_refused(start, clue):
    with pytest.raises(Refused) as refusal:
        referee(RULES, start=start)

    assert (refusal.value.code, clue in refusal.value.detail) == ("bad_start", True)

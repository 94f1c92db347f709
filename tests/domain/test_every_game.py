"""What every game must pass. Being in the catalogue is what enrols it."""

from random import Random

import orjson
import pytest
from pydantic import TypeAdapter

from domain.commands import Move
from domain.referee import referee
from domain.refusals import Refused
from scoresheet.record.canonical import check_recordable
from tests.support import playthroughs
from tests.support.auction import WITH_AUCTION
from tests.support.playing import Playing

TABLES = [playthroughs.table_of(rules, seats) for rules, seats in playthroughs.TABLES]
GAMES = [pytest.param(rules, id=rules.slug) for rules in WITH_AUCTION]
JUNK = ["", " ", "zz99", "0", "-", "a1-", "١٢", "a" * 4000, "9" * 4000, "a1 " * 1000, "\x00", "²"]


def audited(game):
    """By a stranger, unless it is a fixed level, which opens to its players alone."""
    edition = getattr(game.match.state, "edition", None)
    return game.verify(0 if edition and edition.level else None)


def check_everything_listed_is_accepted(game):
    match = game.match
    rules, table = match.rules, match.table(game.now, {})
    for seat in range(len(match.seats)):
        legal = rules.legal(match.state, seat)
        owes = legal.moves is None or bool(legal.moves or legal.decisions)
        assert owes == (seat in match.turn)
        moves = legal.moves or ()
        assert len(set(moves)) == len(moves)
        for move in moves:
            events = rules.decide(match.state, seat, Move(move=move), table)
            if not rules.has_secrets:
                assert events[0].move == move, "a listed move is in its canonical spelling"
                assert rules.decide(match.state, seat, Move(move=f" {move} "), table) == events
        for body in (*legal.decisions, *legal.options):
            assert rules.decide(match.state, seat, WITH_AUCTION.read_command(body), table)


def check_the_view_is_as_documented(game, documented):
    view = game.view(game.on_turn if game.match.turn else None)
    assert orjson.loads(documented.dump_json(documented.validate_json(orjson.dumps(view)))) == view
    assert game.match.rules.draw(view, 0).strip()
    sides = {game.match.rules.side(view, seat) for seat in range(len(game.match.seats))}
    assert sides == {None} or (len(sides) > 1 and all(sides))


@pytest.mark.parametrize(("rules", "seats"), TABLES)
def test_random_play_ends_replays_verifies_and_goes_as_recorded(rules, seats):
    documented, next_check = TypeAdapter(rules.state_view), 0

    def check(game, commands):
        nonlocal next_check
        assert game.match.turn
        # Checks thin out as a match goes on, so that a long game costs little more than a short.
        if commands == next_check:
            check_everything_listed_is_accepted(game)
            check_the_view_is_as_documented(game, documented)
            next_check += 1 + commands // 8

    game = playthroughs.play_through(rules, seats, check)

    assert game.match.status == "finished"
    assert game.match.outcome.reason != "length", "the game's own rules must end it"
    check_the_view_is_as_documented(game, documented)
    check_recordable(game.record())
    assert game.replayed() == game.match
    audit = audited(game)
    assert audit.whole
    assert not audit.undecided
    assert audit.match == game.match
    playthroughs.check_digest(game)


@pytest.mark.parametrize("rules", GAMES)
def test_junk_is_refused_and_never_crashes(rules):
    game = Playing(rules.slug, catalogue=WITH_AUCTION)
    for text in JUNK:
        assert game.refused(game.on_turn, "move", move=text).code in (
            "unreadable_move",
            "illegal_move",
        )
        with pytest.raises(Refused):
            referee(rules, start=f"{text}?")


@pytest.mark.parametrize("rules", GAMES)
def test_giving_up_loses(rules):
    game = Playing(rules.slug, catalogue=WITH_AUCTION)
    seat = game.match.turn[0]

    game.send(game.player_in(seat), rules.customs.giving_up)

    assert seat not in game.match.turn
    game.play_out(Random(rules.slug))
    assert game.match.status == "finished"
    assert seat not in game.match.outcome.winners
    assert audited(game).match == game.match


@pytest.mark.parametrize("rules", GAMES)
def test_the_catalogue_entry_is_complete(rules):
    assert all(rules.text()[part] for part in ("object", "board", "play", "house_rules"))
    defaults, notices = rules.settle({})
    assert not notices
    assert rules.settle(defaults.model_dump(mode="json"))[0] == defaults
    assert rules.customs.default_clock in rules.clock_presets(defaults)

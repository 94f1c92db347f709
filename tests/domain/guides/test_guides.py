"""Each diagram is set out by the referee, and what its caption claims is proved by search."""

import re
from functools import cache

import pytest

from domain.catalogue import standard_catalogue
from domain.guides.shelf import guide_to, guides
from domain.referee import referee
from domain.refusals import Refused
from schemas.guides import guide_view

FIGURES = {
    f"{guide.slug}: {section.heading}": section.diagram
    for guide in guides().values()
    for section in guide.sections
    if section.diagram
}
POINT = re.compile(r"\b[a-s]\d\d?(?!\d)")


class Prover:
    """It tries every legal move of both sides, and knows nothing of threats."""

    def __init__(self, figure):
        self.rules, self.figure = standard_catalogue().game(figure.game), figure
        play = referee(self.rules, figure.settings, figure.start).state
        self.board, self.start = play.stage.board, play.position
        # Moves that have settled one line are tried first in the next. That only saves time.
        self.telling = [self.board.parse(self.start, move) for move in figure.claim.then]
        self.forces = cache(self._forces)

    def _forces(self, position, colour, plies):
        if position.verdict or not plies:
            return bool(position.verdict) and position.verdict.winners == (colour,)
        attacks, moves = position.turn == colour, self.board.moves(position)
        for move in (*(move for move in self.telling if move in moves), *moves):
            if self.forces(self.board.play(position, move), colour, plies - 1) == attacks:
                if move not in self.telling:
                    self.telling.append(move)
                return attacks
        return bool(moves) and not attacks

    def holds(self, claim, move):
        mover = self.start.turn
        try:
            after = referee(self.rules, self.figure.settings, self.figure.start, [move])
        except Refused as refusal:
            return claim.says == "forbidden" and refusal.facts["reason"] == claim.shape.replace(
                "-", "_"
            )
        position = after.state.position
        match claim.says:
            case "wins":
                return self.forces(position, mover, claim.within)
            case "loses" | "saves":
                return self.forces(position, 1 - mover, claim.within) == (claim.says == "loses")
            case "draws":
                return after.outcome is not None and not after.outcome.winners
            case "captures":
                return position.captured[mover] > self.start.captured[mover]
            case "keeps":
                replies = (self.board.play(position, each) for each in self.board.moves(position))
                return all(reply.captured == self.start.captured for reply in replies)
        return False


@pytest.mark.parametrize("name", FIGURES)
def test_what_a_caption_claims_is_true(name):
    prover, claim = Prover(FIGURES[name]), FIGURES[name].claim
    tried = prover.board.listed(prover.start) if claim.only else claim.moves

    assert {move for move in tried if prover.holds(claim, move)} == set(claim.moves)


@pytest.mark.parametrize(
    ("name", "move"),
    [
        ("five-in-a-row: The open four", "b5"),
        ("renju: Six is not five", "e4"),
        ("renju: White aims at the crosses", "a1"),
        ("twists: Both at once is a draw", "a1/1cw"),
        ("drops: Stack two threats", "f"),
    ],
)
def test_the_proof_fails_for_another_move(name, move):
    assert not Prover(FIGURES[name]).holds(FIGURES[name].claim, move)


@pytest.mark.parametrize("slug", guides())
def test_a_caption_names_every_point_that_is_marked(slug):
    sections = guide_view(standard_catalogue(), guides()[slug])["sections"]
    diagrams = [section["diagram"] for section in sections if section["diagram"]]

    assert len(diagrams) >= 3
    for diagram in diagrams:
        assert set() < set(diagram["points"]) <= set(POINT.findall(diagram["caption"]))


def test_32_games_of_lines_have_one_guide_each():
    listed = [game for guide in guides().values() for game in guide.games]
    families = ("Five in a row", "Drops", "Strange boards", "Small boards")
    wanted = [rules.slug for rules in standard_catalogue() if rules.family in families]

    assert len(listed) == len(set(listed)) >= 32
    assert set(listed) <= {*wanted, "ninuki-renju", "sannuki-renju"}
    assert (guide_to("renju"), guide_to("chess")) == ("renju", None)

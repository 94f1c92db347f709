"""Programs pass these by position, so whatever is new has to come after them."""

from dataclasses import MISSING, fields
from inspect import signature

import pytest

from domain.games.draughts.game import DraughtsGame
from domain.match.state import Terms
from scoresheet.cli.serve import serve, work
from scoresheet.installation import Installation


@pytest.mark.parametrize(
    ("function", "run"),
    [
        (serve, "mail_from operator_mail bot_engine sign_up"),
        (work, "mail_from bot_engine log_level"),
        (Terms, "origin inheritance changes changed_in"),
    ],
)
def test_nothing_has_come_between_released_arguments(function, run):
    assert run in " ".join(signature(function).parameters)


@pytest.mark.parametrize(
    ("kind", "name"),
    [(DraughtsGame, "game_type"), (Installation, "crew"), (Installation, "blockers")],
)
def test_a_newer_field_may_be_left_out(kind, name):
    assert {field.name: field.default for field in fields(kind)}[name] is not MISSING

from random import Random

import pytest

from domain.catalogue import standard_catalogue
from domain.lobby.sequels import fork_facts, fork_of
from domain.match.commands import Circumstances
from domain.record.layout import Submission
from domain.record.sheet import Sheet
from tests.support.choosing import play_some
from tests.support.playing import Playing, player_id


class Forked(Playing):
    """Between the same players, with another id and seed."""

    def __init__(self, source, at):
        self.__dict__ = vars(source) | {
            "entries": [],
            "sheet": Sheet(source.catalogue, player_id(99)),
        }
        body = fork_of(source.match, player_id(0), {"at": at}) | {"type": "create"}
        given = fork_facts(source.match, source.entries, at) | {"seed": "07" * 32}
        self._submit(Submission(body, Circumstances(player_id(0), self.now, given)))
        for number in range(1, len(source.match.seats)):
            self.join(number)


def give_up(game):
    while game.match.status == "playing":
        game.send(game.on_turn, "abandon")


@pytest.mark.parametrize(
    "rules",
    [rules for rules in standard_catalogue() if not rules.has_secrets],
    ids=lambda r: r.slug,
)
def test_every_game_without_secrets_plays_on_from_a_fork_and_verifies_alone(rules):
    chooser, source = Random(rules.slug), Playing(rules.slug, seed=rules.slug)
    play_some(source, chooser, 3)
    at, legal = source.match.version, source.legal(source.on_turn)
    play_some(source, chooser, 2)
    give_up(source)

    fork = Forked(source, at)

    assert fork.legal(fork.on_turn) == legal
    play_some(fork, chooser, 6)
    give_up(fork)
    assert fork.verify().whole
    assert fork.replayed() == fork.match


def test_backgammon_forks_from_any_version_with_fresh_dice_links():
    chooser, source = Random(3), Playing("backgammon", {"length": 21}, custody=("server", "player"))
    play_some(source, chooser, 30)
    last = source.match.version
    give_up(source)
    old_links = {link for event in source.events("dice_rolled") for link in event["data"]["links"]}

    for at in range(1, last + 1):
        fork = Forked(source, at)
        play_some(fork, chooser, 8)
        give_up(fork)

        rolls = [event["data"] for event in fork.events("dice_rolled")]
        assert [roll["roll"] for roll in rolls] == list(range(1, len(rolls) + 1))
        assert old_links.isdisjoint(link for roll in rolls for link in roll["links"])
        assert fork.verify().whole


def test_a_seat_that_had_given_up_stays_out_of_a_fork():
    source = Playing("block-five-party")
    source.send(1, "resign")
    at = source.match.version
    give_up(source)

    assert Forked(source, at).refused(1, "resign").code == "retired"

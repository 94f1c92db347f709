from hashlib import sha256

import orjson
import pytest
import rfc8785

from domain.record.opening import shown
from domain.record.sheet import Sheet
from tests.support.auction import WITH_AUCTION
from tests.support.playing import Playing, player_id


def auction(seed=0, bid=0):
    """Four seats, of which seat 2 has made a signed and secret bid."""
    game = Playing("auction", seats=4, seed=seed, catalogue=WITH_AUCTION)
    game.send(2, "move", move=game.legal(2).moves[bid], id="my-bid", signed=True)
    return game


def opened(game, number=None):
    return [part["data"] for entry in game.record(number) for part in entry.get("opened", ())]


def test_a_part_opens_only_to_its_seats():
    game = auction()
    purses = game.match.state.purses

    assert opened(game) == opened(game, 7) == []
    assert opened(game, 0) == [{"purse": purses[0]}]
    hand, command, bid = opened(game, 2)
    assert (hand, bid) == ({"purse": purses[2]}, {"bid": purses[2]})
    assert command.keys() == {"command", "player_sig"}


def test_everyone_gets_the_same_event_bytes():
    game = auction()
    for entry in game.entries:
        assert shown(entry, game.match, None) == entry.public
        for number in range(4):
            assert shown(entry, game.match, player_id(number)).startswith(entry.public[:-1])


def test_the_public_record_is_the_same_whatever_the_secrets_are():
    def without_digests(value):
        if isinstance(value, dict):
            kept = value.keys() - {"hash", "prev", "sig"}
            return {key: without_digests(value[key]) for key in kept}
        return [*map(without_digests, value)] if isinstance(value, list) else value

    one, other = auction(seed=1, bid=0), auction(seed=2, bid=1)

    assert one.match.state.purses != other.match.state.purses
    assert without_digests(one.record()) == without_digests(other.record())


def test_no_secret_is_in_the_public_bytes():
    game = auction()
    public = b"".join(entry.public for entry in game.entries).decode()
    parts = [part for entry in game.entries for part in entry.parts]
    command = opened(game, 2)[1]

    assert len({part["salt"] for part in parts}) == len(parts)
    for secret in (
        game.match.terms.seed.hex(),
        command["player_sig"],
        "my-bid",
        orjson.dumps(command["command"]["move"]).decode(),
        '"salt"',
        '"purse"',
    ):
        assert secret not in public


@pytest.mark.parametrize("reader", [None, 0, 7])
def test_every_part_opens_to_everyone_when_the_match_ends(reader):
    game = auction()
    game.send(1, "resign")

    for entry in game.record(reader):
        hashes = [sha256(rfc8785.dumps(part)).hexdigest() for part in entry.get("opened", ())]
        assert hashes == [seal["hash"] for seal in entry["event"].get("sealed", ())]
    assert opened(game, reader)[0] == {"given": {"seed": game.match.terms.seed.hex()}}
    assert game.verify(reader).whole


def test_a_secret_command_is_still_known_by_its_id_after_a_restart():
    game = auction()
    sheet = Sheet(game.catalogue, game.sheet.id)

    sheet.replay(game.entries)

    assert sheet.first_version_of(player_id(2), "my-bid") == game.match.version
    assert sheet.match == game.match


def test_a_secret_command_stays_secret_behind_an_outage_credit():
    game = Playing("auction", seats=2, clock="blitz", catalogue=WITH_AUCTION)
    game.outages.append([game.now, game.now + 9_000])
    game.wait(9_000)

    credit, _ = game.send(0, "move", move=game.legal(0).moves[0])

    assert (credit["type"], credit["command"]) == ("clocks_credited", None)
    game.send(1, "resign")
    assert game.replayed() == game.verify().match == game.match

"""Draws and links, against the format's definitions worked out here from SHA-256 alone."""

from hashlib import sha256

from scoresheet.record.chance import Chance
from scoresheet.record.dice import custody_link, own_link, throw

SEED = bytes([4]) * 32


def h(*parts):
    return sha256(b"".join(number(len(part)) + part for part in parts)).digest()


def number(value):
    return value.to_bytes(4, "big")


def test_a_draw_skips_the_numbers_that_would_bias_it():
    bound = 2**31 + 1
    stream = b"".join(h(b"scoresheet/chance/1", SEED, b"lot", number(i)) for i in range(4))
    numbers = [int.from_bytes(stream[at : at + 4], "big") for at in range(0, len(stream), 4)]
    fair = [drawn for drawn in numbers if drawn < bound]
    chance = Chance(SEED, "lot")

    assert 0 < len(fair) < len(numbers)
    assert [chance.below(bound) for _ in fair] == fair


def test_a_shuffle_leaves_its_argument_alone():
    deck = list(range(52))

    shuffled = Chance(SEED, "deal/1").shuffled(deck)

    assert sorted(shuffled) == deck != shuffled


def test_dice_skip_the_bytes_that_would_bias_them():
    skipped = 0
    for roll in range(1, 300):
        stream = h(b"scoresheet/dice/1", b"m", number(roll), b"a", b"b", number(0))
        skipped += max(stream[:2]) >= 252
        faces = tuple(byte % 6 + 1 for byte in stream if byte < 252)
        assert throw("m", roll, b"a", b"b").dice == faces[:2]

    assert skipped


def test_the_servers_links_come_from_the_seed():
    assert custody_link(SEED, 1, 7) == h(b"scoresheet/custody/1", SEED, number(1), number(7))


def test_a_players_own_link_depends_on_the_secret_the_match_the_seat_and_the_roll():
    links = {
        own_link(secret, match, seat, roll)
        for secret in (b"a", b"b")
        for match in "mn"
        for seat in (0, 1)
        for roll in (1, 2)
    }

    assert len(links) == 16
    assert {len(link) for link in links} == {32}

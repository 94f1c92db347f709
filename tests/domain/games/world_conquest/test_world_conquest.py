from collections import Counter
from dataclasses import replace
from itertools import combinations, product
from random import Random

import pytest

from domain.games.world_conquest.cards import PACK, is_set, kind_of, set_value, sets_in
from domain.games.world_conquest.dice import Throw
from domain.games.world_conquest.world import CONTINENTS, NAMES, TERRITORIES, income, neighbours
from domain.match.state import MAX_EVENTS
from tests.support.tables import Seated, cards, hands

LANDS = "land:alaska land:western-canada land:western-us"
SEAS = "sea:northern-canada sea:ontario sea:eastern-us"


def world(phase="attack", seats=3, *, rest=1, **given):
    """Seat 0 is to move. `peru=(0, 5)` gives it five armies there, and seat 2 has one in Japan.

    Every other territory has one army of the seat `rest`. Other keywords are fields of the state.
    """
    held = [given.pop(name.replace("-", "_"), (rest, 1)) for name in NAMES]
    if seats > 2:
        held[NAMES.index("japan")] = (2, 1)
    owners, armies = zip(*held, strict=True)
    usual = {"first": 0, "turn": 0, "reserves": (5 * (phase == "reinforce"), *[0] * (seats - 1))}
    scores = tuple(map(owners.count, range(seats)))
    fields = {"owners": owners, "armies": armies, "scores": scores, "phase": phase}
    return Seated("world-conquest", seats, **fields | usual | given)


def armies(game, *names):
    return [game.view()["territories"][name]["armies"] for name in names]


def names(events):
    return [event.name for event in events]


def on_the_map(game):
    """By owner: how many territories, and how many armies."""
    held = game.view()["territories"].values()
    owners = Counter(territory["owner"] for territory in held)
    return {o: (n, sum(t["armies"] for t in held if t["owner"] == o)) for o, n in owners.items()}


# The map and the set-up


def test_the_map_has_42_territories_in_six_continents_and_83_two_way_links():
    links = {(here, there) for here in TERRITORIES for there in neighbours(here)}

    assert (len(NAMES), len(links)) == (42, 2 * 83)
    assert links == {(there, here) for here, there in links}
    assert [each for continent in CONTINENTS for each in continent.territories] == [*range(42)]
    assert [(len(c.territories), c.bonus) for c in CONTINENTS] == [
        *((9, 5), (4, 2), (7, 5), (6, 3), (12, 7), (4, 2))
    ]


@pytest.mark.parametrize(("seats", "each"), [(3, 35), (4, 30), (5, 25), (6, 20)])
def test_territories_go_round_from_the_first_seat_and_the_armies_fall_at_random(seats, each):
    game = Seated("world-conquest", seats, seed=3)

    first = game.view()["first"]
    shares = [len(range(place, 42, seats)) for place in range(seats)]
    assert on_the_map(game) == {(first + n) % seats: (shares[n], each) for n in range(seats)}
    assert (game.turn, game.view()["phase"]) == ([first], "reinforce")


def test_any_seat_may_be_first():
    assert {Seated("world-conquest", 3, seed=n).turn[0] for n in range(12)} == {0, 1, 2}


def test_two_players_are_joined_by_a_neutral_side_whose_armies_are_never_placed_by_hand():
    assert on_the_map(Seated("world-conquest", 2)) == dict.fromkeys([0, 1, None], (14, 40))
    by_hand = Seated("world-conquest", 2, {"placing": "by-hand"})
    assert on_the_map(by_hand) == {0: (14, 14), 1: (14, 14), None: (14, 40)}


def test_by_hand_the_armies_are_placed_one_at_a_time_in_turn():
    game = Seated("world-conquest", 4, {"placing": "by-hand"})
    order, placers = list(game.state.round_from(game.turn[0])), []
    assert game.why_not(game.moves()[0].replace(" 1", " 2")) == "wrong_count"

    while game.view()["phase"] == "set-up":
        placers += game.turn
        game.play(game.moves()[0])

    assert placers == order * 19 + order[2:], "the first two were dealt a territory more"
    assert {count for _, count in on_the_map(game).values()} == {30}
    assert game.turn == order[:1]


# Reinforcing


@pytest.mark.parametrize(
    ("held", "due"),
    [
        ([0], 3),
        ([*range(26, 37)], 3),
        ([0, *range(26, 37)], 4),
        ([*range(9, 13)], 3 + 2),
        ([*range(20)], 6 + 5 + 2 + 5),
    ],
)
def test_a_turn_brings_a_third_of_the_territories_or_three_and_the_continents(held, due):
    assert income([0 if territory in held else 1 for territory in TERRITORIES], 0) == due


def test_any_count_is_placed_though_only_one_and_all_are_listed():
    game = world("reinforce", peru=(0, 1))
    assert game.moves() == ["place peru 1", "place peru 5"]
    assert [
        game.why_not(move) for move in ("place peru 0", "place peru 6", "place 0 1", "end")
    ] == [*("wrong_count", "wrong_count", "not_your_territory", "wrong_phase")]

    game.play("place peru 3")
    assert game.view()["phase"] == "reinforce"
    game.play(" Place 10  02")
    assert (armies(game, "peru"), game.view()["phase"]) == ([6], "attack")


@pytest.mark.parametrize(
    "text",
    ["place peru", "place atlantis 1", "place 42 1", "place peru -1", "trade a b c", "end 1"],
)
def test_what_is_not_a_move_is_unreadable(text):
    assert world().refusal(text).code == "unreadable_move"


# Attacking


def test_three_dice_against_two_give_the_known_odds():
    def throw(faces):
        return Throw(*(tuple(sorted(side, reverse=True)) for side in (faces[:3], faces[3:])))

    results = Counter(throw(faces).losses for faces in product(range(1, 7), repeat=5))

    assert results == {(0, 2): 2890, (1, 1): 2611, (2, 0): 2275}


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("attack peru egypt 1", "not_neighbours"),
        ("attack peru argentina 1", "own_territory"),
        ("attack brazil peru 1", "not_your_territory"),
        ("blitz argentina brazil", "lone_army"),
        ("attack peru brazil 3", "wrong_dice"),
        ("attack peru brazil 0", "wrong_dice"),
        ("attack alaska kamchatka 4", "wrong_dice"),
        ("fortify peru argentina 1", "wrong_phase"),
    ],
)
def test_an_attack_needs_a_neighbour_and_an_army_more_than_its_dice(move, reason):
    assert world(peru=(0, 3), argentina=(0, 1), alaska=(0, 9)).why_not(move) == reason


@pytest.mark.parametrize(("defenders", "dice"), [(1, 1), (2, 2), (9, 2)])
def test_the_defender_rolls_two_dice_or_one_for_a_single_army(defenders, dice):
    game = world(alaska=(0, 9), kamchatka=(1, defenders))

    game.play("attack alaska kamchatka 3")

    battle = game.view()["battle"]
    assert (len(battle["attack"]), len(battle["defence"]), battle["throws"]) == (3, dice, 1)
    assert sum(armies(game, "alaska", "kamchatka")) == 9 + defenders - dice


def test_the_dice_come_from_the_seed_under_the_battles_number():
    game = world(peru=(0, 9), brazil=(1, 9), battles=6)
    chance = game.table.chance("battle/7")
    faces = [str(chance.below(6) + 1) for _ in range(4)]

    _, fought = game.play("attack peru brazil 2")

    sides = ("".join(sorted(side, reverse=True)) for side in (faces[:2], faces[2:]))
    assert fought.throws == ("-".join(sides),)


def test_a_blitz_rolls_the_most_dice_until_the_territory_falls_or_one_attacker_is_left():
    fell = set()
    for seed in range(12):
        game, ours, theirs = world(peru=(0, 7), brazil=(1, 6), seed=seed), 7, 6
        for throw in map(Throw.read, game.play("blitz peru brazil")[1].throws):
            assert (len(throw.attack), len(throw.defence)) == (min(3, ours - 1), min(2, theirs))
            ours, theirs = ours - throw.losses[0], theirs - throw.losses[1]
        assert (ours == 1) != (theirs == 0)
        assert game.view()["territories"]["brazil"]["owner"] == (1 if theirs else 0)
        assert sum(armies(game, "peru", "brazil")) == ours + theirs
        fell.add(theirs == 0)
    assert fell == {True, False}


def test_a_territory_is_occupied_by_at_least_the_dice_rolled_and_one_army_stays_behind():
    game = world(peru=(0, 20))
    while not game.view()["occupation"]:
        game.play("attack peru brazil 2")
    most = sum(armies(game, "peru", "brazil")) - 1

    assert game.moves() == ["occupy 2", f"occupy {most}"]
    assert {game.why_not(f"occupy {count}") for count in (1, most + 1)} == {"wrong_count"}
    game.play("occupy 5")
    assert (armies(game, "peru", "brazil"), game.view()["phase"]) == ([most - 4, 5], "attack")


# Fortifying and drawing


def test_fortifying_goes_any_distance_through_ones_own_land_and_ends_the_turn():
    game = world(peru=(0, 5), brazil=(0, 1), north_africa=(0, 1), india=(0, 1))
    game.play("stop")
    assert game.moves() == ["fortify peru brazil 4", "end"]
    assert game.view()["regions"] == [["peru", "brazil", "north-africa"], ["india"]]
    refused = {
        "peru india 1": "not_linked",
        "peru peru 1": "not_linked",
        "peru argentina 1": "not_your_territory",
        "peru brazil 5": "wrong_count",
        "brazil peru 1": "lone_army",
    }
    assert {route: game.why_not(f"fortify {route}") for route in refused} == refused
    assert game.why_not("blitz peru argentina") == "wrong_phase"

    game.play("fortify peru north-africa 3")

    assert (armies(game, "peru", "brazil", "north-africa"), game.turn) == ([2, 1, 4], [1])


def test_one_card_is_drawn_for_any_number_of_conquests_and_none_without():
    idle, busy = world(peru=(0, 30)), world(peru=(0, 30))

    idle.play("end")
    busy.play(
        "blitz peru brazil", "occupy 3", "blitz peru argentina", "occupy 3", "end", "place 0 1"
    )

    assert (idle.view()["hand_sizes"], busy.view()["hand_sizes"]) == ([0, 0, 0], [1, 0, 0])
    assert (busy.view(1)["hands"][0], busy.view()["card_earned"]) == (None, False)


def test_traded_cards_are_shuffled_when_the_deck_has_run_out():
    game = world(peru=(0, 2), has_taken=True, stock=(), traded=cards(SEAS))

    assert names(game.play("end"))[1:3] == ["restocked", "drawn"]
    assert sorted(game.state.hands[0] + game.state.stock) == sorted(cards(SEAS))
    assert game.view()["traded"] == []


# Cards


def test_the_cards_show_land_sea_and_air_in_rotation_and_two_are_wild():
    assert PACK[:4] == (
        "land:alaska",
        "sea:northern-canada",
        "air:greenland",
        "land:western-canada",
    )
    assert Counter(map(kind_of, set(PACK))) == {"land": 14, "sea": 14, "air": 14, "wild": 2}


def test_a_set_is_three_alike_or_one_of_each_or_has_a_wild():
    land, sea, air, more_land = PACK[:4]

    assert all(map(is_set, [cards(LANDS), (land, sea, air), (land, more_land, "wild:2")]))
    assert not is_set((land, sea, more_land))
    assert all(map(sets_in, combinations(PACK[:12], 5))), "so a full hand can always trade"


def test_sets_rise_in_value_across_the_table():
    assert [set_value(traded) for traded in range(9)] == [4, 6, 8, 10, 12, 15, 20, 25, 30]
    game = world("reinforce", peru=(0, 1), hands=hands(LANDS, SEAS, ""))

    ours = game.play(f"trade {LANDS}", "place peru 9", "end")[1]
    theirs = game.play(f"trade {SEAS}")[1]

    assert (ours.armies, ours.garrisoned, theirs.armies) == (4, None, 6)


def test_the_lowest_territory_of_ones_own_in_a_set_gets_two_armies():
    game = world("reinforce", western_canada=(0, 1), western_us=(0, 1), hands=hands(LANDS, "", ""))

    game.play("trade land:western-us land:alaska land:western-canada")

    assert armies(game, "alaska", "western-canada", "western-us") == [1, 3, 1]


def test_a_trade_takes_a_set_from_ones_own_hand():
    game = world("reinforce", peru=(0, 1), hands=hands(f"{LANDS} sea:peru", "wild:1", ""))

    assert game.why_not("trade land:alaska land:western-us sea:peru") == "not_a_set"
    assert game.why_not("trade land:alaska land:western-us wild:1") == "not_in_hand"
    assert game.why_not("trade land:alaska land:alaska land:alaska") == "named_twice"


def test_five_cards_must_be_traded_first():
    game = world("reinforce", peru=(0, 1), hands=hands(f"{LANDS} sea:peru sea:ontario", "", ""))

    assert (game.moves(), game.why_not("place peru 1")) == ([f"trade {LANDS}"], "must_trade")


def test_the_others_cannot_tell_that_a_seat_could_trade():
    def seen_by_the_others(held):
        game = world(peru=(0, 1), hands=hands("", held, ""))
        events = game.play("end") + game.play("place brazil 1")
        return events, game.turn, game.view(0, 2)

    assert seen_by_the_others(LANDS) == seen_by_the_others("land:alaska sea:peru sea:ontario")


# Conquering a seat, and the end


def conquering(ours, theirs):
    game = world(mongolia=(0, 30), hands=hands(ours, "", theirs))
    conquered = game.play("blitz mongolia japan")[-1]
    game.play("occupy 9")
    return game, conquered


def test_a_conquered_seat_gives_up_its_cards_unseen_and_has_no_more_turns():
    game, conquered = conquering(LANDS, "wild:1 wild:2")

    assert (conquered.data(), conquered.secrets[0].to) == ({"by": 0, "count": 2}, (0, 2))
    assert (game.view()["hand_sizes"], game.view()["phase"]) == ([5, 0, 0], "attack")
    game.play("end")
    game.play(game.moves()[-1], "end")
    assert (game.turn, game.view()["round"]) == ([0], 2)


def test_six_cards_or_more_are_traded_at_once_to_below_five_and_the_attack_goes_on():
    game, _ = conquering(f"{LANDS} wild:1", f"{SEAS} wild:2")
    assert game.why_not("end") == "must_trade"

    game.play(f"trade {LANDS}")
    assert game.why_not("place japan 1") == "must_trade"
    game.play(f"trade {SEAS}", "place japan 10")

    assert "blitz japan kamchatka" in game.moves()


def test_in_the_middle_of_a_turn_trading_stops_below_five_cards():
    game, _ = conquering(LANDS, SEAS)

    game.play(f"trade {LANDS}")

    assert game.why_not(f"trade {SEAS}") == "trading_over"


def test_the_last_player_left_wins_and_the_neutral_side_need_not_be_conquered():
    game = world(seats=2, rest=None, peru=(0, 30), brazil=(1, 1))

    game.play("blitz peru brazil")

    assert (game.outcome.winners, game.outcome.reason, game.turn) == ((0,), "conquest", [])


@pytest.mark.parametrize(
    ("held", "winners"),
    [
        ({"peru": (0, 1), "brazil": (0, 1), "india": (1, 9)}, (0,)),
        ({"peru": (0, 4), "india": (1, 5)}, (1,)),
        ({"peru": (0, 5), "india": (1, 5)}, ()),
    ],
)
def test_after_the_last_round_territories_decide_and_then_armies(held, winners):
    game = world(seats=2, rest=None, first=1, round=60, **held)

    game.play("end")

    assert (game.outcome.winners, game.outcome.reason) == (winners, "most-territories")
    assert game.view()["round"] == 60


def test_a_seat_that_has_given_up_only_places_its_armies_and_need_not_be_conquered():
    game = world(mongolia=(0, 30), india=(1, 50), hands=hands("", f"{LANDS} {SEAS}", ""))
    game.state = replace(game.state, retired=(1,))

    forced = [event.move.split()[0] for event in game.play("end") if event.data().get("forced")]
    game.play("place japan 3", "end", "place mongolia 3", "blitz mongolia japan")

    assert forced == ["trade", "place", "end"]
    assert (game.outcome.winners, game.outcome.reason) == ((0,), "conquest")


def test_a_conquered_seat_does_not_win_when_another_gives_up():
    game, _ = conquering("", "")

    assert game.rules.forfeit(game.state, 0, 3, "resigned").outcome.winners == (1,)


def test_a_client_that_picks_at_random_plays_out_the_longest_game_well_within_the_limits():
    game, chooser, longest = Seated("world-conquest", 6), Random(0), 0

    while not game.outcome:
        longest = max(longest, len(moves := game.moves()))
        game.play(chooser.choice(moves))

    assert game.view()["round"] == 60
    assert len(game.events) < MAX_EVENTS / 2
    assert longest < 200
    assert max(game.state.armies) < 1000

from commands.store.event_store import plain_event
from domain.members import PlayerRenamed
from domain.streams import stream_name
from domain.time_controls import DAY_MS
from tests.support.asking import current
from tests.support.matches import duel


async def board(site, caller, **query):
    page = await current(site, caller, "/v1/boards/ip", **query)
    return [(item["place"], item["player"]["id"], item["points"]) for item in page["items"]]


async def test_points_add_up_by_game_family_and_site(site, callers):
    one, two, three = [await callers.sign_up(site) for _ in range(3)]
    await duel(one, two, 0, "gomoku")
    await duel(one, three, 0, "renju")
    await duel(two, three, 0, "chess")

    assert await board(site, one) == [(1, one.id, 105), (2, two.id, 75)]
    assert await board(site, one, family="five-in-a-row") == [(1, one.id, 105)]
    assert await board(site, one, game="renju") == [(1, one.id, 55)]


async def test_a_tie_shares_its_place_and_goes_by_id(site, callers):
    players = [await callers.sign_up(site) for _ in range(4)]
    await duel(*players[:2], None)
    await duel(*players[2:], 0, "tic-tac-toe")

    low, high = sorted(player.id for player in players[:2])
    assert await board(site, players[0]) == [(1, low, 50), (1, high, 50), (3, players[2].id, 5)]


async def test_repeats_count_across_games_and_colours_until_the_utc_day_ends(site, callers):
    one, two = await callers.sign_up(site), await callers.sign_up(site)
    ends = [
        await duel(one, two, None),
        await duel(two, one, None, "reversi"),
        await duel(one, two, None),
    ]
    site.time.ms += DAY_MS - site.time.ms % DAY_MS
    ends.append(await duel(one, two, None))

    paid = [(await one.view(end["match"], min_position=end["position"]))["ip"] for end in ends]

    assert paid == [[50, 50], [25, 25], [13, 13], [50, 50]]


async def test_a_game_belongs_to_the_utc_month_in_which_it_ends(site, callers):
    one, two = await callers.sign_up(site), await callers.sign_up(site)
    new_year = 1_798_761_600_000
    site.time.ms = new_year - 1
    await duel(one, two, 0, "go")
    match = await one.create()
    await two.send(match, "join")
    site.time.ms = new_year
    await one.send(match, "resign")

    assert await board(site, one, period="month") == [(1, two.id, 50)]
    assert await board(site, one, period="2026-12") == [(1, one.id, 100)]
    assert len(await board(site, one)) == 2


async def test_a_guests_points_wait_for_a_name_and_a_bot_is_listed_like_anyone(site, callers):
    guest, member = await callers.sign_up(site, name=None), await callers.sign_up(site)
    await duel(guest, member, 0)
    await member.send(
        await member.create("backgammon", seats=["me", {"bot": "backgammon-easy"}]), "abandon"
    )
    ((_, bot, points),) = await board(site, member)
    assert (bot not in (guest.id, member.id), points) == (True, 45)

    renamed = PlayerRenamed(player_name="newly named")
    await site.services.store.append([plain_event(stream_name("player", guest.id), 2, renamed, 0)])

    assert await board(site, member) == [(1, guest.id, 50), (2, bot, 45)]

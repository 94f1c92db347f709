"""The site's time starts on a Friday, at 04:00 UTC."""

from domain.away import AwayBooked
from domain.profiles import PROFILE, DaysOffSet, TimeZoneSet
from domain.time_controls import DAY_MS, HOUR_MS
from tests.support.log import record_events
from tests.support.matches import audit
from tests.support.playing import START


async def waited_for(callers, site, away=None, limit_ms=DAY_MS, **clock):
    """Seat 0 is on turn, and away between two numbers of hours from now."""
    clock = {"kind": "deadline", "limit_ms": limit_ms, "penalty": "game"} | clock
    late, waiter, match = await callers.seated(site, "chess", clock=clock)
    if away:
        start, end = (START + hours * HOUR_MS for hours in away)
        booked = AwayBooked(player=late.id, away="trip", start=start, end=end, years=())
        await record_events(site, PROFILE, late.id, booked)
    return late, waiter, match


async def check_claimable_from(site, waiter, match, hours):
    due = START + hours * HOUR_MS
    await site.pass_time(due - 1 - site.time.ms)
    view = await waiter.view(match)
    assert view["clock"]["deadline"] == due
    assert {"type": "claim_time"} not in view["legal"]["options"]
    refusal = await waiter.send(match, "claim_time", 422)
    assert (refusal["code"], refusal["due"]) == ("too_early", due)

    await site.pass_time(1)
    assert {"type": "claim_time"} in (await waiter.view(match))["legal"]["options"]
    assert (await waiter.send(match, "claim_time"))["match"]["outcome"]["reason"] == "time"
    assert (await audit(waiter, match)).whole


async def test_a_deadline_moves_by_the_time_spent_away(site, callers):
    _, waiter, match = await waited_for(callers, site, away=(2, 8))

    await check_claimable_from(site, waiter, match, 24 + 6)


async def test_a_deadline_that_is_still_inside_the_range_moves_to_its_end(plain_site, callers):
    _, waiter, match = await waited_for(callers, plain_site, away=(20, 68))

    await check_claimable_from(plain_site, waiter, match, 68)


async def test_a_deadline_on_a_day_off_waits_for_the_next_playing_day(plain_site, callers):
    late, waiter, match = await waited_for(callers, plain_site)
    zone = TimeZoneSet(player=late.id, time_zone="Asia/Tokyo")
    weekend = DaysOffSet(player=late.id, days_off=("saturday", "sunday"))
    await record_events(plain_site, PROFILE, late.id, zone, weekend)

    await check_claimable_from(plain_site, waiter, match, 3 * 24 - 4 - 9)

    assert "Tokyo" not in str(await waiter.entries(match))


async def test_time_off_does_not_delay_a_strict_deadline(plain_site, callers):
    _, waiter, match = await waited_for(callers, plain_site, away=(2, 50), penalty="game-strict")

    await check_claimable_from(plain_site, waiter, match, 24)


async def test_an_offer_past_the_plain_deadline_puts_nothing_off_again(plain_site, callers):
    late, waiter, match = await waited_for(callers, plain_site, away=(0, 48), limit_ms=HOUR_MS)
    await plain_site.pass_time(47 * HOUR_MS)

    await late.send(match, "offer_draw")

    await check_claimable_from(plain_site, waiter, match, 48)


async def test_a_gift_comes_on_top_of_time_off(plain_site, callers):
    _, waiter, match = await waited_for(callers, plain_site, away=(0, 48), limit_ms=HOUR_MS)
    await plain_site.pass_time(10 * HOUR_MS)

    for _ in range(2):
        await waiter.send(match, "give_time")

    await check_claimable_from(plain_site, waiter, match, 48 + 2)


async def test_time_away_is_credited_to_a_budget_once_and_only_when_past(plain_site, callers):
    late, waiter, match = await waited_for(callers, plain_site, away=(4, 52), mode="game")
    await plain_site.pass_time(14 * HOUR_MS)
    assert (await late.view(match))["clock"]["remaining_ms"] == [20 * HOUR_MS, DAY_MS]

    offer = await waiter.send(match, "offer_draw")
    assert offer["entries"][0]["event"]["data"] == {"credit_ms": 0, "away_ms": [10 * HOUR_MS, 0]}
    assert offer["match"]["clock"]["deadline"] == START + 72 * HOUR_MS
    await plain_site.pass_time(40 * HOUR_MS)
    match = await waiter.move(await late.move(offer["match"], "e4"), "e5")

    assert match["clock"]["remaining_ms"] == [18 * HOUR_MS, DAY_MS]
    await check_claimable_from(plain_site, waiter, match, 72)


async def test_going_away_does_not_revive_a_spent_budget(plain_site, callers):
    _, waiter, match = await waited_for(callers, plain_site, away=(30, 78), mode="game")
    await plain_site.pass_time(40 * HOUR_MS)

    assert (await waiter.send(match, "claim_time"))["match"]["outcome"]["winners"] == [1]

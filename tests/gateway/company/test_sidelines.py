import pytest

from commands.once import Once
from domain.bots import BOTS
from domain.reactions import Reaction
from domain.refusals import Refused
from tests.support.asking import call
from tests.support.log import whole_log
from tests.support.matches import at, finished
from tests.support.sites import running_site


async def react(caller, match, status=201, **body):
    return await caller.post(at(match, "reactions"), body, status)


async def reactions(caller, match):
    return (await caller.get(at(match, "reactions")))["items"]


async def test_a_seat_may_send_the_ten_emoji_and_the_six_phrases_and_nothing_else(
    plain_site, callers
):
    host, _, match = await callers.seated(plain_site)
    choices = await host.get("/v1/reactions")
    assert "".join(choices["emoji"]) == "👏🔥😮🤔😅😂😱🙇🍵👋"
    assert "".join(phrase["emoji"] for phrase in choices["phrases"]) == "👋🍵🤔😅👋🙇"

    for emoji in choices["emoji"]:
        assert (await react(host, match, emoji=emoji))["emoji"] == emoji
    for phrase in choices["phrases"]:
        sent = await react(host, match, phrase=phrase["name"])
        assert (sent["emoji"], sent["message"]) == (phrase["emoji"], phrase["text"])
    assert (await react(host, match, 400, emoji="🌸"))["field"] == "emoji"
    assert (await react(host, match, 422, phrase="slip", message="x"))["code"] == "phrase_is_whole"


async def test_a_message_has_up_to_140_characters_and_never_goes_without_an_emoji(site, callers):
    host, guest, match = await callers.seated(site)

    await react(host, match, emoji="🔥", message="é" * 140)

    await react(host, match, 400, emoji="🔥", message="é" * 141)
    assert (await react(host, match, 422, message="hi"))["code"] == "emoji_needed"
    assert [reaction["message"] for reaction in await reactions(guest, match)] == ["é" * 140]
    assert "éé" not in await whole_log(site)


async def test_only_a_seat_reacts_and_only_during_the_game(plain_site, callers):
    host, guest, match = await callers.seated(plain_site)
    spectator = await callers.sign_up(plain_site)
    assert (await react(spectator, match, 403, emoji="👏"))["code"] == "not_seated"
    assert (await react(host, match, 403, emoji="👏", seat=1))["code"] == "not_your_seat"
    assert (await react(host, await host.create(), 409, emoji="👏"))["code"] == "not_started"

    await guest.send(match, "resign")

    assert (await react(host, match, 409, emoji="👏"))["code"] == "match_over"


async def test_a_seat_may_give_its_thanks_after_the_end_once(plain_site, callers):
    host, _, match = await finished(callers, plain_site)

    await react(host, match, phrase="thanks")
    await react(host, match, 409, phrase="thanks")


async def test_a_reaction_is_tied_to_its_move_and_is_no_part_of_the_record(plain_site, callers):
    host, guest, match = await callers.seated(plain_site)
    match = await guest.move(await host.move(match, "h8"), "h9")
    record = await host.entries(match)

    assert (await react(host, match, emoji="🤔"))["move"] == 2
    assert (await react(guest, match, emoji="🤔", move=1))["move"] == 1
    assert (await react(guest, match, 422, emoji="🤔", move=3))["code"] == "unknown_move"
    assert await host.entries(match) == record


async def test_the_latest_thirty_are_shown(plain_site, callers):
    host, guest, match = await callers.seated(plain_site)
    for number in range(32):
        await react((host, guest)[number % 2], match, emoji="👏", message=str(number))

    shown = await reactions(await callers.sign_up(plain_site), match)

    assert [reaction["message"] for reaction in shown] == [str(n) for n in range(2, 32)]


async def test_a_repeat_under_one_key_is_the_same_reaction(plain_site, callers):
    host, guest, match = await callers.seated(plain_site)
    repeat = (
        at(match, "reactions"),
        {"emoji": "👏", "message": "Oh"},
        201,
        {"Idempotency-Key": "k"},
    )
    first = await host.post(*repeat)
    await react(guest, match, emoji="🙇")

    assert (await host.post(*repeat))["id"] == first["id"]
    assert [reaction["message"] for reaction in await reactions(host, match)] == ["Oh", None]


async def test_an_ignored_opponent_may_react_but_not_in_words(plain_site, callers):
    host, guest, match = await callers.seated(plain_site)
    await call(host, "PUT", f"/v1/me/ignores/{guest.id}")

    await react(guest, match, emoji="👏")
    await react(guest, match, 403, emoji="👏", message="Listen")


async def test_everybody_watching_is_told_on_any_gateway(production_settings, callers):
    async with (
        running_site(production_settings) as site,
        running_site(production_settings) as other,
    ):
        host, guest, match = await callers.seated(site)
        sockets = [await guest.socket(), await (await callers.sign_up(other)).socket()]
        for socket in sockets:
            await socket.watch(match)

        await react(host, match, emoji="😱", message="No!")

        (sent,) = await reactions(host, match)
        for socket in sockets:
            assert await socket.next() == {"op": "reaction", "match": match["id"], "reaction": sent}


async def test_a_bot_sends_only_the_greeting_and_the_thanks_once_each(site, callers):
    person, bot, manners = await callers.sign_up(site), BOTS[0], site.installation.manners
    await manners.catch_up()
    match = await person.create("backgammon", seats=["me", {"bot": bot.slug}])
    await manners.catch_up()
    for asked in (Reaction(emoji="🔥"), Reaction(phrase="slip"), Reaction(phrase="greeting")):
        with pytest.raises(Refused, match="once each"):
            await site.services.company.sidelines.react(
                match["id"], bot.player, asked, Once(bot.player, None, None)
            )
    await person.send(match, "resign")
    await manners.catch_up()

    await site.services.store.execute("UPDATE bookmarks SET position = 0")
    await manners.catch_up()

    said = [(sent["player"], sent["phrase"]) for sent in await reactions(person, match)]
    assert said == [(bot.player, "greeting"), (bot.player, "thanks")]


async def test_each_member_has_one_mark_of_applause_and_may_change_it(plain_site, callers):
    host, guest, match = await finished(callers, plain_site)
    spectator, path = await callers.sign_up(plain_site), at(match, "applause")
    for member, emoji in [(host, "👏"), (spectator, "🔥"), (spectator, "🌸"), (guest, "🌸")] * 2:
        await call(member, "PUT", path, {"emoji": emoji})

    seen = await spectator.get(path)
    assert seen["counts"] == {"👏": 1, "🔥": 0, "😮": 0, "🙇": 0, "🌸": 2}
    assert seen["yours"] == "🌸"
    withdrawn = await call(spectator, "DELETE", path)
    assert (withdrawn["counts"]["🌸"], withdrawn["yours"]) == (1, None)
    await call(host, "PUT", path, {"emoji": "😂"}, 400)


async def test_applause_and_verdicts_are_for_a_finished_match(plain_site, callers):
    host, _, running = await callers.seated(plain_site)
    cancelled = (await host.send(await host.create(), "cancel"))["match"]

    for match in (running, cancelled):
        applause = await call(host, "PUT", at(match, "applause"), {"emoji": "👏"}, 409)
        verdict = await call(host, "PATCH", at(match, "opinion"), {"verdict": "up"}, 409)
        assert applause["code"] == verdict["code"] == "not_finished"


async def test_a_verdict_is_ones_own_on_ones_own_match(plain_site, callers):
    host, guest, match = await finished(callers, plain_site)
    spectator, path = await callers.sign_up(plain_site), at(match, "opinion")

    await call(guest, "PATCH", path, {"verdict": "down"})
    await call(guest, "PATCH", path, {"hidden": True})

    assert await guest.get(path) == {"verdict": "down", "hidden": True}
    assert await host.get(path) == {"verdict": None, "hidden": False}
    await spectator.get(path, 403)
    await call(spectator, "PATCH", path, {"verdict": "up"}, 403)
    await call(guest, "PATCH", path, {"verdict": None, "hidden": False})
    assert await guest.get(path) == {"verdict": None, "hidden": False}


async def test_a_hidden_match_is_off_its_hiders_page_and_nobody_elses(plain_site, callers):
    host, guest, match = await finished(callers, plain_site)
    spectator = await callers.sign_up(plain_site)

    for hidden, on_page in [(True, 0), (False, 1)]:
        changed = await call(guest, "PATCH", at(match, "opinion"), {"hidden": hidden})
        for player, count in [(guest, on_page), (host, 1)]:
            query = {"player": player.id, "min_position": changed["position"]}
            assert len((await spectator.get("/v1/matches", **query))["items"]) == count

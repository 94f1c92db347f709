"""Nothing that the server sends during a table game names a card that the rules keep hidden.

That a view itself tells nothing is the business of `tests/domain/tables/test_every_table.py`.
"""

import re
from functools import partial
from hashlib import sha256
from itertools import count
from random import Random

import orjson
import pytest
import pytest_asyncio

from commands.orders import Order
from domain.record.sheet import Sheet
from domain.record.verify import entry_of
from scoresheet.settings import Settings
from tests.support.callers import Callers
from tests.support.matches import audit
from tests.support.sites import running_site
from tests.support.tables import GAMES, about, whole_pack
from workers.bots.tables.turns import command

MOVES = 12

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def plain_site(tmp_path_factory):
    """One for all the games, since it costs more to start than a game does to look into."""
    settings = Settings(data=tmp_path_factory.mktemp("hands") / "data", no_rate_limits=True)
    async with running_site(settings) as site:
        yield site


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def callers():
    callers = Callers()
    yield callers
    await callers.close()


@pytest.fixture(autouse=True)
def _one_shuffle(monkeypatch):
    """A lucky deal could end a match, and so open it, before anything had been looked at."""
    to_create = Order.to_create
    monkeypatch.setattr(Order, "to_create", partial(to_create, seed=sha256(b"deal").hexdigest()))


def words_in(value):
    if isinstance(value, dict):
        return words_in([*value, *value.values()])
    if isinstance(value, list | tuple):
        return {word for part in value for word in words_in(part)}
    return {value, *re.split(r"[\s,.;'`]+", value)} if isinstance(value, str) else set()


def named_in(rules, value):
    return words_in(value) | about(rules, "placed_in", lambda _: set())(value)


async def everything_sent(caller, socket, match, since):
    """By every route that says anything about a match, which was made after position `since`."""
    path, sent = f"/v1/matches/{match['id']}", []
    while socket.versions[-1] < match["version"]:
        sent.append(await socket.next())
    sent += [await caller.view(match, at=at) for at in range(1, match["version"] + 1)]
    sent += [await caller.get(f"{path}/{part}") for part in ("events", "record")]
    sent += [await caller.get(listing) for listing in ("/v1/matches", "/v1/me/matches")]
    feed = await caller.request("GET", "/v1/feed", 200, params={"after": since})
    assert feed.text.count(match["id"]) >= match["version"]
    sent += map(orjson.loads, feed.text.splitlines())
    for refused in (
        await caller.request("GET", f"{path}/export", params={"format": "sgf"}),
        await caller.request("POST", f"{path}/fork", json={"at": match["version"]}),
    ):
        assert refused.status_code in (409, 422), refused.text
        sent.append(refused.json())
    return sent


def ever_shown(record, catalogue, until, seats):
    """The words of every view that these seats have had, and the match's pack."""
    sheet, shown = Sheet(catalogue, record[0]["event"]["match"]), set()
    for entry in record[:until]:
        sheet.replay([entry_of(entry)])
        shown |= named_in(sheet.match.rules, sheet.match.rules.view(sheet.match.state, seats))
    rules, state = sheet.match.rules, sheet.match.state
    placed = about(rules, "placed")
    return shown, placed(state) if placed else set(whole_pack(rules, state))


@pytest.mark.parametrize(
    "rules",
    [rules for rules in GAMES if about(rules, "PLACES") or about(rules, "disguised")],
    ids=lambda rules: rules.slug,
)
async def test_a_player_and_an_onlooker_learn_no_hidden_card(rules, plain_site, callers):
    host, player, onlooker = [await callers.sign_up(plain_site) for _ in range(3)]
    # Checking answers against the API document is slow, and the player gets one of each kind.
    host.checks_schemas = onlooker.checks_schemas = False
    seats = ["open", *["me"] * (rules.seat_counts[0] - 1)]
    feed = await host.request("GET", "/v1/feed", 200)
    since = orjson.loads(feed.text.splitlines()[-1])["end"]
    match = await host.create(rules.slug, seats=seats)
    sockets = {caller: await caller.socket() for caller in (player, onlooker)}
    for socket in sockets.values():
        await socket.watch(match, after=0)
    answers, chooser = [await player.send(match, "join")], Random(rules.slug)
    match = answers[0]["match"]
    for moves in count():
        # In World Conquest it takes a turn with a conquest before the host has a card to hide.
        is_holding = all(match["state"].get("hand_sizes", ())[1:])
        if is_holding and (moves >= MOVES or match["state"].get("deal", 1) > 1):
            break
        seat = match["turn"][0]
        mover = host if seat else player
        body = command(await mover.view(match, seat=seat) | {"you": [seat]}, chooser)
        answer = await mover.send(match, expect=match["version"], seat=seat, **body)
        answers += [answer] if mover is player else []
        match = answer["match"]
    match, hosts_hands = await player.view(match), (await host.view(match))["state"].get("hands")
    assert (await player.view(match, 403, seat=1))["code"] == "not_your_seat"
    sent = {
        caller: await everything_sent(caller, sockets[caller], match, since) for caller in sockets
    }
    sent[player] += answers

    await player.send(match, "resign")
    for seat in range(1, len(seats)):
        if not (await host.view(match))["outcome"]:
            await host.send(match, "resign", seat=seat)
    assert (await audit(onlooker, match)).whole
    record = (await onlooker.get(f"/v1/matches/{match['id']}/record"))["entries"]
    parts = [part for entry in record for part in entry.get("opened", ())]
    assert len({part["salt"] for part in parts}) == len(parts), "a hash could be searched"
    for caller, held in ((player, [0]), (onlooker, [])):
        shown, pack = ever_shown(record, plain_site.services.catalogue, match["version"], held)
        hidden, heard = pack - shown, named_in(rules, sent[caller])
        assert not heard & {*hidden, parts[0]["data"]["given"]["seed"]}
        assert hidden & named_in(rules, record), "the finished record has what was looked for"
        if in_hand := words_in(hosts_hands):
            assert hidden & in_hand, "some of what was looked for is in another player's hand"

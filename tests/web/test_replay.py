"""Stepping through a match, and checking its record in the browser."""

import json
from copy import deepcopy
from pathlib import Path
from zipfile import ZipFile

from playwright.async_api import expect

from scoresheet.record.checkpoint import Checkpoint
from scoresheet.record.merkle import Frontier, inclusion_runs
from scoresheet.record.signatures import Signer
from tests.support.backgammon_pages import Table, control
from tests.support.browsers import MARKUP, start_match
from tests.support.forging import forged
from tests.support.playing import SERVER as OTHER_SERVER

CHECK = """async ([records, keys]) => {
  const { checkRecord } = await import("/static/record/check.js");
  const failure = (error) => (error.reason ? `${error.version} ${error.reason}` : error.stack);
  const verdict = (record) => checkRecord(record, keys).then(({ proof }) => proof, failure);
  return Promise.all(records.map(verdict));
}"""

PROVED = """async ([text, keys]) => {
  const { checkRecord } = await import("/static/record/check.js");
  const proved = async (record) => Boolean((await checkRecord(record, keys)).proof?.signed);
  return Promise.all(JSON.parse(text).map(proved));
}"""


async def played_by_rest(person, game, turns, last):
    """At one device, with the server's dice. It gives the match's address and its record."""
    view = await person.api("POST", "/v1/matches", {"game": game, "seats": ["me", "me"]})
    path = f"/v1/matches/{view['id']}"
    for turn in range(turns + 1):
        moves, decisions = view["legal"]["moves"], view["legal"]["decisions"]
        command = {"type": "move", "move": moves[0]} if moves else decisions[-1]
        if command["type"] == "pass":
            command = decisions[0]
        if turn == turns:
            command = {"type": last, "seat": 0}
        answer = await person.api("POST", f"{path}/commands", command | {"expect": view["version"]})
        view = answer["match"]
    record = await person.api("GET", f"{path}/record")
    record.pop("proof", None)
    return view["id"], record


def signed_elsewhere(record, version=1, **fields):
    """The record as another server would have written it, with other fields at one version."""
    return record | {"entries": forged(record["entries"], version, fields)}


def first(record, kind):
    return next(entry["event"] for entry in record["entries"] if entry["event"]["type"] == kind)


def root_of(leaves):
    tree = Frontier()
    for leaf in leaves:
        tree.append(leaf)
    return tree.root


def with_proof(record, index, size, signer=OTHER_SERVER):
    leaves = [bytes([number]) * 32 for number in range(size)]
    leaves[index] = bytes.fromhex(record["entries"][-1]["hash"])
    hashes = [root_of(leaves[run.start : run.stop]).hex() for run in inclusion_runs(index, size)]
    note = Checkpoint.signed("log", size, root_of(leaves), signer).note
    return record | {"proof": {"checkpoint": note, "index": index, "hashes": hashes}}


async def choose(person, content, name="record.json"):
    buffer = content if isinstance(content, bytes) else json.dumps(content).encode()
    file = {"name": name, "mimeType": "application/json", "buffer": buffer}
    await person.page.get_by_label("Drop a record file here").set_input_files(file)


async def checkers(person):
    labels = "all => all.map((one) => one.ariaLabel)"
    return await person.page.locator(".backgammon .target").evaluate_all(labels)


async def test_a_match_is_stepped_through_checked_and_downloaded(ann):
    table = Table(await start_match(ann, None, "backgammon", custody="player"), ann, ann)
    view = await table.to_next_roll(await table.owing())
    await control(ann, "resign").click()
    await ann.button("Offer a backgammon").click()
    await ann.button("Accept").click()
    await expect(ann.page.locator(".result")).to_be_visible()
    record = await table.record()

    await ann.visit(f"/replay/{table.match}")
    await ann.sees("The record is intact.")
    await ann.sees("Held their own dice links.")
    await ann.sees("The key came from this server")
    await ann.screenshots("replay")
    await ann.page.keyboard.press("Home")
    await ann.page.keyboard.press("ArrowRight")
    await ann.shows_version(view["version"])
    assert ann.page.url.endswith(f"?at={view['version']}")
    async with ann.page.expect_download() as download:
        await ann.page.get_by_role("link", name=".mat").click()
    assert "3 point match" in (await (await download.value).path()).read_text()

    move = first(record, "move_played")
    version, command = move["version"], move["command"] | {"move": "24/1"}
    record["entries"] = record["entries"][:version]
    unsigned = deepcopy(record)
    del unsigned["entries"][-1]["event"]["player_sig"]
    # The entries before keep their hashes, so the signatures over those still hold.
    forgeries = [signed_elsewhere(record, version, command=command), signed_elsewhere(unsigned)]
    again = record | {"entries": [*record["entries"], deepcopy(record["entries"][-1])]}
    forgeries.append(signed_elsewhere(again))
    header, rolled = first(record, "header_signed"), first(record, "dice_rolled")
    for event, theirs in ((header, {"commit": "00" * 32}), (rolled, {"commits": ["00" * 32] * 2})):
        forgeries.append(signed_elsewhere(record, event["version"], data=event["data"] | theirs))
    assert await ann.page.evaluate(CHECK, [forgeries, [OTHER_SERVER.public_key]]) == [
        f"{version} wrong_player_sig",
        f"{version} unsigned_command",
        f"{version + 1} command_twice",
        f"{header['version']} unsigned_promise",
        f"{rolled['version']} unsigned_promise",
    ]


async def test_the_records_of_earlier_versions_hold(ann):
    archives = sorted((Path(__file__).parents[1] / "fixtures").glob("*.zip"))
    assert archives
    for path in archives:
        with ZipFile(path) as archive:
            keys = json.loads(archive.read("facts.json"))["keys"]
            names = [name for name in archive.namelist() if name.startswith("records/")]
            records = [json.loads(archive.read(name)) for name in names]

        verdicts = await ann.page.evaluate(PROVED, [json.dumps(records), keys])

        assert records
        assert verdicts == ["proof" in record for record in records]


async def test_a_tampered_record_fails_at_the_right_version(ann):
    _, honest = await played_by_rest(ann, "backgammon", 4, "abandon")
    record = signed_elsewhere(honest)
    rolled, end = first(record, "dice_rolled"), len(record["entries"])
    roll = rolled["version"]
    later = [e["event"] for e in record["entries"] if e["event"]["type"] == "dice_rolled"][1]

    def edited(version, change):
        copy = deepcopy(record)
        change(copy["entries"][version - 1])
        return copy

    proved = with_proof(record, 4, 7)
    proof, entries = proved["proof"], record["entries"]
    renumbered = proof["checkpoint"].replace("\n7\n", "\n8\n")
    cases = [
        (record, None),
        (honest, f"{next(e for e in entries if 'sig' in e)['event']['version']} wrong_signature"),
        (edited(3, lambda entry: entry["event"].update(at=0)), "3 wrong_hash"),
        (edited(3, lambda entry: entry["event"].update(at=0.5)), "3 not_canonical"),
        (edited(1, lambda entry: entry["opened"][0].update(salt="00")), "1 wrong_part"),
        (edited(end, lambda entry: entry.pop("sig")), f"{end} unsigned"),
        (edited(2, dict.clear), "2 shapeless"),
        (record | {"entries": entries[:2] + entries[3:]}, "3 wrong_version"),
        (record | {"entries": entries[:-1]}, f"{end} cut_short"),
        (signed_elsewhere(record, 4, match="another"), "4 wrong_match"),
        (signed_elsewhere(record, end, at=0), f"{end} time_goes_back"),
        (
            signed_elsewhere(record, roll, data=rolled["data"] | {"dice": [6, 6]}),
            f"{roll} wrong_dice",
        ),
        *(
            (
                signed_elsewhere(record, event["version"], data=event["data"] | {"opening": said}),
                f"{event['version']} wrong_opening",
            )
            for event, said in ((rolled, False), (later, True))
        ),
        *(
            (with_proof(record, index, size), {"index": index, "size": size, "signed": True})
            for index, size in ((0, 1), (1, 2), (4, 5), (4, 7), (3, 8))
        ),
        (with_proof(record, 0, 2, Signer(bytes(32))), {"index": 0, "size": 2, "signed": False}),
        (proved | {"proof": proof | {"index": 5}}, f"{end} wrong_proof"),
        (proved | {"proof": proof | {"checkpoint": renumbered}}, f"{end} false_checkpoint"),
        (proved | {"proof": {}}, f"{end} shapeless_proof"),
    ]
    found = await ann.page.evaluate(CHECK, [[c for c, _ in cases], [OTHER_SERVER.public_key]])

    assert found == [verdict for _, verdict in cases]


async def test_a_stranger_drops_in_files_from_this_server_and_another(ann, newcomer):
    match, record = await played_by_rest(ann, "backgammon", 9, "abandon")
    _, noughts = await played_by_rest(ann, "tic-tac-toe", 3, "resign")
    await ann.visit("/replay")
    await ann.page.get_by_label("A match's address").fill(f"{ann.url}/matches/{match}?at=3")
    await ann.button("Open").click()
    await ann.shows_version(len(record["entries"]))
    stranger = await newcomer()
    await stranger.visit("/replay")

    await choose(stranger, b'{"format": "scoresheet-rec', f"{MARKUP}.json")
    await stranger.sees(f"{MARKUP}.json is not whole JSON")
    await choose(stranger, json.dumps(noughts).encode("utf-16"))
    await stranger.sees("The record is intact.")
    await stranger.shows_version(len(noughts["entries"]))

    await choose(stranger, signed_elsewhere(record))
    await stranger.sees("the signature was not made by any of the server keys in use")
    await expect(stranger.page.locator(".match")).to_have_count(0)
    await stranger.screenshots("replay-refused")
    await stranger.page.get_by_label("A server key").fill(OTHER_SERVER.public_key)
    await stranger.button("Check again").click()
    await stranger.sees("The key is the one that you gave")
    await stranger.shows_version(len(record["entries"]))
    assert await checkers(stranger) == await checkers(ann)


async def test_a_match_in_play_is_called_intact_only_as_far_as_it_goes(ann):
    match = await ann.api("POST", "/v1/matches", {"game": "tic-tac-toe", "seats": ["me", "me"]})

    await ann.visit(f"/replay/{match['id']}")

    await expect(ann.button("Intact as far as it goes")).to_be_visible()

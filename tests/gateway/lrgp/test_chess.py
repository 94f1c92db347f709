"""Where a mesh client's chess is not what one would assume."""

import pytest

from tests.support.matches import audit
from tests.support.mesh import CHESS, begun, on_the_mesh, play, rest_move, spaced, wire

pytestmark = pytest.mark.asyncio(loop_scope="module")

READY_TO_CASTLE = spaced("e4 d5 Nf3 Nc6 Be2 Be6 a3 Qd7")
KNIGHTS_OUT_AND_BACK = spaced("Nf3 Nf6 Ng1 Ng8")


@pytest.mark.parametrize("spelling", ["e1h1", "e1g1"])
async def test_castling_is_taken_either_way_and_sent_onto_the_rook(plain_site, callers, spelling):
    line, other = await begun(callers, plain_site, CHESS)
    await play(line, other, READY_TO_CASTLE)

    await line.send("move", {"m": spelling, "n": 8, "x": ""})
    await other.move(await line.view(), "e8c8")

    assert (await line.view())["state"]["moves"][-2:] == ["O-O", "O-O-O"]
    assert await line.radio.heard() == [("move", {"m": "e8a8", "n": 9, "x": ""})]


async def test_whoever_accepts_names_white_whatever_the_lot_gave(plain_site, callers):
    challenger, accepter = [await on_the_mesh(callers, plain_site) for _ in range(2)]
    for against_the_lot in (True, False):
        line = await challenger.challenge(accepter, CHESS)
        by_lot = (await line.view())["you"] == [0]
        white, black = (challenger, accepter)[:: 1 if by_lot != against_the_lot else -1]

        await line.other_end(accepter).send("accept", {"w": wire(white)})

        assert await challenger.heard() == [("accept", {"w": wire(white)})]
        seats = (await line.view())["seats"]
        assert [seat["player"]["id"] for seat in seats] == [white.id, black.id]
        await plain_site.project()
        listed = await white.caller.get("/v1/matches", search=line.match["id"])
        assert [(seat["kind"], seat["player"]) for seat in listed["items"][0]["seats"]] == [
            (seat["kind"], seat["player"]) for seat in seats
        ]


async def test_a_repetition_draws_only_by_a_claim_that_the_mesh_would_count(plain_site, callers):
    line, other = await begun(callers, plain_site, CHESS)
    moves = ["e4", "e5", *KNIGHTS_OUT_AND_BACK * 2]
    await play(line, other, moves)

    await line.send("draw_offer", {"r": "3fr"})
    match = await line.view()
    assert (match["status"], match["draw_offer"]) == ("playing", 0)
    assert (await other.send(match, "claim_draw", 422))["code"] == "no_claim"

    await play(line, other, moves + KNIGHTS_OUT_AND_BACK * 3, played=len(moves))
    assert (await line.view())["status"] == "playing"
    await line.send("draw_offer", {"r": "50m"})
    assert (await line.view())["status"] == "playing"

    await line.send("draw_offer", {"r": "3fr"})
    assert (await line.view())["outcome"]["reason"] == "threefold-repetition"
    assert (await audit(other, line.match)).whole


async def test_a_claim_by_rest_reaches_the_mesh_as_an_offer_with_its_reason(plain_site, callers):
    line, other = await begun(callers, plain_site, CHESS, mesh_first=False)
    await play(line, other, KNIGHTS_OUT_AND_BACK * 2, mesh_first=False)

    await other.send(line.match, "claim_draw")

    assert await line.radio.heard() == [("draw_offer", {"r": "3fr"})]
    assert line.radio.items[-1]["text"] == "[LRGP Chess] Claims a draw: threefold repetition"


async def test_a_move_is_plain_coordinates_and_states_its_ending_exactly(plain_site, callers):
    line, other = await begun(callers, plain_site, CHESS, mesh_first=False)
    await play(line, other, ["f3", "e5", "g4"], mesh_first=False)
    mate = {"m": "d8h4", "n": 3, "x": "win", "r": "cm", "w": wire(line.radio)}

    for wrong in (
        *(mate | {"m": move} for move in ("Qh4", "D8H4", "0000", "d8h5", "d8g5")),
        {"m": "d8h4", "n": 3, "x": ""},
        mate | {"w": wire(other)},
        mate | {"r": "sm"},
        mate | {"n": 4},
    ):
        assert await line.refused("move", wrong) == "invalid_move", wrong
    assert await line.refused("draw_offer", {"r": "agr"}) == "protocol_error"

    await line.send("move", mate)
    assert (await line.view())["moves"] == 4


async def test_a_game_played_past_a_fifth_repetition_is_read_back_from_its_pgn(plain_site, callers):
    line, other = await begun(callers, plain_site, CHESS)
    for move in KNIGHTS_OUT_AND_BACK * 4 + spaced("f3 e5 g4 Qh4#"):
        await rest_move(
            (line.radio.caller, other)[(await line.view())["turn"][0]], line.match, move
        )
    pgn = await other.request("GET", f"/v1/matches/{line.match['id']}/export?format=pgn", 200)

    read = await other.request("POST", "/v1/imports?game=chess", 201, content=pgn.content)

    assert read.json()["items"][0]["outcome"]["reason"] == "checkmate"

from tests.support.asking import current
from tests.support.log import void
from tests.support.matches import duel


def counts(career):
    return [career[name] for name in ("played", "won", "lost", "drawn")]


async def test_totals_count_every_finished_match_against_somebody_else(site, callers):
    one, two, three = [await callers.sign_up(site) for _ in range(3)]
    await duel(one, two, 0, "chess")
    await duel(two, one, 0, "chess", rated=False)
    await duel(one, three, None)
    await void(site, (await duel(one, two, 0))["match"])
    await one.send(await one.create(seats=["me", "me"]), "resign", seat=0)
    await one.send(await one.create(), "cancel")

    career = await current(site, two, f"/v1/players/{one.id}/totals")
    head_to_head = await current(site, two, f"/v1/players/{three.id}/against/{one.id}")

    assert counts(career) == [3, 1, 1, 1]
    assert [(game["game"], counts(game)) for game in career["games"]] == [
        ("chess", [2, 1, 1, 0]),
        ("gomoku", [1, 0, 0, 1]),
    ]
    assert counts(head_to_head) == [1, 0, 0, 1]
    assert counts(await current(site, two, f"/v1/players/{two.id}/against/{three.id}")) == [0] * 4

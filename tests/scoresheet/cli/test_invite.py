import pytest

from domain.time_controls import DAY_MS
from tests.support.sites import Process, flags_of, scoresheet


async def test_a_live_server_takes_the_invite_at_once(production_settings, callers):
    settings = production_settings
    with Process(settings, "--sign-up", "invite") as server:
        run = scoresheet("invite", "--uses", 2, "--days", 7, *flags_of(settings))

        assert "2 sign-ups" in run.stderr
        for status in (201, 201, 403):
            await callers.stranger(server).post("/v1/players", {"invite": run.stdout}, status)
        operator, head = (
            await callers.operator(server),
            await callers.stranger(server).get("/readyz"),
        )
        made = (await operator.get("/v1/operator/acts", min_position=head["position"]))["items"][-1]
        assert (made["by"], made["data"]["expires_at"]) == ("command-line", made["at"] + 7 * DAY_MS)


@pytest.mark.parametrize(
    ("arguments", "clue"),
    [
        (["invite"], "no installation"),
        (["serve", "--port=0", "--trusted-proxy=10.0.0.1", "--trusted-proxy=x"], "10.0.0.0/8"),
        (["serve", "--port=0", "--openid-client-id=x"], "--openid-issuer"),
    ],
)
def test_a_bad_flag_is_named_in_one_line(tmp_path, arguments, clue):
    run = scoresheet(*arguments, "--data", tmp_path)

    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (2, "", 1), run.stderr
    assert clue in run.stderr

import socket

import httpx
import pytest

from tests.support.ports import free_port
from tests.support.sites import Process, scoresheet


@pytest.mark.parametrize(
    ("flags", "env", "clue"),
    [
        (["--port", "eighty"], {}, "--port (SCORESHEET_PORT)"),
        ([], {"SCORESHEET_PORT": "70000"}, "65535"),
        ([], {"SCORESHEET_DATABSE": "x"}, "Did you mean SCORESHEET_DATABASE?"),
        (["--database", "mysql://x"], {}, "postgresql://"),
        (["--nats", "localhost"], {}, "nats://HOST:PORT"),
        (["--database", "postgresql://me:hush@127.0.0.1:{port}/x"], {}, "cannot reach PostgreSQL"),
        (["--database", "postgresql://me:hush@127.0.0.1:{port}/x?sslmod=a"], {}, "mean sslmode?"),
        (["--database", "postgresql://me:%hush@127.0.0.1:{port}/x"], {}, "percent-encode"),
        (["--nats", "nats://me:hush@127.0.0.1:{port}"], {}, "cannot reach NATS"),
    ],
)
def test_a_bad_setting_stops_the_start_with_one_line(tmp_path, flags, env, clue):
    flags = [flag.format(port=free_port()) for flag in flags]

    run = scoresheet("serve", "--data", tmp_path, *flags, env={"SCORESHEET_PORT": "0"} | env)

    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (2, "", 1), run.stderr
    assert clue in run.stderr
    assert "hush" not in run.stderr


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        run = scoresheet("serve", "--data", tmp_path, "--port", port)

    assert run.returncode == 2
    assert f"127.0.0.1:{port}" in run.stderr


@pytest.mark.parametrize("name", ["keys/signing.key", "events.sqlite"])
def test_a_damaged_file_is_named_and_left_as_it_is(tmp_path, name):
    (tmp_path / "keys").mkdir()
    (tmp_path / name).write_text("not what it should be")

    run = scoresheet("serve", "--data", tmp_path, "--port", 0)

    assert (run.returncode, run.stderr.count("\n")) == (2, 1)
    assert name in run.stderr
    assert (tmp_path / name).read_text() == "not what it should be"


def test_the_key_is_made_once_and_kept_private(default_settings):
    keys = []
    for _ in range(2):
        with Process(default_settings, "--no-rate-limits") as server:
            keys.append(httpx.get(f"{server.url}/v1/keys", trust_env=False).json()["items"])
        assert server.popen.returncode == 0

    assert keys[0] == keys[1]
    assert len(keys[0]) == 1
    for name in ("keys/signing.key", "events.sqlite"):
        assert (default_settings.data / name).stat().st_mode & 0o077 == 0

from typer.main import get_command

from scoresheet.cli import app
from scoresheet.settings import Settings, read_settings

OWN_FLAGS = [
    flag
    for command in get_command(app).commands.values()
    for flag in command.params
    if flag.opts[0].startswith("--") and flag.name not in Settings.model_fields
]


def test_every_flag_is_also_a_variable():
    named = {(flag.opts[0], flag.envvar) for flag in OWN_FLAGS}

    assert ("--uses", "SCORESHEET_USES") in named
    assert named == {
        (flag, f"SCORESHEET_{flag[2:].upper().replace('-', '_')}") for flag, _ in named
    }


def test_no_flags_variable_is_taken_for_a_misspelt_setting(monkeypatch):
    for flag in OWN_FLAGS:
        monkeypatch.setenv(flag.envvar, "1")

    assert read_settings(port="9000").port == 9000

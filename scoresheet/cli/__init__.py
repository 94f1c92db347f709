"""The `scoresheet` command. Each command imports what it needs when it runs, to start quickly."""

import typer

from scoresheet.cli.backup import backup, restore
from scoresheet.cli.demo import demo
from scoresheet.cli.export import export
from scoresheet.cli.grant_analyst import grant_analyst
from scoresheet.cli.import_files import import_files
from scoresheet.cli.invite import invite
from scoresheet.cli.play import play
from scoresheet.cli.rebuild import rebuild
from scoresheet.cli.replay import replay
from scoresheet.cli.rotate_key import rotate_key
from scoresheet.cli.serve import serve, work
from scoresheet.cli.verify import verify

app = typer.Typer(
    help="A server for turn-based games in which every match is a signed, replayable record.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (
    serve,
    work,
    play,
    verify,
    replay,
    invite,
    rotate_key,
    backup,
    restore,
    rebuild,
    export,
    grant_analyst,
    demo,
):
    app.command()(command)
app.command("import")(import_files)


def main() -> None:
    app(prog_name="scoresheet")

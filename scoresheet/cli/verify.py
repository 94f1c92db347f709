"""`scoresheet verify`: the offline audit."""

import re
from pathlib import Path
from typing import Annotated, NoReturn

import typer

NOT_VALID = 1
UNREADABLE = 2


def verify(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A record, or - for standard input.")
    ],
    more_keys: Annotated[list[str] | None, typer.Argument(hidden=True, metavar="")] = None,
    key: Annotated[
        list[str] | None,
        typer.Option(
            metavar="HEX…",
            envvar="SCORESHEET_KEY",
            help="The server's public keys. Get them from anywhere but the record itself.",
        ),
    ] = None,
    partial: Annotated[
        bool,
        typer.Option(
            "--partial",
            envvar="SCORESHEET_PARTIAL",
            help="Pass a record that is unfinished or has parts still sealed.",
        ),
    ] = False,
    player_key: Annotated[
        list[str] | None,
        typer.Option(
            metavar="HEX", envvar="SCORESHEET_PLAYER_KEY", help="A key that must hold a seat."
        ),
    ] = None,
    receipt: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FILE",
            envvar="SCORESHEET_RECEIPT",
            help="A signed entry that a player kept, which the record must hold.",
        ),
    ] = None,
) -> None:
    """Check a record offline. Exits 0 if it is valid, 1 if it is not, and 2 if it is unreadable."""
    from domain.catalogue import standard_catalogue
    from domain.record import evidence
    from domain.record.verify import verify as verify_entries
    from scoresheet.cli.report import gaps, report
    from scoresheet.record.chain import BrokenRecordError
    from scoresheet.record_files import UnreadableFileError, read_receipt, read_record

    if not key:
        _stop(
            UNREADABLE, "scoresheet: give the server's public key with --key. GET /v1/keys has it."
        )
    server_keys = _keys([*key, *(more_keys or ())])
    player_keys = _keys(player_key or [])
    reading = file
    try:
        audit = verify_entries(read_record(file), server_keys, standard_catalogue())
        for own in player_keys:
            evidence.check_player_key(audit, own)
        pinned = 0
        for reading in receipt or ():
            pinned = max(pinned, evidence.check_receipt(audit, read_receipt(reading), server_keys))
    except (UnreadableFileError, evidence.FalseEvidenceError) as error:
        _stop(UNREADABLE, f"scoresheet: cannot use {reading}: {error}.")
    except BrokenRecordError as error:
        _stop(NOT_VALID, f"NOT VALID at version {error.version}: {error.reason.rstrip('.')}.")
    if not (audit.whole or partial):
        _stop(NOT_VALID, f"NOT VALID as a whole record: {gaps(audit)}. --partial checks the rest.")
    typer.echo(report(audit, player_keys, pinned))


def _keys(given: list[str]) -> list[str]:
    keys = [key.lower() for text in given for key in text.replace(",", " ").split() or [text]]
    for key in keys:
        if not re.fullmatch("[0-9a-f]{64}", key):
            _stop(UNREADABLE, f"scoresheet: {key[:80]!r} is not a public key of 64 hex digits.")
    return keys


def _stop(status: int, line: str) -> NoReturn:
    # A forged record chooses part of this text, and must not get to steer the terminal.
    line = "".join(c if c.isprintable() else repr(c)[1:-1] for c in line[:2000])
    typer.echo(line, err=status == UNREADABLE)
    raise typer.Exit(status)

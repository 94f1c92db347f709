"""`scoresheet verify`: the offline audit."""

import json
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from scoresheet.cli.flags import Data, Database
from scoresheet.cli.progress import progress_bar
from scoresheet.settings import CannotStartError, read_settings

if TYPE_CHECKING:
    from scoresheet.audit.case import Case
    from scoresheet.audit.findings import Finding

NOT_VALID = 1
UNREADABLE = 2

Token = Annotated[
    str | None,
    typer.Option(
        "--token",
        metavar="TOKEN",
        envvar="SCORESHEET_TOKEN",
        help="Any player's, to fetch from an address.",
    ),
]


def verify(
    file: Annotated[
        str | None,
        typer.Argument(
            metavar="[FILE]",
            help="A record, a folder of them, a match's address, or - for standard input.",
        ),
    ] = None,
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
    checkpoint: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FILE",
            envvar="SCORESHEET_CHECKPOINT",
            help="A checkpoint that you kept, which the log must extend.",
        ),
    ] = None,
    log: Annotated[
        str | None,
        typer.Option(
            metavar="FILE|URL",
            envvar="SCORESHEET_LOG",
            help="The whole log, or its site. It must hold each match just once.",
        ),
    ] = None,
    token: Token = None,
    as_json: Annotated[
        bool, typer.Option("--json", envvar="SCORESHEET_JSON", help="A line of JSON per finding.")
    ] = False,
    whole_store: Annotated[
        bool,
        typer.Option(
            "--all",
            envvar="SCORESHEET_ALL",
            help="Every match and checkpoint in the store that --data or --database names.",
        ),
    ] = False,
    data: Data = None,
    database: Database = None,
) -> None:
    """Check records offline. Exits 0 if they are valid, 1 if not, and 2 if they are unreadable."""
    import asyncio

    from domain.catalogue import standard_catalogue
    from scoresheet.audit.case import Case, UnusableError
    from scoresheet.audit.findings import Fault
    from scoresheet.audit.sources import is_folder

    # A key may follow --key bare, so it arrives among the files.
    bare = [str(text) for text in (file, *(more_keys or ())) if text is not None]
    named = [text for text in bare if not (key and _is_meant_as_keys(text))]
    many = whole_store or len(named) > 1 or any(map(is_folder, named))
    teller = _Teller(as_json=as_json, many=many)
    try:
        server_keys = _keys([*(key or ()), *(text for text in bare if text not in named)])
        case = Case(standard_catalogue(), server_keys, _keys(player_key or []), partial, token)
        if whole_store:
            if named or log or player_key:
                raise CannotStartError(
                    "--all reads a store, so it takes no FILE, --log or --player-key"
                )
            settings = read_settings(data=data, database=database)
            settings.check_installed()
            asyncio.run(_all(settings.log_url, case, receipt or (), checkpoint or (), teller))
        else:
            if not (named or log):
                raise CannotStartError(
                    "name a record, a folder or an address, or give --log or --all"
                )
            if not server_keys:
                raise CannotStartError(
                    "give the server's public key with --key. GET /v1/keys has it"
                )
            for finding in case.with_evidence(receipt or (), checkpoint or ()).hear(named, log):
                teller.tell(finding)
    except UnusableError as error:
        teller.tell(error.fault)
    except CannotStartError as error:
        teller.tell(Fault("", "unreadable", str(error), kind="input"))
    teller.finish()


async def _all(
    url: str, case: "Case", receipts: Sequence[Path], checkpoints: Sequence[Path], teller: "_Teller"
) -> None:
    from dataclasses import replace

    from commands.keys import listed_keys
    from domain.refusals import Unavailable
    from scoresheet.audit.findings import SoundRecord
    from scoresheet.audit.store import audit_store
    from scoresheet.datastores import opened_store
    from scoresheet.logs import set_up_logging

    set_up_logging("error")
    try:
        async with opened_store(url) as store:
            if not case.server_keys:
                case = replace(case, server_keys=await listed_keys(store))
                teller.notes.append(
                    "the keys are the store's own, which finds damage but no forger. Give --key"
                )
            case = case.with_evidence(receipts, checkpoints)
            with progress_bar("Verifying") as advanced:
                async for finding in audit_store(store, case, advanced):
                    teller.tell(finding, silently=isinstance(finding, SoundRecord))
    except Unavailable as error:
        cause = str(error.__cause__ or "").partition("\n")[0] or "no answer in time"
        raise CannotStartError(f"the event store cannot be read: {cause}") from None


class _Teller:
    """Prints findings as they come, and exits by the worst of them."""

    def __init__(self, *, as_json: bool, many: bool) -> None:
        from scoresheet.audit.findings import Tally

        self._as_json = as_json
        self._many = many
        self._tally = Tally()
        self.notes: list[str] = []

    def tell(self, finding: "Finding", *, silently: bool = False) -> None:
        from scoresheet.cli.json_report import finding_as_json
        from scoresheet.cli.report import in_brief, in_full

        self._tally.add(finding)
        if silently:
            return
        if self._as_json:
            print(json.dumps(finding_as_json(finding)), flush=True)
        else:
            stream = sys.stderr if finding.verdict == "unreadable" else sys.stdout
            print(in_brief(finding) if self._many else in_full(finding), file=stream, flush=True)

    def finish(self) -> None:
        from scoresheet.cli.json_report import summary_as_json
        from scoresheet.cli.report import summary

        tally = self._tally
        if self._many and (tally.records or not tally.others["unreadable"]):
            as_json = json.dumps(summary_as_json(tally, self.notes))
            typer.echo(as_json if self._as_json else summary(tally, self.notes))
        if tally.verdict in ("not_valid", "unreadable"):
            raise typer.Exit(NOT_VALID if tally.verdict == "not_valid" else UNREADABLE)


def _is_meant_as_keys(text: str) -> bool:
    """A key cut short is still meant as one, and is better refused as such than as a file."""
    if not re.fullmatch(r"[0-9a-fA-F,\s]{16,}", text):
        return False
    return len(text) > 200 or not Path(text).exists()


def _keys(given: list[str]) -> list[str]:
    keys = [key.lower() for text in given for key in text.replace(",", " ").split() or [text]]
    for key in keys:
        if not re.fullmatch("[0-9a-f]{64}", key):
            raise CannotStartError(f"{key[:80]!r} is not a public key of 64 hex digits")
    return keys

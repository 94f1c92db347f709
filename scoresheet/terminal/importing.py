"""Sends files to be imported, or only referees them, and says what became of each game."""

import json
import secrets
import sys
from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import asdict, dataclass
from pathlib import Path

import typer

from domain.catalogue import standard_catalogue
from domain.files.decoding import decoded
from domain.files.format import FileFormat
from domain.files.formats import format_for, likeliest_formats
from domain.files.importing import games_in, heading_of, refereed
from domain.files.transcript import FaultError
from domain.refusals import Refused
from schemas.files import MAX_FILE_BYTES
from scoresheet.cli.flags import printable, warn
from scoresheet.client import Client, Identity, Profile, RefusedError
from scoresheet.record.canonical import Json
from scoresheet.settings import Settings
from scoresheet.terminal.reaching import profile_folder, server_at


@dataclass(frozen=True, slots=True, kw_only=True)
class Errand:
    game: str | None
    check: bool
    as_json: bool
    server: str | None
    name: str | None
    token: str | None


async def run_errand(errand: Errand, paths: Sequence[Path], settings: Settings) -> tuple[int, int]:
    """How many games were good, and how many problems there were."""
    chosen = format_for(standard_catalogue().game(errand.game)) if errand.game else None
    good = bad = 0
    async with AsyncExitStack() as stack:
        client: Client | None = None
        for path in paths:
            try:
                data = _bytes_of(path)
                reader = chosen or _recognised(path, data)
                if errand.check:
                    answer = _checked(reader, data)
                else:
                    client = client or await _signed_in(errand, settings, stack)
                    answer = await _sent(client, reader, data)
            except FaultError as fault:
                answer = {"items": [], "problems": [fault.as_problem(1)]}
            _report(path, answer, as_json=errand.as_json)
            good, bad = good + len(answer["items"]), bad + len(answer["problems"])
    if not errand.as_json:
        done = "can be imported" if errand.check else "imported"
        left_out = f", and {bad} {'problem' if bad == 1 else 'problems'}" if bad else ""
        typer.echo(f"{good} {'match' if good == 1 else 'matches'} {done}{left_out}.")
    return good, bad


def _bytes_of(path: Path) -> bytes:
    try:
        with sys.stdin.buffer if str(path) == "-" else path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise FaultError(1, f"The file cannot be read: {cause}.", "no_file") from None
    if len(data) > MAX_FILE_BYTES:
        detail = f"A file may be at most {MAX_FILE_BYTES // 2**20} MiB. Split it between games."
        raise FaultError(1, detail, "too_large")
    return data


def _recognised(path: Path, data: bytes) -> FileFormat:
    if not (text := decoded(data)).strip():
        raise FaultError(1, "The file is empty.", "no_game")
    if not (likeliest := likeliest_formats(text, path.suffix.removeprefix("."))):
        detail = "Nothing here shows which game this is. Name it, as in --game chess."
        raise FaultError(1, detail, "no_game")
    first, *others = likeliest
    # Pair Go and the like are written just as the game that they come from, and are much rarer.
    if rivals := [each.rules.slug for each in others if each.rules.family == first.rules.family]:
        advice = f"With --game it could be {', '.join(rivals)}."
        warn(f"{path} does not name its game, so it is read as {first.rules.slug}. {advice}")
    return first


async def _signed_in(errand: Errand, settings: Settings, stack: AsyncExitStack) -> Client:
    profile = Profile(
        None if errand.token else profile_folder(errand.server, errand.name, settings)
    )
    if errand.token:
        # An import is not signed by its sender, so any key will do.
        profile.save_identity(Identity("", errand.token, secrets.token_hex(32)))
    own = settings.model_copy(update={"no_rate_limits": True, "no_workers": True})
    url = await stack.enter_async_context(server_at(errand.server, own))
    return await stack.enter_async_context(Client(url, name=errand.name, profile=profile))


async def _sent(client: Client, reader: FileFormat, data: bytes) -> Json:
    try:
        return dict(await client.import_file(reader.rules.slug, data))
    except RefusedError as refusal:
        if refusal.status not in (413, 422):
            raise
        whole = FaultError(1, refusal.problem["detail"], refusal.code).as_problem(1)
        return {"items": [], "problems": refusal.problem.get("problems") or [whole]}


def _checked(reader: FileFormat, data: bytes) -> Json:
    """The answer that an import would get, less all that only a stored match has."""
    try:
        games = list(games_in(reader, data))
    except Refused as refusal:
        raise FaultError(1, refusal.detail, refusal.code) from None
    items, problems = [], []
    for number, game in enumerate(games, 1):
        try:
            if isinstance(game, FaultError):
                raise game
            match = refereed(standard_catalogue(), reader, game)
        except FaultError as fault:
            problems.append(fault.as_problem(number))
            continue
        item = {
            "game": match.rules.slug,
            "settings": match.terms.settings.model_dump(mode="json"),
            "status": match.status,
            "moves": match.moves,
            "state": match.rules.view(match.state, ()),
            "outcome": match.outcome and asdict(match.outcome),
            "imported": asdict(heading_of(reader, game, match)),
        }
        items.append(item)
    return {"items": items, "problems": problems}


def _report(path: Path, answer: Json, *, as_json: bool) -> None:
    if as_json:
        typer.echo(json.dumps({"file": str(path), **answer}))
        return
    for item in answer["items"]:
        typer.echo(printable("  ".join(filter(None, [item.get("id"), *_summary(item)]))))
    for problem in answer["problems"]:
        typer.echo(printable(f"{path}:{problem['line']}: {problem['detail']}"), err=True)


def _summary(item: Json) -> Sequence[str]:
    names = [name or f"seat {seat}" for seat, name in enumerate(item["imported"]["players"])]
    outcome = item["outcome"]
    winners = " and ".join(dict.fromkeys(names[seat] for seat in outcome["winners"]))
    verdict = (
        f"{winners} won" if winners else "drawn" if item["status"] == "finished" else "no result"
    )
    score = f" {'-'.join(map(str, outcome['score']))}" if outcome["score"] else ""
    result = f"{verdict}{score} ({outcome['reason']})"
    moves = "1 move" if item["moves"] == 1 else f"{item['moves']} moves"
    return item["game"], " v ".join(names[:2]), moves, result

"""Finds a server, signs in, and sits down at a match."""

import json
import shlex
from collections.abc import Sequence
from dataclasses import dataclass

from domain.bots import Bot, bots_for
from domain.catalogue import standard_catalogue
from scoresheet.client import Client, ClientError, Match, Profile, RefusedError
from scoresheet.record.canonical import Json
from scoresheet.settings import Settings
from scoresheet.terminal.reaching import profile_folder, server_at
from scoresheet.terminal.table import Table, say


@dataclass(frozen=True, slots=True, kw_only=True)
class Wishes:
    game: str | None
    bot: str | None
    friend: bool
    join: str | None
    name: str | None
    settings: Sequence[str]
    clock: str | None
    server: str | None
    seats: int | None = None


async def sit_down(wishes: Wishes, settings: Settings) -> None:
    terms = None if wishes.join else _terms(wishes)
    profile = profile_folder(wishes.server, wishes.name, settings)
    code = (wishes.join or "").strip().rpartition("#")[2]  # A link's whole address will do.
    link = code if "/" in code else None
    async with (
        server_at(wishes.server, settings) as url,
        Client(url, name=wishes.name, profile=Profile(profile), link=link) as client,
    ):
        try:
            match = await (client.create(**terms) if terms else _join(client, code))
        except RefusedError as refusal:
            if refusal.status != 401:
                raise
            advice = f"To start afresh as a new player, delete {profile}"
            raise ClientError(f"The server no longer knows your sign-in. {advice}") from None
        _welcome(match, _where(wishes, settings))
        try:
            await Table(match, standard_catalogue().game(match.view["game"]), client).play()
        finally:
            if not match.done:
                say(f"\nThe match goes on. To go back to it, add: --join {match.id}")


async def _join(client: Client, code: str) -> Match:
    match_id, _, link = code.partition("/")
    try:
        return await client.join(match_id, link=link or None)
    except RefusedError as refusal:
        if refusal.code not in ("match_full", "match_over"):
            raise
    say("There is no seat to take, so you are watching.")
    return await client.watch(match_id)


def _where(wishes: Wishes, settings: Settings) -> str:
    """The flags that lead a friend to this installation."""
    if wishes.server:
        return shlex.join(["--server", wishes.server])
    # A database's URL may hold a password.
    database = ["--database", "URL"] if settings.database else []
    return shlex.join(["--data", str(settings.data.absolute()), *database])


def _welcome(match: Match, where: str) -> None:
    say(f"Match {match.id}. Type help to see what you can do.")
    for notice in match.view["notices"]:
        say(notice)
    bots = [bot.slug for bot in bots_for(standard_catalogue().game(match.view["game"]))]
    if bots and len(match.view["you"]) > 1:
        say(f"Everyone shares this keyboard. For a bot, add --bot and one of: {', '.join(bots)}")
    for link in match.links.values():
        say(f"Your friend joins with: scoresheet play {where} --name NAME --join {match.id}/{link}")


def _terms(wishes: Wishes) -> Json:
    if wishes.game is None:
        raise ClientError("Name a game, as in `scoresheet play backgammon`, or give --join.")
    if wishes.bot and wishes.friend:
        raise ClientError("Choose either --bot or --friend.")
    rules = standard_catalogue().game(wishes.game)
    # A game with no bots of its own starts at one keyboard, until a bot is asked for.
    bots = [bot.slug for bot in bots_for(rules) if bot.role == "own"]
    other: Json | str = "link" if wishes.friend else "me"
    if wishes.bot not in (None, "none"):
        other = {"bot": _bot_meant(bots_for(rules), wishes.bot)}
    elif bots and not (wishes.friend or wishes.bot):
        other = {"bot": bots[len(bots) // 2]}
    # Company at a solo game makes it a race.
    others = wishes.seats - 1 if wishes.seats else max(rules.seat_counts[0] - 1, other != "me")
    terms = {
        "game": rules.slug,
        "seats": ["me", *[other] * others],
        "settings": dict(map(_setting, wishes.settings)),
    }
    return terms | {"clock": _value(wishes.clock)} if wishes.clock else terms


def _bot_meant(bots: Sequence[Bot], word: str | None) -> str | None:
    """By its id, by the end of its id as in `3` or `specialist`, or by a grade's name."""
    for bot in bots:
        if f"-{bot.slug}".endswith(f"-{word}") or bot.name.lower() == f"{word} bot":
            return bot.slug
    return word


def _setting(text: str) -> tuple[str, object]:
    name, equals, value = text.partition("=")
    if not equals:
        raise ClientError(f"Write a setting as NAME=VALUE, such as length=5, and not as {text!r}.")
    return name.strip(), _value(value)


def _value(text: str) -> object:
    try:
        return json.loads(text)
    except ValueError:
        return text.strip()

"""A query's filters, as conditions on the game list's rows."""

from collections.abc import Iterator, Sequence

from domain.members import BOT_PLAYERS, name_key
from domain.refusals import Unreadable, quoted
from projections.game_list.fold import GameList
from projections.names import NAME_IS_LIKE, containing
from schemas.queries import MatchListQuery

Condition = tuple[str, Sequence[object]]


def of_the_tallies(query: MatchListQuery) -> dict[str, object]:
    """The filters that the tallies can answer, by column."""
    rated = None if query.rated is None else int(query.rated)
    wanted = {"game": query.game, "family": query.family, "status": query.status, "rated": rated}
    return {column: value for column, value in wanted.items() if value is not None}


def narrower(games: GameList, query: MatchListQuery, reader: str) -> Iterator[Condition]:
    """All the other filters."""
    for column in ("size", "result"):
        if (value := getattr(query, column)) is not None:
            yield f"{column} = ?", [value]
    if query.reason is not None:
        reasons = query.reason.split(",")
        yield f"reason IN ({', '.join('?' * len(reasons))})", reasons
    if query.pool is not None:
        pools = ["people", "computer", *(s for rules in games.catalogue for s in rules.speeds)]
        if query.pool not in pools:
            detail = f"There is no pool {quoted(query.pool)}. Use: {', '.join(pools)}."
            raise Unreadable("invalid_field", detail, field="pool")
        yield ("pool = ?" if query.pool in ("people", "computer") else "speed = ?"), [query.pool]
    began = "CASE WHEN started_at > 0 THEN started_at ELSE created_at END"
    if query.since is not None:
        yield f"{began} >= ?", [query.since_ms]
    if query.until is not None:
        yield f"{began} <= ?", [query.until_ms]
    if query.player or query.against or query.outcome:
        player = str(query.player or reader)
        # A match that a player has hidden is off their page for everybody but themselves.
        tests = ["player = ?", *([] if player == reader else ["hidden = 0"])]
        fate = {"fate = ?": query.outcome} if query.outcome else {}
        yield seated(games, " AND ".join([*tests, *fate])), [player, *fate.values()]
    if query.against:
        others = [str(query.against), str(query.player or reader)]
        yield seated(games, "player = ? AND player <> ?"), others
    if query.verdict:
        yield seated(games, "player = ? AND verdict = ?"), [reader, query.verdict]
    if query.search and (text := name_key(query.search)):
        yield _search(games, text)


def seated(games: GameList, test: str) -> str:
    return f"id IN (SELECT match_id FROM {games.seats} WHERE {test})"


def _search(games: GameList, text: str) -> Condition:
    """Part of a player's name or of a game's, or a match's id."""
    slugs = [r.slug for r in games.catalogue if text in name_key(r.name) or text in r.slug]
    bots = [bot.id for bot in BOT_PLAYERS.values() if text in name_key(bot.name or "")]
    named = f"SELECT id FROM {games.players} WHERE {NAME_IS_LIKE}"
    players = " UNION ALL ".join([named, *["SELECT ?"] * len(bots)])
    tests = ["id = ?", seated(games, f"player IN ({players})"), *["game = ?"] * len(slugs)]
    return f"({' OR '.join(tests)})", [text, containing(text), *bots, *slugs]

"""Every rate limit, and the routes that it covers."""

from dataclasses import dataclass

from gateway.patterns import any_of


@dataclass(frozen=True, slots=True)
class Rate:
    name: str
    per_minute: int
    of: str
    guess: bool = False
    """A try at a secret. These are counted by address, and by all gateways together."""


INVITE = Rate("invite", 5, "tries of an invite", guess=True)
OPERATOR = Rate("operator_sign_in", 5, "sign-ins as the operator", guess=True)
FOUR_WORDS = Rate("four_words", 5, "sign-ins by four words", guess=True)
POSTED_GAME = Rate("posted_game", 20, "finished games")
IMPORT = Rate("import", 30, "imported files")
REACTION = Rate("reaction", 20, "reactions in one match")
START = Rate("start", 30, "new games")
WRITE = Rate("write", 60, "writes")
ENVELOPE = Rate("envelope", 240, "envelopes")
PLAY = Rate("play", 600, "commands in one match")
READ = Rate("read", 240, "reads")

PER_SEAT = (PLAY, REACTION)

# `INVITE` is not here, since only a request's body says whether it has one.
_ROUTES: dict[Rate | None, tuple[str, ...]] = {
    PLAY: ("POST /v1/matches/{id}/commands",),
    REACTION: ("POST /v1/matches/{id}/reactions",),
    START: (
        "POST /v1/matches",
        "POST /v1/seeks",
        "POST /v1/series",
        "POST /v1/matches/{id}/rematch",
        "POST /v1/matches/{id}/fork",
    ),
    ENVELOPE: ("POST /v1/lrgp/{peer}",),
    POSTED_GAME: ("POST /v1/posted-games",),
    IMPORT: ("POST /v1/imports",),
    FOUR_WORDS: ("POST /v1/sessions/four-words", "POST /v1/sessions/seat"),
    OPERATOR: ("POST /v1/operator/session", "POST /v1/operator/session/openid"),
    READ: ("POST /v1/games/{slug}/positions", "POST /v1/dice/rolls"),
    None: ("GET /healthz", "GET /readyz", "GET /metrics"),
}
_PATTERNS = [(any_of(routes), rate) for rate, routes in _ROUTES.items()]


def rate_of(route: str) -> Rate | None:
    for pattern, rate in _PATTERNS:
        if pattern.fullmatch(route):
            return rate
    return READ if route.startswith("GET ") else WRITE

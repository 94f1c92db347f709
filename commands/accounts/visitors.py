"""From a token to whoever it signs in."""

from dataclasses import dataclass

from commands.accounts.operators import Operators
from commands.accounts.sessions import Sessions
from commands.accounts.tokens import Token, Tokens
from domain.members import Player


@dataclass(frozen=True, slots=True)
class Visitor:
    token: Token
    player: Player | None
    """None for the operator, who is no player."""


class Visitors:
    def __init__(self, tokens: Tokens, sessions: Sessions, operators: Operators) -> None:
        self._tokens = tokens
        self._sessions = sessions
        self._operators = operators

    async def find(self, token_hash: str) -> Visitor | None:
        """A suspended member is refused."""
        token = await self._tokens.use(token_hash)
        if token is None:
            return None
        if token.kind == "operator":
            return Visitor(token, None) if await self._operators.still_stands(token) else None
        player = await self._sessions.player_of(token)
        return Visitor(token, player) if player else None

    async def sign_out(self, token: Token) -> None:
        if token.kind == "operator":
            await self._tokens.erase(token)
        else:
            await self._sessions.revoke(token.holder, token.id)

"""What can go wrong, short of a server that cheats: that raises `BrokenRecordError`."""

from scoresheet.record.canonical import Json


class ClientError(Exception):
    pass


class UnreachableError(ClientError):
    """The server did not answer a request in time, or is not a Scoresheet server."""


class RefusedError(ClientError):
    """The server refused, and nothing changed."""

    def __init__(self, problem: Json) -> None:
        super().__init__(problem["detail"])
        self.problem = problem
        self.status: int = problem["status"]
        self.code: str = problem["code"]


class LinkAlreadySentError(ClientError):
    """The server may have seen this turn's dice, so it could now take or pass knowing them."""

"""XP on the wire."""

from schemas.queries import PageQuery, Word
from schemas.standings import BoardQuery
from schemas.views import View


class XpBoardQuery(BoardQuery):
    here_only: bool = False
    """Leave out imported XP. Only the whole site's board for all time has any."""


class LedgerQuery(PageQuery):
    sort: Word = "earned:desc"


class NextLevel(View):
    level: int
    missing: int
    """How much more XP it takes."""
    near: bool
    """It is 75 XP away or less, and worth mentioning."""


class PlayerXp(View):
    total: int
    here: int
    imported: int
    level: int
    next_level: NextLevel | None
    """Null at level 100."""
    position: int
    into_level: int = 0
    """How much of the total has been earned since the level was reached."""


class XpAward(View):
    award: str
    subject: str | None
    """What it is paid once for, such as a match, a game or a day. Null if once ever."""
    points: int
    earned_at: int
    match: str | None
    """The match whose result earned it."""
    game: str | None
    """The game on whose board it counts."""


class XpLedgerPage(View):
    items: list[XpAward]
    next: str | None
    position: int

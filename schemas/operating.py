"""The bodies and answers of invites, and of the operator's routes."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from domain.accounts.invites import MAX_LIFE_MS, MAX_USES, USUAL_LIFE_MS, InviteStatus
from domain.forms import Form
from domain.site import SignUp
from schemas.queries import PageQuery, Word
from schemas.signing_in import AccountChanged, AsksForCookie
from schemas.views import PlayerView, View
from scoresheet.record.canonical import Json

_LINES = r"^[^\x00-\x09\x0b-\x1f\x7f-\x9f]*$"
_Text = Annotated[str, StringConstraints(max_length=1000, pattern=_LINES)]
_Reason = Annotated[str, StringConstraints(min_length=1, max_length=500, pattern=_LINES)]
_Address = Annotated[str, StringConstraints(max_length=300)]


class MemberInvite(Form):
    mail_to: _Address | None = None
    """Also mail the code to this address."""


class OperatorInvite(MemberInvite):
    uses: Annotated[int, Field(ge=1, le=MAX_USES)] = 1
    lasts_ms: Annotated[int, Field(ge=1, le=MAX_LIFE_MS)] = USUAL_LIFE_MS


class InviteRequest(Form):
    address: _Address
    """Where the operator can send one."""
    message: _Text = ""


class OperatorSignIn(AsksForCookie):
    token: Annotated[str, StringConstraints(max_length=1000)]
    """What `keys/operator.token` in the data folder holds."""


class SiteChange(Form):
    """What is left out stays as it is."""

    sign_up: SignUp | None = None
    notice: _Text | None = None
    """For the join page, and for refusals while sign-up is closed or the site is."""
    running_limit: Annotated[int, Field(ge=1, le=100_000)] | None = None
    maintenance: bool | None = None


class Suspension(Form):
    reason: _Reason
    """The member is shown it."""


class NewRuling(Form):
    ruling: Literal["unlist", "relist", "void"]
    reason: _Reason


class InviteQuery(PageQuery):
    sort: Word = "made:desc"
    """`made` or `expires`, then `:asc` or `:desc` (the default)."""


class ActQuery(PageQuery):
    sort: Word = "position:desc"
    """`position`, then `:asc` or `:desc` (the default)."""


class InviteView(View):
    id: str
    member: str | None
    """Null for the operator's."""
    status: InviteStatus
    uses: int
    used: int
    made_at: int
    expires_at: int


class InvitePage(View):
    items: list[InviteView]
    next: str | None
    position: int


class MadeInvite(InviteView, AccountChanged):
    code: str | None
    """Shown this once: a repeat of the request has null."""


class InviteRequested(View):
    status: Literal["queued"]


class OperatorSession(View):
    by: str
    """How this session's acts will be signed."""
    token: str | None
    """Null if a cookie holds it."""
    expires_at: int


class SiteView(View):
    sign_up: SignUp
    notice: str
    running_limit: int
    maintenance: bool


class SiteChanged(SiteView, AccountChanged):
    pass


class RulingView(AccountChanged):
    match: str
    unlisted: bool
    voided: str | None
    """The reason, if the result no longer counts."""


class OperatorAct(View):
    position: int
    at: int
    type: str
    by: str
    """`token`, `command-line`, or `openid:` and an id."""
    address: str | None
    """Whose that OpenID id is. It is not in the log."""
    data: Json


class OperatorActPage(View):
    items: list[OperatorAct]
    next: str | None
    position: int


class Sanction(View):
    kind: Literal["suspended", "unlisted", "voided"]
    player: PlayerView | None
    """Who is suspended."""
    match: str | None
    """What is unlisted or voided."""
    reason: str
    at: int


class SanctionPage(View):
    items: list[Sanction]
    next: str | None
    position: int


class ProjectionLag(View):
    name: str
    position: int
    lag: int
    """How many positions it is behind the log."""
    failure: str | None
    """Why it has stopped, if it has."""


class ProjectionLags(View):
    items: list[ProjectionLag]
    next: None
    position: int
    """The log's own."""
    stalled: list[str]
    """The jobs that no worker is getting on with."""

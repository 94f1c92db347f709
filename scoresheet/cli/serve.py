"""The commands that run an installation."""

from typing import Annotated

import typer

from scoresheet.cli.flags import STORES, setting_option, with_settings

# Programs may import these from here.
from scoresheet.cli.flags import Data as Data
from scoresheet.cli.flags import Database as Database
from scoresheet.cli.flags import Nats as Nats
from scoresheet.cli.flags import ReadDatabase as ReadDatabase
from scoresheet.cli.flags import one_clear_line as one_clear_line
from scoresheet.settings import Settings
from scoresheet.tuning import tune_for_starting

Host = Annotated[str | None, setting_option("host", "HOST", "The address to listen on.")]
Port = Annotated[str | None, setting_option("port", "PORT", "The port; 0 picks a free one.")]
MonitorPort = Annotated[
    str | None,
    setting_option("monitor_port", "PORT", "Serve /healthz, /readyz and /metrics on this port."),
]
PublicUrl = Annotated[
    str | None, setting_option("public_url", "URL", "The site's address, for links and mail.")
]
BotEngine = Annotated[
    str | None,
    setting_option(
        "bot_engine",
        "HOST:PORT",
        "An external engine for the hard backgammon bot; or bgsage, gnubg or built-in.",
    ),
]
LaunchDate = Annotated[
    str | None,
    setting_option("launch_date", "YYYY-MM-DD", "The first daily word's day. It never moves."),
]
SignUp = Annotated[
    str | None,
    setting_option("sign_up", "MODE", "open, invite or closed, until the operator chooses."),
]
OpenIdIssuer = Annotated[
    str | None,
    setting_option("openid_issuer", "URL", "An OpenID Connect provider to sign in with."),
]
OpenIdClientId = Annotated[
    str | None, setting_option("openid_client_id", "ID", "This site's id at that provider.")
]
OpenIdClientSecret = Annotated[
    str | None, setting_option("openid_client_secret", "SECRET", "Better given as its variable.")
]
OperatorOpenId = Annotated[
    list[str] | None,
    setting_option("operator_openid", "ADDRESS", "Who may operate the site by OpenID. Repeatable."),
]
TrustedProxy = Annotated[
    list[str] | None,
    setting_option("trusted_proxy", "NETWORK", "Whose X-Forwarded-For to believe. Repeatable."),
]
Smtp = Annotated[
    str | None,
    setting_option("smtp", "URL", "The mail server: smtps://, smtp+starttls:// or smtp://."),
]
MailFrom = Annotated[
    str | None, setting_option("mail_from", "ADDRESS", "The sender of the site's mail.")
]
OperatorMail = Annotated[
    str | None,
    setting_option("operator_mail", "ADDRESS", "Where requests for an invite are mailed."),
]
LogLevel = Annotated[
    str | None, setting_option("log_level", "LEVEL", "debug, info, warning or error.")
]
NoWorkers = Annotated[
    bool, typer.Option("--no-workers", help="Leave the workers to other processes.")
]
NoRateLimits = Annotated[
    bool, typer.Option("--no-rate-limits", help="Switch every rate limit off.")
]
NoBoardEngines = Annotated[
    bool, typer.Option("--no-board-engines", help="Use neither stockfish nor gnugo for a bot.")
]

_FOR_MAIL = {"public_url": PublicUrl, "smtp": Smtp, "mail_from": MailFrom}
# Programs may pass these by position, so a new one goes last.
_TO_SERVE = {
    "host": Host,
    "port": Port,
    **STORES,
    **_FOR_MAIL,
    "operator_mail": OperatorMail,
    "bot_engine": BotEngine,
    "sign_up": SignUp,
    "openid_issuer": OpenIdIssuer,
    "openid_client_id": OpenIdClientId,
    "openid_client_secret": OpenIdClientSecret,
    "operator_openid": OperatorOpenId,
    "trusted_proxy": TrustedProxy,
    "no_workers": NoWorkers,
    "no_rate_limits": NoRateLimits,
    "log_level": LogLevel,
    "launch_date": LaunchDate,
    "no_board_engines": NoBoardEngines,
}
_TO_WORK = {
    **STORES,
    **_FOR_MAIL,
    "bot_engine": BotEngine,
    "log_level": LogLevel,
    "host": Host,
    "monitor_port": MonitorPort,
    "launch_date": LaunchDate,
    "no_board_engines": NoBoardEngines,
}


@with_settings(_TO_SERVE, installed=False)
def serve(settings: Settings) -> None:
    """Run the gateway and the workers. Every flag is also a SCORESHEET_* variable."""
    tune_for_starting()
    from scoresheet import process

    process.serve(settings)


@with_settings(_TO_WORK, installed=False)
def work(settings: Settings) -> None:
    """Run the workers alone."""
    tune_for_starting()
    from scoresheet import process

    process.work(settings)

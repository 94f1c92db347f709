"""The commands that run an installation."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from scoresheet.settings import CannotStartError, Settings, read_settings


def _option(name: str, metavar: str, help: str) -> object:
    # Values stay text here, so that a flag and its variable are checked in one place.
    default = Settings.model_fields[name].default
    shown = False if default is None else str(default)
    return typer.Option(
        f"--{name.replace('_', '-')}", metavar=metavar, help=help, show_default=shown
    )


Data = Annotated[str | None, _option("data", "DIR", "The folder of the keys and SQLite files.")]
Database = Annotated[str | None, _option("database", "URL", "PostgreSQL, instead of SQLite.")]
ReadDatabase = Annotated[
    str | None, _option("read_database", "URL", "A database of their own for the read models.")
]
Nats = Annotated[str | None, _option("nats", "URL", "NATS, for news between processes.")]
PublicUrl = Annotated[
    str | None, _option("public_url", "URL", "The site's address, for links and mail.")
]
BotEngine = Annotated[
    str | None,
    _option(
        "bot_engine",
        "HOST:PORT",
        "An external engine for the hard backgammon bot; or bgsage, gnubg or built-in.",
    ),
]
SignUp = Annotated[
    str | None,
    _option("sign_up", "MODE", "open, invite or closed, until the operator chooses."),
]
OpenIdIssuer = Annotated[
    str | None, _option("openid_issuer", "URL", "An OpenID Connect provider to sign in with.")
]
OpenIdClientId = Annotated[
    str | None, _option("openid_client_id", "ID", "This site's id at that provider.")
]
OpenIdClientSecret = Annotated[
    str | None, _option("openid_client_secret", "SECRET", "Better given as its variable.")
]
OperatorOpenId = Annotated[
    list[str] | None,
    _option("operator_openid", "ADDRESS", "Who may operate the site by OpenID. Repeatable."),
]
TrustedProxy = Annotated[
    list[str] | None,
    _option("trusted_proxy", "NETWORK", "Whose X-Forwarded-For to believe. Repeatable."),
]
Smtp = Annotated[
    str | None, _option("smtp", "URL", "The mail server: smtps://, smtp+starttls:// or smtp://.")
]
MailFrom = Annotated[str | None, _option("mail_from", "ADDRESS", "The sender of the site's mail.")]
OperatorMail = Annotated[
    str | None, _option("operator_mail", "ADDRESS", "Where requests for an invite are mailed.")
]
LogLevel = Annotated[str | None, _option("log_level", "LEVEL", "debug, info, warning or error.")]


def serve(
    host: Annotated[str | None, _option("host", "HOST", "The address to listen on.")] = None,
    port: Annotated[str | None, _option("port", "PORT", "The port; 0 picks a free one.")] = None,
    data: Data = None,
    database: Database = None,
    read_database: ReadDatabase = None,
    nats: Nats = None,
    public_url: PublicUrl = None,
    smtp: Smtp = None,
    mail_from: MailFrom = None,
    operator_mail: OperatorMail = None,
    bot_engine: BotEngine = None,
    sign_up: SignUp = None,
    openid_issuer: OpenIdIssuer = None,
    openid_client_id: OpenIdClientId = None,
    openid_client_secret: OpenIdClientSecret = None,
    operator_openid: OperatorOpenId = None,
    trusted_proxy: TrustedProxy = None,
    no_workers: Annotated[
        bool, typer.Option("--no-workers", help="Leave the workers to other processes.")
    ] = False,
    no_rate_limits: Annotated[
        bool, typer.Option("--no-rate-limits", help="Switch every rate limit off.")
    ] = False,
    log_level: LogLevel = None,
) -> None:
    """Run the gateway and the workers. Every flag is also a SCORESHEET_* variable."""
    flags = dict(locals())
    with one_clear_line():
        settings = read_settings(**flags)
        from scoresheet import process

        process.serve(settings)


def work(
    data: Data = None,
    database: Database = None,
    read_database: ReadDatabase = None,
    nats: Nats = None,
    public_url: PublicUrl = None,
    smtp: Smtp = None,
    mail_from: MailFrom = None,
    bot_engine: BotEngine = None,
    log_level: LogLevel = None,
) -> None:
    """Run the workers alone."""
    flags = dict(locals())
    with one_clear_line():
        settings = read_settings(**flags)
        from scoresheet import process

        process.work(settings)


@contextmanager
def one_clear_line() -> Iterator[None]:
    try:
        yield
    except CannotStartError as error:
        typer.echo(f"scoresheet: {error}", err=True)
        raise typer.Exit(2) from None

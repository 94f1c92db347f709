"""The flags that name an installation, and how a command is handed its settings."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import wraps
from inspect import Parameter, signature
from typing import Annotated, Any

import typer

from scoresheet.settings import CannotStartError, Settings, read_settings

Command = Callable[..., None]


def setting_option(name: str, metavar: str, help: str) -> object:
    # Values stay text here, so that a flag and its variable are checked in one place.
    default = Settings.model_fields[name].default
    shown = False if default is None else str(default)
    return typer.Option(
        f"--{name.replace('_', '-')}", metavar=metavar, help=help, show_default=shown
    )


Data = Annotated[
    str | None, setting_option("data", "DIR", "The folder of the keys and SQLite files.")
]
Database = Annotated[
    str | None, setting_option("database", "URL", "PostgreSQL, instead of SQLite.")
]
ReadDatabase = Annotated[
    str | None,
    setting_option("read_database", "URL", "A database of their own for the read models."),
]
Nats = Annotated[str | None, setting_option("nats", "URL", "NATS, for news between processes.")]

DATABASES: Mapping[str, object] = {
    "data": Data,
    "database": Database,
    "read_database": ReadDatabase,
}
STORES: Mapping[str, object] = {**DATABASES, "nats": Nats}


def with_settings(
    flags: Mapping[str, object] = STORES, *, installed: bool = True
) -> Callable[[Command], Command]:
    """Give a command these flags after its own, and pass it what they say as `settings`.

    A `CannotStartError` ends the command with one line. Unless `installed` is false, so does the
    lack of an installation, since a command that looks after one must not make an empty one.
    """

    def decorate(command: Command) -> Command:
        own = [p for p in signature(command).parameters.values() if p.name != "settings"]
        added = [
            Parameter(
                name,
                Parameter.POSITIONAL_OR_KEYWORD,
                default=False if Settings.model_fields[name].annotation is bool else None,
                annotation=flag,
            )
            for name, flag in flags.items()
        ]
        public = signature(command).replace(parameters=own + added)

        @wraps(command)
        def run(*arguments: Any, **options: Any) -> None:
            given = public.bind(*arguments, **options).arguments
            with one_clear_line():
                settings = read_settings(**{name: given.pop(name, None) for name in flags})
                if installed:
                    settings.check_installed()
                command(settings=settings, **given)

        # Typer reads a command's flags from these two.
        run.__signature__ = public  # type: ignore[attr-defined]
        run.__annotations__ = {name: p.annotation for name, p in public.parameters.items()}
        return run

    return decorate


@contextmanager
def one_clear_line() -> Iterator[None]:
    try:
        yield
    except CannotStartError as error:
        warn(str(error))
        raise typer.Exit(2) from None


def warn(text: str) -> None:
    typer.echo(f"scoresheet: {printable(text)}", err=True)


def printable(line: str) -> str:
    """A server or a forged file may have chosen part of a line, and must not steer the terminal."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in line[:2000])

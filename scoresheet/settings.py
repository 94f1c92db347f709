"""The settings of an installation. Each is a flag, and also a SCORESHEET_* variable."""

import os
import re
from datetime import date
from difflib import get_close_matches
from ipaddress import ip_address, ip_network
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from pydantic import Field, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from domain.addresses import clean_address
from domain.refusals import Refused
from workers.mail.server import SmtpServer

PREFIX = "SCORESHEET_"
POSTGRES_SCHEMES = ("postgresql://", "postgres://")
SQLITE_SCHEME = "sqlite:///"
BOT_ENGINES = ("bgsage", "gnubg", "built-in")
_NEAR_A_SETTING = ("STEP",)
"""The variables of other flags that would pass for a misspelling, as this does for SMTP."""
_ADDRESS = re.compile(r"(?:[\w.-]+|\[[\da-fA-F:.]+\]):(\d{1,5})", re.ASCII)


class CannotStartError(Exception):
    """Stops the start. Its text is one line that says what to put right."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True, frozen=True)

    host: str = "127.0.0.1"
    port: Annotated[int, Field(ge=0, le=65535)] = 8000
    monitor_port: Annotated[int | None, Field(ge=0, le=65535)] = None
    data: Path = Path("scoresheet-data")
    database: str | None = None
    read_database: str | None = None
    nats: str | None = None
    public_url: str | None = None
    launch_date: date | None = None
    bot_engine: str | None = None
    mail_from: str | None = None
    operator_mail: str | None = None
    smtp: Annotated[str | None, Field(repr=False)] = None
    sign_up: Literal["open", "invite", "closed"] | None = None
    openid_issuer: str | None = None
    openid_client_id: str | None = None
    openid_client_secret: Annotated[str | None, Field(repr=False)] = None
    operator_openid: Annotated[str | None, Field(repr=False)] = None
    trusted_proxy: str | None = None
    no_workers: bool = False
    no_rate_limits: bool = False
    no_board_engines: bool = False
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    @field_validator("database", "read_database")
    @classmethod
    def _is_a_database(cls, url: str | None) -> str | None:
        if url is not None and not url.startswith((*POSTGRES_SCHEMES, SQLITE_SCHEME)):
            raise ValueError("write postgresql://USER@HOST/NAME or sqlite:///PATH")
        return url

    @field_validator("public_url")
    @classmethod
    def _is_an_origin(cls, url: str | None) -> str | None:
        if url is not None and not re.fullmatch(r"https?://[\w.:\[\]-]+/?", url, re.ASCII):
            raise ValueError("write https://HOST or http://HOST:PORT, with no path")
        return url and url.rstrip("/").lower()

    @field_validator("nats")
    @classmethod
    def _is_nats(cls, urls: str | None) -> str | None:
        for url in map(urlsplit, urls.split(",") if urls else ()):
            if url.scheme not in ("nats", "tls") or not url.hostname or url.port == 0:
                raise ValueError("write nats://HOST:PORT, with commas between several")
        return urls

    @field_validator("launch_date", mode="before")
    @classmethod
    def _is_a_date(cls, day: object) -> object:
        try:
            # Left to pydantic, a number would pass as seconds since 1970.
            return date.fromisoformat(day) if isinstance(day, str) else day
        except ValueError:
            raise ValueError("write a date as YYYY-MM-DD") from None

    @field_validator("bot_engine")
    @classmethod
    def _is_an_engine(cls, engine: str | None) -> str | None:
        if engine is None or engine in BOT_ENGINES:
            return engine
        if not (address := _ADDRESS.fullmatch(engine)) or not 0 < int(address[1]) <= 65535:
            raise ValueError(f"write HOST:PORT, or one of {', '.join(BOT_ENGINES)}")
        return engine

    @field_validator("mail_from", "operator_mail")
    @classmethod
    def _is_a_mail_address(cls, address: str | None) -> str | None:
        try:
            return address and clean_address(address)
        except Refused:
            raise ValueError("write one address and nothing else, as in name@example.org") from None

    @field_validator("smtp")
    @classmethod
    def _can_send_mail(cls, url: str | None, others: ValidationInfo) -> str | None:
        if url is not None:
            SmtpServer.at(url)
            if not (others.data.get("mail_from") and others.data.get("public_url")):
                raise ValueError("mail also needs --mail-from, and --public-url for its links")
        return url

    @field_validator("openid_issuer")
    @classmethod
    def _is_an_issuer(cls, url: str | None) -> str | None:
        if url is not None:
            parts = urlsplit(url)
            local = parts.scheme == "http" and is_loopback(parts.hostname or "")
            if not (local or (parts.scheme == "https" and parts.hostname)) or parts.query:
                raise ValueError("write the issuer's URL, as in https://accounts.google.com")
        return url and url.rstrip("/")

    @field_validator("trusted_proxy")
    @classmethod
    def _are_networks(cls, networks: str | None) -> str | None:
        try:
            for network in listed(networks):
                ip_network(network)
        except ValueError:
            raise ValueError("write addresses or networks, as in 127.0.0.1,10.0.0.0/8") from None
        return networks

    @property
    def operator_token_path(self) -> Path:
        return self.data / "keys" / "operator.token"

    def check_installed(self) -> None:
        """For a command that looks after an installation, and must not make an empty one."""
        path = self.log_url.removeprefix(SQLITE_SCHEME)
        if path != self.log_url and not Path(path).exists():
            raise CannotStartError(
                f"there is no installation at {path}. Check --data or --database"
            )

    @property
    def signing_key(self) -> Path:
        return self.data / "keys" / "signing.key"

    @property
    def log_url(self) -> str:
        return self.database or f"{SQLITE_SCHEME}{self.data / 'events.sqlite'}"

    @property
    def read_url(self) -> str:
        """On PostgreSQL the read models share the database, in a schema of their own."""
        if self.read_database is None and self.log_url.startswith(POSTGRES_SCHEMES):
            return self.log_url
        return self.read_database or f"{SQLITE_SCHEME}{self.data / 'read-models.sqlite'}"


def listed(setting: str | None) -> list[str]:
    """The parts of a setting that takes several, with commas between them."""
    return [part.strip() for part in (setting or "").split(",") if part.strip()]


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def read_settings(**flags: object) -> Settings:
    """Flags that were given win over variables."""
    _check_spelling()
    given: dict[str, Any] = {
        name: ",".join(value) if isinstance(value, list | tuple) else value
        for name, value in flags.items()
        if value
    }
    try:
        return Settings(**given)
    except ValidationError as error:
        fault = error.errors()[0]
        name, advice = str(fault["loc"][0]), fault["msg"].removeprefix("Value error, ")
        setting = f"--{name.replace('_', '-')} ({PREFIX}{name.upper()})"
        raise CannotStartError(f"{setting}: {advice}") from None


def _check_spelling() -> None:
    # A mistyped SCORESHEET_DATABASE would otherwise start an empty installation without a word.
    known = [name.upper() for name in Settings.model_fields]
    for variable in os.environ:
        name = variable.removeprefix(PREFIX)
        if name != variable and name.upper() not in (*known, *_NEAR_A_SETTING):
            for meant in get_close_matches(name.upper(), known, n=1, cutoff=0.7):
                raise CannotStartError(
                    f"{variable} is not a setting. Did you mean {PREFIX}{meant}?"
                )

"""Log lines: readable on a terminal, and JSON anywhere else."""

import logging
import sys

import structlog
from structlog.typing import EventDict, Processor

from gateway.request_ids import request_id


def set_up_logging(level: str) -> None:
    stamps: list[Processor] = [
        structlog.stdlib.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
        _add_request_id,
    ]
    rendering: list[Processor] = (
        [_defuse, structlog.dev.ConsoleRenderer(exception_formatter=structlog.dev.plain_traceback)]
        if sys.stderr.isatty()
        else [structlog.processors.JSONRenderer()]
    )
    structlog.configure(
        processors=[*stamps, structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        logger_factory=structlog.stdlib.LoggerFactory(),
    )
    handler = logging.StreamHandler()
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            foreign_pre_chain=stamps,
            processors=[
                structlog.stdlib.ProcessorFormatter.remove_processors_meta,
                # Plain tracebacks, because the rich kind would print locals such as tokens.
                structlog.processors.format_exc_info,
                *rendering,
            ],
        )
    )
    logging.basicConfig(handlers=[handler], level=level.upper(), force=True)
    # Below this, uvicorn logs every socket, and at debug every frame, tokens included.
    logging.getLogger("uvicorn.error").setLevel(logging.WARNING)
    # These log whole URLs, headers and tokens of the talk with an OpenID provider.
    for library in ("authlib", "httpx", "httpx2", "httpcore", "httpcore2"):
        logging.getLogger(library).setLevel(logging.WARNING)


def _add_request_id(_logger: object, _level: str, line: EventDict) -> EventDict:
    if id := request_id.get():
        line["request_id"] = id
    return line


def _defuse(_logger: object, _level: str, line: EventDict) -> EventDict:
    """An error may quote what a user wrote, which must not steer the terminal or forge a line."""
    for name, text in line.items():
        if isinstance(text, str):
            shown = "".join(c if c.isprintable() or c == "\n" else repr(c)[1:-1] for c in text)
            line[name] = shown.replace("\n", "\n    ")
    return line

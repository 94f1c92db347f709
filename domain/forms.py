"""Strict reading of what users send, with refusals that name the field at fault."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, ConfigDict, StringConstraints, ValidationError
from pydantic_core import ErrorDetails

from domain.described import Described
from domain.refusals import Refused, Unreadable, quoted

Hex32 = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{64}$")]
"""32 bytes in lower-case hex: a key, a hash or a dice link."""

Id = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$")]
"""The UUID of a player or a match."""


def _on_the_calendar(text: str) -> str:
    return date.fromisoformat(text).isoformat()


DayName = Annotated[
    str,
    StringConstraints(pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}$"),
    AfterValidator(_on_the_calendar),
]


class Form(Described):
    """A JSON object with exactly the declared fields. Nothing is coerced: "3" is not 3."""

    model_config = ConfigDict(strict=True, frozen=True, extra="forbid")


FormT = TypeVar("FormT", bound=Form)


Choices = Mapping[str, Sequence[Any]]


def narrowed(*rules: tuple[Choices, Choices]) -> ConfigDict:
    """Tells a form, through the schema, which settings go together. `settle` still decides.

    While each setting in a rule's first part (or `seats`) has one of those values, each in its
    second part is offered only those.
    """
    listed: Any = [{"when": when, "only": only} for when, only in rules]
    return ConfigDict(json_schema_extra={"x-narrowing": listed})


def _invalid_field(field: str, detail: str) -> Refused:
    return Unreadable("invalid_field", detail, field=field)


def read_form(
    form: type[FormT],
    body: object,
    *,
    within: str = "",
    invalid: Callable[[str, str], Refused] = _invalid_field,
) -> FormT:
    """Read `body`, or refuse it. `within` is the path of the form in a larger body."""
    try:
        return form.model_validate(body)
    except ValidationError as error:
        faults = error.errors(include_url=False)
    # A misspelt field is also a missing one, and its spelling is the better clue.
    fault = next((fault for fault in faults if fault["type"] == "extra_forbidden"), faults[0])
    path = _path(fault, within)
    if fault["type"] == "extra_forbidden":
        known = ", ".join(form.model_fields) or "none"
        advice = f" The fields are: {known}." if len(fault["loc"]) == 1 else ""
        raise Unreadable("unknown_field", f"There is no field {quoted(path)}.{advice}", field=path)
    if fault["type"] == "missing":
        raise Unreadable("missing_field", f"The field {path!r} is needed.", field=path)
    if fault["type"] == "model_type":
        raise _invalid_field(path, f"{path or 'The body'} must be a JSON object.")
    message = fault["msg"].removeprefix("Value error, ").rstrip(".")
    raise invalid(path, f"{path}: {message}." if path else f"{message}.")


def _path(fault: ErrorDetails, within: str) -> str:
    # Members of a union are tagged in angle brackets, and are no part of what the user wrote.
    steps = [str(step) for step in fault["loc"] if not str(step).startswith("<")]
    return ".".join([within, *steps] if within else steps)

"""What members write for each other to read."""

import re

from domain.refusals import Refused

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def clean_text(text: str, field: str, *, one_line: bool = False) -> str:
    """The text as written, less the space around it, and with one kind of line break."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").strip()
    if control := _CONTROL.search(text):
        detail = f"The {field} cannot hold the control character U+{ord(control[0]):04X}."
        raise Refused("bad_text", detail, field=field)
    if not text:
        raise Refused("bad_text", f"The {field} cannot be blank.", field=field)
    return " ".join(text.split()) if one_line else text

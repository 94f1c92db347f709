"""Players' names in read models: the events that give one, and the search for a part of one."""

import re

from domain.members import PlayerJoined, PlayerRenamed

NAMING = (PlayerJoined.name, PlayerRenamed.name)

NAME_IS_LIKE = "name_key LIKE ? ESCAPE '!'"
"""A test, whose value comes from one of the functions below."""


def beginning_with(key: str) -> str:
    return re.sub(r"[!%_]", r"!\g<0>", key) + "%"


def containing(key: str) -> str:
    return "%" + beginning_with(key)

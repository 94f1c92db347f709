"""A job that a puzzle-making process can import cheaply."""

from domain.refusals import NotFound


def refuse():
    raise NotFound("no_such_level", "There is no such level.", level=7)

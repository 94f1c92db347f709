"""Gives the `pyspiel` fixture to each game's own comparison with OpenSpiel."""

from tests.domain.games.test_against_openspiel import pyspiel

__all__ = ["pyspiel"]

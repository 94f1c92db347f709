"""Catching a refusal, to look at its code, facts and words."""

import pytest

from domain.refusals import Refused


def refusal_of(act, /, *arguments, **keywords):
    with pytest.raises(Refused) as caught:
        act(*arguments, **keywords)
    return caught.value

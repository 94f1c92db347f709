"""The checkpoint format, against a note that Go's `golang.org/x/mod/sumdb/note` signed."""

from base64 import b64decode

import pytest

from scoresheet.record.checkpoint import (
    Checkpoint,
    FalseSignatureError,
    NotACheckpointError,
    verifier_key,
)
from scoresheet.record.signatures import Signer

SIGNER, NAME = Signer(bytes([3]) * 32), "example.org/log"
ROOT = "XcnaeacGWamtVZy3Ad7ZoqudgjqtL0lgz+Nw7/RgQyg="
NOTE = (
    f"{NAME}\n8\n{ROOT}\n\n— {NAME} kPLAtPM/a8RHeoLxLt5CDh9RAVH5F2qNY+2sK3Jj2uhv6uv/qJGUOal8kcFm8+"
    "+wH5eF/dCOtZXYo6PQofDkG1W6jgc=\n"
)
WITNESS = (
    "— witness WdexMOW859oWXwN1SwDDHZAmhPFCESEeuGEJR5BP+WJpMD5/74NFP2srH5LG0o78V9B7XVgGW1wghFZ8C93"
    "acNhSuQM=\n"
)


def test_we_write_the_very_note_and_key_that_go_does():
    assert Checkpoint.signed(NAME, 8, b64decode(ROOT), SIGNER).note == NOTE
    assert verifier_key(NAME, SIGNER.public_key) == (
        "example.org/log+90f2c0b4+Ae1JKMYo0cLG6ukDOJBZlWEpWSc6XGP5NjbBRhSshzfR"
    )


def test_a_witness_may_add_its_signature():
    checkpoint = Checkpoint.read(NOTE + WITNESS)

    assert (checkpoint.origin, checkpoint.size, checkpoint.root) == (NAME, 8, b64decode(ROOT))
    assert checkpoint.signer_among(["ab" * 32, SIGNER.public_key]) == SIGNER.public_key
    assert checkpoint.signer_among(["ab" * 32]) is None


@pytest.mark.parametrize(
    ("old", "new"), [("\n8\n", "\n9\n"), ("Xcn", "Ycn"), ("=\n\n", "=\nx\n\n")]
)
def test_a_changed_note_has_a_false_signature(old, new):
    with pytest.raises(FalseSignatureError):
        Checkpoint.read(NOTE.replace(old, new)).signer_among([SIGNER.public_key])


@pytest.mark.parametrize(
    "note",
    [
        "",
        NOTE[:-1],
        NOTE.partition("—")[0],
        NOTE.replace("\n8\n", "\n08\n"),
        NOTE.replace("\n8\n", "\n-8\n"),
        NOTE.replace(ROOT, ROOT[4:]),
        NOTE.replace("\n\n", "\n"),
        NOTE.replace("—", "-"),
        NOTE.replace("gc=", "g="),
        NOTE.replace("example", "\x1b[2J"),
        NOTE + WITNESS * 1000,
    ],
    ids=range(11),
)
def test_what_breaks_the_format_is_refused(note):
    with pytest.raises(NotACheckpointError):
        Checkpoint.read(note)

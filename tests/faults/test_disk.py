"""Both ways of filling a disk stop a process's writes, and only until there is room again."""

import subprocess
import sys

import pytest

from tests.faults.disk import FileSizeLimit, small_disk

WRITER = """
import pathlib, sys
for line in sys.stdin:
    try:
        pathlib.Path(line.strip()).write_bytes(bytes(10_000))
    except OSError:
        print("full", flush=True)
    else:
        print("written", flush=True)
"""


@pytest.mark.parametrize("may_mount", [True, False])
def test_a_full_disk_refuses_writes_until_it_is_freed(tmp_path, may_mount):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        small_disk(tmp_path / "disk", 1) as found,
        subprocess.Popen([sys.executable, "-c", WRITER], **pipes) as writer,
    ):
        disk = found if may_mount else FileSizeLimit(found.folder)

        def write(name):
            print(disk.folder / name, file=writer.stdin, flush=True)
            return writer.stdout.readline().strip()

        assert write("before") == "written"
        assert disk.fill([writer.pid])
        assert write("during") == "full"
        disk.free([writer.pid])
        assert write("after") == "written"

    assert not (tmp_path / "disk").is_mount()

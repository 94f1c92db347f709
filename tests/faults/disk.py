"""A disk that can be filled without touching the machine's own."""

import errno
import os
import resource
import subprocess
from contextlib import contextmanager, suppress


class Tmpfs:
    kind = "a tmpfs of its own"

    def __init__(self, folder):
        self.folder = folder
        self._ballast = folder / "ballast"

    def fill(self, _pids):
        assert os.path.ismount(self.folder)
        with self._ballast.open("ab") as ballast:
            space = os.statvfs(self.folder)
            try:
                if free := space.f_bavail * space.f_frsize:
                    os.posix_fallocate(ballast.fileno(), ballast.tell(), free)
            except OSError as error:  # Somebody else wrote meanwhile. The next call takes the rest.
                if error.errno != errno.ENOSPC:
                    raise

    def free(self, _pids):
        self._ballast.unlink(missing_ok=True)


class FileSizeLimit:
    """Where mounting is not permitted, the processes are allowed no byte of any file instead."""

    kind = "RLIMIT_FSIZE"

    def __init__(self, folder):
        self.folder = folder

    def fill(self, pids):
        self._limit(pids, 0)

    def free(self, pids):
        self._limit(pids, resource.getrlimit(resource.RLIMIT_FSIZE)[0])

    def _limit(self, pids, size):
        most = resource.getrlimit(resource.RLIMIT_FSIZE)[1]
        for pid in pids:
            with suppress(ProcessLookupError):
                resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, most))


@contextmanager
def small_disk(folder, megabytes):
    folder.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", f"size={megabytes}m,mode=755", "scoresheet", folder]
    if subprocess.run(mount, capture_output=True).returncode:
        yield FileSizeLimit(folder)
        return
    try:
        yield Tmpfs(folder)
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)

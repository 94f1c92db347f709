"""A disk that can be filled without touching the machine's own."""

import os
import resource
import subprocess
from contextlib import contextmanager, suppress


class Tmpfs:
    kind = "a tmpfs of its own"

    def __init__(self, folder, size):
        self.folder, self._size = folder, size

    def fill(self, _pids):
        """By shrinking it to what it holds. Writing ballast takes seconds on a busy machine."""
        space = os.statvfs(self.folder)
        if space.f_bfree:
            # This fails if somebody has written meanwhile, and the next call tries again.
            self._resize((space.f_blocks - space.f_bfree) * space.f_frsize, check=False)
        return not os.statvfs(self.folder).f_bfree

    def free(self, _pids):
        self._resize(self._size, check=True)

    def _resize(self, size, check):
        assert os.path.ismount(self.folder)
        command = ["mount", "-o", f"remount,size={size}", self.folder]
        subprocess.run(command, check=check, capture_output=True)


class FileSizeLimit:
    """Where mounting is not permitted, the processes are allowed no byte of any file instead."""

    kind = "RLIMIT_FSIZE"

    def __init__(self, folder):
        self.folder = folder

    def fill(self, pids):
        self._limit(pids, 0)
        return True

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
        yield Tmpfs(folder, f"{megabytes}m")
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)

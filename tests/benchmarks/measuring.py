"""Runs a command, and says what it cost."""

import subprocess
import sys

from tests.support.corpus import ROOT
from tests.support.sites import clean_environment

# A child's peak memory starts at its parent's, so a small process stands between the two.
_BETWEEN = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
"""


def measured(command):
    """Its last line of output, its seconds of processor time, and its peak memory in MiB."""
    *_, last, usage = subprocess.check_output(
        [sys.executable, "-c", _BETWEEN, *command], cwd=ROOT, env=clean_environment(), text=True
    ).splitlines()
    seconds, kibibytes = map(float, usage.split())
    return last, seconds, kibibytes / 1024

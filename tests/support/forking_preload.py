"""What the fork server does once, so that its children need not."""

import gc

import scoresheet.cli
import scoresheet.process  # noqa: F401
from domain.catalogue import standard_catalogue

standard_catalogue()
gc.freeze()

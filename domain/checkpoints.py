"""The checkpoints that an installation has published. They are in the log, so none is ever lost."""

from dataclasses import dataclass

from domain.events import Event
from domain.streams import stream_name

CHECKPOINTS = stream_name("site", "checkpoints")
LOG_FORMAT = "scoresheet-log/1"


@dataclass(frozen=True, slots=True, kw_only=True)
class CheckpointPublished(Event):
    name = "checkpoint_published"

    note: str

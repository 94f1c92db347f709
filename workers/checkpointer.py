"""Publishes a checkpoint every so often. No command waits for it, or wakes it."""

from commands.checkpoints.published import Checkpoints
from workers.routine import routinely

PUBLISH_EVERY_S = 10.0


async def publish_checkpoints(checkpoints: Checkpoints) -> None:
    await routinely("checkpoints", checkpoints.publish, PUBLISH_EVERY_S)

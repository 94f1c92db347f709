"""Builds each area's objects, for `scoresheet.installation` to put together."""

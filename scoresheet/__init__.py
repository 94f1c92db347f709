"""The command line, the settings, the wiring and the Python client."""

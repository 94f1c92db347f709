"""The analysts' views as files."""

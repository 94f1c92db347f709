"""The offline maker of the fixed levels. No server imports it."""

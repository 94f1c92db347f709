"""The auditor's tools: what `scoresheet verify` and `scoresheet replay` do."""

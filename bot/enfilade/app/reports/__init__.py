"""Battle reports, read from the journal."""

"""Pictures as files, and lessons as PDF."""

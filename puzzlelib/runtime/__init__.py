"""How long work is run, shown and stopped."""

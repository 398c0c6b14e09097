"""What the swap and the sliding puzzle share: tiles on a board, and steps that exchange two."""

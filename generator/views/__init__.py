"""What a player may see, and what the DM sees, ready to print."""

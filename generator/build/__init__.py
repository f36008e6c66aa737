"""What to make, what is stale, the workers, and writing files."""

"""What each file may say, as checked and immutable values. Pure."""

"""Exact odds: dice, the rules of a turn, and the chain of positions that they make."""

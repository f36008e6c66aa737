"""Rounding a chance for display."""

from fractions import Fraction


def whole_percent(chance: Fraction) -> int:
    """Halves round up."""
    return (200 * chance.numerator + chance.denominator) // (2 * chance.denominator)


def percent(chance: Fraction) -> str:
    """Never 0% or 100% unless it is."""
    whole = whole_percent(chance)
    if whole in (0, 100) and 0 < chance < 1:
        return "<1%" if whole == 0 else ">99%"
    return f"{whole}%"

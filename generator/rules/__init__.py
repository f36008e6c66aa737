"""The rules core: numbers, odds, tuning and advice. Pure: no files, no HTML."""

"""A bound on the work, so that a tangled challenge is refused and never hangs.

A step is about the work of one position. Counting steps, not seconds, gives every computer the same answer.
"""

FOR_ODDS = 70_000
FOR_TUNING = 90_000
FOR_UNREACHED_SCORES = 8_000


class TooManyPositions(Exception):
    pass


class Budget:
    def __init__(self, steps: int) -> None:
        self._steps = steps

    def spend(self, steps: int = 1) -> None:
        self._steps -= steps
        if self._steps < 0:
            raise TooManyPositions

    def cut_to(self, steps: int) -> None:
        self._steps = min(self._steps, steps)

"""Bounded-memory summaries of long series."""

from typing import Generic, TypeVar

import numpy as np

T = TypeVar("T")


class DecimatingBuffer(Generic[T]):
    """Keeps at most `capacity` items, evenly spaced over all that were added."""

    def __init__(self, capacity: int) -> None:
        self.items: list[T] = []
        self.count = 0
        self._capacity = capacity
        self._stride = 1

    def add(self, item: T) -> None:
        if self.count % self._stride == 0:
            self.items.append(item)
            if len(self.items) > self._capacity:
                self.items = self.items[::2]
                self._stride *= 2
        self.count += 1


class ReservoirSample:
    """The mean is exact. Beyond `CAPACITY` values, percentiles come from a seeded random sample of that size."""

    CAPACITY = 20_000

    def __init__(self) -> None:
        self.count = 0
        self._total = 0.0
        self._values: list[float] = []
        self._rng = np.random.default_rng(0)

    def add(self, value: float) -> None:
        self.count += 1
        self._total += value
        if self.count <= self.CAPACITY:
            self._values.append(value)
            return
        index = self._rng.integers(self.count)
        if index < self.CAPACITY:
            self._values[index] = value

    @property
    def mean(self) -> float | None:
        return divide_or_none(self._total, self.count)

    def compute_percentile(self, percent: float = 50) -> float | None:
        return float(np.percentile(self._values, percent)) if self._values else None


def divide_or_none(numerator: float, denominator: float) -> float | None:
    return float(numerator / denominator) if denominator else None

"""The numpy baseline: prints how many rounds a second it draws and tallies for one game."""

import itertools
import sys
import time
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

BATCH = 100_000
SECONDS = 1.0

Batch = Callable[[], NDArray[np.intp]]


def plinko_slot(coins: tuple[int, ...]) -> int:
    position = 8
    for coin in coins:
        position += 1 if position == 0 or (coin and position < 16) else -1
    return position // 2


def slots_pay(grid: tuple[int, ...]) -> int:
    def alike(*cells: int) -> bool:
        return len({grid[cell] for cell in cells}) == 1

    twos = [
        sum(grid) > 20,
        alike(0, 4, 8),
        alike(2, 4, 6),
        any(alike(row, row + 1, row + 2) for row in (0, 3, 6)),
        any(alike(column, column + 3, column + 6) for column in (0, 1, 2)),
    ]
    return 2 * sum(twos) + 3 * alike(0, 2, 6, 8)


def batch_of(game: str) -> Batch:
    generator = np.random.default_rng(1)
    if game == "keno":
        return lambda: np.bincount(generator.hypergeometric(20, 60, 7, BATCH), minlength=14)
    if game == "plinko":
        outcomes = map(plinko_slot, itertools.product((0, 1), repeat=12))
    else:
        outcomes = map(slots_pay, itertools.product((1, 2, 3), repeat=9))
    table = np.fromiter(outcomes, dtype=np.intp)
    # Reusing one buffer, with no bounds check, more than doubles the rate.
    drawn = np.empty(BATCH, dtype=np.intp)

    def batch() -> NDArray[np.intp]:
        table.take(generator.integers(table.size, size=BATCH), out=drawn, mode="clip")
        return np.bincount(drawn, minlength=14)

    return batch


def main() -> None:
    batch = batch_of(sys.argv[1])
    counts = np.zeros(14, dtype=np.intp)
    start = time.perf_counter()
    while (elapsed := time.perf_counter() - start) < SECONDS:
        counts += batch()
    print(int(counts.sum()) / elapsed)


if __name__ == "__main__":
    main()

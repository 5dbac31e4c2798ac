"""The numpy baseline: prints how many rounds a second it draws and tallies for one case."""

import itertools
import sys
import time
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

BATCH = 100_000
SECONDS = 1.0
OUTCOMES = 27
# Rows, and the chance of going right.
BOARDS = {"even-26": (26, 1 / 2), "biased-12": (12, 1 / 3), "biased-26": (26, 1 / 3)}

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
        return lambda: np.bincount(generator.hypergeometric(20, 60, 7, BATCH), minlength=OUTCOMES)
    if game in BOARDS:
        return lambda: np.bincount(generator.binomial(*BOARDS[game], BATCH), minlength=OUTCOMES)
    if game == "plinko":
        outcomes = map(plinko_slot, itertools.product((0, 1), repeat=12))
    else:
        outcomes = map(slots_pay, itertools.product((1, 2, 3), repeat=9))
    table = np.fromiter(outcomes, dtype=np.intp)
    # Reusing one buffer, with no bounds check, more than doubles the rate.
    drawn = np.empty(BATCH, dtype=np.intp)

    def batch() -> NDArray[np.intp]:
        table.take(generator.integers(table.size, size=BATCH), out=drawn, mode="clip")
        return np.bincount(drawn, minlength=OUTCOMES)

    return batch


def crowd_rate() -> float:
    """20,000 players of the classic slot machine, with 100 credits, for up to 1,000 rounds."""
    generator = np.random.default_rng(1)
    gains = np.fromiter(map(slots_pay, itertools.product((1, 2, 3), repeat=9)), dtype=np.intp) - 1
    purses, played = np.full(20_000, 100), 0
    start = time.perf_counter()
    for _ in range(1000):
        purses += gains.take(generator.integers(gains.size, size=purses.size), mode="clip")
        played += purses.size
        if purses.min() < 1:
            purses = purses[purses >= 1]
    return played / (time.perf_counter() - start)


def main() -> None:
    if sys.argv[1] == "crowd":
        print(crowd_rate())
        return
    batch = batch_of(sys.argv[1])
    counts = np.zeros(OUTCOMES, dtype=np.intp)
    start = time.perf_counter()
    while (elapsed := time.perf_counter() - start) < SECONDS:
        counts += batch()
    print(int(counts.sum()) / elapsed)


if __name__ == "__main__":
    main()

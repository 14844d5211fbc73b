#!/usr/bin/env python3
"""Times gridgpu's median and OpenCV's medianBlur on one core, on uniform random bytes."""

import argparse
import json
import math
import statistics
import subprocess
import sys
import time
from typing import NamedTuple

import cv2
import numpy as np

ROW_PREFIX = "median-r"
SAMPLES = 9


class Row(NamedTuple):
    radius: int
    side: int
    rate: float  # G cells/s


def gridgpu_rows(program: str) -> list[Row]:
    command = [program, "bench", "--backend", "cpu", "--only", f"{ROW_PREFIX}*", "--json"]
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
    rows = []
    for row in json.loads(output):
        radius = row["name"].removeprefix(ROW_PREFIX)
        if radius.isdigit():
            # The grids are square, and a row's rate and time give its cells.
            side = round(math.sqrt(row["rate"] * row["microseconds"] * 1e3))
            rows.append(Row(int(radius), side, row["rate"]))
    return rows


def opencv_rate(radius: int, side: int) -> float:
    """Like gridgpu's: the median of warm calls, into an output that exists."""
    cells = np.random.default_rng(1).integers(0, 256, (side, side), dtype=np.uint8)
    medians = cv2.medianBlur(cells, 2 * radius + 1)
    seconds = []
    for _ in range(SAMPLES):
        start = time.perf_counter()
        cv2.medianBlur(cells, 2 * radius + 1, medians)
        seconds.append(time.perf_counter() - start)
    return side * side / statistics.median(seconds) / 1e9


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gridgpu", help="the path of the gridgpu program")
    program = parser.parse_args().gridgpu
    try:
        rows = gridgpu_rows(program)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"cannot run the benchmark: {error}")
    cv2.setNumThreads(1)
    print(f"G cells/s on one core, against OpenCV {cv2.getVersionString()}")
    print(f"{'radius':>6} {'side':>6} {'gridgpu':>9} {'OpenCV':>9} {'ratio':>7}")
    for radius, side, rate in rows:
        rival = opencv_rate(radius, side)
        print(f"{radius:6} {side:6} {rate:9.3f} {rival:9.3f} {rate / rival:7.2f}", flush=True)


if __name__ == "__main__":
    main()

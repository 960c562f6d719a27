"""A cold `bid` beside a bare import of numpy, one just after an edit, and the memory held after many deals.

python benchmarks/startup.py
"""

import compileall
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

ROBOT = [sys.executable, str(Path(__file__).parents[1] / "cli.py")]
NUMPY = [sys.executable, "-c", "import numpy"]
RUNS = 15
DEALS = 10_000
OWN_SYSTEM = """\
extends: two-over-one
terms: |
  flat_opening = 15-17 hcp, balanced
auctions:
  opening: |
    1NT  flat_opening : Notrump, edit {edit} [first]
"""


def measure(command: list[str]) -> tuple[float, float]:
    """Seconds of processor time, and peak megabytes."""
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {' '.join(command)}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def compile_bytecode() -> None:
    """As pip does on installing, and has done for numpy."""
    compileall.compile_dir(Path(ROBOT[1]).parent / "robot", quiet=1)


def before_and_after_edits(bid: list[str]) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder:
        file, pairs = Path(folder, "mine.yaml"), []
        command = [*bid, "--system", str(file)]
        for edit in range(RUNS):
            file.write_text(OWN_SYSTEM.format(edit=edit), encoding="utf-8")
            pairs.append((measure(command)[0], measure(command)[0]))
    edited, unchanged = map(statistics.median, zip(*pairs, strict=True))
    return unchanged, edited


def main() -> None:
    bid = [*ROBOT, "bid", "KQ73.A84.AJ5.T62", "1S P"]
    # The command does this for itself. Starting numpy's threads would make the baseline half as slow again.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    compile_bytecode()
    measure(bid)
    pairs = [(measure(NUMPY)[0], measure(bid)[0]) for _ in range(RUNS)]
    baseline, cold = map(statistics.median, zip(*pairs, strict=True))
    print(f"import numpy {baseline:.3f} s, cold bid {cold:.3f} s: {cold / baseline:.1f} times")
    unchanged, edited = before_and_after_edits(bid)
    print(
        f"own file {unchanged:.3f} s, just after an edit {edited:.3f} s: {edited / unchanged:.1f} times",
        flush=True,
    )
    seconds, megabytes = measure(
        [*ROBOT, "auction", "--random", str(DEALS), "--seed", "1", "--book", "--json"]
    )
    print(f"{DEALS:,} deals: {seconds:.1f} s, {megabytes:.0f} MB at most")


if __name__ == "__main__":
    main()

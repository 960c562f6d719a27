"""The trick estimator's error, calibration and speed, beside a baseline and DDS.

OMP_NUM_THREADS=1 python benchmarks/estimator.py DEALS.tsv.gz
"""

import time
from importlib.util import find_spec
from itertools import pairwise
from timeit import Timer

import click
import numpy as np

from bridge_robot.formats.solved import read_solved
from bridge_robot.judgement.tricks import trick_chances
from bridge_robot.table.deals import Deal
from bridge_robot.table.errors import BridgeError
from bridge_robot.table.hands import Hand
from bridge_robot.table.strains import Strain

GROUPS = {"suits": slice(0, 4), "notrump": slice(4, 5)}


def baseline(deals, tricks):
    """A straight line through the side's high-card points and trumps, fitted to these very deals."""
    sides = deals | np.roll(deals, 2, axis=1)
    points = sum((sides >> 8 + value & 1) * value for value in (1, 2, 3, 4)).sum(axis=2)
    trumps = np.pad(np.bitwise_count(sides), ((0, 0), (0, 0), (0, 1)))
    inputs = np.stack(np.broadcast_arrays(1.0, points[..., None], trumps), axis=-1)
    guesses = np.empty(tricks.shape)
    for strains in GROUPS.values():
        line = np.linalg.lstsq(inputs[:, :, strains].reshape(-1, 3), tricks[..., strains].ravel())[0]
        guesses[..., strains] = inputs[:, :, strains] @ line
    return guesses.clip(0, 13)


def report_errors(deals, tricks, chances):
    print(f"{len(deals):,} deals, 20 contracts each\n")
    print(f"{'':28}{'mean error':>12}{'exact':>8}{'within 1':>10}")
    methods = {"estimator": chances @ np.arange(14), "points and trumps": baseline(deals, tricks)}
    for method, guesses in methods.items():
        for group, strains in GROUPS.items():
            errors = np.abs(guesses - tricks)[..., strains]
            exact, near = (errors < 0.5).mean(), (errors < 1.5).mean()
            print(f"{method + ', ' + group:28}{errors.mean():12.3f}{exact:8.1%}{near:10.1%}")


def report_calibration(tricks, chances):
    """Every contract from the one level to the seven level, grouped by its stated chance of making."""
    stated = chances[..., ::-1].cumsum(axis=-1, dtype=float)[..., ::-1][..., 7:]
    made = tricks[..., None] >= np.arange(7, 14)
    print(f"\n{'chance of making':18}{'contracts':>10}{'stated':>8}{'made':>8}")
    for low, high in pairwise((0, 0.05, 0.2, 0.4, 0.6, 0.8, 0.95, 1)):
        band = (stated >= low) & ((stated < high) | (high == 1))
        if band.any():
            label = f"{low:.0%} to {high:.0%}"
            print(f"{label:18}{band.sum():10,}{stated[band].mean():8.1%}{made[band].mean():8.1%}")


def report_speed(deals):
    generator = np.random.default_rng(0)
    print(f"\n{'rows a call':18}µs of CPU a row, in mixed contracts")
    for rows in (100, 500, 2000):
        arguments = generator.choice(deals, rows), *generator.integers([[4], [5]], size=(2, rows))
        timer = Timer(lambda arguments=arguments: trick_chances(*arguments), timer=time.process_time)
        calls = 40_000 // rows
        print(f"{rows:<18}{np.median(timer.repeat(5, calls)) / calls / rows * 1e6:.1f}")
    if find_spec("endplay"):
        print(f"{'DDS':18}{solver_seconds(deals[:40]) * 1e6:,.0f}")


def solver_seconds(deals):
    from endplay import dds, types

    start = time.process_time()
    for number, hands in enumerate(deals.tolist()):
        board = types.Deal(str(Deal(tuple(Hand(tuple(hand)) for hand in hands))))
        board.trump = types.Denom.find(Strain(number % 5).letter)
        dds.analyse_start(board)
    return (time.process_time() - start) / len(deals)


@click.command(help=__doc__)
@click.argument("path")
def main(path):
    try:
        deals, tricks = read_solved(path)
    except BridgeError as error:
        raise click.UsageError(str(error)) from None
    if not len(deals):
        raise click.UsageError(f"{path} holds no deals")
    contracts = [trick_chances(deals, seat, strain) for seat, strain in np.ndindex(4, 5)]
    chances = np.stack(contracts, axis=1).reshape(-1, 4, 5, 14)
    report_errors(deals, tricks, chances)
    report_calibration(tricks, chances)
    report_speed(deals)


if __name__ == "__main__":
    main()

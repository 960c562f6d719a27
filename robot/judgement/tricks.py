"""The chance of each number of double-dummy tricks, from a small network that runs in numpy.

training/train_tricks.py holds the same network in torch, and writes the weights.
"""

from __future__ import annotations

from functools import cache
from importlib.resources import files

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..table.errors import InvalidHandError, InvalidValueError
from ..table.hands import WHOLE_SUIT
from ..table.strains import Strain

Floats = NDArray[np.float32]
Integers = NDArray[np.integer]
Weights = dict[str, Floats]

_TRICKS = np.arange(14, dtype=np.float32)[:, None]
# Larger blocks fall out of the processor's cache.
_BLOCK_ROWS = 256


def trick_chances(deals: ArrayLike, declarer: ArrayLike, strain: ArrayLike) -> Floats:
    """For each deal, the chances that declarer takes 0, 1 … 13 tricks: an array of shape (n, 14).

    `deals` holds 13-bit holdings, indexed [deal, seat N E S W, suit C D H S].
    `declarer` and `strain` are each one value for all the deals, or one value a deal.
    """
    return chances_by(_shipped_weights(), deals, declarer, strain)


def chances_by(weights: Weights, deals: ArrayLike, declarer: ArrayLike, strain: ArrayLike) -> Floats:
    holdings = _checked_deals(deals)
    declarers = _one_a_deal(declarer, len(holdings), "declarer", 3)
    strains = _one_a_deal(strain, len(holdings), "strain", Strain.NOTRUMP)
    chances = np.empty((len(holdings), 14), np.float32)
    for notrump in (False, True):
        rows = np.flatnonzero((strains == Strain.NOTRUMP) == notrump)
        for start in range(0, len(rows), _BLOCK_ROWS):
            block = rows[start : start + _BLOCK_ROWS]
            # Indexed [suit, deal, seat], with trumps and declarer first.
            suits = (strains[block, None] + np.arange(4)[:, None, None]) & 3
            seats = (declarers[block, None] + np.arange(4)) & 3
            chances[block] = _network(weights, holdings[block[:, None], seats, suits], notrump).T
    return chances


def _network(weights: Weights, holdings: Integers, notrump: bool) -> Floats:
    def layer(name: str, inputs: Floats) -> Floats:
        outputs = inputs @ weights[name]
        outputs += weights[name + "_bias"]
        return outputs

    count = holdings.shape[1]
    suits = _relu(layer("suit", holding_features().take(holdings, axis=0).reshape(4 * count, -1)))
    if notrump:
        trumps = np.tile(weights["no_trumps"], (count, 1))
        sides = layer("notrump_suit", suits).reshape(4, count, -1)
    else:
        trumps = _relu(layer("trump_suit", suits[:count]))
        sides = (suits[count:] @ weights["side_suit"]).reshape(3, count, -1)
        sides += layer("trumps_to_side", trumps)
    sides = _relu(sides)

    context = _relu(layer("context", np.hstack([trumps, sides.sum(axis=0)])))
    revised = (sides.reshape(len(sides) * count, -1) @ weights["revised_side"]).reshape(sides.shape)
    revised += layer("context_to_side", context)

    whole = _relu(layer("whole", np.hstack([trumps, context, _relu(revised).sum(axis=0)])))
    whole += _relu(layer("refined", whole))
    return _distribution(np.ascontiguousarray(layer("output", whole).T))


def _distribution(outputs: Floats) -> Floats:
    """A peak with exponential tails, plus a correction for each number of tricks."""
    corrections, centre, sharpness = outputs[:14], outputs[14], outputs[15]
    logits = corrections - np.exp(1 + sharpness) * np.sqrt(1 + (_TRICKS - (6.5 + 3 * centre)) ** 2)
    # The floor keeps clear of denormal numbers, which are slow in every later sum.
    odds: Floats = np.exp(np.maximum(logits - logits.max(axis=0), -40))
    odds /= odds.sum(axis=0)
    return odds


def _relu(values: Floats) -> Floats:
    # numpy compares two arrays several times faster than an array and a number.
    zeros = _zeros(values.shape[-1])[: values.size].reshape(values.shape)
    return np.maximum(values, zeros, out=values)


@cache
def _zeros(width: int) -> Floats:
    return np.zeros(4 * _BLOCK_ROWS * width, np.float32)


@cache
def holding_features() -> Floats:
    """What the network sees of each of the 8,192 holdings. The factors only scale its inputs."""
    held = np.arange(WHOLE_SUIT + 1)[:, None] >> np.arange(12, -1, -1) & 1
    length = held.sum(axis=1, keepdims=True)
    place_in_holding = held.cumsum(axis=1) * held
    height = 2 * 0.8 ** np.arange(13)

    top_cards = held[:, :8] * np.array([1.5, 1.2, 1, 0.8, 0.6, 0.4, 0.25, 0.15])
    longer_than = 0.6 * (length > np.arange(7))
    nth_card_heights = np.stack([(place_in_holding == n) @ height for n in range(1, 6)], axis=1)
    guarded_honours = 0.6 * held[:, 1:4] * (length > np.arange(1, 4))
    features = np.hstack([top_cards, longer_than, length / 2.5, nth_card_heights, guarded_honours])
    return np.asarray(features - features.mean(axis=0), np.float32)


@cache
def _shipped_weights() -> Weights:
    with (files(__package__) / "tricks.npz").open("rb") as file, np.load(file, allow_pickle=False) as stored:
        return dict(stored)


def _checked_deals(deals: ArrayLike) -> Integers:
    holdings = np.asarray(deals)
    if holdings.shape[1:] != (4, 4) or holdings.dtype.kind not in "iu":
        raise InvalidHandError(
            f"deals must be integers of shape (n, 4, 4), not {holdings.dtype} of shape {holdings.shape}"
        )
    if holdings.size and not 0 <= holdings.min() <= holdings.max() <= WHOLE_SUIT:
        raise InvalidHandError(f"a holding must be 13 bits, from 0 to {WHOLE_SUIT}")
    return holdings


def _one_a_deal(given: ArrayLike, count: int, what: str, highest: int) -> Integers:
    values = np.asarray(given)
    if values.shape not in ((), (count,)):
        raise InvalidValueError(f"give one {what}, or one for each of the {count} deals, not {values.size}")
    if values.size and (values.dtype.kind not in "iu" or not 0 <= values.min() <= values.max() <= highest):
        raise InvalidValueError(f"a {what} must be a whole number from 0 to {highest:d}")
    return np.broadcast_to(values.astype(np.intp), (count,))

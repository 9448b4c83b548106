"""A network in floating point, and Adam to fit it."""

import math
from collections.abc import Callable
from typing import Any, TypeVar

import numba
import numpy as np

from ..judging import TEMPERATURE
from ..layout import (
    BLOCK,
    INPUTS,
    MARBLES,
    MOVE,
    PLANE,
    SECOND,
    STYLES,
    VALUE_BLOCKS,
    WEIGHT_BITS,
    Network,
    aligned_zeros,
    blank_network,
    mirrored_rows,
)

BATCH, CHUNK = 2048, 512  # a chunk's activations stay in the processor's cache
WIDTH = VALUE_BLOCKS * BLOCK
LARGEST_ERROR = 1.5  # in moves; a greater one pulls no harder
LARGEST_WEIGHT = 3.9  # keeps the whole-number sums within their bits
DECAY = 0.03
# An error that all players share is one in the game's length, and leaves their leads right.
SHARED_DISCOUNT = 0.8

# Those before `linear` decay, and are kept within LARGEST_WEIGHT.
SHAPES = {
    "first": (VALUE_BLOCKS, INPUTS, BLOCK),  # a block stays in the cache while a chunk passes it
    "policy_first": (INPUTS, BLOCK),
    "second": (WIDTH, SECOND),
    "policy_output": (STYLES, BLOCK),
    "output": (STYLES, SECOND),
    "linear": (STYLES, INPUTS),
    "second_bias": (STYLES, SECOND),
    "pairs": (STYLES, PLANE, PLANE),
}
_WEIGHT = 1 << WEIGHT_BITS
_SCALES = {"second": _WEIGHT, "policy_output": _WEIGHT, "output": _WEIGHT}
_SCALES |= {"second_bias": _WEIGHT * MOVE}

# Every second position is seen in the mirror, or the network would learn one side of the board.
_VIEWS = np.array([range(INPUTS), mirrored_rows()], np.uint16)

Function = TypeVar("Function")
_fast: Callable[[Function], Function] = numba.njit(fastmath=True, error_model="numpy")


def _parts(flat: Any) -> dict[str, Any]:
    ends = np.cumsum([math.prod(shape) for shape in SHAPES.values()])
    parts = zip(SHAPES.items(), np.split(flat, ends[:-1]), strict=True)
    return {name: part.reshape(shape) for (name, shape), part in parts}


class Learner:
    """Owns `state`: the weights, and Adam's two moments."""

    def __init__(self, hole_costs: Any, random: np.random.Generator) -> None:
        """It begins by judging each marble by the cost of its hole, in moves."""
        size = sum(map(math.prod, SHAPES.values()))
        self.state = aligned_zeros(3 * size, np.float32).reshape(3, size)
        self._slopes = aligned_zeros(size, np.float32)
        self._weights = _parts(self.state[0])
        self._gradient = _parts(self._slopes)
        self._limited = sum(map(math.prod, list(SHAPES.values())[: list(SHAPES).index("linear")]))
        for name, spread in (("first", 0.04), ("policy_first", 0.04), ("second", 0.1)):
            self._weights[name][:] = random.normal(0, spread, SHAPES[name])
        self._weights["output"][:] = random.choice([-0.1, 0.1], SECOND)
        self._weights["second_bias"][:] = 0.3
        self._weights["linear"][:, MARBLES : MARBLES + PLANE] = hole_costs
        self._weights["pairs"][:] = np.subtract.outer(hole_costs, hole_costs)

    def start_from(self, network: Network) -> None:
        for name, weights in self._weights.items():
            stored = network[name]
            if name == "second":
                stored = stored.transpose(0, 1, 3, 2)
            weights[:] = stored.reshape(weights.shape) / _SCALES.get(name, MOVE)

    def network(self) -> Network:
        network = blank_network()
        for name, weights in self._weights.items():
            whole = np.round(weights * _SCALES.get(name, MOVE))
            if name == "second":
                whole = whole.reshape(VALUE_BLOCKS, BLOCK // 2, 2, SECOND).transpose(0, 1, 3, 2)
            network[name] = whole
        return network

    def fit(self, values: Any, positions: Any, rate: float) -> tuple[float, float]:
        """Learns from those policy lessons and their values. Returns the RMS error and the loss."""
        names = ("policy_first", "policy_output", "pairs")
        lessons = positions["racers"].sum()
        policy = tuple(self._weights[name] for name in names)
        gradients = tuple(self._gradient[name] for name in names)
        weights, momentum, energy = self.state
        squared = loss = 0.0
        for batch in np.array_split(positions, max(1, lessons // BATCH)):
            for chunk in np.array_split(batch, BATCH // CHUNK):
                squared += self._add_value_gradient(values, chunk)
            inputs = _seen(values, batch["of"], _sides(batch))
            loss += _add_policy_gradient(policy, gradients, inputs, batch)
            _step(weights, momentum, energy, self._slopes, np.float32(rate), self._limited)
        return math.sqrt(squared / lessons), loss / len(positions)

    def _add_value_gradient(self, values: Any, positions: Any) -> float:
        racers, players = positions["racers"], positions["players"]
        starts = np.cumsum(racers) - racers
        picks = np.repeat(positions["first"] - starts, racers) + np.arange(racers.sum())
        lessons = _seen(values, picks, np.repeat(_sides(positions), racers))
        weights, gradient = self._weights, self._gradient
        levels, misses = _first_layer(weights["first"], weights["linear"], lessons)
        active = levels * levels
        styles = np.eye(STYLES, dtype=np.float32)[lessons["style"]]
        second = np.maximum(0, active @ weights["second"] + styles @ weights["second_bias"])
        output = styles @ weights["output"]
        misses += np.einsum("lu,lu->l", second, output)
        shared = np.add.reduceat(misses, starts) * (players > 1) / players
        misses -= np.repeat(SHARED_DISCOUNT * shared, racers)
        errors = misses.clip(-LARGEST_ERROR, LARGEST_ERROR)
        back = errors[:, None] * output * (second > 0)
        gradient["output"] += (styles.T * errors) @ second
        gradient["second_bias"] += styles.T @ back
        gradient["second"] += active.T @ back
        pulls = back @ weights["second"].T
        _first_layer_back(gradient["first"], gradient["linear"], lessons, levels, pulls, errors)
        return float(misses @ misses)


def _sides(positions: Any) -> Any:
    return np.arange(len(positions)) % 2


@_fast
def _seen(values: Any, picks: Any, sides: Any) -> Any:
    """Copies of the picked lessons, each as it is or in the mirror."""
    lessons = values[picks]
    for index, lesson in enumerate(lessons):
        for place in range(lesson.count):
            lesson.rows[place] = _VIEWS[sides[index], lesson.rows[place]]
    return lessons


@_fast
def _gather(weights: Any, lesson: Any, sums: Any) -> None:
    sums[:] = 0
    for row in lesson.rows[: lesson.count]:
        for unit in range(BLOCK):
            sums[unit] += weights[row, unit]


@_fast
def _scatter(gradient: Any, lesson: Any, pulls: Any) -> None:
    for row in lesson.rows[: lesson.count]:
        for unit in range(BLOCK):
            gradient[row, unit] += pulls[unit]


@_fast
def _first_layer(first: Any, linear: Any, lessons: Any) -> tuple[Any, Any]:
    """The clipped sums, and the linear path less the target."""
    levels = np.empty((len(lessons), VALUE_BLOCKS, BLOCK), np.float32)
    misses = np.empty(len(lessons), np.float32)
    for block in range(VALUE_BLOCKS):
        for index, lesson in enumerate(lessons):
            sums = levels[index, block]
            _gather(first[block], lesson, sums)
            for unit in range(BLOCK):
                sums[unit] = min(max(sums[unit], np.float32(0)), np.float32(1))
    for index, lesson in enumerate(lessons):
        misses[index] = -lesson.needs
        for row in lesson.rows[: lesson.count]:
            misses[index] += linear[lesson.style, row]
    return levels.reshape(len(lessons), -1), misses


@_fast
def _first_layer_back(
    first: Any, linear: Any, lessons: Any, levels: Any, pulls: Any, errors: Any
) -> None:
    for index, lesson in enumerate(lessons):
        level, pull = levels[index], pulls[index]
        for unit in range(len(pull)):
            pull[unit] *= level[unit] + level[unit] if level[unit] < 1 else np.float32(0)
        for row in lesson.rows[: lesson.count]:
            linear[lesson.style, row] += errors[index]
    for block in range(VALUE_BLOCKS):
        for index, lesson in enumerate(lessons):
            _scatter(first[block], lesson, pulls[index, block * BLOCK :])


@_fast
def _chances(leads: Any) -> Any:
    odds = np.exp((leads - leads.max()) / np.float32(TEMPERATURE))
    return odds / odds.sum()


@_fast
def _add_policy_gradient(weights: Any, gradients: Any, inputs: Any, policies: Any) -> float:
    """Teaches each candidate's chance among the others. Returns the divergence."""
    first, first_gradient = weights[0], gradients[0]
    zero, one, loss = np.float32(0), np.float32(1), 0.0
    sums, pulls = np.empty(BLOCK, np.float32), np.empty(BLOCK, np.float32)
    levels = np.empty((policies[0].leads.size, BLOCK), np.float32)
    for number, lesson in enumerate(policies):
        style = inputs[number].style
        output, output_gradient = weights[1][style], gradients[1][style]
        pairs, pairs_gradient = weights[2][style], gradients[2][style]
        ends = lesson.ends[: lesson.count].copy()
        ratings = np.empty(lesson.count, np.float32)
        for index, hole in enumerate(ends.flat):
            ends.flat[index] = _VIEWS[number % 2, MARBLES + hole] - MARBLES
        _gather(first, inputs[number], sums)
        for index, (origin, destination) in enumerate(ends):
            lifted, placed = first[MARBLES + origin], first[MARBLES + destination]
            level, rating = levels[index], pairs[origin, destination]
            for unit in range(BLOCK):
                level[unit] = min(max(sums[unit] - lifted[unit] + placed[unit], zero), one)
                rating += level[unit] * level[unit] * output[unit]
            ratings[index] = rating
        said, wanted = _chances(ratings), _chances(lesson.leads[: lesson.count])
        loss += (wanted * np.log((wanted + 1e-9) / (said + 1e-9))).sum()
        pulls[:] = 0
        for index, (origin, destination) in enumerate(ends):
            error, level = np.float32(said[index] - wanted[index]), levels[index]
            pairs_gradient[origin, destination] += error
            for unit in range(BLOCK):
                output_gradient[unit] += error * level[unit] * level[unit]
                level[unit] *= (error + error) * output[unit] if level[unit] < one else zero
            lifted = first_gradient[MARBLES + origin]
            placed = first_gradient[MARBLES + destination]
            for unit in range(BLOCK):
                pulls[unit] += level[unit]
                lifted[unit] -= level[unit]
                placed[unit] += level[unit]
        _scatter(first_gradient, inputs[number], pulls)
    return loss


@_fast
def _step(weights: Any, momentum: Any, energy: Any, gradient: Any, rate: Any, limited: int) -> None:
    """One Adam step. The first `limited` weights decay, and stay within their bits."""
    single = np.float32
    for index in range(len(weights)):
        # The tiny terms keep unused weights' moments from becoming slow, subnormal numbers.
        slope = gradient[index] + single(1e-12)
        gradient[index] = 0
        momentum[index] += single(0.1) * (slope - momentum[index])
        energy[index] += single(0.005) * (slope * slope + single(1e-4) - energy[index])
        weights[index] -= rate * momentum[index] / np.sqrt(energy[index])
    for index in range(limited):
        decayed = weights[index] * (single(1) - rate * single(DECAY))
        weights[index] = min(max(decayed, single(-LARGEST_WEIGHT)), single(LARGEST_WEIGHT))

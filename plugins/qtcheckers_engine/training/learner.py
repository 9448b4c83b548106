"""A network in floating point, and Adam to fit it."""

from collections.abc import Callable
from typing import Any, TypeVar

import numba
import numpy as np

from qtcheckers import HOLES, mirror

from ..evaluator import OUTPUT_SHIFT
from ..networks import MOVE, Kind, Network
from ..vectors import FULL_ACTIVATION, HEADROOM

BATCH = 1024
OUTPUT_SCALE = (MOVE << OUTPUT_SHIFT + 16 - HEADROOM) // FULL_ACTIVATION**2
LARGEST_WEIGHT = 1.99  # what 16 bits hold of an output weight
LARGEST_ERROR = 1.5  # in moves; a greater one pulls no harder
DECAY = 0.05

Function = TypeVar("Function")
_fast: Callable[[Function], Function] = numba.njit(fastmath=True, error_model="numpy")


class Learner:
    """`state` holds the weights and Adam's two moments, as rows: inputs, bias, output, linear."""

    def __init__(self, kind: Kind, width: int, start: Network, random: np.random.Generator) -> None:
        self._inputs = kind.inputs
        linear_rows = -(-len(start.linear) // width)
        self.state = np.zeros((3, kind.inputs + 2 + linear_rows, width), np.float32)
        weights = self.state[0]
        weights[: kind.inputs] = random.normal(0, 0.05, (kind.inputs, width))
        weights[kind.inputs] = 0.1
        if len(start.output):
            weights[: kind.inputs + 1] = start.hidden / FULL_ACTIVATION
            weights[kind.inputs + 1] = start.output / OUTPUT_SCALE
        weights[kind.inputs + 2 :].ravel()[: len(start.linear)] = start.linear / MOVE
        planes = kind.inputs // len(HOLES)
        images = [-p % planes * len(HOLES) + mirror(h) for p in range(planes) for h in HOLES]
        self._views = np.array([range(kind.inputs + 1), [*images, kind.inputs]], np.uint16)

    def fit(self, inputs: Any, targets: Any, picks: Any, rate: float) -> float:
        """Learns from the picked positions, every second one mirrored. Returns the RMS error."""
        gradient, squared = np.zeros_like(self.state[0]), 0.0
        for batch in picks.reshape(-1, BATCH):
            squared += _add_gradient(self.state[0], gradient, self._views, inputs, targets, batch)
            weights, momentum, energy = self.state.reshape(3, -1)
            limited = (self._inputs + 2) * gradient.shape[1]
            _step(weights, momentum, energy, gradient.ravel(), np.float32(rate), limited)
        return float(np.sqrt(squared / len(picks)))

    def network(self) -> Network:
        weights, bias = self.state[0], self._inputs
        return Network(
            np.round(weights[: bias + 1] * FULL_ACTIVATION).astype(np.int16),
            np.round(weights[bias + 1] * OUTPUT_SCALE).astype(np.int16),
            np.round(weights[bias + 2 :].ravel()[: bias + 1] * MOVE).astype(np.int32),
        )


@_fast
def _add_gradient(
    weights: Any, gradient: Any, views: Any, inputs: Any, targets: Any, batch: Any
) -> float:
    bias, width = views.shape[1] - 1, weights.shape[1]
    output, output_gradient = weights[bias + 1], gradient[bias + 1]
    linear, linear_gradient = weights[bias + 2 :].ravel(), gradient[bias + 2 :].ravel()
    hidden, active = np.empty(width, np.float32), np.empty(inputs.shape[1] + 1, np.uint16)
    zero, one, squared = np.float32(0), np.float32(1), 0.0
    for number, pick in enumerate(batch):
        active[0], count = bias, 1
        for input_ in inputs[pick]:
            active[count] = views[number & 1, input_]
            count += input_ != bias
        hidden[:] = 0
        value = zero
        for input_ in active[:count]:
            value += linear[input_]
            row = weights[input_]
            for unit in range(width):
                hidden[unit] += row[unit]
        for unit in range(width):
            level = hidden[unit] = min(max(hidden[unit], zero), one)
            value += level * level * output[unit]
        squared += (value - targets[pick]) ** 2
        error = np.float32(min(max(value - targets[pick], -LARGEST_ERROR), LARGEST_ERROR))
        for unit in range(width):
            level = hidden[unit]
            output_gradient[unit] += error * level * level
            hidden[unit] = (error + error) * level * output[unit] if level < one else zero
        for input_ in active[:count]:
            linear_gradient[input_] += error
            row = gradient[input_]
            for unit in range(width):
                row[unit] += hidden[unit]
    return squared


@_fast
def _step(weights: Any, momentum: Any, energy: Any, gradient: Any, rate: Any, limited: int) -> None:
    """One Adam step. The first `limited` weights decay, and stay within 16 bits."""
    single = np.float32
    for index in range(len(weights)):
        # The tiny terms keep unused weights' moments from becoming slow, subnormal numbers.
        slope, gradient[index] = gradient[index] + single(1e-12), 0
        momentum[index] += single(0.1) * (slope - momentum[index])
        energy[index] += single(0.005) * (slope * slope + single(1e-4) - energy[index])
        weights[index] -= rate * momentum[index] / np.sqrt(energy[index])
    for index in range(limited):
        decayed = weights[index] * (single(1) - rate * single(DECAY))
        weights[index] = min(max(decayed, single(-LARGEST_WEIGHT)), single(LARGEST_WEIGHT))

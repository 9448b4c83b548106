"""Makes a bot's own sources of chance follow a match's seed."""

import gc
import hashlib
import pickle
import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import numpy as np


def _number(*parts: object) -> int:
    return int.from_bytes(hashlib.sha256(repr(parts).encode()).digest()[:4])


@contextmanager
def borrowed(seed: object) -> Iterator[None]:
    """Seeds the shared generators of a process that isn't ours, and then puts them back."""
    plain, numpys = random.getstate(), np.random.get_state()
    random.seed(_number(seed))
    np.random.seed(_number(seed))
    try:
        yield
    finally:
        random.setstate(plain)
        np.random.set_state(numpys)


class Chance:
    """Owns all chance in a plugin's process. Make it before the plugin is imported.

    The process serves many games, in any order. So no generator may carry its state from one to
    the next, and a new generator of `random` or NumPy starts from a seeded stream. `secrets` and
    `os.urandom` are left alone.
    """

    def __init__(self) -> None:
        self._entropy = entropy = random.Random(0)
        self._lasting: list[tuple[Any, int]] | None = None  # each with a number of its own
        seed = random.Random.seed

        def seed_from_entropy(self: random.Random, a: Any = None, version: int = 2) -> None:
            seed(self, entropy.getrandbits(128) if a is None else a, version)

        vars(np.random.bit_generator)["randbits"] = entropy.getrandbits
        random.Random.seed = seed_from_entropy  # type: ignore[method-assign]
        vars(random)["seed"] = vars(random)["_inst"].seed
        self._seed_shared(0)

    def begin_game(self, seed: object) -> None:
        """Call it once the plugin is imported, before each new instance."""
        if self._lasting is None:
            kinds = random.Random, np.random.BitGenerator
            found = (item for item in gc.get_objects() if issubclass(type(item), kinds))
            self._lasting = [
                (item, _number(_state_of(item)))
                for item in found
                if not isinstance(item, random.SystemRandom)
            ]
        for generator, number in self._lasting:
            if isinstance(generator, random.Random):
                generator.seed(_number(seed, number))
            else:
                generator.state = type(generator)(_number(seed, number)).state
        self._seed_shared(seed)

    def begin_turn(self, seed: object) -> None:
        """A library that is imported late draws entropy in one game only."""
        self._entropy.seed(_number(seed, "entropy"))

    def _seed_shared(self, seed: object) -> None:
        self.begin_turn(seed)
        random.seed(_number(seed))
        np.random.seed(_number(seed))
        if torch := sys.modules.get("torch"):
            torch.manual_seed(_number(seed))
        with suppress(KeyError, AttributeError):  # numba has no public way from outside its code
            helper = sys.modules["numba._helperlib"]
            for state in (helper.rnd_get_np_state_ptr(), helper.rnd_get_py_state_ptr()):
                helper.rnd_seed(state, _number(seed))


def _state_of(generator: Any) -> bytes:
    is_plain = isinstance(generator, random.Random)
    return pickle.dumps(generator.getstate() if is_plain else generator.state)

"""Trains the engine's networks. Run it again to go on where it stopped."""

import argparse
from pathlib import Path

import numpy as np

from qtcheckers import InputError

from ..knowledge import FAMILIES, WEIGHTS
from ..layout import load_network, save_network
from ..reading import TASTES
from .recipes import RECIPES
from .run import Run
from .tastes import fit_tastes


def main() -> None:
    names = [*RECIPES, TASTES.stem]
    parser = argparse.ArgumentParser("python -m qtcheckers_engine.training", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"of {', '.join(names)}; by default all")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--checkpoints", type=Path, default=Path("build/training"))
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="the folder for the weights")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(names):
        parser.error(f"there is no network {min(unknown)}")
    arguments.out.mkdir(parents=True, exist_ok=True)
    for name in arguments.names or names:
        if name == TASTES.stem:
            tastes = {name: fit_tastes(rules, arguments.seed) for name, rules in FAMILIES.items()}
            np.savez(arguments.out / TASTES.name, **tastes)
            continue
        recipe = RECIPES[name]
        checkpoint = arguments.checkpoints / f"{name}-seed{arguments.seed}.npz"
        parent = arguments.out / f"{recipe.parent}.npz"
        if recipe.parent and not parent.exists():
            parser.error(f"{name} starts from {parent}: train {recipe.parent} first")
        try:
            run = Run(
                recipe, arguments.seed, checkpoint, load_network(parent) if recipe.parent else None
            )
        except InputError as error:
            parser.error(str(error))
        save_network(run.train(recipe.rounds), arguments.out / f"{name}.npz")


if __name__ == "__main__":
    main()

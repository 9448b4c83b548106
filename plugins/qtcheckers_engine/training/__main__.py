"""Trains the engine's networks. Run it again to go on where it stopped."""

import argparse
from pathlib import Path

from qtcheckers import InputError

from ..knowledge import WEIGHTS
from ..layout import load_network, save_network
from .recipes import RECIPES
from .run import Run


def main() -> None:
    parser = argparse.ArgumentParser("python -m qtcheckers_engine.training", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"of {', '.join(RECIPES)}; by default all")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--checkpoints", type=Path, default=Path("build/training"))
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="the folder for the weights")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(RECIPES):
        parser.error(f"there is no network {min(unknown)}")
    for name in arguments.names or RECIPES:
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
        network = run.train(recipe.rounds)
        arguments.out.mkdir(parents=True, exist_ok=True)
        save_network(network, arguments.out / f"{name}.npz")


if __name__ == "__main__":
    main()

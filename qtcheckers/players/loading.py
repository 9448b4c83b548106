"""Imports one plugin and asks its hooks. A stranger's is only ever loaded in a child process."""

import difflib
import hashlib
import importlib.util
import re
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from importlib import metadata
from importlib.machinery import SourceFileLoader
from pathlib import Path
from typing import Any

import pluggy

from .. import _folders
from ..core.rules import SEATINGS, Variant, check_name
from . import hooks
from .api import Analyst, HouseRule, Option, Strategy, Thinker
from .ccp_client import engine_strategy
from .faults import Fault
from .sources import Origin, Source

_HOOKS = [name for name in vars(hooks) if name.startswith(f"{hooks.PROJECT}_")]
_ALIAS = """\
import importlib.machinery, importlib.util, sys
loader = importlib.machinery.SourceFileLoader({name!r}, {file!r})
spec = importlib.util.spec_from_loader({name!r}, loader)
sys.modules[{name!r}] = importlib.util.module_from_spec(spec)
loader.exec_module(sys.modules[{name!r}])
"""


@dataclass(frozen=True)
class Loaded:
    """What a plugin's hooks returned."""

    thinkers: list[type[Thinker]]
    variants: list[Variant] = field(default_factory=list)


def load(source: Source) -> Loaded:
    """Each plugin gets a manager of its own, so that one's failure can't touch another."""
    if source.origin is Origin.ENGINE:
        return Loaded([engine_strategy(source.name, source.location)])
    manager = pluggy.PluginManager(hooks.PROJECT)
    manager.add_hookspecs(hooks)
    plugin = _import(source)
    manager.register(plugin)
    for caller in manager.get_hookcallers(plugin) or ():
        if not caller.has_spec():
            (meant,) = difflib.get_close_matches(caller.name, _HOOKS, 1, 0)
            raise Fault(f"there is no hook {caller.name}: did you mean {meant}?")
    thinkers = [
        *(_checked(item, Strategy) for item in _results(manager.hook.qtcheckers_strategies)),
        *(_checked(item, Analyst) for item in _results(manager.hook.qtcheckers_analysts)),
    ]
    variants = _results(manager.hook.qtcheckers_variants)
    if not all(isinstance(variant, Variant) for variant in variants):
        raise Fault("qtcheckers_variants must return Variant values")
    for variant in variants:
        rule = variant.house_rule
        if rule and not (isinstance(rule, type) and issubclass(rule, HouseRule)):
            raise Fault(f"the house_rule of {variant.name} must be a subclass of HouseRule")
    if not thinkers and not variants:
        raise Fault(f"it offers nothing: mark one of {', '.join(_HOOKS)} with @hookimpl")
    return Loaded(thinkers, variants)


@cache
def _import(source: Source) -> object:
    if source.origin is not Origin.FILE:
        return metadata.EntryPoint(source.name, source.location, hooks.PROJECT).load()
    path = Path(source.location)
    file = path / "__init__.py" if path.is_dir() else path
    name = re.sub(r"\W", "_", path.stem)
    if name in sys.modules or importlib.util.find_spec(name):  # don't hide `random` or the like
        name = f"qtcheckers_plugin_{name}"
    sys.path.append(str(path.parent))
    sys.dont_write_bytecode = True  # its coarse time stamps could hide an edit from Reload
    if name != path.stem:
        _make_importable(name, file)
    loader = SourceFileLoader(name, str(file))
    spec = importlib.util.spec_from_file_location(name, file, loader=loader)
    assert spec
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    loader.exec_module(module)
    return module


def _make_importable(name: str, file: Path) -> None:
    """A process that the plugin spawns imports it by its module's name, which no file has."""
    folder = _folders.cache() / "aliases" / hashlib.sha256(bytes(file)).hexdigest()[:16]
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"{name}.py").write_text(_ALIAS.format(name=name, file=str(file)), "utf-8")
        sys.path.append(str(folder))


def _results(hook: pluggy.HookCaller) -> list[Any]:
    results = hook()
    if not all(hasattr(result, "__iter__") for result in results):
        raise Fault(f"{hook.name} must return a list")
    return [item for result in results for item in result]


def _checked(item: object, base: type[Thinker]) -> type[Thinker]:
    if not (isinstance(item, type) and issubclass(item, base)):
        raise Fault(f"a hook returned {item!r}, where a subclass of {base.__name__} belongs")
    if not hasattr(item, "name"):
        raise Fault(f"{item.__name__} has no name")
    check_name(item.name)
    if not all(isinstance(option, Option) for option in item.options):
        raise Fault(f"the options of {item.name} must be Option values")
    if not item.player_counts or not set(item.player_counts) <= SEATINGS.keys():
        raise Fault(f"the player_counts of {item.name} are chosen from 1 to 6")
    if isinstance(item.variants, str):
        raise Fault(f"the variants of {item.name} are a list of names")
    return item

"""Imports one plugin and asks its hooks. A third-party one is loaded only in a child process."""

import difflib
import hashlib
import importlib.util
import os
import re
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from importlib import metadata
from importlib.machinery import ModuleSpec, SourceFileLoader
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

import pluggy

from .. import _folders
from ..core.rules import SEATINGS, Variant, check_name
from . import hooks
from .api import Analyst, HouseRule, Option, Strategy, Thinker
from .ccp_client import engine_strategy
from .faults import Fault
from .sources import Origin, Source, code_of
from .submissions import main_file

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


_GIVEN_CLASSES: WeakValueDictionary[str, type] = WeakValueDictionary()


def source_of_class(strategy: type) -> Source:
    """For a class that exists only in this process, as one from a notebook does."""
    _GIVEN_CLASSES[str(id(strategy))] = strategy
    return Source(Origin.CLASS, strategy.__name__, str(id(strategy)))


def load(source: Source) -> Loaded:
    """Each plugin gets a manager of its own, so that one's failure can't touch another."""
    if source.origin is Origin.ENGINE:
        return Loaded([engine_strategy(source)])
    if source.origin is Origin.CLASS:
        return Loaded([_checked(_GIVEN_CLASSES[source.location], Strategy)])
    manager = pluggy.PluginManager(hooks.PROJECT)
    manager.add_hookspecs(hooks)
    plugin = _import(source)
    manager.register(plugin)
    for caller in manager.get_hookcallers(plugin) or ():
        is_optional = all(impl.optionalhook for impl in caller.get_hookimpls())
        if not (caller.has_spec() or is_optional):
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
    if source.is_on_disk:
        sys.dont_write_bytecode = True  # its coarse time stamps could hide an edit from Reload
    if source.origin is Origin.SUBMISSION:
        return _import_submission(main_file(source.path))
    if source.origin is Origin.FILE:
        sys.path.append(str(source.path.parent))
        return _import_file(source.path / "__init__.py" if source.path.is_dir() else source.path)
    if not source.location:
        raise Fault("its entry_points.txt can't be read: install the package again")
    return metadata.EntryPoint(source.name, source.location, hooks.PROJECT).load()


def _import_submission(file: Path) -> object:
    """As its author ran it: from its own folder, whose modules come first."""
    os.chdir(file.parent)
    sys.path.insert(0, str(file.parent))
    if file.stem == "__init__" or not _treats_its_folder_as_a_package(file):
        return _import_file(file)
    spec = ModuleSpec(_free_name(file.parent.name), None, is_package=True)
    spec.submodule_search_locations = [str(file.parent)]
    sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    return _execute(f"{spec.name}.{_word(file.stem)}", file)


def _treats_its_folder_as_a_package(file: Path) -> bool:
    folder, code = file.parent, code_of(file)
    if re.search(r"^\s*from\s+\.", code, re.MULTILINE):
        return True
    has_namesake = any(path.stem == folder.name for path in folder.iterdir())
    by_name = rf"^\s*(from|import)\s+{re.escape(folder.name)}\b"
    return not has_namesake and bool(re.search(by_name, code, re.MULTILINE))


def _import_file(file: Path) -> object:
    own_name = file.parent.name if file.stem == "__init__" else file.stem
    name = _free_name(own_name, file)
    if name != own_name:
        _make_importable(name, file)
    return _execute(name, file)


def _word(text: str) -> str:
    return re.sub(r"\W", "_", text)


def _free_name(wanted: str, file: Path | None = None) -> str:
    """A module's name that doesn't hide `random` or the like."""
    name = _word(wanted)
    if name not in sys.modules:
        spec = importlib.util.find_spec(name)
        if not (spec and spec.origin) or spec.origin == str(file):
            return name
    return f"qtcheckers_plugin_{name}"


def _execute(name: str, file: Path) -> object:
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

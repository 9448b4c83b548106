"""Checks the versions of the libraries that QtCheckers declares.

python3 packaging/check_versions.py platforms         what run.py would install on other systems
python3 packaging/check_versions.py lowest [ARGUMENTS]   the tests, at the lowest of everything
"""

import json
import os
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PINS = ROOT / "packaging" / "constraints.txt"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]


def linux(glibc, machine):
    """Unlike a real system, pip's `--platform` doesn't take in the older tags by itself."""
    older = [f"manylinux_2_{minor}_{machine}" for minor in range(glibc, 16, -1)]
    return [*older, f"manylinux2014_{machine}"]


PLATFORMS = {
    "Windows": ["win_amd64"],
    "macOS 15, Intel": ["macosx_15_0_x86_64"],
    "macOS 12, Intel": ["macosx_12_0_x86_64"],
    "macOS 15, Apple": ["macosx_15_0_arm64"],
    "macOS 13, Apple": ["macosx_13_0_arm64"],
    "macOS 12, Apple": ["macosx_12_0_arm64"],
    "glibc 2.31, x86-64": linux(31, "x86_64"),
    "Debian 12, arm64": linux(36, "aarch64"),
}


def resolve(tags, *options):
    """Each library's version, or None if there is no solution."""
    command = [sys.executable, "-m", "pip", "install", "--dry-run", "--quiet", "--report=-"]
    command += ["--only-binary=:all:", "--python-version=3.11", "--target", ROOT / "build" / "none"]
    command += [*(f"--platform={tag}" for tag in tags), *options, *PROJECT["dependencies"]]
    done = subprocess.run(command, capture_output=True)
    if done.returncode:
        return None
    found = (entry["metadata"] for entry in json.loads(done.stdout)["install"])
    return {library["name"]: library["version"] for library in found}


def platforms():
    failures = 0
    for name, tags in PLATFORMS.items():
        if resolve(tags, "--constraint", PINS):
            verdict = "the pins"
        elif found := resolve(tags):
            pins = PINS.read_text("utf-8").split()
            verdict = ", ".join(f"{n} {v}" for n, v in found.items() if f"{n}=={v}" not in pins)
        else:
            verdict, failures = "FAILED", failures + 1
        print(f"{name}: {verdict}", flush=True)
    return failures


def lowest(arguments):
    folder = ROOT / "build" / "lowest"
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    extras = PROJECT["optional-dependencies"]
    declared = [*PROJECT["dependencies"], *extras["cluster"], *extras["learning"]]
    oldest = [requirement.replace(">=", "==").partition(",")[0] for requirement in declared]
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    install = [python, "-m", "pip", "install", "--only-binary=:all:", "--editable", ".[dev]"]
    subprocess.run([*install, *oldest], cwd=ROOT, check=True)
    subprocess.run([python, "-m", "qtcheckers", "compile"], check=True)
    return subprocess.call([python, "-m", "pytest", *arguments], cwd=ROOT)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["platforms"]:
            sys.exit(platforms())
        case ["lowest", *arguments]:
            sys.exit(lowest(arguments))
        case _:
            sys.exit(__doc__)

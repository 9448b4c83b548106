import doctest
import os
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from qtcheckers.formats.games import open_game
from servers import ServerProcess
from support import EXAMPLES, ROOT, posix_only, run

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PUBLIC_MODULES = ["qtcheckers", "qtcheckers.kernel", "qtcheckers.arena"]


def text_of(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def blocks(text, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


@posix_only
@pytest.mark.long
@pytest.mark.usefixtures("compiled")
@pytest.mark.parametrize("page", ["plugins.md", "variants.md", "command-line.md", "class.md"])
def test_the_commands_run_as_written(page, tmp_path):
    (tmp_path / "plugins").symlink_to(ROOT / "plugins")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    commands = "".join(blocks(text_of(page), "sh")).splitlines()
    assert commands
    for command in commands:
        done = subprocess.run(
            command, shell=True, env=os.environ | {"PATH": path}, capture_output=True, text=True
        )
        assert done.returncode == 0, (command, done.stderr)


@pytest.mark.parametrize("page", ["api.md", "learning.md"])
def test_the_python_examples_give_what_they_show(page):
    result = doctest.testfile(str(ROOT / "docs" / page), False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)


@pytest.mark.parametrize("name", ["kernel", "arena", "core.board", "core.move", "core.position"])
def test_the_docstring_examples_give_what_they_show(name):
    result = doctest.testmod(import_module(f"qtcheckers.{name}"))
    assert (result.failed, result.attempted > 0) == (0, True)


def test_the_tutorial_shows_the_real_example_files():
    tutorials = "".join(map(text_of, ["plugins.md", "variants.md", "protocol.md"]))
    shown = re.findall(r"<!-- (\S+) -->\n```\w+\n(.*?)```", tutorials, re.DOTALL)
    assert len(shown) == 6
    for name, code in shown:
        assert (ROOT / name).read_text("utf-8") == code


@pytest.mark.parametrize(("suffix", "moves"), [("qtc", 2), ("cac", 1)])
def test_the_sample_games_open(suffix, moves, tmp_path):
    path = tmp_path / f"sample.{suffix}"
    path.write_text(*blocks(text_of("file-formats.md"), suffix), "utf-8")
    assert open_game(path).game.move_count == moves


@pytest.mark.parametrize("module", PUBLIC_MODULES)
def test_the_reference_has_every_public_name(module):
    words = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", text_of("api.md")))))
    assert set(import_module(module).__all__) - words == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\(([^):#]*)#?([^):]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


@pytest.mark.usefixtures("compiled")
def test_the_protocols_example_plays_a_whole_game():
    server = ServerProcess()
    try:
        invitation = run("invite", server.address, "--computer", "expert").stdout.split()[0]
        command = [sys.executable, EXAMPLES / "client.py", server.address, invitation[-11:]]
        done = subprocess.run(command, capture_output=True, text=True, timeout=200)
    finally:
        server.kill()
    assert (done.stderr, done.stdout.startswith("The winners: [")) == ("", True)

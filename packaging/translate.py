"""Brings resources/translations/*.ts up to date with the source, and compiles them.

Run it, fill in the empty translations (Qt Linguist opens the files), and run it again.
"""

import ast
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

from qtcheckers import Refusal
from qtcheckers.core.game import OTHER_HOMES
from qtcheckers.formats.settings import Settings
from qtcheckers.players.catalog import load_catalog
from qtcheckers.ui.language import CONTEXT

ROOT = Path(__file__).parents[1]
LANGUAGES = ("de", "zh_CN")


def collect_texts() -> list[str]:
    """What the window passes to `tr` or `mark`, and the texts that reach it from below."""
    texts = [OTHER_HOMES, *(refusal.value for refusal in Refusal)]
    for report in load_catalog(Settings(), third_party=False).reports:
        options = [option for entry in report.entries for option in entry.options]
        texts += [item.description for item in (*report.entries, *report.variants, *options)]
    for path in (ROOT / "qtcheckers" / "ui").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            match node:
                case ast.Call(ast.Name("tr" | "mark"), [ast.Constant(str(text)), *_]):
                    texts.append(text)
    return sorted(set(texts))


def update(language: str, texts: list[str]) -> None:
    path = ROOT / "resources" / "translations" / f"qtcheckers_{language}.ts"
    messages = ElementTree.parse(path).iter("message") if path.exists() else []
    known = {message.findtext("source"): message.findtext("translation") for message in messages}
    root = ElementTree.Element("TS", version="2.1", language=language)
    root.append(ElementTree.Comment(" Model-translated. "))
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for text in texts:
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = text
        ElementTree.SubElement(message, "translation").text = known.get(text)
        if not known.get(text):
            print(f"{language} lacks: {text}")
    ElementTree.indent(root)
    ElementTree.ElementTree(root).write(path, "utf-8", xml_declaration=True)
    subprocess.run(
        [Path(sys.executable).with_name("pyside6-lrelease"), "-silent", path], check=True
    )


if __name__ == "__main__":
    for name in LANGUAGES:
        update(name, collect_texts())

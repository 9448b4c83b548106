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
from qtcheckers.formats.cac import OMISSIONS
from qtcheckers.formats.settings import Settings
from qtcheckers.network import invitations
from qtcheckers.players import sources
from qtcheckers.players.catalog import load_catalog
from qtcheckers.session.lesson import TASKS
from qtcheckers.table.denials import Denial
from qtcheckers.ui.support.language import CONTEXT

ROOT = Path(__file__).parents[1]
PLURAL_FORMS = {"de": 2, "zh_CN": 1}


def collect_texts() -> dict[str, bool]:
    """The window's texts and those that reach it from below, each with whether it is counted."""
    texts = [OTHER_HOMES, *(refusal.value for refusal in Refusal), *OMISSIONS]
    texts += [*map(str, Denial), invitations.NO_INVITATION, invitations.NO_ADDRESS]
    texts += [sources.SKIPPED_TEST, sources.SKIPPED_HELPER]
    texts += [text for task in TASKS for text in (task.title, task.text)]
    for report in load_catalog(Settings(), third_party=False).reports:
        options = [option for entry in report.entries for option in entry.options]
        texts += [item.description for item in (*report.entries, *report.variants, *options)]
    counted = []
    for path in (ROOT / "qtcheckers" / "ui").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            match node:
                case ast.Call(ast.Name("tr" | "mark"), [ast.Constant(str(text)), *_]):
                    texts.append(text)
                case ast.Call(ast.Name("counted"), [_, ast.Constant(str(text)), *_]):
                    counted.append(text)
    return {text: text in counted for text in sorted({*texts, *counted})}


def blank_message(text: str, plural_forms: int) -> ElementTree.Element:
    message = ElementTree.Element("message", {"numerus": "yes"} if plural_forms else {})
    ElementTree.SubElement(message, "source").text = text
    translation = ElementTree.SubElement(message, "translation")
    for _ in range(plural_forms):
        ElementTree.SubElement(translation, "numerusform")
    return message


def update(language: str, texts: dict[str, bool]) -> None:
    path = ROOT / "resources" / "translations" / f"qtcheckers_{language}.ts"
    messages = ElementTree.parse(path).iter("message") if path.exists() else []
    known = {message.findtext("source"): message for message in messages}
    root = ElementTree.Element("TS", version="2.1", language=language)
    root.append(ElementTree.Comment(" Model-translated. "))
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for text, is_counted in texts.items():
        message = known.get(text)
        if message is None or ("numerus" in message.attrib) != is_counted:
            message = blank_message(text, PLURAL_FORMS[language] if is_counted else 0)
        context.append(message)
        if not "".join(message.find("translation").itertext()).strip():
            print(f"{language} lacks: {text}")
    ElementTree.indent(root)
    ElementTree.ElementTree(root).write(path, "utf-8", xml_declaration=True)
    subprocess.run(
        [Path(sys.executable).with_name("pyside6-lrelease"), "-silent", path], check=True
    )


if __name__ == "__main__":
    for name in PLURAL_FORMS:
        update(name, collect_texts())

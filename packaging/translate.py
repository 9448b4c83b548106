"""Brings resources/translations/*.ts up to date with the source, compiles them, and
writes the guests' page its share.

Run it, fill in the empty translations (Qt Linguist opens the files), and run it again.
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from qtcheckers import Refusal
from qtcheckers.core.explaining import TITLES, Sentence
from qtcheckers.core.game import OTHER_HOMES
from qtcheckers.core.obstacles import Obstacle
from qtcheckers.formats.cac import OMISSIONS
from qtcheckers.formats.notices import Trouble
from qtcheckers.formats.settings import Settings
from qtcheckers.library import course, openings
from qtcheckers.network import invitations, page
from qtcheckers.players import reviewing, sources
from qtcheckers.players.catalog import load_catalog
from qtcheckers.players.hints import Purpose
from qtcheckers.referee.referee import STAYS_OUT
from qtcheckers.session.hosting import HOSTED_ELSEWHERE
from qtcheckers.session.joining import JOINED_ELSEWHERE
from qtcheckers.session.network import STILL_HOSTING
from qtcheckers.table.denials import Denial
from qtcheckers.ui.support.language import CONTEXT

ROOT = Path(__file__).parents[1]
PAGE = ROOT / "resources" / "page"
_NOT_FOR_BROWSERS = list(Denial)[list(Denial).index(Denial.UNREACHABLE) :]
PLURAL_FORMS = {"de": 2, "zh_CN": 1}


def collect_texts() -> dict[str, bool]:
    """The window's texts and those that reach it from below, each with whether it is counted."""
    texts = [OTHER_HOMES, *(refusal.value for refusal in Refusal), *OMISSIONS]
    texts += [*map(str, Denial), invitations.NO_INVITATION, invitations.NO_ADDRESS]
    texts += [*map(str, Trouble), reviewing.NO_PLUGIN, reviewing.SEVERAL_RULES, STAYS_OUT]
    texts += [*map(str, Obstacle), HOSTED_ELSEWHERE, JOINED_ELSEWHERE, STILL_HOSTING]
    texts += [sources.SKIPPED_TEST, sources.SKIPPED_HELPER]
    texts += [text for chapter in course.chapters() for text in chapter.texts]
    texts += [openings.SIDEWINDER, openings.CROSS_CATERPILLAR]
    for report in load_catalog(Settings(), third_party=False).reports:
        options = [option for entry in report.entries for option in entry.options]
        texts += [item.description for item in (*report.entries, *report.variants, *options)]
    in_the_window = window_texts()
    return dict(sorted((dict.fromkeys([*texts, *page_texts()], False) | in_the_window).items()))


def window_texts() -> dict[str, bool]:
    """lupdate takes the second text of `counted` for a comment. It looks into no f-string."""
    with tempfile.TemporaryDirectory() as folder:
        found = Path(folder, "found.ts")
        aliases = "-tr-function-alias", "tr+=mark,tr+=counted"
        qt_tool("lupdate", "-extensions", "py", *aliases, ROOT / "qtcheckers" / "ui", "-ts", found)
        messages = list(ElementTree.parse(found).iter("message"))
    return {
        m.findtext("comment") or m.findtext("source"): bool(m.findtext("comment")) for m in messages
    }


def page_texts() -> list[str]:
    """lupdate can't read JavaScript modules. A table's refusals reach the page in English."""
    code = "".join(path.read_text("utf-8") for path in PAGE.glob("*.js"))
    from_a_table = [page.TURNED_AWAY, page.FOR_THE_APP, *TITLES.values(), *Sentence, *Purpose]
    from_a_table += [refusal.value for refusal in Refusal]
    from_a_table += [denial for denial in Denial if denial not in _NOT_FOR_BROWSERS]
    return sorted({*re.findall(r'\btr\(\s*"([^"]+)"', code), *map(str, from_a_table)})


def qt_tool(name: str, *arguments: object) -> None:
    tool = Path(sys.executable).with_name(f"pyside6-{name}")
    subprocess.run([tool, "-silent", *arguments], check=True)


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
    qt_tool("lrelease", path)
    written = {m.findtext("source"): m.findtext("translation") for m in context.iter("message")}
    for_the_page = {text: written[text] or text for text in page_texts()}
    text = json.dumps(for_the_page, ensure_ascii=False, indent=0)
    (PAGE / f"{language}.json").write_text(text + "\n", "utf-8")


if __name__ == "__main__":
    for name in PLURAL_FORMS:
        update(name, collect_texts())

"""The cards of Retry and of the coach."""

from functools import partial

from ...library.verdicts import AS_GOOD
from ...session.advice import Advice
from ...session.retry import Retry
from ..play.cards import Card, Choice
from ..support.language import tr
from ..words.names import Names
from ..words.phrases import cost_text, move_text
from .mistakes import mistake_text, reason_text


def retry_card(retry: Retry, is_reviewed: bool, names: Names) -> Card | None:
    if retry.is_wanted:
        text = (
            tr("No mistakes were found. Well played!")
            if is_reviewed
            else tr("Looking for the worst moments…")
        )
        return Card(tr("Learn from mistakes"), text, tone="good" if is_reviewed else "notice")
    if not (mistake := retry.current):
        return None
    position, number, count = mistake.before.position, retry.index + 1, len(retry.mistakes)
    title = tr("Mistake {number} of {count}", number=number, count=count)
    onward: Choice = tr("Done") if number == count else tr("Next"), partial(retry.go_to, number)
    show: Choice = tr("Show me"), partial(retry.go_to, retry.index, is_shown=True)
    if not retry.guess and retry.is_shown:
        return Card(title, mistake_text(mistake, names), [onward], takes_focus=True)
    if not retry.guess:
        name, played = names[position.to_move], move_text(position, mistake.move)
        text = tr("{name} played {move}. Find a better move.", name=name, move=played)
        return Card(title, text, [show, onward])
    again: Choice = tr("Try again"), partial(retry.go_to, retry.index)
    if (note := mistake.before.variant.rule_note) and not mistake.verdict.allows(retry.guess):
        return Card(title, note.explanation, [again, show, onward], takes_focus=True)
    if (cost := mistake.verdict.cost(retry.guess)) <= AS_GOOD:
        text = tr("Well found!") + f"\n\n{mistake_text(mistake, names).splitlines()[0]}"
        return Card(title, text, [onward], tone="good", takes_focus=True)
    text = tr("That is {cost} than the best.", cost=cost_text(cost))
    return Card(title, text, [again, show, onward], takes_focus=True)


def coach_card(advice: Advice, names: Names) -> Card | None:
    if not (objection := advice.objection):
        return None
    return Card(
        tr("{name}, there was a better move", name=names[objection.before.position.to_move]),
        reason_text(objection.reasons[0], names),
        [(tr("Take it back and show me"), advice.take_back), (tr("Keep it"), advice.keep)],
    )

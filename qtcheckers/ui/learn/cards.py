"""The cards of the lesson, the puzzles, Retry and the coach."""

from dataclasses import replace
from functools import partial

from ...library.puzzles import Puzzle, bundled_puzzles
from ...library.reviews import AS_GOOD
from ...session.advice import Advice
from ...session.lesson import TASKS
from ...session.practice import Practice
from ...session.retry import Retry
from ..play.cards import Card, Choice
from ..support.language import counted, tr
from ..words.names import Names
from ..words.phrases import cost_text, move_text


def task_text(puzzle: Puzzle) -> str:
    tasks = {
        "finish": counted(
            "Finish in {count} move.", "Finish in {count} moves.", len(puzzle.solution)
        ),
        "chain": tr("Find the chain that gains the most."),
        "ladder": tr(
            "Build a ladder with a quiet step, then climb it: gain the most in two moves."
        ),
    }
    task = tasks[puzzle.kind]
    return f"{task} {tr('Long jumps are allowed.')}" if puzzle.variant == "super" else task


def exercise_card(practice: Practice, verdict: bool | None, is_settled: bool) -> Card | None:
    if not (current := practice.current):
        return None
    task, number = current.task, current.index + 1
    onward: Choice
    if isinstance(task, Puzzle):
        is_own = number > len(bundled_puzzles())
        title = tr("From your own game") if is_own else tr("Puzzle {number}", number=number)
        text, onward = task_text(task), (tr("Next"), partial(practice.start_unsolved, number))
    else:
        title, text = f"{number}/{len(TASKS)}  {tr(task.title)}", tr(task.text)
        caption = tr("Play your first game") if number == len(TASKS) else tr("Next")
        onward = caption, partial(practice.start_lesson, number)
    again: Choice = tr("Try again"), partial(practice.begin, current)
    show: Choice = tr("Show me"), partial(practice.begin, replace(current, is_drawn=True))
    choices = [] if current.is_drawn else [show]
    if is_settled and verdict:
        return Card(title, tr("Well done!"), [onward], tone="good", takes_focus=True)
    if is_settled and verdict is False:
        text = f"{tr('That is legal, but it is not what was asked.')}\n\n{text}"
        return Card(title, text, [again, *choices], takes_focus=True)
    if is_settled and current.is_drawn and not practice.arrow:
        choices.append(again)
    return Card(title, text, [*choices, onward] if isinstance(task, Puzzle) else choices)


def retry_card(retry: Retry, names: Names) -> Card | None:
    if not (mistake := retry.current):
        return None
    position, number, count = mistake.before.position, retry.index + 1, len(retry.mistakes)
    title = tr("Mistake {number} of {count}", number=number, count=count)
    onward: Choice = tr("Done") if number == count else tr("Next"), partial(retry.go_to, number)
    show: Choice = tr("Show me"), partial(retry.go_to, retry.index, is_shown=True)
    if not retry.guess:
        name, played = names[position.to_move], move_text(position, mistake.move)
        text = tr("{name} played {move}. Find a better move.", name=name, move=played)
        return Card(title, text, [show, onward])
    if (cost := mistake.verdict.cost(retry.guess)) <= AS_GOOD:
        return Card(title, tr("Well found!"), [onward], tone="good", takes_focus=True)
    again: Choice = tr("Try again"), partial(retry.go_to, retry.index)
    text = tr("That is {cost} than the best.", cost=cost_text(cost))
    return Card(title, text, [again, show, onward], takes_focus=True)


def coach_card(advice: Advice, names: Names) -> Card | None:
    if not (objection := advice.objection):
        return None
    return Card(
        tr("{name}, there was a better move", name=names[objection.before.position.to_move]),
        tr("Yours is {cost}.", cost=cost_text(objection.cost)),
        [(tr("Take it back and show me"), advice.take_back), (tr("Keep it"), advice.keep)],
    )

"""The cards of the lesson, the puzzles, Retry and the coach."""

from datetime import date
from functools import partial

from ...core.game import Game, marbles_in_target
from ...library.puzzles import Puzzle, bundled_puzzles
from ...library.reviews import AS_GOOD
from ...library.training import puzzle_of_the_day
from ...referee import State
from ...session.advice import Advice
from ...session.lesson import TASKS
from ...session.practice import Practice
from ...session.retry import Retry
from ..play.cards import Card, Choice
from ..review.mistakes import mistake_text, reason_text
from ..support.language import counted, tr
from ..words.names import Names
from ..words.phrases import cost_text, move_text, puzzle_rating_text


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
    return f"{task} " + tr("Long jumps are allowed.") if puzzle.variant == "super" else task


def exercise_card(practice: Practice, state: State, is_settled: bool) -> Card | None:
    if not (current := practice.current):
        return None
    verdict = state.verdict if is_settled else None
    again: Choice = tr("Try again"), practice.try_again
    show: list[Choice] = (
        [] if current.is_drawn else [(tr("Show me"), partial(practice.try_again, True))]
    )
    is_astray = is_settled and current.is_drawn and not practice.arrow
    ways = [again, *show] if verdict is False or is_astray else show
    if isinstance(current.task, Puzzle):
        return _puzzle_card(practice, current.task, state.game, verdict, ways)
    number = current.index + 1
    title, text = f"{number}/{len(TASKS)}  {tr(current.task.title)}", tr(current.task.text)
    if verdict:
        caption = tr("Play your first game") if number == len(TASKS) else tr("Next")
        onward: Choice = caption, partial(practice.start_lesson, number)
        return Card(title, tr("Well done!"), [onward], tone="good", takes_focus=True)
    if verdict is False:
        text = tr("That is legal, but it is not what was asked.") + f"\n\n{text}"
    return Card(title, text, ways, takes_focus=verdict is False)


def _puzzle_card(
    practice: Practice, puzzle: Puzzle, game: Game, verdict: bool | None, ways: list[Choice]
) -> Card:
    title = tr("From your own game")
    if puzzle == puzzle_of_the_day(date.today()):
        title = tr("Puzzle of the day")
    elif puzzle in bundled_puzzles():
        title = tr("Puzzle {number}", number=bundled_puzzles().index(puzzle) + 1)
    onward: Choice = tr("Next"), practice.start_next
    if verdict is None:
        return Card(title, task_text(puzzle), [*ways, onward])
    rating = tr("Puzzle rating: {rating}", rating=puzzle_rating_text(practice.solver))
    rating += f" ({practice.rating_change:+})" if practice.rating_change else ""
    if verdict:
        choices: list[Choice] = [onward, (tr("Review"), practice.analyse)]
        return Card(title, tr("Well done!") + f"\n\n{rating}", choices, "good", takes_focus=True)
    text = f"{_shortfall(puzzle, game)}\n\n" + tr("This one will come back later.") + f" {rating}"
    return Card(title, text, [*ways, onward], takes_focus=True)


def _shortfall(puzzle: Puzzle, game: Game) -> str:
    solver, best = game.opening.owner, puzzle.goal().gain
    if best is None:
        left = len(game.position.rules.home) - marbles_in_target(game.position, solver)
        return counted(
            "That leaves {count} marble outside. The best brings them all in.",
            "That leaves {count} marbles outside. The best brings them all in.",
            left,
        )
    gain = game.opening.distance(solver) - game.position.distance(solver)
    return tr("Steps gained: {gain} by yours, and {best} by the best.", gain=gain, best=best)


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
    cost = tr("Yours is {cost}.", cost=cost_text(objection.cost))
    return Card(
        tr("{name}, there was a better move", name=names[objection.before.position.to_move]),
        f"{cost} {reason_text(objection, names)}".rstrip(),
        [(tr("Take it back and show me"), advice.take_back), (tr("Keep it"), advice.keep)],
    )

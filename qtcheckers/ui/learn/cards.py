"""The card of an exercise or a puzzle."""

from datetime import date
from functools import partial

from ...core.game import Game
from ...core.move import Move
from ...core.standings import marbles_outside
from ...library.course import Chapter, Exercise
from ...library.puzzles import Puzzle, bundled_puzzles
from ...library.reasons import reasons_for
from ...library.training import puzzle_of_the_day
from ...referee import Goal, State
from ...session.practice import HelpStage, Practice, Task
from ..play.cards import Card, Choice
from ..review.mistakes import reason_text
from ..support.language import counted, mark, tr
from ..words.names import Names, strategy_name
from ..words.phrases import puzzle_rating_text

_HELP = {
    HelpStage.MARBLE: mark("Which marble?"),
    HelpStage.IDEA: mark("What is the idea?"),
    HelpStage.MOVE: mark("Show the move"),
}
_PUZZLE_IDEAS = {
    "finish": mark("Make room at the edge of the target, so that each marble can jump in."),
    "chain": mark("Follow every jump to its end, also one that goes sideways or back."),
    "ladder": mark("Look for a chain that lacks one rung, and put a marble there."),
}


def task_card(practice: Practice, state: State, names: Names, is_settled: bool) -> Card | None:
    """The verdict waits until the board has shown the move."""
    if not (task := practice.current):
        return None
    verdict, problem = state.verdict if is_settled else None, task.problem
    if task.chapter and isinstance(problem, Exercise):
        index = task.chapter.exercises.index(problem)
        title = f"{tr(task.chapter.title)}  {index + 1}/{len(task.chapter.exercises)}"
        onward = partial(practice.start_exercise, task.chapter, index + 1)
        links, rating = _ways_round(practice, task.chapter, index, bool(verdict)), ""
    else:
        title, onward = _puzzle_title(problem), partial(practice.start_next)
        links = [(tr("Review"), practice.analyse) if verdict else (tr("Skip"), onward)]
        rating = _rating_text(practice) if task.is_judged else ""
    if verdict:
        text = _paragraphs(tr("Well done!"), rating)
        return Card(title, text, [(tr("Next"), onward)], "good", takes_focus=True, links=links)
    asked, idea = _task_text(problem), _idea(task)
    links = [*_help(practice, task), *links]
    again: list[Choice] = [(tr("Try again"), practice.try_again)]
    if verdict is False:
        text = _paragraphs(_shortfall(problem, state.game, names), asked, idea, rating)
        return Card(title, text, again, takes_focus=True, links=links)
    text = _paragraphs(asked, _progress(problem, state.game), idea, rating)
    return Card(title, text, links=[*links, *again] if state.game.move_count else links)


def _paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))


def _ways_round(practice: Practice, chapter: Chapter, index: int, is_solved: bool) -> list[Choice]:
    ways: list[Choice] = []
    if index:
        ways.append((tr("Back"), partial(practice.start_exercise, chapter, index - 1)))
    if not is_solved:
        ways.append((tr("Skip"), partial(practice.start_exercise, chapter, index + 1)))
    return ways


def _help(practice: Practice, task: Task) -> list[Choice]:
    if not task.next_help:
        return []
    caption = tr(_HELP[task.next_help])
    if isinstance(task.problem, Puzzle) and (loss := practice.solver.loss_by_failing(task.problem)):
        caption = tr("{help} (−{points} rating)", help=caption, points=loss)
    return [(caption, practice.give_help)]


def _idea(task: Task) -> str:
    if task.help < HelpStage.IDEA:
        return ""
    if task.chapter and isinstance(task.problem, Exercise):
        return tr(task.problem.idea or task.chapter.idea)
    return tr(_PUZZLE_IDEAS[task.problem.kind])


def _task_text(problem: Exercise | Puzzle) -> str:
    goal = problem.goal()
    if isinstance(problem, Exercise):
        level = strategy_name(problem.rival)
        return tr(problem.text, moves=goal.moves, steps=goal.gain, level=level)
    task = {
        "finish": counted("Finish in {count} move.", "Finish in {count} moves.", goal.moves),
        "chain": tr("Find the chain that gains the most."),
        "ladder": tr(
            "Build a ladder with a quiet step, then climb it: gain the most in two moves."
        ),
    }[problem.kind]
    return f"{task} " + tr("Long jumps are allowed.") if problem.variant == "super" else task


def _progress(problem: Exercise | Puzzle, game: Game) -> str:
    if problem.kind != "game":
        return ""
    played = sum(before.to_move == game.opening.owner for before, _ in game.history())
    text = tr("Moves left: {count}.", count=problem.goal().moves - played)
    if problem.goal().gain:
        text += " " + tr("Steps gained: {count}.", count=Goal.gained(game))
    return text


def _puzzle_title(puzzle: Exercise | Puzzle) -> str:
    if puzzle == puzzle_of_the_day(date.today()):
        return tr("Puzzle of the day")
    if puzzle in bundled_puzzles():
        return tr("Puzzle {number}", number=bundled_puzzles().index(puzzle) + 1)
    return tr("From your own game")


def _rating_text(practice: Practice) -> str:
    rating = tr("Puzzle rating: {rating}", rating=puzzle_rating_text(practice.solver))
    return rating + (f" ({practice.rating_change:+})" if practice.rating_change else "")


def _shortfall(problem: Exercise | Puzzle, game: Game, names: Names) -> str:
    goal, start, played = problem.goal(), game.opening, game.moves()
    if goal.answers:
        better = start.check(Move.parse(problem.solution[0]))
        why = reason_text(reasons_for(start, played[0], (better,))[0], names)
        return f"{why} " + tr("See what follows.")
    if goal.gain is None:
        left = marbles_outside(game.position, start.owner)
        return counted(
            "That leaves {count} marble outside.", "That leaves {count} marbles outside.", left
        )
    gain = Goal.gained(game)
    if len(played) < goal.moves and not game.end:
        gain += max(map(game.position.gain, game.position.legal_moves()))
    return tr("Steps gained that way: {gain}. You need {best}.", gain=gain, best=goal.gain)

import pytest

from qtcheckers import Move, Turn
from qtcheckers.library.course import chapter_named, chapters, shown_by
from qtcheckers.library.habits import habits_in
from qtcheckers.library.reasons import Why
from qtcheckers_engine.levels import Master
from solver import can_finish, most_gained

EXERCISES = {f"{c.name}-{n}": e for c in chapters() for n, e in enumerate(c.exercises, 1)}


def of_kind(*kinds):
    names = [name for name, exercise in EXERCISES.items() if exercise.kind in kinds]
    return pytest.mark.parametrize("exercise", [EXERCISES[name] for name in names], ids=names)


def test_each_chapter_has_legal_slides_five_exercises_and_a_game():
    assert len(chapters()) >= 8
    for chapter in chapters():
        assert all(shown_by(slide) for slide in chapter.slides)
        assert [exercise.kind for exercise in chapter.exercises].index("game") >= 5
    assert len({exercise.id for exercise in EXERCISES.values()}) == len(EXERCISES)


def test_each_habit_has_its_chapter():
    habits = habits_in((1, {why}) for why in Why)
    assert len({chapter_named(habit.chapter).name for habit in habits}) == 8


@of_kind("finish", "chain", "ladder", "best")
def test_its_solution_meets_its_goal_and_cannot_be_bettered(exercise):
    game, count = exercise.record().game, len(exercise.solution)
    for text in exercise.solution:
        assert exercise.goal().verdict(game) is None
        game = game.apply(Move.parse(text))
    assert exercise.goal().verdict(game)
    if exercise.kind == "finish":
        assert not can_finish(exercise.start, count - 1)
    elif exercise.kind != "best":
        assert exercise.goal().gain == most_gained(exercise.start, count)


@pytest.mark.long
@of_kind("best")
def test_its_answers_hold_the_engines_choice(exercise, compiled):
    turn = Turn(exercise.start, options={"nodes": 100_000, "threads": 1})
    assert Master().choose(turn) in map(Move.parse, exercise.answers)

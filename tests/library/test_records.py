import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random

import pytest
from msgspec import structs

from qtcheckers.formats.record import LEVELS, Holder
from qtcheckers.library import reviews
from qtcheckers.library.ladder import Ladder, Outcome, ladder, ratings_after
from qtcheckers.library.people import Score, people, running_score
from qtcheckers.library.records import RECORDS, Records
from qtcheckers.library.summary import summarise
from qtcheckers.library.verdicts import key_of
from qtcheckers_engine import levels
from support import DATA, nearly_home, new_game, played, record_of


def summary_of(names, losers):
    game = played(nearly_home([0, 2, 4], far=losers), 3)
    record = record_of(game)
    named = zip(record.seats.items(), names, strict=True)
    seats = {
        c: replace(seat, name=name, holder=Holder.PERSON if name else Holder.STRATEGY)
        for (c, seat), name in named
    }
    return structs.replace(summarise(replace(record, seats=seats), 0), is_contest=True)


EVENING = [
    summary_of(["Ann", "Bob", ""], losers=[2, 4]),
    summary_of(["ann", "Bob", ""], losers=[4]),
    summary_of(["Bob", "Ann", ""], losers=[0, 2]),
]


def test_a_name_remembers_its_games_wins_and_meetings_in_any_letter_case():
    ann, bob = people(EVENING, Records())
    assert (ann.name, ann.games, ann.wins, bob.wins) == ("Ann", 3, 1, 0)
    assert (ann.ties, bob.ties) == (1, 1)
    assert ann.against == {("Bob", ""): Score(1, 1, 0), ("", "casual"): Score(2, 0, 1)}


def test_the_running_score_counts_the_games_of_the_same_company():
    other = summary_of(["Ann", "Cy", ""], losers=[2, 4])
    assert running_score(EVENING[0], [*EVENING, other]) == (3, {"ann": 1, "blue": 1})


def test_the_sample_of_the_records_opens_whole_with_two_ratings_apart(home):
    shutil.copy(DATA / "formats" / "records-1.json", home / "records.json")
    records = RECORDS.load()
    (zoe,) = people([], records)
    assert [len(zoe.ratings[seats]) - 1 for seats in (2, 6)] == [2, 1]
    assert records.own_puzzles[0].id in records.solved


@pytest.mark.parametrize("version", [1, 2])
def test_a_stored_game_is_rated_by_the_scale_that_it_was_played_on(home, version):
    shutil.copy(DATA / "formats" / f"records-{version}.json", home / "records.json")
    RECORDS.change(lambda records: records)
    opponents = [game.outcome.opponent for game in RECORDS.load().rated.values()]
    assert opponents == {1: [1305, 1868, 643], 2: [1305, 1868, 643, 512]}[version]


def test_steps_that_play_alike_with_six_seats_are_one_opponent():
    six = (*range(100, 1700, 100), 1700, 1700, 1710, 1720)
    measured = Ladder(ladder().two, six, ladder().levels)
    assert measured.opponents(6) == [*range(1, 17), 20]
    assert (measured.nearest_step(1700, 6), measured.opponents(2)) == (20, [*range(1, 21)])


def test_many_writers_at_once_lose_no_record():
    with ThreadPoolExecutor(4) as pool:
        for number in range(40):
            pool.submit(RECORDS.change, lambda r, n=number: replace(r, solved=[*r.solved, str(n)]))
    assert sorted(map(int, RECORDS.load().solved)) == list(range(40))


@pytest.mark.parametrize("version", [1, 2, 3])
def test_the_sample_of_a_review_opens_and_a_damaged_one_is_made_again(home, version):
    (home / "reviews").mkdir()
    path = shutil.copy(DATA / "formats" / f"review-{version}.json", home / "reviews" / "a.json")
    accuracies = reviews.load_accuracies("a", False)
    assert accuracies.by_corner == ({0: 71.5, 3: 64.0} if version > 1 else {})
    assert accuracies.habits == ({0: {"missing-chains": 2.5}, 3: {}} if version > 2 else {})
    verdict = reviews.load_review("a", "analyst")[key_of(new_game())]
    assert verdict.cost(verdict.best) == 0
    path.write_text(path.read_text()[:50])
    assert reviews.load_review("a", "analyst") == {}


def test_the_shipped_ladder_rises_and_names_the_levels_steps():
    for players in (2, 6):
        scale = [ladder().rating(step, players) for step in ladder().opponents(players)]
        assert scale == sorted(set(scale))
    assert len(ladder().opponents(2)) == 20
    assert ladder().levels == {name: getattr(levels, name.title()).step for name in LEVELS}


@pytest.mark.parametrize("players", [2, 6])
def test_a_margin_holds_the_true_rating_as_often_as_it_claims(players):
    random, inside = Random(players), 0
    for _ in range(200):
        truth = random.uniform(ladder().rating(3, players), ladder().rating(17, players))
        step = ladder().nearest_step(truth + random.gauss(0, 100), players)
        odds = 10 ** ((truth - ladder().rating(step, players)) / 400)
        times = ([random.expovariate(1) for _ in range(players)] for _ in range(24))
        outcomes = [
            Outcome(
                ladder().rating(step, players), players, sum(other < own / odds for other in others)
            )
            for own, *others in times
        ]
        found = ratings_after(outcomes, players)[-1]
        inside += abs(found.rating - truth) <= found.margin
    assert 182 <= inside <= 198

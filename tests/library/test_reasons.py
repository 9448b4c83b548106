import pytest

from qtcheckers import Move, Rules
from qtcheckers.library.reasons import Reason, reasons_for
from qtcheckers.library.reports import accuracy
from qtcheckers.library.verdicts import Judged, Verdict
from support import new_game, position_of

FOUR = Rules(home=range(4))
AWAY = [10, 11, 12, 13]  # out of everybody's way


@pytest.mark.parametrize(
    ("own", "rival", "played", "better", "reason"),
    [
        ([111, 103, 80, 61], AWAY, "111-102", "111-52", Reason("chain")),
        ([111, 103, 80, 61], AWAY, "80-69", "61-51", Reason("broken-ladder")),
        ([111, 103, 81, 61], AWAY, "111-102", "81-80", Reason("ladder")),
        ([0, 1, 4, 7], [107, 108, 109, 110], "7-3", "4-2", Reason("order")),
        ([120, 15, 18, 30], [107, 108, 109, 110], "30-17", "120-118", Reason("straggler")),
        ([61, 110, 97, 85], [16, 29, 10, 13], "61-52", "85-74", Reason("gift", 0)),
        ([60, 62, 66, 85], AWAY, "60-50", "62-52", Reason("middle")),
        ([52, 61, 80, 103], AWAY, "52-111", "52-41", Reason("retreat")),
    ],
)
def test_a_reason_is_worked_out_from_the_position(own, rival, played, better, reason):
    position = position_of({3: own, 0: rival}, 3, FOUR)
    played, better = (position.check(Move.parse(text)) for text in (played, better))
    assert reasons_for(position, played, (better,))[0] == reason


def judged(cost, rechecked=()):
    verdict = Verdict({"4-15": 0, "6-14": cost}, (("4-15",),), {}, rechecked)
    game = new_game()
    for ends in [(6, 14), (111, 102), (14, 6), (102, 111)] * 2:
        game = game.apply(Move(ends))
    return Judged(1, game, Move.parse("6-14"), verdict)


def test_a_mistake_is_marked_only_once_a_deeper_search_has_confirmed_it():
    assert (judged(3).needs_recheck, judged(3).is_mistake) == (True, False)
    assert [judged(cost, ("6-14",)).is_mistake for cost in (1.1, 3)] == [False, True]


def test_accuracy_falls_with_the_cost_and_not_with_the_length():
    assert accuracy([judged(0)]) == 100 > accuracy([judged(0.5)]) > accuracy([judged(2)])
    assert accuracy([judged(0.5)] * 40) == pytest.approx(accuracy([judged(0.5)]))

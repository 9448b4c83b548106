import pytest

from qtcheckers import InputError, Move
from qtcheckers.core.tree import ROOT, Tree
from support import lines_of, new_game, outline, played, played_on

ASIDE = Move([6, 15])


@pytest.fixture
def tree():
    return Tree.of(played(new_game(), 6))


def test_a_move_from_an_earlier_node_starts_a_side_line_and_the_game_stays(tree):
    branched, node = tree.branched(ROOT, ASIDE)
    assert (branched.game, branched.fork_of(node)) == (tree.game, node)
    assert list(branched.onwards()) == list(tree.onwards())
    assert branched.branched(ROOT, ASIDE) == (branched, node)


def test_another_move_after_an_undo_keeps_the_old_line_beside_it(tree):
    changed = played_on(tree.with_head(ROOT), ASIDE)
    assert (changed.game.moves(), changed.fork_of(6)) == ([ASIDE], 1)
    assert lines_of(changed) == lines_of(tree) | {(ASIDE,)}


def test_a_promoted_line_becomes_the_game(tree):
    branched, node = tree.branched(ROOT, ASIDE)
    assert branched.with_head(node).game.moves() == [ASIDE]
    assert outline(branched.with_head(node).with_head(6)) == outline(branched)


def test_a_deleted_line_comes_back_as_it_was_but_the_game_cannot_be_deleted(tree):
    branched, node = tree.branched(ROOT, ASIDE)
    branched = branched.branched(node, Move([111, 103]))[0].commented(node, "Why not?")
    smaller = branched.without(node)
    assert outline(smaller) == outline(tree)
    assert outline(smaller.merged(branched, node)) == outline(branched)
    with pytest.raises(InputError, match="own moves"):
        tree.without(3)


def test_a_merged_tree_has_the_lines_of_both_and_keeps_its_game(tree):
    other = played_on(tree.with_head(ROOT), ASIDE).commented(2, "Theirs")
    merged = tree.merged(other)
    assert (lines_of(merged), merged.game) == (lines_of(other), tree.game)
    assert merged[2].comment == "Theirs"


def test_a_comment_past_the_limit_is_refused(tree):
    with pytest.raises(InputError, match="2,000"):
        tree.commented(1, "x" * 2001)


def test_two_lines_part_at_their_last_shared_node(tree):
    branched, node = tree.branched(2, ASIDE)
    assert (branched.parting(node, 6), branched.parting(6, 4), branched.parting(ROOT, 6)) == (
        2,
        4,
        0,
    )
    assert (branched[node].depth, branched.line_to(node, 2)) == (3, [2, node])

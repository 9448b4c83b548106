"""A mistake, in arrows and in words."""

from ...library.reasons import Reason, Why
from ...library.verdicts import Judged
from ..board.marks import Arrow
from ..support.language import mark, tr
from ..words.names import Names
from ..words.phrases import cost_text, move_text

_REASONS = {
    Why.RETREAT: mark("That went backwards. Your target is over there, ringed in your colour."),
    Why.FINISH: mark("You could have finished."),
    Why.CHAIN: mark("A longer chain was there."),
    Why.BORROW: mark("You could have jumped over other players' marbles too."),
    Why.GIFT: mark("It built a ladder for {name}."),
    Why.BLOCK: mark("{name} has a long chain ready, and you could have blocked it."),
    Why.BROKEN_LADDER: mark("It broke your own ladder."),
    Why.LADDER: mark("The better move builds a ladder for the next turn."),
    Why.PARTNER: mark("The better move gives your partner {name} a ladder."),
    Why.ORDER: mark("Go deep into your target, so that the way in stays open."),
    Why.ROOM: mark("Make room in your target first, so that the others can jump in."),
    Why.STRAGGLER: mark("It left a straggler behind."),
    Why.OPENING: mark("The better move gets your marbles out of their home faster."),
    Why.MIDDLE: mark("It strays from the middle, where the ladders are."),
    Why.FURTHER: mark("Another move went further."),
    Why.LATER_CHAIN: mark("The better move leads to a long chain a little later."),
    Why.LATER: mark("The better move leaves your marbles better placed for what follows."),
}
HABITS = {
    "going-backwards": mark("Moving backwards"),
    "weak-opening": mark("A slow opening"),
    "poor-packing": mark("Packing the target badly"),
    "leaving-stragglers": mark("Leaving stragglers"),
    "ignoring-the-partner": mark("Overlooking the partner"),
    "not-borrowing": mark("Not using others' marbles"),
    "not-blocking": mark("Leaving ladders to the rival"),
    "missing-chains": mark("Missing chains"),
    "not-building-ladders": mark("Not building ladders"),
}


def mistake_arrows(mistake: Judged, shows_better: bool = True) -> list[Arrow]:
    better = [Arrow(mistake.verdict.best.path, style="hint")] if shows_better else []
    return [Arrow(mistake.move.path, style="mistake"), *better]


def reason_text(reason: Reason, names: Names) -> str:
    return tr(_REASONS[reason.kind], name="" if reason.corner is None else names[reason.corner])


def mistake_text(mistake: Judged, names: Names) -> str:
    position = mistake.before.position
    played = tr(
        "✕ {name} played {move}, which is {cost}.",
        name=names[position.to_move],
        move=move_text(position, mistake.move),
        cost=cost_text(mistake.cost),
    )
    better = tr("★ Better: {move}.", move=move_text(position, mistake.verdict.best))
    return f"{played} {reason_text(mistake.reasons[0], names)}\n{better}"

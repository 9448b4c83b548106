"""A mistake, in arrows and in words."""

from ...library.reviews import Judged
from ..board.marks import Arrow
from ..support.language import mark, tr
from ..words.names import Names
from ..words.phrases import cost_text, move_text

_REASONS = {
    "chain": mark("A longer chain was there."),
    "gift": mark("It built a ladder for {name}."),
    "broken-ladder": mark("It broke your own ladder."),
    "order": mark("It filled the target in the wrong order: the far holes come first."),
    "straggler": mark("It left a straggler behind."),
    "ladder": mark("The better move builds a ladder for the next turn."),
}


def mistake_arrows(mistake: Judged, shows_better: bool = True) -> list[Arrow]:
    better = [Arrow(mistake.verdict.best.path, style="hint")] if shows_better else []
    return [Arrow(mistake.move.path, style="mistake"), *better]


def reason_text(mistake: Judged, names: Names) -> str:
    """Empty where no reason fits."""
    if not (reason := mistake.reason):
        return ""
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
    return f"{played} {reason_text(mistake, names)}".rstrip() + f"\n{better}"

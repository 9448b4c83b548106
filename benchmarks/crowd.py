"""What limits strength with six seats: luck, the others' moves, and jams."""

import argparse
from collections import defaultdict
from statistics import fmean, pstdev

from qtcheckers import Position, Turn
from qtcheckers.arena import play_match
from qtcheckers.formats import native
from qtcheckers_engine.analyst import EngineAnalyst
from qtcheckers_engine.levels import Master

NODES, SEATS = 2000, 6
MASTER = f"master:nodes={NODES}"
JUDGED_ROUND = 10


def moments(game):
    return native.from_text(game.saved_game).game.moments()


def slow_share(games):
    """Of the moves in rounds 10 to 25, when all armies are in the middle."""
    middles = (moments(game)[10 * SEATS : 25 * SEATS] for game in games)
    return fmean(m.previous.position.gain(m.event) <= 1 for middle in middles for m in middle)


def surprise(games):
    """By how many moves the crossings were longer than the analyst said in that round."""
    errors = []
    for game in games:
        position = moments(game)[JUDGED_ROUND * SEATS].position
        needs = EngineAnalyst().analyse(Turn(position, seconds=0.05)).moves_to_finish
        errors += [game.finishing_rounds[c] - JUDGED_ROUND - needs[c] for c in position.order]
    return f"{fmean(errors):+.1f} ± {pstdev(errors):.1f}"


def foreseen(games):
    """How often the search's line came true, by the number of plies ahead."""
    hits = defaultdict(list)
    for game in games:
        line = moments(game)
        for ply in range(5 * SEATS, min(25 * SEATS, len(line) - SEATS - 1), 7):
            thoughts = []
            turn = Turn(line[ply].position, options={"nodes": NODES}, _listener=thoughts.append)
            Master().choose(turn)
            expected = thoughts[-1].line if thoughts else ()
            if expected[:1] == (line[ply + 1].event,):
                for ahead, move in enumerate(expected[1 : SEATS + 1], 1):
                    hits[ahead].append(move == line[ply + 1 + ahead].event)
    return ", ".join(f"{fmean(hits[ahead]):.0%}" for ahead in sorted(hits))


def luck(games):
    """Among equals from the same start, every lead is luck."""
    rounds = [list(game.finishing_rounds.values()) for game in games]
    return pstdev(own - (sum(all_) - own) / (SEATS - 1) for all_ in rounds for own in all_)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=24)
    parser.add_argument("--jobs", type=int, default=1)
    terms = vars(parser.parse_args())
    EngineAnalyst().prepare(Position.start().rules)
    for level in (MASTER, "expert", "greedy"):
        games = play_match([level] * SEATS, opening=0, **terms).games
        print(
            f"six {level}: {fmean(game.rounds for game in games):.1f} rounds; "
            f"{slow_share(games):.0%} of middle moves gain a step at most; "
            f"luck ± {luck(games):.1f}; {surprise(games)} moves more than foreseen; "
            f"lines came true {foreseen(games)}",
            flush=True,
        )
    for others in ("club", "expert"):
        standings = play_match([MASTER, *[others] * 5], **terms).standings
        (ours,) = (standing for standing in standings if standing.name == MASTER)
        print(
            f"among five {others}: {ours.score:.0%}, lead {ours.lead:.1f} ± {ours.lead_margin:.1f}"
        )


if __name__ == "__main__":
    main()

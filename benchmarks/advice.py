"""What each chapter's advice is worth, by simple bots that do and don't follow it.

A bot has no network. It scores each move by the course's rules of thumb, and plays the best.
"""

import argparse
from dataclasses import dataclass, replace
from itertools import pairwise
from random import Random
from statistics import fmean, stdev

from qtcheckers import Move, Position, Turn, coordinates, distance, hole_at, kernel, rotate, row
from qtcheckers.library.openings import book_moves
from qtcheckers_engine.levels import Club

CANDIDATES = 14  # the moves that it looks at closely
LONGEST_GAME = 150  # rounds


@dataclass(frozen=True)
class Follower:
    """Owns the advice that it follows. A weight is in steps."""

    chains: bool = True  # else it makes one jump at most
    book: bool = True
    ladders: float = 0.7  # for each step that its best next move would gain
    middle: float = 0.12  # against each hole that a marble strays from the middle line
    borrows: bool = True  # else it jumps only over its own marbles
    blocking: float = 0.5  # against each step of the next player's best answer
    stragglers: float = 0.16  # for each row that the marble is behind
    packs: bool = True  # else a marble in the target moves only when no other can gain
    partner: float = 0.5  # for each step that its partner's best move would gain

    def choose(self, position, random):
        if self.book and (known := book_moves(position)):
            return random.choice([entry.move for entry in known if entry.cost <= 0.05])
        if self.packs and (finish := quickest_finish(position)):
            return finish
        moves = self.moves_in(position)
        target = position.rules.target_of(position.owner)
        if not self.packs:
            outside = [m for m in moves if m.origin not in target and position.gain(m) > 0]
            moves = outside or moves
        glances = {move: self.glance(position, move) + random.gauss(0, 0.1) for move in moves}
        liked = sorted(moves, key=glances.get, reverse=True)[:CANDIDATES]
        return max(liked, key=lambda move: glances[move] + self.outlook(position, move))

    def moves_in(self, position):
        if self.chains and self.borrows:
            return [move for move in kernel.legal_moves(position) if not move.is_pass]
        moves = [move for move in position.legal_moves() if not move.is_pass]
        if not self.chains:
            return [move for move in moves if len(move.path) == 2] or moves
        return [move for move in moves if not jumps_a_rival(position, move)] or moves

    def glance(self, position, move):
        owner, gain = position.owner, position.gain(move)
        behind = fmean(row(hole, owner) for hole in position.marbles(owner)) - row(
            move.origin, owner
        )
        straying = off_the_middle(move.destination, owner) - off_the_middle(move.origin, owner)
        enters = len({move.destination} & position.rules.target_of(owner)) - len(
            {move.origin} & position.rules.target_of(owner)
        )
        return gain + self.stragglers * behind * (gain > 0) - self.middle * straying + 0.3 * enters

    def outlook(self, position, move):
        after, owner = position.play(move), position.owner
        score = 0.0
        if self.ladders and owner not in after.finished:
            again = replace(after, to_move=owner)
            score += self.ladders * max(map(again.gain, self.moves_in(again)), default=0)
        if self.blocking and after.to_move not in position.team(owner):
            score -= self.blocking * best_gain(after)
        for partner in set(position.team(owner)) - {owner} - after.finished:
            score += self.partner * best_gain(replace(after, to_move=partner))
        return score


def best_gain(position):
    return max(map(position.gain, kernel.legal_moves(position)))


def off_the_middle(hole, corner):
    x, y = coordinates(rotate(hole, -corner))
    return abs(x + y / 2)


def jumps_a_rival(position, move):
    for start, end in pairwise(move.path):
        if distance(start, end) == 2:
            over = hole_at(
                *((a + b) // 2 for a, b in zip(*map(coordinates, (start, end)), strict=True))
            )
            if position.at(over) != position.owner:
                return True
    return False


def quickest_finish(position):
    """The first of at most three moves that finish, if nobody gets in their way."""

    def finishes(position, moves_left):
        if owner in position.finished:
            return True
        if len(set(position.marbles(owner)) - target) > moves_left:
            return False
        return moves_left and first_of(replace(position, to_move=owner), moves_left)

    def first_of(position, moves_left):
        moves = (move for move in kernel.legal_moves(position) if position.gain(move) >= 0)
        return next((m for m in moves if finishes(position.play(m), moves_left - 1)), None)

    owner = position.owner
    target = position.rules.target_of(owner)
    outside = len(set(position.marbles(owner)) - target)
    found = (first_of(position, moves) for moves in range(max(1, outside), 4))
    return next(filter(None, found), None)


def play(start, players, seed):
    """The round in which each corner finishes. Everyone plays on to the end."""
    position, history, rounds, random = start, [], {}, Random(seed)
    while len(rounds) < len(start.order) and len(history) < LONGEST_GAME * len(start.order):
        player = players[position.to_move]
        if position.owner in position.finished or position.legal_moves()[0].is_pass:
            move = Move(())
        elif isinstance(player, Follower):
            move = player.choose(position, random)
        else:
            move = player.choose(Turn(position, seed=f"{seed}/{len(history)}", history=history))
        history.append((position, move))
        number = sum(before.to_move == position.to_move for before, _ in history)
        position = position.play(move)
        rounds |= dict.fromkeys(position.finished - rounds.keys(), number)
    return {corner: rounds.get(corner, LONGEST_GAME) for corner in start.order}


def compare(title, ours, theirs, games, seats=2, partners=False):
    """They take turns round the table, and change places after each game."""
    start, leads = Position.start(seats, partners=partners), []
    for game in range(games):
        sides = start.sides[game % 2 :: 2], start.sides[1 - game % 2 :: 2]
        players = {
            c: bot for bot, own in zip((ours, theirs), sides, strict=True) for s in own for c in s
        }
        rounds = play(start, players, game)
        own, other = (fmean(max(rounds[c] for c in side) for side in some) for some in sides)
        leads.append(max(-20, min(20, other - own)))  # a jam counts as a heavy loss, no more
    score = fmean((lead > 0) + (lead == 0) / 2 for lead in leads)
    margin = 2 * stdev(leads) / len(leads) ** 0.5
    print(f"{title}: {fmean(leads):+.1f} ± {margin:.1f} moves; scores {score:.0%}", flush=True)


def main():
    everything, club = Follower(), Club()
    club.prepare(Position.start().rules)
    comparisons = {
        "club": (club, {}),
        "moves": (Follower(chains=False), {}),
        "openings": (Follower(book=False), {}),
        "ladders": (Follower(ladders=0), {}),
        "middle": (Follower(middle=0), {}),
        "borrowing": (Follower(borrows=False), {}),
        "blocking": (Follower(blocking=0), {}),
        "stragglers": (Follower(stragglers=0), {}),
        "packing": (Follower(packs=False), {}),
        "partners": (Follower(partner=0), {"seats": 4, "partners": True}),
        "table-stragglers": (Follower(stragglers=0), {"seats": 6}),
        "table-ladders": (Follower(ladders=0), {"seats": 6}),
        "table-blocking": (Follower(blocking=0), {"seats": 6}),
        "table-club": (club, {"seats": 6}),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"of {', '.join(comparisons)}; by default all")
    parser.add_argument("--games", type=int, default=200)
    chosen = parser.parse_args()
    for name in chosen.names or comparisons:
        other, terms = comparisons[name]
        games = chosen.games // (terms.get("seats", 2) // 2)
        compare(name, everything, other, games, **terms)


if __name__ == "__main__":
    main()

"""The games of a match so far, and what they add up to."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import overload

from .entrants import Entrant, LeftOut
from .journal import Journal, Stored
from .ratings import Standing, head_to_head, standings
from .results import GameResult, Score
from .schedule import Terms
from .sequential import SequentialTest

MOST_IN_MEMORY = 2000  # of a saved match's games; more are read when they are asked for


@dataclass(frozen=True)
class MatchResult:
    """The games of a match, and what they add up to."""

    games: Sequence[GameResult]
    standings: list[Standing]
    interrupted: bool  # by Ctrl-C: these are the games played until then
    head_to_head: dict[str, dict[str, float]] = field(default_factory=dict)
    verdict: str | None = None  # of the sequential test: the stronger strategy, or "equal"
    left_out: list[LeftOut] = field(default_factory=list)
    notes: dict[str, str] = field(default_factory=dict)  # which file or class played, of several
    variant: str = "classic"
    seconds: float = 0
    seed: int | str = 0
    scores: list[Score] = field(default_factory=list, repr=False, compare=False)  # one a game


class _GamesOnDisk(Sequence[GameResult]):
    def __init__(self, places: Sequence[int], read: Callable[[int], GameResult]) -> None:
        self._places, self._read = places, read

    def __len__(self) -> int:
        return len(self._places)

    @overload
    def __getitem__(self, index: int) -> GameResult: ...
    @overload
    def __getitem__(self, index: slice) -> list[GameResult]: ...
    def __getitem__(self, index: int | slice) -> GameResult | list[GameResult]:
        if isinstance(index, slice):
            return [self._read(place) for place in self._places[index]]
        return self._read(self._places[index])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)


class Tally:
    """Owns the results. The test gets whole turns of the table, in order, wherever they ran."""

    def __init__(
        self,
        test: SequentialTest | None,
        entrants: Sequence[Entrant],
        left_out: list[LeftOut],
        journal: Journal | None,
        terms: Terms,
    ) -> None:
        self.games: dict[int, GameResult | Stored] = {}  # by their place in the schedule
        self.verdict: str | None = None
        self._test, self._left_out, self._journal, self._terms = test, left_out, journal, terms
        self._labels = [entrant.label for entrant in entrants]
        self._notes = {entrant.label: entrant.note for entrant in entrants if entrant.note}
        self._tested = 0
        self._seen = set[Score]()

    def add(self, games: dict[int, GameResult] | dict[int, Stored]) -> None:
        self.games.update(games)
        while self._test and not self.verdict:
            places = range(self._tested, self._tested + len(self._labels))
            if not all(place in self.games for place in places):
                break
            self._tested = places.stop
            new = {self._score(place) for place in places} - self._seen  # a repeat proves nothing
            self._seen |= new
            outcomes = [score.outcome for score in new if score.outcome.winners]
            self.verdict = self._test.add(sorted(o.points(self._labels[0]) for o in outcomes))

    def result(self, interrupted: bool) -> MatchResult:
        places = range(self._tested) if self.verdict else sorted(self.games)
        scores = [self._score(place) for place in places]
        games: Sequence[GameResult] = _GamesOnDisk(places, self._game)
        if not self._journal or len(games) <= MOST_IN_MEMORY:
            games = list(games)
        return MatchResult(
            games,
            standings(scores),
            interrupted,
            head_to_head(scores),
            self.verdict,
            self._left_out,
            self._notes,
            self._terms.variant.name,
            self._terms.seconds,
            self._terms.seed,
            scores,
        )

    def _score(self, place: int) -> Score:
        game = self.games[place]
        return game.score if isinstance(game, Stored) else Score.of(game)

    def _game(self, place: int) -> GameResult:
        game = self.games[place]
        if isinstance(game, GameResult):
            return game
        assert self._journal
        return self._journal.game(game)

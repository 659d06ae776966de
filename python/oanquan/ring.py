"""A game for three or four."""

from collections.abc import Iterable
from functools import cached_property

from .base import BaseGame
from .engine import Engine
from .values import RingPosition, parse_ring_position


class RingGame(BaseGame):
    """As `Game`, for rules with `players=3` or `players=4`. A seat is its number, from 1."""

    def __init__(
        self,
        engine: Engine,
        rules: str = "standard,players=3",
        start: str = "start",
        moves: Iterable[str] = (),
    ) -> None:
        super().__init__(engine, rules, start, moves)
        if len(self._points) < 3:
            raise ValueError(f"a RingGame is for three or four players; for {rules}, use a Game")
        self.seats = range(1, len(self._points) + 1)

    @cached_property
    def position(self) -> RingPosition:
        """The stones, and the seat to move."""
        return parse_ring_position(self._position)

    @property
    def turn(self) -> int:
        """The seat to move, or that would move if the game were not over."""
        return self.position.turn

    def play(self, move: str) -> "RingGame":
        """The game after a move."""
        return RingGame(self.engine, self.rules, self.start, (*self.moves, move))

    def score(self, seat: int) -> int:
        """A seat's points so far, or its final count once the game is over."""
        if seat not in self.seats:
            raise ValueError(f"a seat is a number from 1 to {len(self.seats)}, not {seat!r}")
        return self._points[seat - 1]

    def place(self, seat: int) -> int:
        """A seat's place by the scores, from 1. Equal scores share a place, as in 1, 1, 3."""
        own = self.score(seat)
        return 1 + sum(points > own for points in self._points)

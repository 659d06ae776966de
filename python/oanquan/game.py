"""A game for two."""

from collections.abc import Iterable
from functools import cached_property

from .base import BaseGame
from .engine import Engine
from .values import SIDES, Position, Side, parse_position


class Game(BaseGame):
    """A game for two at one moment. It never changes: `play` gives a new one.

    A move is text such as `3R`: the mover's pit, 1 to 5 from its own left, and `R` or `L`.
    Rules, a position or a move that the engine refuses raise `EngineError` with the cause.
    """

    def __init__(
        self,
        engine: Engine,
        rules: str = "standard",
        start: str = "start",
        moves: Iterable[str] = (),
    ) -> None:
        super().__init__(engine, rules, start, moves)
        if len(self._points) != len(SIDES):
            raise ValueError(f"a Game is for two players; for {rules}, use a RingGame")

    @cached_property
    def position(self) -> Position:
        """The stones, and the side to move."""
        return parse_position(self._position)

    @property
    def turn(self) -> Side:
        """The side to move, or that would move if the game were not over."""
        return self.position.turn

    def play(self, move: str) -> "Game":
        """The game after a move."""
        return Game(self.engine, self.rules, self.start, (*self.moves, move))

    def score(self, side: Side) -> int:
        """A side's points so far, or its final count once the game is over."""
        if side not in SIDES:
            raise ValueError(f"a side is 'south' or 'north', not {side!r}")
        return self._points[SIDES.index(side)]

    def margin(self, side: Side) -> int:
        """A side's score less its opponent's."""
        return self.score(side) - self.score("north" if side == "south" else "south")

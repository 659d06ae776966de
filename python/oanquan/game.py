"""A game, whose every question goes to the engine."""

import json
from collections.abc import Iterable
from functools import cached_property
from typing import cast

from .engine import Engine
from .values import SIDES, Position, Side, Step, parse_position


class Game:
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
        self.engine = engine
        self.rules = rules
        self.start = start
        self.moves = tuple(moves)
        for move in self.moves:
            if len(move.split()) != 1:
                raise ValueError(f"a move is one word, as in 3R, not {move!r}")
        position, status, score, legal = self._ask("show", "score", "legal")
        if len(score.split()[1:]) != len(SIDES):
            raise ValueError(f"a Game is for two players; for {rules}, use Engine.ask")
        self._position = position.removeprefix("position ")
        self.is_over = status != "status playing"
        self._points = status.split()[2:4] if self.is_over else score.split()[1:]
        self._legal = legal.split()[1:]

    @cached_property
    def position(self) -> Position:
        """The stones, and the side to move."""
        return parse_position(self._position)

    @property
    def turn(self) -> Side:
        """The side to move, or that would move if the game were not over."""
        return self.position.turn

    def legal(self) -> list[str]:
        """The moves that can be played; none just when the game is over."""
        return list(self._legal)

    def play(self, move: str) -> "Game":
        """The game after a move."""
        return Game(self.engine, self.rules, self.start, (*self.moves, move))

    def steps(self, move: str) -> list[Step]:
        """All that a move would do, in order."""
        return cast(list[Step], json.loads(self._ask(f"steps {move}")[0]))

    def score(self, side: Side) -> int:
        """A side's points so far, or its final count once the game is over."""
        if side not in SIDES:
            raise ValueError(f"a side is 'south' or 'north', not {side!r}")
        return int(self._points[SIDES.index(side)])

    def margin(self, side: Side) -> int:
        """A side's score less its opponent's."""
        return self.score(side) - self.score("north" if side == "south" else "south")

    def engine_move(self, level: str = "master", seed: int = 0) -> str:
        """The move that one of the engine's levels or animals plays."""
        return self._ask(f"level {level}", f"seed {seed}", "go")[0].removeprefix("bestmove ")

    def _ask(self, *commands: str) -> list[str]:
        position = " ".join(("position", self.start, "moves", *self.moves))
        return self.engine.ask(f"rules {self.rules}", position, *commands)

    def __repr__(self) -> str:
        return f"<Game {self._position} under {self.rules}>"

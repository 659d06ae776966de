"""What games for any number of players have in common. Every question goes to the engine."""

import json
from collections.abc import Iterable
from typing import cast

from .engine import Engine
from .values import Step


class BaseGame:
    """A game at one moment, apart from whose turn it is and who has what."""

    def __init__(self, engine: Engine, rules: str, start: str, moves: Iterable[str]) -> None:
        self.engine = engine
        self.rules = rules
        self.start = start
        self.moves = tuple(moves)
        for move in self.moves:
            if len(move.split()) != 1:
                raise ValueError(f"a move is one word, as in 3R, not {move!r}")
        position, status, score, legal = self._ask("show", "score", "legal")
        self._position = position.removeprefix("position ")
        self.is_over = status != "status playing"
        points = status.split()[2:-1] if self.is_over else score.split()[1:]
        self._points = [int(word) for word in points]
        self._legal = legal.split()[1:]

    def legal(self) -> list[str]:
        """The moves that can be played; none just when the game is over."""
        return list(self._legal)

    def steps(self, move: str) -> list[Step]:
        """All that a move would do, in order."""
        return cast(list[Step], json.loads(self._ask(f"steps {move}")[0]))

    def engine_move(self, level: str = "master", seed: int = 0) -> str:
        """The move that one of the engine's levels or animals plays."""
        return self._ask(f"level {level}", f"seed {seed}", "go")[0].removeprefix("bestmove ")

    def _ask(self, *commands: str) -> list[str]:
        position = " ".join(("position", self.start, "moves", *self.moves))
        return self.engine.ask(f"rules {self.rules}", position, *commands)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self._position} under {self.rules}>"

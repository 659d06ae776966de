"""A bot's side of `oanquan-engine match`."""

import random
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from typing import TypeVar

from .engine import Engine
from .game import Game
from .ring import RingGame

AnyGame = TypeVar("AnyGame", Game, RingGame)


def run_bot(choose: Callable[[Game], str]) -> None:
    """Answers a match's commands until the input ends, with the moves that `choose` returns.

    The match's seed goes to the `random` module, so that a game can be played again. Whatever
    `choose` prints goes to standard error, where it is not taken for an answer.
    """
    _answer_match(Game, choose)


def run_ring_bot(choose: Callable[[RingGame], str]) -> None:
    """As `run_bot`, for a match for three or four."""
    _answer_match(RingGame, choose)


def _answer_match(kind: type[AnyGame], choose: Callable[[AnyGame], str]) -> None:
    with Engine() as engine:
        game = kind(engine)
        for line in sys.stdin:
            command, _, rest = line.strip().partition(" ")
            if command == "rules":
                game = kind(engine, rest)
            elif command == "seed":
                random.seed(int(rest))
            elif command == "position":
                start, _, moves = rest.partition("moves")
                game = kind(engine, game.rules, start.strip(), moves.split())
            elif command == "isready":
                print("readyok", flush=True)
            elif command == "go":
                with redirect_stdout(sys.stderr):
                    move = choose(game)
                print("bestmove", move, flush=True)

"""Ô Ăn Quan for Python. The program `oanquan-engine` knows the rules, and this package asks it."""

from .engine import Engine, EngineError
from .game import Game
from .match import run_bot, run_ring_bot
from .ring import RingGame
from .values import Position, RingPosition, Side, Step, Stones

__all__ = [
    "Engine",
    "EngineError",
    "Game",
    "Position",
    "RingGame",
    "RingPosition",
    "Side",
    "Step",
    "Stones",
    "run_bot",
    "run_ring_bot",
]

"""Ô Ăn Quan for Python. The program `oanquan-engine` knows the rules, and this package asks it."""

from .engine import Engine, EngineError
from .game import Game
from .match import run_bot
from .values import Position, Side, Step, Stones

__all__ = ["Engine", "EngineError", "Game", "Position", "Side", "Step", "Stones", "run_bot"]

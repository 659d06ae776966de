"""A bot that looks two moves ahead."""

import random

from oanquan import Game, run_bot


def value(game: Game, depth: int) -> int:
    """The margin that the side to move can make sure of within so many moves."""
    if game.is_over or depth == 0:
        return game.margin(game.turn) * (100 if game.is_over else 1)
    return max(-value(game.play(move), depth - 1) for move in game.legal())


def choose(game: Game) -> str:
    moves = game.legal()
    random.shuffle(moves)
    return max(moves, key=lambda move: -value(game.play(move), depth=1))


if __name__ == "__main__":
    run_bot(choose)

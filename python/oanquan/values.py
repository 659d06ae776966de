"""What the engine's answers describe."""

from dataclasses import dataclass
from typing import Literal, TypedDict

Side = Literal["south", "north"]

SIDES: tuple[Side, Side] = ("south", "north")
PITS = ("S1", "S2", "S3", "S4", "S5", "E", "N1", "N2", "N3", "N4", "N5", "W")


class Stones(TypedDict):
    """What lies in a pit or a pile."""

    dan: int
    quan: int


class _Named(TypedDict):
    step: Literal["lift", "drop", "relay", "capture", "stop", "borrow", "refill"]


class Step(_Named, total=False):
    """One thing that happens in a turn. Its other keys depend on `step`."""

    pit: str
    dan: int
    gap: str
    stones: Stones
    reason: str
    pits: list[str]
    side: Side
    seat: int
    lender: int


@dataclass(frozen=True)
class Position:
    """Where every stone is."""

    pits: dict[str, Stones]
    """By name, counter-clockwise: `S1` to `S5`, `E`, `N1` to `N5` and `W`."""
    turn: Side
    piles: dict[Side, Stones]
    debt: int
    """The dân that South owes, negative when North owes."""


@dataclass(frozen=True)
class RingPosition:
    """Where every stone is, on a board for three or four."""

    pits: dict[str, Stones]
    """By name: `1.1` to `1.5`, `1.Q`, `2.1` and so on. That is not the order of sowing."""
    turn: int
    piles: dict[int, Stones]
    debts: dict[int, int]
    """The dân that each seat owes, negative when they are due to it."""


def parse_position(text: str) -> Position:
    board, turn, south, north, debt = text.split()
    pits = map(_parse_stones, board.replace("/", ",").split(","))
    return Position(
        pits=dict(zip(PITS, pits, strict=True)),
        turn="south" if turn == "s" else "north",
        piles={"south": _parse_stones(south), "north": _parse_stones(north)},
        debt=int(debt),
    )


def parse_ring_position(text: str) -> RingPosition:
    board, turn, *piles, debts = text.split()
    names = (f"{seat}.{pit}" for seat in range(1, len(piles) + 1) for pit in "12345Q")
    pits = map(_parse_stones, board.replace("/", ",").split(","))
    return RingPosition(
        pits=dict(zip(names, pits, strict=True)),
        turn=int(turn),
        piles=dict(enumerate(map(_parse_stones, piles), start=1)),
        debts=dict(enumerate(map(int, debts.split(",")), start=1)),
    )


def _parse_stones(text: str) -> Stones:
    return {"dan": int(text.rstrip("Q")), "quan": text.count("Q")}

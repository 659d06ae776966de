"""The bot, as a program."""

import os
import shlex
import subprocess
import sys
import unittest
from pathlib import Path

FOLDER = Path(__file__).parents[1]
ENGINE = os.environ.get("OANQUAN_ENGINE", "oanquan-engine")
BOT = [sys.executable, str(FOLDER / "bot.py")]


def run(command: list[str], text: str = "") -> list[str]:
    done = subprocess.run(command, input=text, stdout=subprocess.PIPE, check=True, encoding="utf-8")
    return done.stdout.splitlines()


def match(*arguments: str) -> list[str]:
    return run([ENGINE, "match", f"cmd:{shlex.join(BOT)}", *arguments])


class BotTest(unittest.TestCase):
    def test_it_takes_a_win(self) -> None:
        answers = run(BOT, "rules standard\nseed 1\nisready\nposition start moves 5R\ngo\n")
        self.assertEqual(answers, ["readyok", "bestmove 3R"])

    def test_it_beats_random_moves_and_never_forfeits(self) -> None:
        _, games, _, _ = match("random", "--games", "10")
        self.assertRegex(games, r"^games 10: won (8|9|10),")

    def test_a_match_against_the_buffalo_repeats(self) -> None:
        arguments = ["buffalo", "--games", "2", "--rules", "folk,quan=5", "--verbose"]
        report = match(*arguments)
        self.assertRegex(report[0], r": over -?\d+ -?\d+ ")
        self.assertEqual(report, match(*arguments))

    def test_what_a_bot_prints_is_no_answer(self) -> None:
        source = "import oanquan; oanquan.run_bot(lambda game: print('error') or '2L')"
        self.assertEqual(run([sys.executable, "-c", source], "go\n"), ["bestmove 2L"])

    def test_a_bot_for_three_plays_a_match(self) -> None:
        source = "import oanquan; oanquan.run_ring_bot(lambda game: game.engine_move('medium'))"
        bot = f"cmd:{shlex.join([sys.executable, '-c', source])}"
        report = run([ENGINE, "match", bot, "chick", "duck", "--rules=players=3", "--games=6"])
        self.assertEqual(report[1], "games 6")

    def test_the_manual_has_this_bot(self) -> None:
        page = (FOLDER.parent / "docs/bots.md").read_text(encoding="utf-8")
        self.assertIn((FOLDER / "bot.py").read_text(encoding="utf-8"), page)

"""The client, against the real engine."""

import unittest

from oanquan import Engine, EngineError, Game


class GameTest(unittest.TestCase):
    def setUp(self) -> None:
        self.engine = Engine()
        self.addCleanup(self.engine.close)
        self.start = Game(self.engine)

    def test_a_move_gives_a_new_game_and_leaves_the_old(self) -> None:
        after = self.start.play("5R")
        self.assertEqual(
            (after.turn, after.score("south"), after.margin("north")), ("north", 11, -11)
        )
        self.assertEqual(after.position.piles["south"], {"dan": 1, "quan": 1})
        self.assertEqual(after.position.pits["E"], {"dan": 0, "quan": 0})
        self.assertEqual(len(self.start.legal()), 10)
        self.assertEqual(self.start.position.pits["E"], {"dan": 0, "quan": 1})

    def test_games_under_different_rules_share_an_engine(self) -> None:
        cheap = Game(self.engine, "quan=5,direction=ccw")
        self.assertEqual(self.start.play("5R").score("south"), 11)
        self.assertEqual(cheap.play("5R").score("south"), 6)
        self.assertEqual(cheap.legal(), ["1R", "2R", "3R", "4R", "5R"])

    def test_a_finished_game_has_its_count_and_no_move(self) -> None:
        end = self.start.play("5R").play("3R")
        self.assertTrue(end.is_over)
        self.assertEqual((end.score("south"), end.score("north"), end.legal()), (22, 46, []))

    def test_a_position_can_have_a_debt(self) -> None:
        game = Game(self.engine, start="5,5,5,5,5/0Q/5,5,5,5,5/0Q n 0 0 3")
        self.assertEqual((game.position.debt, game.turn, game.margin("south")), (3, "north", -6))

    def test_steps(self) -> None:
        steps = self.start.steps("5R")
        self.assertEqual(steps[0], {"step": "lift", "pit": "S5", "dan": 5})
        captures = [step["stones"] for step in steps if step["step"] == "capture"]
        self.assertEqual(captures, [{"dan": 1, "quan": 1}])

    def test_the_engine_can_choose(self) -> None:
        self.assertEqual(self.start.play("5R").engine_move(), "3R")

    def test_a_refusal_names_its_cause_and_the_engine_goes_on(self) -> None:
        with self.assertRaisesRegex(EngineError, "pit 3 is empty"):
            self.start.play("3R").play("3R")
        with self.assertRaisesRegex(EngineError, 'no preset is called "chess"'):
            Game(self.engine, "chess")
        with self.assertRaisesRegex(EngineError, "no pit 9"):
            self.start.steps("9L")
        self.assertEqual(self.start.play("3R").score("south"), 6)

    def test_text_is_never_taken_for_a_command(self) -> None:
        for move in ["", "3R 1R", "3R\nquit"]:
            self.assertRaises(ValueError, self.start.play, move)
        self.assertRaises(ValueError, Game, self.engine, "folk\nquit")
        self.assertRaises(ValueError, self.engine.ask, "go infinite")

    def test_an_engine_that_is_missing_or_has_ended_is_an_error(self) -> None:
        self.assertRaisesRegex(EngineError, "cannot start no-such-engine", Engine, "no-such-engine")
        self.assertRaisesRegex(EngineError, "has ended", self.engine.ask, "quit")
        self.assertRaisesRegex(EngineError, "is closed", self.start.play, "3R")

"""Games for three and four, against the real engine."""

import unittest

from oanquan import Engine, Game, RingGame


class RingGameTest(unittest.TestCase):
    def setUp(self) -> None:
        self.engine = Engine()
        self.addCleanup(self.engine.close)

    def test_a_refill_shows_in_the_steps_and_in_the_position(self) -> None:
        game = RingGame(self.engine, start="1,0,0,0,0/3Q/0,0,0,0,0/3Q/0,0,2,0,0/0Q 1 30 2 34 0,0,0")
        self.assertIn({"step": "borrow", "seat": 2, "lender": 3, "dan": 3}, game.steps("1R"))
        after = game.play("1R")
        self.assertEqual((after.turn, after.position.debts), (2, {1: 0, 2: 3, 3: -3}))
        self.assertEqual(after.position.pits["2.Q"], {"dan": 3, "quan": 1})
        self.assertEqual(after.position.piles[3], {"dan": 31, "quan": 0})
        self.assertEqual([after.score(seat) for seat in after.seats], [30, -3, 34])

    def test_a_finished_game_has_its_count_and_its_places(self) -> None:
        end = RingGame(self.engine, start="2,0,0,0,0/0/0,0,0,0,0/0/0,0,0,0,0/3 1 28Q 30Q 12Q 0,0,0")
        self.assertTrue(end.is_over)
        ranking = [(end.score(seat), end.place(seat)) for seat in end.seats]
        self.assertEqual(ranking, [(40, 1), (40, 1), (22, 3)])

    def test_the_engine_plays_a_game_for_four_to_its_end(self) -> None:
        game = RingGame(self.engine, "english,players=4")
        while game.legal():
            self.assertEqual(game.turn, len(game.moves) % 4 + 1)
            game = game.play(game.engine_move("cat"))
        self.assertTrue(game.is_over)

    def test_each_kind_of_game_refuses_the_rules_of_the_other(self) -> None:
        self.assertRaisesRegex(ValueError, "use a RingGame", Game, self.engine, "players=3")
        self.assertRaisesRegex(ValueError, "use a Game", RingGame, self.engine, "folk")

    def test_a_seat_must_be_at_the_board(self) -> None:
        for seat in [0, 4]:
            self.assertRaisesRegex(ValueError, "from 1 to 3", RingGame(self.engine).score, seat)

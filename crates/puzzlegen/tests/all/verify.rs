//! `verify` passes sound puzzles, and finds each kind of false claim.

use oanquan_engine::{Pack, Puzzle, Refutation, Theme};
use oanquan_puzzlegen::verify;
use oanquan_rules::{Game, Move, Position, Rules, Side};

use crate::common::shipped;

fn pack(puzzles: Vec<Puzzle>) -> Pack {
    Pack::new(0, 1, puzzles).expect("a pack")
}

fn faults(packs: &[Pack]) -> Vec<String> {
    verify(packs, &|_, _| {}).iter().map(ToString::to_string).collect()
}

fn assert_fault(puzzle: Option<Puzzle>, cause: &str) {
    let faults = faults(&[pack(vec![puzzle.expect("a well-formed puzzle")])]);
    assert!(faults.len() == 1 && faults[0].contains(cause), "{faults:?} lacks {cause:?}");
}

/// A win in three.
fn sound() -> Puzzle {
    let pack = Pack::from_bytes(include_bytes!("../fixtures/count-6-seed-7.oaqz"));
    pack.expect("the sample reads").puzzles()[2].clone()
}

fn own_refutation(puzzle: &Puzzle, game: &Game) -> Option<Refutation> {
    puzzle.refutation(game.moves().len() - 1, *game.moves().last()?)
}

/// Legal, and in keeping with any result, but not thought through.
fn careless_refutation(game: &Game) -> Option<Refutation> {
    let margin = |at: &Position| at.status().outcome().map(|end| end.margin(Side::South));
    let Some((reply, next)) = game.position().successors().min_by_key(|(_, next)| margin(next))
    else {
        return Some(Refutation::new(None, margin(game.position())? < 0));
    };
    Some(Refutation::new(Some(reply), margin(&next).is_none_or(|margin| margin < 0)))
}

fn claim(position: &str, solution: &str) -> Option<Puzzle> {
    let position = Position::parse(position, Rules::STANDARD).ok()?;
    let solution = solution.split(' ').map(|mv| mv.parse().ok()).collect::<Option<_>>()?;
    Puzzle::new(position, solution, vec![], 1000, careless_refutation)
}

#[test]
fn a_sample_of_every_shipped_pack_is_proved_again() {
    let sample = |all: &Pack| pack(all.puzzles().iter().step_by(5).cloned().collect());
    assert_eq!(faults(&shipped().iter().map(sample).collect::<Vec<_>>()), [""; 0]);
}

#[test]
fn a_position_that_is_no_puzzle_is_a_fault() {
    assert_fault(claim("2,2,1,8,2/2/4,0,0,0,0/5Q s 1Q 23 0", "1L"), "more than one move wins");
    assert_fault(claim("0,3,1,0,1/5/1,0,0,1,13/7Q s 1 17Q 0", "3R"), "no move wins");
}

#[test]
fn a_wrong_or_unfinished_solution_is_a_fault() {
    let position = sound().position().to_string();
    assert_fault(claim(&position, "1R"), "the proved solution is 3L 3L 1R 1L 3L");
    assert_fault(claim(&position, "3L"), "the proved solution is 3L 3L 1R 1L 3L");
}

#[test]
fn false_themes_ratings_and_refutations_are_faults() {
    let puzzle = sound();
    let forged = |themes, rating, refute: &dyn Fn(&Game) -> Option<Refutation>| {
        Puzzle::new(*puzzle.position(), puzzle.solution().to_vec(), themes, rating, refute)
    };
    let (themes, rating) = (puzzle.themes().collect::<Vec<_>>(), puzzle.rating());
    let honest = |game: &Game| own_refutation(&puzzle, game);
    assert_eq!(forged(themes.clone(), rating, &honest).as_ref(), Some(&puzzle));
    assert_fault(forged(vec![Theme::FullLap], rating, &honest), "themes are [sacrifice");
    assert_fault(forged(themes.clone(), rating + 1, &honest), "rating comes to 1290");
    assert_fault(forged(themes, rating, &careless_refutation), "refutation of");
}

#[test]
fn greed_is_a_fault_outside_a_pack_of_wins_in_one() {
    let greedy = shipped()[0].puzzles()[0].clone();
    assert_eq!(faults(&[pack(vec![greedy.clone()])]), [""; 0]);
    let expected = format!("puzzle {}: the greediest move is the answer", greedy.id());
    assert_eq!(faults(&[pack(vec![greedy, sound()])]), [expected]);
}

#[test]
fn a_copy_a_mirror_image_and_a_later_step_are_faults() {
    let puzzle = sound();
    let (position, solution) = (*puzzle.position(), puzzle.solution());
    let made = |position, solution: Vec<Move>| {
        Puzzle::new(position, solution, vec![], 1000, careless_refutation).unwrap()
    };
    let mirrored = made(position.mirrored(), solution.iter().map(|mv| mv.mirrored()).collect());
    let later = position.play(solution[0]).unwrap().play(solution[1]).unwrap();
    for other in [puzzle.clone(), mirrored, made(later, solution[2..].to_vec())] {
        let faults = faults(&[pack(vec![puzzle.clone()]), pack(vec![other])]);
        let akin = format!("shares a board, or its mirror image, with puzzle {}", puzzle.id());
        assert!(faults.iter().any(|fault| fault.contains(&akin)), "{faults:?}");
    }
}

//! The game, on real files, is killed at random moments.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use oanquan_rules::Rules;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::*;
use crate::content::ladder::RUNGS;
use crate::play::{Agreement, Opponent, PersonId, Seats};
use crate::screens::TableScreen;
use crate::table::BoardAction;

const TEST: &str = "app::tests::killing::a_killed_game_reopens_with_its_last_move_and_all_progress";
/// Set for the process that is to be killed.
const FOLDER: &str = "OANQUAN_TEST_VICTIM";
const WIN: [&str; 5] = ["1R", "2R", "4R", "5L", "4L"];
/// A new game, and its moves.
const STEPS_TO_A_RUNG: usize = WIN.len() + 1;

fn open(folder: &Path) -> (Store<Folder>, Launch) {
    let mut launch =
        Launch { screen: Some(Screen::Game), speed: Some(Speed::Instant), ..Launch::default() };
    (Store::open(Folder(folder.into()), Access::Write, &mut launch), launch)
}

/// How many steps of the whole climb the saved game stands for.
fn steps_in(session: Option<&Session>) -> usize {
    let rung = |it: &Session| RUNGS.iter().position(|&rung| Some(rung) == it.rung_at_stake());
    session
        .and_then(|it| Some(rung(it)? * STEPS_TO_A_RUNG + 1 + it.game().moves().len()))
        .unwrap_or(0)
}

/// Climbs the ladder, and says each step once it is saved.
fn climb(folder: &Path) {
    let (mut store, launch) = open(folder);
    let (first, mut app) = (steps_in(launch.saved.as_ref()), App::new(launch));
    drop(app.update(Input::Resize(WIDE, 1.0)));
    println!("\nstep {first}");
    for step in first..RUNGS.len() * STEPS_TO_A_RUNG {
        let seats = Seats::against(Opponent::Computer(RUNGS[step / STEPS_TO_A_RUNG].level));
        match (step % STEPS_TO_A_RUNG).checked_sub(1).map(|ply| WIN[ply].parse::<Move>().unwrap()) {
            None => app.act(Action::begin_on(Agreement::new(seats, Side::South, Rules::STANDARD))),
            Some(mv) if app.session().computer_to_move().is_some() => {
                app.navigator.game.take_answer(Answer::Move(mv))
            }
            Some(mv) => [BoardAction::Pick(mv.number()), BoardAction::Sow(mv.direction())]
                .into_iter()
                .for_each(|it| app.act(it.into())),
        }
        for effect in app.update(Input::Leave) {
            assert_eq!(store.keep(effect, app.language()), None);
        }
        println!("step {}", step + 1);
        std::io::stdout().flush().unwrap();
    }
}

/// The last step that the victim said before it died.
fn kill_a_climber(folder: &Path, random: &mut Pcg32) -> usize {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args([TEST, "--exact", "--include-ignored", "--nocapture"]).env(FOLDER, folder);
    let mut victim = command.stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map_while(Result::ok);
    let mut steps = lines.filter_map(|line| line.strip_prefix("step ")?.parse::<usize>().ok());
    let said = steps.by_ref().take(random.random_range(1..5)).last().expect("it starts");
    std::thread::sleep(Duration::from_micros(random.random_range(0..8000)));
    victim.kill().unwrap();
    victim.wait().unwrap();
    steps.last().unwrap_or(said)
}

#[test]
#[ignore = "starts 200 processes; `cargo xtask test` runs it"]
fn a_killed_game_reopens_with_its_last_move_and_all_progress() {
    if let Some(folder) = std::env::var_os(FOLDER) {
        return climb(folder.as_ref());
    }
    let (mut random, mut folder) = (Pcg32::seed_from_u64(200), tempfile::tempdir().unwrap());
    let mut caught_midway = 0;
    for _ in 0..200 {
        let said = kill_a_climber(folder.path(), &mut random);
        let (store, launch) = open(folder.path());
        let saved = steps_in(launch.saved.as_ref());
        assert!(launch.notices.is_empty() && (said..=said + 1).contains(&saved), "{said} {saved}");
        let (won, progress) = (saved / STEPS_TO_A_RUNG, launch.profile.progress(PersonId::First));
        assert!(RUNGS[..won].iter().all(|&rung| progress.stars(rung) > 0));
        assert!(
            matches!(store.past_games(Default::default()), Input::PastGames(games) if games.len() >= won)
        );
        caught_midway += usize::from(saved > said || folder.path().join(".draft").exists());
        if won == RUNGS.len() {
            folder = tempfile::tempdir().unwrap();
        }
    }
    assert!(caught_midway > 0, "no kill fell during a save");
}

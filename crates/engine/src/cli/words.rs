//! A judgement in English.

use oanquan_rules::{Move, Pit};

use crate::{Cause, Event, EventKind, Grade, Judgement, Merit, Setup};

/// What there is to say of a bad move or a find.
pub(super) fn remark(judgement: &Judgement) -> Option<String> {
    let Judgement { grade, lost, proved, best, played, .. } = *judgement;
    if judgement.is_find {
        let merit = judgement.merit.map(|merit| format!(": {}", merit_text(merit, played.mv)));
        return Some(format!("well found{}", merit.unwrap_or_default()));
    }
    let about = if proved { "" } else { "about " };
    (grade >= Grade::Inaccuracy).then(|| {
        let (grade, lost, cause) = (grade.name(), points(lost), cause_text(judgement));
        format!("{grade}, {about}{lost} worse than {}: {cause}", best.mv)
    })
}

fn cause_text(judgement: &Judgement) -> String {
    match judgement.cause {
        Some(Cause::Allows { event, setup }) => {
            let harm = event_text(event, judgement.played.mv, &judgement.line);
            match setup {
                Some(Setup::Empties(pit)) => format!("this empties {}, and {harm}", pit_text(pit)),
                Some(Setup::Feeds(pit)) => format!("this feeds {}, and {harm}", pit_text(pit)),
                None => harm,
            }
        }
        Some(Cause::Misses { event }) => {
            format!("instead, {}", event_text(event, judgement.best.mv, &judgement.better_line))
        }
        Some(Cause::EndsTooSoon { event }) => {
            format!("this ends the game too soon, at {}", pit_text(event.pit))
        }
        None => "no one event shows why".into(),
    }
}

fn merit_text(merit: Merit, mv: Move) -> String {
    match merit {
        Merit::Gains { event, line } => event_text(event, mv, &line),
        Merit::Averts { event, instead, line } => {
            format!("otherwise, {}", event_text(event, instead, &line))
        }
    }
}

/// An event, with the moves that lead to it.
fn event_text(event: Event, first: Move, line: &[Move]) -> String {
    let Event { side, points: taken, .. } = event;
    let (pit, taken) = (pit_text(event.pit), points(taken));
    let deed = match event.kind {
        EventKind::TakesQuan => format!("takes the quan from {pit}, for {taken}"),
        EventKind::Captures => format!("takes {pit}, for {taken}"),
        EventKind::EndsGame if event.points == 0 => format!("ends the game from {pit}"),
        EventKind::EndsGame => format!("takes {pit}, for {taken}, and that ends the game"),
        EventKind::Starves => format!("makes {} refill, as {pit} is emptied", side.opponent()),
        EventKind::Gathers => format!("counts {taken} in its row at the end, most in {pit}"),
    };
    let line: String = line.iter().map(|mv| format!(" {mv}")).collect();
    format!("with {first}{line} {side} {deed}")
}

fn pit_text(pit: Pit) -> String {
    match pit.number() {
        Some(number) => format!("{}'s pit {number}", pit.side()),
        None => format!("the {} pit", ["east", "west"][pit.side()]),
    }
}

fn points(points: u16) -> String {
    format!("{points} point{}", if points == 1 { "" } else { "s" })
}

//! The twelve animals along the village path.

use taffy::AlignItems;

use super::common::{Context, Sheet, View, Widget, page};
use super::rung::RungCard;
use super::rung::{stars, vignette};
use crate::content::ladder::{MOST_STARS, RUNGS, Rung};
use crate::play::Opponent;
use crate::ui::theme::{FADED_INK, ROOM, TIGHT};
use crate::ui::{Format, Tone, icons, theme};

const PATH_WIDTH: f32 = 1100.0;
/// Room for the path between two homes.
const LANE: f32 = 46.0;

fn stop(rung: Rung, width: f32, context: Context<'_>) -> Widget {
    let (progress, name) =
        (context.progress, Opponent::Computer(rung.level).label(context.language));
    let is_open = progress.is_open(rung);
    let (tone, mark) = match is_open {
        true if rung == progress.next_rung() => {
            (Tone::Chosen, stars(progress.stars(rung), 15.0, context))
        }
        true => (Tone::Plain, stars(progress.stars(rung), 15.0, context)),
        false => (
            Tone::Locked,
            Widget::icon(icons::LOCK, 16.0, FADED_INK).called(context.say("spoken-locked")),
        ),
    };
    let label = Widget::text(&name, theme::STRONG, tone.ink()).in_lines(2).filling();
    let label = Widget::row(2.0, [label, mark]).aligned(AlignItems::CENTER).padded(TIGHT, 0.0);
    let inner = width - 2.0 * TIGHT;
    let card = Widget::column(2.0, [vignette(rung, inner, is_open), label.width(inner)]);
    card.padded(TIGHT, TIGHT)
        .control(("rung", rung.id()), name, tone, RungCard::open(rung))
        .width(width)
}

pub(crate) struct Ladder;

impl Sheet for Ladder {
    fn view(&self, context: Context<'_>) -> View {
        let room = context.room(PATH_WIDTH) - 2.0 * ROOM;
        let rows: Vec<Widget> = if context.format == Format::Upright {
            let width = (room * 0.6).clamp(172.0, 260.0);
            let zigzag = RUNGS.iter().enumerate().map(|(place, &rung)| {
                let row = Widget::row(0.0, [stop(rung, width, context)]);
                if place % 2 == 0 { row } else { row.reversed() }
            });
            zigzag.collect()
        } else {
            let per_row = if room > 740.0 * context.text_scale().sqrt() { 4 } else { 3 };
            let widest = (room - LANE * (per_row - 1) as f32) / per_row as f32;
            // All three rows are in view where that leaves the pictures large enough.
            let fitting = ((context.size.y - 220.0) / 3.0 - 30.0) * 1.5;
            let width = if fitting > 165.0 { widest.min(fitting) } else { widest };
            let winding = RUNGS.chunks(per_row).enumerate().map(|(place, rungs)| {
                let row =
                    Widget::row(0.0, rungs.iter().map(|&rung| stop(rung, width, context))).spread();
                if place % 2 == 0 { row } else { row.reversed() }
            });
            winding.collect()
        };
        let gap = if context.format == Format::Upright { 30.0 } else { 26.0 };
        let trail = Widget::column(gap, rows).padded(ROOM, ROOM).on_trail();
        let earned: u8 = RUNGS.iter().map(|&rung| context.progress.stars(rung)).sum();
        let all = RUNGS.len() * usize::from(MOST_STARS);
        let title = context
            .language
            .say_with("ladder-title", [("stars", earned.into()), ("all", all.into())]);
        let body = Widget::scrolling("ladder", Widget::column(0.0, [trail]));
        let first_focus = ("rung", context.progress.next_rung().id()).into();
        View { root: page(context, PATH_WIDTH, title, [body]), first_focus }
    }
}

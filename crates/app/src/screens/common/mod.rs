//! What a screen is, and the parts that screens share. Nothing here knows a particular screen.

mod action;
mod buttons;
mod context;
mod count;
mod fields;
mod move_list;
mod panel;
mod paper;
mod plate;
mod reel;
mod ring_action;
mod screen;
mod tools;
pub(super) mod worth;
mod wrong_move;

pub(crate) use action::{Action, Command, Copied};
pub(super) use buttons::CLOSE;
pub(crate) use context::Context;
pub(super) use count::{signed, sum};
pub(super) use fields::fields;
pub(super) use move_list::{copy_buttons, listed_moves, move_chip, move_id, step_buttons};
pub(super) use panel::{Panel, paragraph, with_panel};
pub(crate) use paper::framed;
pub(super) use paper::{
    beside_table, chevron, choice, entry, flourish, grid, heading, note, page, paper, prose,
    stepper, subheading,
};
pub(super) use plate::plate;
pub(super) use reel::Reel;
pub(crate) use ring_action::RingAction;
pub(crate) use screen::{Sheet, TableScreen, View};
pub(super) use screen::{Update, Widget};
pub(super) use tools::{BAR, Tools};
pub(super) use wrong_move::WrongMove;

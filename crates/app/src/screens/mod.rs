//! One module for each screen, with its state, its messages and its view.
//!
//! A [`Sheet`] lies over whatever is beneath it, and a [`TableScreen`] takes the board. To add one,
//! write its module and name it below. Any control can then open it, with [`Action::open`] or
//! [`Action::visit`].

mod common;

pub(crate) mod animals;
pub(crate) mod book;
pub(crate) mod by_hand;
pub(crate) mod confirm;
pub(crate) mod editor;
pub(crate) mod game;
pub(crate) mod game_rules;
pub(crate) mod home;
pub(crate) mod ladder;
pub(crate) mod languages;
pub(crate) mod lesson;
pub(crate) mod lessons;
pub(crate) mod menu;
pub(crate) mod naming;
pub(crate) mod new_game;
pub(crate) mod notice;
pub(crate) mod openings;
pub(crate) mod opponents;
pub(crate) mod past_games;
pub(crate) mod people;
pub(crate) mod person;
pub(crate) mod places;
pub(crate) mod practice;
pub(crate) mod puzzle;
pub(crate) mod puzzles;
pub(crate) mod review;
pub(crate) mod ring;
pub(crate) mod rounds;
pub(crate) mod rules;
pub(crate) mod rung;
pub(crate) mod settings;
pub(crate) mod switch;
pub(crate) mod under_way;

pub(crate) use common::{
    Action, Command, Context, Copied, RingAction, Sheet, TableScreen, View, framed,
};

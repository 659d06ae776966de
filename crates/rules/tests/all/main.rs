//! The rules as their users see them. The tests share one binary, so that they are linked once.

mod notation;
mod properties;
mod steps;
mod switches;
mod turns;
mod vectors;

//! The composer as its users see it. The tests share one binary, so that they are linked once.

mod common;
mod program;
mod sheet;
mod shipped;
mod verify;

//! The rules as their users see them. The tests share one binary, so that they are linked once.

mod diagrams;
mod house;
mod matches;
mod notation;
mod properties;
mod records;
mod ring;
mod ring_properties;
mod ring_records;
mod several;
mod steps;
mod switches;
mod terms;
mod turns;
mod vectors;

//! Drawn on a grid of 24 by 24.

use glam::Vec2;
use oanquan_render::Icon;

/// As it stands on a page that runs from right to left: what points along the page turns round.
pub(super) fn mirrored(icon: Icon) -> Icon {
    match icon {
        _ if icon == CHEVRON.pointing(Vec2::NEG_X) => CHEVRON,
        CHEVRON | POINTER => icon.pointing(Vec2::NEG_X),
        _ => icon,
    }
}

const fn line(path: &'static str) -> Icon {
    Icon::stroked(path, 2.0)
}

pub(crate) const MENU: Icon = line("M4 6.5H20M4 12H20M4 17.5H20");
pub(crate) const UNDO: Icon = line("M8.5 4.5L4 9L8.5 13.5M4.5 9H14.5A5.25 5.25 0 0 1 14.5 19.5H9");
pub(crate) const SKIP: Icon = line("M6 5.5L15 12L6 18.5ZM18.5 5.5V18.5");
pub(crate) const PLAY: Icon = Icon::filled("M7 4.5L19.5 12L7 19.5Z");
/// Round once more.
pub(crate) const AGAIN: Icon =
    line("M19 8.5A8 8 0 1 0 20 13M19.5 3.5V9H14M10.5 9.5L14.5 12.5L10.5 15.5Z");
pub(crate) const STOP: Icon = Icon::filled("M5.5 5.5H18.5V18.5H5.5Z");
pub(crate) const HOME: Icon =
    line("M2 8.5Q4.5 11 7.5 5H16.5Q19.5 11 22 8.5M5.5 10V19.5H18.5V10M10 19.5V13H14V19.5");
pub(crate) const BOOK: Icon =
    line("M12 6.5Q8 4 3 5V18.5Q8 17.5 12 20Q16 17.5 21 18.5V5Q16 4 12 6.5V20");
pub(crate) const GLOBE: Icon =
    Icon::stroked("M3 12A9 9 0 0 1 21 12A9 9 0 0 1 3 12H21M12 3Q4.5 12 12 21Q19.5 12 12 3", 1.7);
pub(crate) const FROM_ABOVE: Icon = Icon::stroked(
    "M7.5 7H16.5A5 5 0 0 1 16.5 17H7.5A5 5 0 0 1 7.5 7V17M16.5 7V17M7.5 12H16.5M12 7V17",
    1.6,
);
pub(crate) const FROM_THE_SIDE: Icon =
    Icon::stroked("M6.5 7H17.5L22 14H2ZM4.5 14V19M19.5 14V19", 1.8);
pub(crate) const CHEVRON: Icon = Icon::stroked("M9 5L16 12L9 19", 2.8);
pub(crate) const CHECK: Icon = Icon::stroked("M5 12.5L10 17.5L19 7", 3.4);
pub(crate) const ARROW: Icon = Icon::stroked("M4.5 12H19M13 5.5L19.5 12L13 18.5", 3.2);
pub(crate) const POINTER: Icon = Icon::filled("M6 4L20 12L6 20L9 12Z");

/// A gauge for each speed, from slow to instant.
pub(crate) const SPEEDS: [Icon; 4] = [
    line("M4.5 18.5A9.5 9.5 0 1 1 19.5 18.5M12 13.5L6.5 13"),
    line("M4.5 18.5A9.5 9.5 0 1 1 19.5 18.5M12 13.5L12 7"),
    line("M4.5 18.5A9.5 9.5 0 1 1 19.5 18.5M12 13.5L17.3 10.5"),
    line("M13.5 2.5L5 13.5H11.5L10.5 21.5L19 10.5H12.5Z"),
];

/// An open hand, palm down.
pub(crate) const HAND: Icon = Icon::filled(
    "M7 13V5.2A1.35 1.35 0 0 1 9.7 5.2V10.5H10.2V3.4A1.35 1.35 0 0 1 12.9 3.4V10.5H13.4V4.4\
     A1.35 1.35 0 0 1 16.1 4.4V11H16.6V7A1.25 1.25 0 0 1 19.1 7V15Q19.1 22 12.8 22Q9 22 7 18.8\
     L3.2 13A1.4 1.4 0 0 1 5.4 11.3Z",
);

pub(crate) const LOTUS: Icon = Icon::filled(
    "M12 3.5Q17.5 10.5 12 18.5Q6.5 10.5 12 3.5Z\
     M4.5 6.5Q7 7 8.4 8.6Q7.6 13.6 10.7 18.3Q4 15.5 4.5 6.5Z\
     M19.5 6.5Q17 7 15.6 8.6Q16.4 13.6 13.3 18.3Q20 15.5 19.5 6.5Z\
     M0.3 12.7Q2.5 12.3 4.4 13Q6 17.7 10.5 19.4Q3.5 20.5 0.3 12.7Z\
     M23.7 12.7Q21.5 12.3 19.6 13Q18 17.7 13.5 19.4Q20.5 20.5 23.7 12.7Z",
);

/// A cloud scroll, for the corner of a sheet.
pub(crate) const SCROLL: Icon = Icon::stroked(
    "M2 21V12Q2 8 5.5 8Q8.5 8 8.5 10.8Q8.5 13 6.5 13Q5 13 5.2 11.5\
     M21 2H12Q8 2 8 5.5Q8 8.5 10.8 8.5Q13 8.5 13 6.5Q13 5 11.5 5.2M2.5 2.5L4.5 4.5",
    1.1,
);

pub(crate) const REDO: Icon =
    line("M15.5 4.5L20 9L15.5 13.5M19.5 9H9.5A5.25 5.25 0 0 0 9.5 19.5H15");
pub(crate) const CLOSE: Icon = Icon::stroked("M6 6L18 18M18 6L6 18", 2.6);
pub(crate) const PLUS: Icon = Icon::stroked("M5 12H19M12 5V19", 2.8);
pub(crate) const MINUS: Icon = Icon::stroked("M5 12H19", 2.8);
pub(crate) const LIST: Icon = line("M9 6.5H20M9 12H20M9 17.5H20M4 6.5H4.5M4 12H4.5M4 17.5H4.5");
pub(crate) const CHART: Icon = line("M3.5 4V20H21M7 15L11 9L15 13L20 6");
pub(crate) const PENCIL: Icon = line("M4 20L5 15L16 4L20 8L9 19ZM13.5 6.5L17.5 10.5");
pub(crate) const FOLDER: Icon = line("M3 19V5.5H9.5L11.5 8H21V19Z");
pub(crate) const COPY: Icon = line("M9 9H20V20.5H9ZM15 5.5V3.5H4V15H5.5");
pub(crate) const PASTE: Icon = line("M8.5 5H5V21H19V5H15.5M8.5 3H15.5V7.5H8.5Z");
pub(crate) const BIN: Icon =
    line("M4 7H20M9.5 7V4H14.5V7M6.5 7L7.5 20H16.5L17.5 7M10.5 11V16M13.5 11V16");
pub(crate) const LOCK: Icon = line("M5.5 11H18.5V20.5H5.5ZM8 11V8A4 4 0 0 1 16 8V11M12 14.5V17");
pub(crate) const PATH: Icon =
    line("M5 20.5H15.5A4 4 0 0 0 15.5 12.5H8.5A3.5 3.5 0 0 1 8.5 5.5H19M16.5 3L19 5.5L16.5 8");
pub(crate) const SPROUT: Icon =
    line("M12 21V11M12 14Q4 14 3.5 7Q11 6.5 12 14M12 11Q12.5 3.5 20.5 3.5Q20.5 11 12 11");
pub(crate) const SUN: Icon = line(
    "M8 12A4 4 0 0 1 16 12A4 4 0 0 1 8 12M12 2.5V4.5M12 19.5V21.5M2.5 12H4.5M19.5 12H21.5\
     M5.3 5.3L6.7 6.7M17.3 17.3L18.7 18.7M5.3 18.7L6.7 17.3M17.3 6.7L18.7 5.3",
);
pub(crate) const RIDDLE: Icon =
    Icon::stroked("M7.5 8.5A4.5 4.5 0 1 1 14 12.5Q12 13.7 12 16M12 20.4V20.5", 2.6);
/// An oil lamp's flame, for a hint.
pub(crate) const LAMP: Icon = line(
    "M12 2.5Q17.5 8.5 15 12A3.7 3.7 0 0 1 9 12Q6.5 8.5 12 2.5ZM4.5 16H19.5Q18 21 12 21Q6 21 4.5 16Z",
);

const STAR_PATH: &str =
    "M12 2.2L14.9 8.6L21.9 9.3L16.6 14L18.1 20.9L12 17.3L5.9 20.9L7.4 14L2.1 9.3L9.1 8.6Z";
pub(crate) const STAR: Icon = Icon::filled(STAR_PATH);
pub(crate) const EMPTY_STAR: Icon = Icon::stroked(STAR_PATH, 1.6);
/// A speech bubble's.
pub(crate) const TAIL: Icon = Icon::filled("M4 4L23 12L4 20Z");
pub(crate) const RING: Icon = line("M3 12A9 9 0 0 1 21 12A9 9 0 0 1 3 12");
pub(crate) const ROUGHLY: Icon =
    Icon::stroked("M4 9.5Q8 5 12 8.5T20 7.5M4 16.5Q8 12 12 15.5T20 14.5", 2.6);

/// A swallow-tailed flag on its pole.
const FLAG_PATH: &str = "M4.6 1.5H22.5L19.3 7.9L22.5 14.3H5.4V23H4.6Z";
pub(crate) const FLAG: Icon = Icon::filled(FLAG_PATH);
pub(crate) const FLAG_OUTLINE: Icon = Icon::stroked(FLAG_PATH, 1.1);
/// The half of it that is nearer the pole.
pub(crate) const HALF_FLAG: Icon = Icon::filled("M4.6 1.5H13V14.3H5.4V23H4.6Z");
pub(crate) const PEOPLE: Icon = line(
    "M5.5 8A3.5 3.5 0 0 1 12.5 8A3.5 3.5 0 0 1 5.5 8M2.5 20Q2.5 14 9 14Q15.5 14 15.5 20\
     M16 5A3.2 3.2 0 0 1 16 11M18 14.6Q21.5 15.8 21.5 20",
);
pub(crate) const SEND: Icon = line("M21 3L3 10.5L10.5 13.5L13.5 21ZM21 3L10.5 13.5");
pub(crate) const SCALES: Icon =
    line("M12 4V20M7.5 20H16.5M5 7H19M5 7L2 14Q5 16.5 8 14ZM19 7L16 14Q19 16.5 22 14Z");
pub(crate) const SWAP: Icon = line("M4 8H19M15 4L19 8L15 12M20 16H5M9 12L5 16L9 20");
pub(crate) const FIST: Icon = Icon::filled(
    "M5.4 11V8.2A1.6 1.6 0 0 1 8.6 8.2V10.5H9.1V7A1.6 1.6 0 0 1 12.3 7V10.5H12.8V7.4\
     A1.6 1.6 0 0 1 16 7.4V11H16.5V8.8A1.45 1.45 0 0 1 19.4 8.8V15Q19.4 21.5 12.6 21.5\
     Q4.2 21.5 4.2 14.5Q4.2 11.6 6.5 11.6H11A1.5 1.5 0 0 1 11 14.6H8V15.2H11A2.1 2.1 0 0 0 11 11Z",
);
/// Two fingers held apart.
pub(crate) const SCISSORS: Icon = Icon::filled(
    "M8 12L5.5 4.2A1.45 1.45 0 0 1 8.3 3.3L10.8 10.5L12.9 2.9A1.45 1.45 0 0 1 15.7 3.6L14 11.5\
     A1.4 1.4 0 0 1 16.6 11.6V13H17A1.25 1.25 0 0 1 19.4 12.6V15.5Q19.4 22 12.8 22Q5.6 22 5.6 15.5Q5.6 12.8 8 12Z",
);

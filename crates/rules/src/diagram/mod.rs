//! Pictures of a position, in text and in SVG.

mod svg;
mod text;

use core::fmt;

use crate::{Direction, Move, Pit, Position, Side};

/// A picture of a position. It prints as text, and [`Self::svg`] draws it.
///
/// ```
/// use oanquan_rules::{Position, Rules};
///
/// let position = Position::start(Rules::STANDARD).play("3R".parse()?)?;
/// let expected = "\
/// North: 0, to move
///          5     4     3     2     1
/// +-----+-----+-----+-----+-----+-----+-----+
/// |     |  6  |  6  |  0  |  6  |  6  |     |
/// | 1Q  +-----+-----+-----+-----+-----+ 1Q  |
/// |     |  6  |  6  |  0  |  0  |  6  |     |
/// +-----+-----+-----+-----+-----+-----+-----+
/// South: 6";
/// assert_eq!(position.diagram().to_string(), expected);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Diagram {
    position: Position,
    /// The side whose row is at the bottom.
    near: Side,
    has_numbers: bool,
    marked: Option<Move>,
}

impl Position {
    /// A picture of the position, with South at the bottom and the mover's pits numbered 1 to 5.
    ///
    /// ```
    /// use oanquan_rules::{Position, Rules};
    ///
    /// let text = Position::start(Rules::STANDARD).diagram().to_string();
    /// assert!(text.ends_with("South: 0, to move"));
    /// ```
    pub const fn diagram(&self) -> Diagram {
        Diagram { position: *self, near: Side::South, has_numbers: true, marked: None }
    }
}

impl Diagram {
    /// Puts this side's row at the bottom.
    ///
    /// ```
    /// use oanquan_rules::{Position, Rules, Side};
    ///
    /// let diagram = Position::start(Rules::STANDARD).diagram().seen_from(Side::North);
    /// assert!(diagram.to_string().ends_with("North: 0"));
    /// ```
    pub const fn seen_from(self, side: Side) -> Self {
        Self { near: side, ..self }
    }

    /// Leaves out the numbers of the mover's pits.
    ///
    /// ```
    /// use oanquan_rules::{Position, Rules};
    ///
    /// let diagram = Position::start(Rules::STANDARD).diagram();
    /// assert_eq!(diagram.to_string().lines().count(), 8);
    /// assert_eq!(diagram.without_numbers().to_string().lines().count(), 7);
    /// ```
    pub const fn without_numbers(self) -> Self {
        Self { has_numbers: false, ..self }
    }

    /// Marks a move of the side to move with an arrow beside its pit. The move is not played.
    ///
    /// ```
    /// use oanquan_rules::{Position, Rules};
    ///
    /// let diagram = Position::start(Rules::STANDARD).diagram().with_arrow("2L".parse()?);
    /// assert!(diagram.to_string().contains("1    <2     3"));
    /// # Ok::<(), oanquan_rules::ParseMoveError>(())
    /// ```
    pub const fn with_arrow(self, mv: Move) -> Self {
        Self { marked: Some(mv), ..self }
    }

    /// The picture as one `<svg>` element, for a file or for a place inside an HTML page.
    ///
    /// It is black on white and has no words, so it suits a printer and any language. Each pit shows
    /// its stones and the number of its dân. Each side's score is in a box at its right hand, and
    /// the mover's box is black. A sold field is grey. The element has no ids and no fixed size: it
    /// is twice as wide as it is high, and fills the width that it is given.
    ///
    /// ```
    /// use oanquan_rules::{Position, Rules};
    ///
    /// let svg = Position::start(Rules::STANDARD).diagram().svg().to_string();
    /// assert!(svg.starts_with("<svg ") && svg.ends_with("</svg>"));
    /// ```
    pub fn svg(self) -> impl fmt::Display {
        fmt::from_fn(move |f| svg::write(f, &self))
    }

    /// None once the game is over.
    fn mover(&self) -> Option<Side> {
        (!self.position.is_over()).then(|| self.position.turn())
    }

    /// A side's pits, from the left of the picture.
    fn row(&self, side: Side) -> [Pit; 5] {
        let mut row = Pit::row(side);
        if side != self.near {
            row.reverse();
        }
        row
    }

    /// The quan pits on the left and on the right of the picture.
    fn ends(&self) -> [Pit; 2] {
        [self.near.opponent(), self.near].map(Pit::quan_pit)
    }

    /// The number that is written beside a pit.
    fn number(&self, pit: Pit) -> Option<u8> {
        pit.number().filter(|_| self.has_numbers && self.mover() == Some(pit.side()))
    }

    /// The way that the arrow beside a pit points, as the reader sees it.
    fn arrow(&self, pit: Pit) -> Option<Direction> {
        let mover = self.mover()?;
        let direction = self.marked.filter(|mv| mv.pit(mover) == pit)?.direction();
        Some(if mover == self.near { direction } else { direction.reversed() })
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::write(f, self)
    }
}

//! Where each board's entry lies.
//!
//! Boards are sorted by what the quan pits hold (a class), then by the dân in each row (a block),
//! then by the ranks of the two rows. A mover's row is never empty.

use std::ops::Range;

use oanquan_rules::Rules;

use super::rank::{MAX_SMALL, rank, rows, rows_below, rows_with};
use super::scope::{Region, dan_in, quan_on_board};
use crate::packed::{QUAN_BIT, REFILLED_ROW, Ring, Row};

const NO_CLASS: u16 = u16::MAX;
const SIZES: usize = MAX_SMALL as usize + 2;

/// The boards with one content of the quan pits.
#[derive(Clone, Copy, Debug)]
struct Class {
    quan_pits: [u8; 2],
    start: u64,
    /// Every board with up to so many dân in the small pits is held.
    max_small: u8,
    /// Beyond that and up to so many, only boards whose mover has just refilled.
    max_refilled: u8,
}

/// The boards of a class with so many dân in each row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Block {
    pub(super) quan_pits: [u8; 2],
    pub(super) row_dan: [u8; 2],
    /// Whether the mover's row is always the refilled one.
    pub(super) is_refilled: bool,
    pub(super) entries: Range<u64>,
}

impl Block {
    pub(super) const fn small(&self) -> u8 {
        self.row_dan[0] + self.row_dan[1]
    }

    pub(super) const fn dan(&self) -> u8 {
        self.small() + dan_in(self.quan_pits)
    }
}

#[derive(Debug)]
pub(super) struct Layout {
    is_symmetric: bool,
    classes: Vec<Class>,
    /// By the bytes of the two quan pits.
    class_numbers: Box<[u16]>,
    /// Within a class: by the dân in the small pits, then by those in the mover's row.
    block_starts: Box<[[u64; SIZES]]>,
    len: u64,
}

impl Layout {
    /// Every board of `whole`, and those of `source` that follow a refill.
    pub(super) fn new(rules: Rules, whole: Region, source: Region) -> Self {
        let mut layout = Self {
            is_symmetric: rules.is_symmetric(),
            classes: Vec::new(),
            class_numbers: vec![NO_CLASS; 1 << 16].into(),
            block_starts: block_starts(),
            len: 0,
        };
        for number in 0..=u16::MAX {
            let quan_pits @ [right, left] = number.to_le_bytes();
            let is_held = right / QUAN_BIT + left / QUAN_BIT == quan_on_board(rules)
                && quan_pits != [0, 0]
                && (right >= left || !layout.is_symmetric);
            let max_refilled = source.max_small(quan_pits, rules);
            if is_held && max_refilled > 0 {
                let max_small = whole.max_small(quan_pits, rules);
                let class = Class { quan_pits, start: layout.len, max_small, max_refilled };
                layout.class_numbers[usize::from(number)] = layout.classes.len() as u16;
                layout.len = layout.refilled_start(&class, max_refilled + 1);
                layout.classes.push(class);
            }
        }
        layout
    }

    pub(super) const fn len(&self) -> u64 {
        self.len
    }

    /// Whether the board has an entry of its own, not that of its mirror image.
    pub(super) fn is_canonical(&self, ring: Ring) -> bool {
        !self.is_symmetric || ring.canonical() == ring
    }

    #[inline]
    pub(super) fn index(&self, ring: Ring) -> Option<u64> {
        let [own, other] = ring.rows().map(Row::dan);
        let small = own + other;
        let class = self.class(ring.quan_pits())?;
        let is_whole = small <= class.max_small;
        if small > class.max_refilled || own == 0 || !is_whole && ring.rows()[0] != REFILLED_ROW {
            return None;
        }
        let [own_row, other_row] = if self.is_symmetric { ring.canonical() } else { ring }.rows();
        Some(if is_whole {
            self.block_start(class, small, own) + rank(other_row) * rows_with(own) + rank(own_row)
        } else {
            self.refilled_start(class, small) + rank(other_row)
        })
    }

    /// Every block, in the order of the entries.
    pub(super) fn blocks(&self) -> impl Iterator<Item = Block> {
        self.classes.iter().flat_map(move |class| {
            let whole = (1..=class.max_small).flat_map(move |small| {
                (1..=small).map(move |own| self.whole_block(class, [own, small - own]))
            });
            let refilled = (class.max_small.max(Rules::REFILL_DAN - 1) + 1..=class.max_refilled)
                .map(|small| Block {
                    quan_pits: class.quan_pits,
                    row_dan: [Rules::REFILL_DAN, small - Rules::REFILL_DAN],
                    is_refilled: true,
                    entries: self.refilled_start(class, small)
                        ..self.refilled_start(class, small + 1),
                });
            whole.chain(refilled)
        })
    }

    /// The block to which the quiet moves of a whole block lead; none if they force a refill.
    pub(super) fn partner(&self, block: &Block) -> Option<Block> {
        let ([right, left], [own, other]) = (block.quan_pits, block.row_dan);
        let class = self.class([left, right]).filter(|_| other > 0)?;
        Some(self.whole_block(class, [other, own]))
    }

    #[inline]
    fn class(&self, [right, left]: [u8; 2]) -> Option<&Class> {
        let pits =
            if self.is_symmetric { [right.max(left), right.min(left)] } else { [right, left] };
        self.classes.get(usize::from(self.class_numbers[usize::from(u16::from_le_bytes(pits))]))
    }

    fn whole_block(&self, class: &Class, row_dan @ [own, other]: [u8; 2]) -> Block {
        let start = self.block_start(class, own + other, own);
        let entries = start..start + rows_with(own) * rows_with(other);
        Block { quan_pits: class.quan_pits, row_dan, is_refilled: false, entries }
    }

    #[inline]
    fn block_start(&self, class: &Class, small: u8, own: u8) -> u64 {
        class.start + self.block_starts[usize::from(small)][usize::from(own)]
    }

    #[inline]
    fn refilled_start(&self, class: &Class, small: u8) -> u64 {
        let fewer = |small: u8| rows_below(small.saturating_sub(Rules::REFILL_DAN));
        self.block_start(class, class.max_small + 1, 1) + fewer(small) - fewer(class.max_small + 1)
    }
}

fn block_starts() -> Box<[[u64; SIZES]]> {
    let mut starts = vec![[0; SIZES]; SIZES];
    let mut next = 0;
    for small in 1..=MAX_SMALL {
        for own in 1..=small {
            starts[usize::from(small)][usize::from(own)] = next;
            next += rows_with(own) * rows_with(small - own);
        }
    }
    starts[SIZES - 1][1] = next;
    starts.into()
}

/// A block's boards, in the order of their entries.
pub(super) fn boards(block: &Block) -> impl Iterator<Item = Ring> + use<> {
    let own_rows = if block.is_refilled { vec![REFILLED_ROW] } else { rows(block.row_dan[0]) };
    let (other_rows, quan_pits) = (rows(block.row_dan[1]), block.quan_pits);
    let (mut own, mut other) = (0, 0);
    std::iter::from_fn(move || {
        let ring = Ring::new([own_rows[own], *other_rows.get(other)?], quan_pits);
        own += 1;
        if own == own_rows.len() {
            (own, other) = (0, other + 1);
        }
        Some(ring)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_board_is_found_at_its_own_entry() {
        let (whole, source) = (Region { dan: 6, sparse: 2 }, Region { dan: 9, sparse: 6 });
        for rules in ["standard", "folk", "english", "folk,direction=cw,dan=3"] {
            let layout = Layout::new(rules.parse().unwrap(), whole, source);
            let mut next = 0;
            for block in layout.blocks() {
                assert_eq!(block.entries.start, next);
                for ring in boards(&block) {
                    assert_eq!(layout.index(ring) == Some(next), layout.is_canonical(ring));
                    next += 1;
                }
            }
            assert_eq!(next, layout.len());
        }
    }
}

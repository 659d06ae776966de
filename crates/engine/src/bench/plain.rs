//! A plain loop to compare `perft` with: the standard rules on twelve bytes, one stone at a time.
//!
//! It takes nothing from the rules crate, so it also checks that crate's count.

use crate::perft::Perft;

const QUAN_WORTH: i16 = 10;

#[derive(Clone, Copy)]
struct Plain {
    dan: [u8; 12],
    quan: [bool; 2],
    /// Each side's pile less its debt, which is all that a refill depends on.
    net_dan: [i16; 2],
    quan_points: [i16; 2],
    mover: usize,
    is_over: bool,
}

pub(super) fn perft(depth: u8) -> Perft {
    let start = Plain {
        dan: [5, 5, 5, 5, 5, 0, 5, 5, 5, 5, 5, 0],
        quan: [true; 2],
        net_dan: [0; 2],
        quan_points: [0; 2],
        mover: 0,
        is_over: false,
    };
    let mut total = Perft::default();
    start.count(depth, &mut total);
    total
}

impl Plain {
    fn count(&self, depth: u8, total: &mut Perft) {
        if self.is_over {
            return;
        }
        for pit in self.mover * 6..self.mover * 6 + 5 {
            if self.dan[pit] == 0 {
                continue;
            }
            for step in [1, 11] {
                let next = self.after(pit, step);
                if depth > 1 {
                    next.count(depth - 1, total);
                } else {
                    total.leaves += 1;
                    total.sum += i64::from(next.net_dan[0] + next.quan_points[0]);
                }
            }
        }
    }

    fn holds_quan(&self, pit: usize) -> bool {
        pit == 5 && self.quan[0] || pit == 11 && self.quan[1]
    }

    fn is_empty(&self, pit: usize) -> bool {
        self.dan[pit] == 0 && !self.holds_quan(pit)
    }

    fn after(mut self, mut pit: usize, step: usize) -> Self {
        let next = |pit: usize| if pit + step < 12 { pit + step } else { pit + step - 12 };
        let is_quan_pit = |pit| pit == 5 || pit == 11;
        while !is_quan_pit(pit) && self.dan[pit] > 0 {
            for _ in 0..std::mem::take(&mut self.dan[pit]) {
                pit = next(pit);
                self.dan[pit] += 1;
            }
            pit = next(pit);
        }
        while self.is_empty(pit) && !self.is_empty(next(pit)) {
            pit = next(pit);
            if self.holds_quan(pit) {
                self.quan[pit / 6] = false;
                self.quan_points[self.mover] += QUAN_WORTH;
            } else if is_quan_pit(pit) && self.dan[pit] < 5 {
                break;
            }
            self.net_dan[self.mover] += i16::from(std::mem::take(&mut self.dan[pit]));
            pit = next(pit);
        }
        self.mover = 1 - self.mover;
        self.is_over = self.quan == [false; 2];
        let row = &mut self.dan[self.mover * 6..self.mover * 6 + 5];
        if !self.is_over && *row == [0; 5] {
            self.is_over = self.net_dan[0] + self.net_dan[1] < 5 || self.net_dan[self.mover] < -45;
            if !self.is_over {
                row.fill(1);
                self.net_dan[self.mover] -= 5;
            }
        }
        self
    }
}

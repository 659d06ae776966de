//! Numbers the rows that hold a given number of dân.

use crate::packed::Row;

/// The most dân in the small pits of a table's board.
pub(crate) const MAX_SMALL: u8 = 31;
const SIZE: usize = MAX_SMALL as usize + 2;

/// `FEWER[k][n]`: the ways to put fewer than `n` dân in `k + 1` pits.
static FEWER: [[u32; SIZE]; 5] = {
    let mut table = [[0; SIZE]; 5];
    let mut n = 1;
    while n < SIZE {
        table[0][n] = n as u32;
        let mut k = 1;
        while k < 5 {
            table[k][n] = table[k][n - 1] + table[k - 1][n];
            k += 1;
        }
        n += 1;
    }
    table
};

/// How many rows hold exactly so many dân.
#[inline]
pub(super) fn rows_with(dan: u8) -> u64 {
    FEWER[3][usize::from(dan) + 1].into()
}

/// How many rows hold fewer dân.
#[inline]
pub(super) fn rows_below(dan: u8) -> u64 {
    FEWER[4][usize::from(dan)].into()
}

/// A row's place among those with as many dân.
#[inline]
pub(super) fn rank(row: Row) -> u64 {
    let sums = row.running_sums();
    (0..4).map(|k| u64::from(FEWER[k][usize::from(sums[k])])).sum()
}

/// The rows with so many dân, in the order of their ranks.
pub(super) fn rows(dan: u8) -> Vec<Row> {
    let mut rows = Vec::new();
    for four in 0..=dan {
        for three in 0..=four {
            for two in 0..=three {
                rows.extend((0..=two).map(|one| {
                    let pits = [one, two - one, three - two, four - three, dan - four, 0, 0, 0];
                    Row(u64::from_le_bytes(pits))
                }));
            }
        }
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_number_the_rows_without_gaps() {
        for dan in [0, 1, 7, MAX_SMALL] {
            let rows = rows(dan);
            assert!(rows.iter().all(|row| row.dan() == dan));
            assert!(rows.into_iter().map(rank).eq(0..rows_with(dan)));
            assert_eq!(rows_below(dan + 1) - rows_below(dan), rows_with(dan));
        }
    }
}

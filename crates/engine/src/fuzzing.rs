//! The readers that are not public, for `cargo fuzz` and for the seeded test below. None may panic.

use std::borrow::Cow;

use oanquan_rules::Game;

use crate::protocol::follow_without_searching;
use crate::{Engine, Pack, Table};

/// Corrects the checksum, which would otherwise stop almost every input.
fn with_checksum(bytes: &[u8]) -> Vec<u8> {
    let body = &bytes[..bytes.len().saturating_sub(size_of::<u32>())];
    [body, &crc32fast::hash(body).to_le_bytes()].concat()
}

/// Reads a table and looks into it. Says whether it was accepted.
pub fn table(bytes: &[u8]) -> bool {
    let Ok(table) = Table::from_bytes(Cow::Owned(with_checksum(bytes))) else { return false };
    let (mut game, mut engine) = (Game::new(table.rules()), Engine::new());
    engine.add_table(table);
    while let Some(mv) =
        game.legal_moves().nth(game.moves().len() % 2).or(game.legal_moves().next())
    {
        engine.probe(game.position());
        game.play(mv).ok();
    }
    true
}

/// Says whether the proof holds.
pub fn proof(bytes: &[u8]) -> bool {
    crate::proof::verify(&with_checksum(bytes)).is_ok()
}

/// Says whether the pack was accepted. One that is must survive being written and read.
pub fn pack(bytes: &[u8]) -> bool {
    let read = Pack::from_bytes(&with_checksum(bytes));
    read.inspect(|pack| assert_eq!(Pack::from_bytes(&pack.to_bytes()).as_ref(), Ok(pack))).is_ok()
}

/// Says whether every line of the protocol was accepted.
pub fn protocol(bytes: &[u8]) -> bool {
    follow_without_searching(&String::from_utf8_lossy(bytes))
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg32;

    use super::*;

    fn survives_damage(read: fn(&[u8]) -> bool, sample: &[u8]) {
        assert!(read(sample), "the sample is sound");
        let (mut random, mut refused) = (Pcg32::seed_from_u64(1940), 0);
        for _ in 0..1500 {
            let mut bytes = sample.to_vec();
            // Most of the structure is at the start.
            let place = random.random_range(0..bytes.len()).min(random.random_range(0..200));
            match random.random_range(0..4) {
                0 => bytes[place] = random.random(),
                1 => bytes[place] ^= 1 << random.random_range(0..8),
                2 => {
                    drop(bytes.splice(place..place, [253, 255, 255, 255, 255, 255, 255, 255, 127]))
                }
                _ => bytes.truncate(place),
            }
            refused += usize::from(!read(&bytes));
        }
        assert!(refused > 500, "{refused}");
    }

    #[test]
    fn no_damaged_table_proof_pack_or_line_makes_a_panic() {
        survives_damage(table, include_bytes!("../tests/fixtures/english.4.v1.oaqt"));
        survives_damage(proof, include_bytes!("../tests/fixtures/bac-bo.v1.oaqp"));
        survives_damage(pack, include_bytes!("../tests/fixtures/standard.v1.oaqz"));
        let lines = "rules folk,quan=5\nposition 5,5,5,5,5/0Q/5,5,5,5,5/0Q s 0 0 0 moves 3R 1R\n\
            show\nlegal\nsteps 1R\nscore\nprobe\nlevel crane\nseed 7\nthreads 2\ngo nodes 9\nperft 3";
        survives_damage(protocol, lines.as_bytes());
        let lines = "rules players=3\nposition 5,5,5,5,5/0Q/5,5,5,5,5/0Q/5,5,5,5,5/0Q 2 0 0 0 3,-1,-2 \
            moves 4R 1L\nshow\nlegal\nsteps 2L\nscore";
        survives_damage(protocol, lines.as_bytes());
    }
}

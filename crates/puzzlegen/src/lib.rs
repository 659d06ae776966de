#![doc = include_str!("../README.md")]
#![deny(missing_docs)]

mod boards;
mod candidate;
mod captures;
mod compose;
mod depth;
mod judge;
mod narrowing;
mod order;
mod plain;
mod rating;
mod refute;
mod select;
mod shard;
mod solution;
mod sources;
mod themes;
mod verify;

pub use compose::{Progress, TooFew, compose};
pub use narrowing::Narrowing;
pub use order::{CountError, Order, OrderError};
pub use shard::{Part, Shard, ShardError};
pub use verify::{Fault, verify};

/// Stamped on packs and shards. It rises whenever a release composes other packs for an order.
pub const GENERATOR_VERSION: u32 = 1;

//! The worker that the computer thinks in. It runs the same module as the page.

use bincode::config::standard;
use oanquan_engine::{Cancel, Engine};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::play::Request;

const MOST_BYTES: usize = 1 << 24;

pub(super) fn encode(message: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(message, standard()).unwrap_or_default()
}

pub(super) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    let decoded = bincode::serde::decode_from_slice(bytes, standard().with_limit::<MOST_BYTES>());
    decoded.ok().map(|(message, _)| message)
}

/// The reply to a request. Nothing can cancel it: the page ends the worker instead.
#[wasm_bindgen]
pub fn think(request: &[u8]) -> Option<Vec<u8>> {
    let reply = decode::<Request>(request)?.answer(&mut Engine::new(), &Cancel::default())?;
    Some(encode(&reply))
}

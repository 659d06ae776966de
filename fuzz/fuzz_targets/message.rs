//! A friend's message, from its bytes, with its length and its checksum put right.
#![no_main]

use oanquan::{App, Effect, Input, Key, Launch, Session};

libfuzzer_sys::fuzz_target!(|content: &[u8]| {
    let mut bytes = ((content.len() + 6) as u16).to_be_bytes().to_vec();
    bytes.extend(content);
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    let message =
        Input::Opened(format!("oaq1{}", data_encoding::BASE32_DNSSEC.encode(&bytes)).into());
    let mut app = App::new(Launch::default());
    // The second time, it is about a game that is known here.
    for input in [Input::Resize([800, 600], 1.0), message.clone(), Input::Key(Key::Enter), message]
    {
        for effect in app.update(input) {
            if let Effect::SaveGame(record) = effect {
                Session::from_record(record.parse().expect("it is read back")).unwrap();
            }
        }
    }
});

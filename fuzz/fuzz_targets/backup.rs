//! A backup is loaded twice, and its games are listed.
#![no_main]

use oanquan::{App, Effect, Input, Launch, Profile, Screen};

fn send(app: &mut App, games: &mut Vec<Vec<u8>>, input: Input) {
    for effect in app.update(input) {
        match effect {
            Effect::ListGames => send(app, games, Input::PastGames(games.clone())),
            Effect::AddGames(records) => games.extend(records.into_iter().map(String::into_bytes)),
            Effect::SaveProfile(text) => {
                drop(Profile::from_bytes(text.as_bytes()).expect("it is read back"))
            }
            _ => {}
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut launch = Launch::default();
    launch.screen = Some(Screen::Games);
    let (mut app, mut games) = (App::new(launch), Vec::new());
    let opened = Input::Opened(bytes.into());
    for input in [Input::Resize([800, 600], 1.0), opened.clone(), opened, Input::Back, Input::Back]
    {
        send(&mut app, &mut games, input);
    }
});

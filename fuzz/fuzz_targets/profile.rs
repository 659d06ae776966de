#![no_main]

use oanquan::{App, Day, Input, Key, Launch, Profile, Screen};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(profile) = Profile::from_bytes(bytes) else { return };
    let mut launch = Launch::default();
    // Each of these reads other fields.
    let screens = [Screen::Puzzles, Screen::Home, Screen::Editor, Screen::NewGame];
    (launch.profile, launch.screen) = (profile, Some(screens[bytes.len() % screens.len()]));
    launch.today = Day::new(2027, 1, 1);
    let mut app = App::new(launch);
    let keys = [Key::Next, Key::Enter, Key::Character('h')].map(Input::Key);
    for input in [Input::Resize([800, 600], 1.0), Input::Opened(bytes.into())]
        .into_iter()
        .chain([Input::Back])
        .chain(keys)
    {
        drop(app.update(input));
    }
});

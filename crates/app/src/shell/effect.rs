use crate::play::{Referee, Request, RingReferee, Save};
use crate::player::{KeptPack, Preferences};
use crate::sound::Sound;

/// Something that the [`App`](crate::App) asks its shell to do. Do them in order.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Effect {
    /// Answer this away from the main thread, as an [`Input::Thought`](crate::Input::Thought).
    Think(Request),
    /// The last request needs no answer any more.
    StopThinking,
    /// Keep this record as the current game for two.
    SaveGame(String),
    /// Add this record to the past games. An unfinished one is better kept apart, for
    /// [`Launch::waiting`](crate::Launch::waiting), until a record with its `GameId` tag is saved again.
    ArchiveGame(String),
    /// Keep this as the profile.
    SaveProfile(String),
    /// Play this sound, over any others.
    Play(Sound),
    /// Stop every sound.
    Hush,
    /// Send the past games, as an [`Input::PastGames`](crate::Input::PastGames).
    ListGames,
    /// Put this text on the clipboard.
    Copy(String),
    /// Send the clipboard's text, as an [`Input::Opened`](crate::Input::Opened).
    Paste,
    /// Let the player choose a file, and send it as an [`Input::Opened`](crate::Input::Opened).
    ChooseFile,
    /// Let the player keep this text as a file.
    Export {
        /// A name to suggest.
        name: &'static str,
        /// The file's content.
        text: String,
    },
    /// Let the player send this text to someone, or else put it on the clipboard.
    Share(String),
    /// Store these records from a backup, the oldest first, as [`Effect::ArchiveGame`] would each. Then
    /// send an [`Input::UnderWay`](crate::Input::UnderWay).
    AddGames(Vec<String>),
    /// Keep this record in place of the past game that it is a copy of. It has been deleted, and then
    /// has a `Deleted` tag, or brought back.
    RefileGame(String),
    /// Make the window fill the screen, or bring it back.
    ToggleFullScreen,
    /// Store this pack, for [`Launch::packs`](crate::Launch::packs). Then send an
    /// [`Input::Packs`](crate::Input::Packs).
    KeepPack(KeptPack),
    /// Stop storing this pack. Then send an [`Input::Packs`](crate::Input::Packs).
    RemovePack(KeptPack),
    /// Keep this record of a game for three or four, in place of any with its `GameId` tag. Until it is
    /// finished or has a `PutAway` tag, it is for [`Launch::ring_games`](crate::Launch::ring_games), and
    /// after that it is a past game.
    SaveRingGame(String),
}

/// Records what a game has earned, and returns all that must now be stored.
pub(crate) fn take_saves(
    referee: &mut Referee,
    ring: &mut RingReferee,
    preferences: &mut Preferences,
) -> Vec<Effect> {
    let latest = ring.keep_pace(referee.revision());
    referee.keep_pace(latest);
    for (person, achievement) in referee.take_earned() {
        preferences.record(person, achievement);
    }
    let saves = referee.take_saves();
    if !saves.is_empty()
        && let Some(post) = referee.session().post().filter(|_| referee.session().is_finished())
    {
        preferences.close(post.game);
    }
    // The profile is first, so that a run that is killed between the two never has a win without its star.
    let profile = preferences.take_unsaved().map(|it| Effect::SaveProfile(it.to_string()));
    let games = saves.into_iter().map(|save| match save {
        Save::Current(record) => Effect::SaveGame(record),
        Save::Past(record) => Effect::ArchiveGame(record),
    });
    profile
        .into_iter()
        .chain(games)
        .chain(ring.take_saves().into_iter().map(Effect::SaveRingGame))
        .collect()
}

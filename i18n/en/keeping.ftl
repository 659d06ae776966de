## Why a saved game cannot be read. Each follows a colon.

error-no-game = it holds no game
error-cut-short = its end is missing
notice-not-copied = This game could not be copied: { $cause }.
notice-not-a-pack = That is not a puzzle pack. A pack’s name ends in “.oaqz”.

## The backup: the file that “Save progress to a file” writes, in Settings.

backup-about = That file holds everyone’s progress, settings and games. Loading it only adds, so nothing here is lost.
backup-browser = A browser may forget your games, above all after a week away. To be safe, save your progress to a file in Settings, and add the game to your home screen.
backup-added = Games added: { $count }.
backup-no-room = Games that could not be stored on this device: { $count }. They are still in the file, so keep it.
backup-nothing-new = That file holds no progress and no game that is new here, so nothing was added.
backup-not-one = That is not a file of progress. Choose the one that this game saved, such as “oanquan-backup.json”.
backup-too-large = That is too much for one file of progress. The limit is 32 MiB, and 50,000 games.
backup-not-saved = The file could not be saved: { $cause }.

## Before the first hint or undo in a game for stars.

help-costs = That counts as help, so a win in this game will earn only one star.
help-anyway = Yes, help me

## Under the word “Hint” on a puzzle’s button, on one very short line.

hint-costs-star = costs this puzzle’s star
hint-costs-level = lowers your level
hint-costs-try = counts as a slip

## Going back. $name describes a past game.

lesson-previous = Previous step
rules-earlier = Your earlier rules
past-delete = Delete: { $name }
past-bring-back = Bring back: { $name }
past-deleted = Deleted games
past-deleted-about = A deleted game stays here for at least 30 days, and you can bring it back.

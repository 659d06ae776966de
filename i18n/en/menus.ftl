language-name = English
title = Ô Ăn Quan

back = Back
done = Done
ok = OK
home = Home
menu = Menu
new-game = New game
how-to-play = How to play
settings = Settings
rules = Rules
ladder = Ladder
lessons = Lessons
past-games = Past games
close = Close
quoted = “{ $words }”

home-tagline = The Vietnamese game of sowing stones
home-continue = Continue
home-learn = New here? Lesson 1
home-climb = Play now

menu-resume = Back to the game
menu-restart = Start again
menu-terms = { $opponent } · { $rules }

settings-language = Language
settings-speed = Speed
settings-board = Board
settings-place = Place
settings-time = Time of day
settings-sound = Sound
settings-volume = Volume
settings-quality = Picture quality
settings-counts = Show how many dân a pit has
settings-preview = Before a move, show where it ends
settings-reduced-motion = No flying stones or moving view
settings-text-size = Text size
settings-high-contrast = Stronger board colours
settings-left-handed = Tall screen: my row on the left
settings-face-north = Turn words to face the far player
settings-previous = { $setting }: previous
settings-next = { $setting }: next
value-speed-slow = Slow
value-speed-normal = Normal
value-speed-fast = Fast
value-speed-instant = Instant
value-board-wood = Wood
value-board-sand = Sand
value-board-brick = Brick
value-place-opponent = Each opponent’s home
places-more = Win on the ladder to reach more places.
value-time-morning = Morning
value-time-afternoon = Afternoon
value-time-evening = Evening
value-on = On
value-off = Off
value-percent = { $percent }%
value-quality-auto = Automatic
value-quality-low = Low
value-quality-medium = Medium
value-quality-high = High

animals = Tò he toy animals
animals-about = Tò he are little toys made of coloured rice dough. They are sold at village festivals.

new-game-opponent = Opponent
new-game-fair = The computer never cheats: it sees only what you see.
new-game-first = Who begins
new-game-start = Play

opponent-easy = Easy
opponent-medium = Medium
opponent-hard = Hard
opponent-master = Master
opponent-human = Two players

preset-standard = Standard
preset-folk = Folk
preset-quan-non = Quan non
preset-english = As in English books
preset-bac-bo = Bắc Bộ 1940
preset-own = Your own

about-standard = This game’s own rules. A game is short: it ends as soon as both quan, the big stones, are captured.
about-folk = The longer game that many people grew up with. It goes on until both quan pits, the big pits at the ends, are empty.
about-quan-non = The folk game, with one more rule. A big stone with fewer than 5 small ones in its pit is “quan non”, too young to be captured.
about-english = The game as English books and websites describe it. At the end, each player also gets the stones in the big pit on their right.
about-bac-bo = The game as it was written down in Bắc Bộ, the north of Vietnam, in 1940–41. The big pits start with heaps of small stones, and everyone sows to their right.
about-own = Your own mix of rules: the way it is played in your village.

language-note = An AI wrote the translations, so they may have mistakes. Corrections are welcome.

notice-title = Please note
notice-not-saved = Your game could not be saved: { $cause }. You can play on, but it may be gone next time.
notice-set-aside = { $file } could not be read: { $cause }. It has been kept as { $copy }.
notice-left-alone = { $file } could not be used: { $cause }. It is left as it is, and nothing will be saved to it.
notice-no-record = No game was found there. Copy or choose a list of moves, such as “3R 1R 2L”, or a board written as text.
notice-bad-record = That could not be read as a game: { $cause }.
notice-not-read = That could not be read: { $cause }.
notice-no-clipboard = Copying and pasting did not work.
notice-no-chooser = The game cannot show your files on this device. Drag the file onto this window, or copy its text and paste it.

copy-link = Copy a link
progress-export = Save progress to a file
progress-import = Load progress from a file
notice-imported = That progress has been added to yours.
notice-progress-file = Your progress and games are in this folder, which you can copy: { $cause }
notice-restored = The game is using a spare copy that it saved earlier.
notice-bad-link = Part of that link is missing, or it leads to a puzzle that this version of the game does not have.
notice-no-webgl = This browser cannot draw the game, which needs WebGL2. Update the browser, turn on “hardware acceleration” in its settings, or try another one.

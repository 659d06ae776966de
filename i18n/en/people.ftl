## The people who share a device. A $name is a person's, in any language.

people = Players
people-about = Each person has their own stars, lessons, puzzles and settings. Choose a name to play as that person.
people-playing = Playing now
people-stars = Stars: { $count }
people-add = Add a person
people-own-name = Type your own name
people-name = Name
people-name-taken = Someone here already has that name. Choose another one.
people-edit = Change: { $name }
people-rename = Change the name
people-face = Choose a face
people-remove = Remove this person
people-remove-about = Nothing is erased. You can bring them back from the list of players.
people-removed = Removed
people-bring-back = Bring this person back
people-full = There is room for twelve people. Remove someone first.
notice-added = A new player has been added: { $name }.

## Games that have been started and not finished.

under-way = Games under way
under-way-count = Games under way: { $count }
under-way-about = You can have several games going at once. Each one waits here, just as you left it.
under-way-move = Move { $number }
under-way-yours = Your turn
under-way-theirs = To move: { $name }
put-away = Put away
put-away-named = Put away: { $name }
put-away-about = This game will move to Past games. You can still continue it from there.

naming-field = Name
naming-empty = Type a name first.
naming-too-long = The name cannot be any longer.
naming-not-shown = The game cannot show one of these letters, but it stays in the name.
naming-keyboards = Other letters
naming-capitals = Capital letter
naming-space = Space
naming-erase = Erase a letter

## What a browser or a clipboard can fail at.

copy-by-hand = This could not be copied for you. Here it is, to copy yourself:
error-browser-blocks = this browser has not allowed the game to store anything
error-browser-full = the room that this browser gives the game is full
crash-message = Something went wrong, and the game has stopped. What was saved is still there.
crash-reload = Open the game again

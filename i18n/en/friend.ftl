## A game with a friend far away. Each move travels as a message: a link or a code, in any chat program.
## A $name is the friend's, or `player-friend`.

friend = A friend far away
player-friend = Your friend
friend-about = You send each other your moves in any chat, as a link or a short code.
friend-send = Send
friend-paste = Paste a message
friend-replay = See the last turn
friend-invite = Your friend begins. Send them this game, then paste their answer here.
friend-send-move = Send your move to your friend. Then open their answer, or paste it here.
friend-send-offer = Send this to ask your friend to end the game here and count the points.
friend-send-end = Send this, so that your friend sees how it ended.
friend-sent = Your message is ready. Share it or paste it in a chat with your friend.
friend-awaited = It is your friend’s turn. Open their message, or paste it here.
friend-offers = { $name } asks to end the game here and count the points. Do you agree?

letter-invitation = { $name } invites you to play.
letter-play-as = Play as { $name }
letter-other-game = This message is from another game, which is not being played on this device. It was sent by: { $name }. If that game is yours, you can go on with it here.
letter-moved-for-you = This message has a move of yours that was not made on this device. It was sent by: { $name }. Accept it only if you made that move somewhere else.
letter-accept = That was my move
letter-repeated = You have already opened this message. Nothing has changed.
letter-old = This message is old: the game has moved on since. Nothing has changed.
letter-own = This is your own message. Send it to your friend, and open their answer here.
letter-closed = This message is from a game that is over, or was put away. You can find it in Past games.
letter-conflicting = The moves or rules in this message do not match the game here. Nothing has changed. Ask your friend to send their move again.
letter-cut-short = The end of this message is missing. Nothing has changed. Copy all of it, or ask your friend to send it again.
letter-altered = This message was changed on its way, so it cannot be read. Nothing has changed. Ask your friend to send it again.
letter-newer = This message comes from a newer version of the game. Update the game to open it.
letter-by-hand = The message could not be copied. Type this code into a chat with your friend:

online-lobby = The Tea Room
online-subtitle = Online

## The way in

online-name = Your nickname
online-name-hint = What friends call you
online-password = The room's password
online-password-hint = Optional
online-host = Host
online-host-note = Open a room on this computer, and send friends its link. A room that you have locked stays locked.
online-host-button = Open my room
online-join = Join
online-join-note = Paste the link that you were sent, or type the address.
online-join-here = Give a nickname, and come in.
online-join-button = Join the room
online-address-hint = 192.168.1.5
online-address = The room's link or address
online-short-address = The address is incomplete. A whole one looks like 192.168.1.5.
online-connecting = Connecting…
online-connected = Connected
online-reconnecting = Reconnecting…
online-give-out = Friends join at { $address }
online-welcome = You are invited
online-nearby = Rooms on this network
online-room-of = { $name }'s room
online-come-in = Come in
online-long-silence = The room does not answer. It may have closed, or you may be offline. Teahouse keeps trying.
online-hang-up = Disconnect
online-stop-hosting = Close the room
online-hang-up-text = Leave the room? A seat in a running game is kept for five minutes.
online-stop-hosting-text = Close the room? Everybody in it is told. Its games go on when it opens again.

## Help

online-help = Playing online
online-help-host = One person opens a room, and presses Invite friends for its link and QR code. If friends cannot connect, let Teahouse through the firewall.
online-help-join = Open the link in a browser, scan the code with a phone, or paste the link here. Rooms on your own network are listed by themselves.
online-help-tables = Tables
online-help-tables-text = Open a table or sit down at one, read its rules, and say that you are ready. A free seat can go to a friend or to the computer. The first racer starts a race. Anybody may watch, unless the table is locked. Your games are kept in Records.
online-help-chat = Enter sends a line, and the face beside the field has quick phrases. F2 opens the chat beside any game, and Esc gives the keys back to the game. Press a name to hide that person's lines.
online-help-owner = The host can lock the room, close it with notice, and remove or ban anybody by pressing their name.
online-help-drops = If the connection drops
online-help-drops-text = Teahouse reconnects by itself and you get your seat back. After a restart, the first screen offers the way back.

## Chat and people

online-chat = Chat
online-chat-key = Chat (F2)
online-room = Everybody
online-this-table = This table
online-say-hint = Say something
online-send = Send
online-joined = { $name } came in
online-left = { $name } left
online-people = Who is here
online-head-count = { $count } here
online-me = { $name } (you)
online-idle = In the lobby
online-away = Not connected
online-mute = Hide their lines
online-unmute = Show their lines
online-person = A guest
online-between-games = Between games
online-left-table = Has left the table
online-sending = Sending…
online-not-sent-yet = Not sent yet
online-unsent = { $why } This line was not sent: { $line }
online-you-left = You have left the room.
online-crowded = These are some of { $people } people and { $tables } tables.
online-search = Search by name or table number
online-quick = Quick phrases
online-quick-hello = Hello!
online-quick-good-luck = Good luck!
online-quick-nice-move = Nice move!
online-quick-oops = Oops!
online-quick-one-moment = One moment.
online-quick-hurry-up = Tea's going cold.
online-quick-well-played = Well played.
online-quick-again = Another one?
online-quick-thanks = Thanks!
online-quick-goodbye = I have to go.

## Tables

online-all = All
online-new-table = New table
online-open-table = Open the table
online-open-a-table = Open a table
online-open-a-table-note = Pick a game and wait for friends
online-table-number = Table { $number }
online-first-to = First to { $count }
online-free-seat = Free
online-waiting = Waiting
online-playing = Playing
online-watching = Watching
online-finished = Finished
online-watchers = { $count } watching
online-sit = Join
online-watch = Watch
online-leave = Leave
online-leave-text = Leaving now gives up the game.
online-rematch = Rematch ({ $votes }/{ $count })
online-wait-for-others = Wait for new players
online-unknown-game = A new game
online-needs-newer = Needs a newer Teahouse
online-at-the-table = At this table
online-place = Seat { $number }
online-take-place = Sit here
online-ready = Ready
online-not-ready = Not yet
online-is-ready = Ready
online-is-not-ready = Not ready
online-rules = Rules at this table
online-score = Games won at this table
online-wants-more = Wants a rematch
online-sat-down = { $name } has sat down at your table.
online-asks-rematch = { $name } asks for a rematch.
online-seat-computer = Seat the computer
online-dismiss-computer = Send the computer away
online-level-1 = 1 · Beginner
online-level-2 = 2 · Casual
online-level-3 = 3 · Club
online-level-4 = 4 · Expert
online-level-5 = 5 · Master
online-lock-table = Lock the table
online-lock-table-note = Only those whom you invite can sit down or watch.

## Refusals

online-no-address = Paste the room's link, or type its address.
online-bad-address = “{ $part }” cannot be part of an address.
online-bad-port = “{ $part }” is not a port. A port is from 1 to 65535.
online-unreachable-from-page = No Teahouse room answers at that address, or its host has not allowed this page. A page on HTTPS can only join a room on HTTPS.
online-unreachable = No Teahouse room answers at that address.
online-port-taken = Port { $port } is in use. Is a room already open on this computer?
online-already-hosting = Another copy of Teahouse already has your room open.
online-cannot-host = The room could not be opened: { $cause }
online-other-version = That room runs another version of Teahouse.
online-wrong-password = The room is locked. Give its password, or ask for a new link.
online-name-empty = Type a nickname first.
online-name-long = A nickname has at most { $limit } characters.
online-name-taken = Somebody here already has that nickname, or one that looks like it.
online-room-full = The room is full: it holds { $limit } people.
online-many-connections = At most { $limit } connections may come from one address.
online-replaced = You have joined this room from another window.
online-too-slow = The connection is too slow.
online-too-fast = Not so fast: at most { $limit } in { $seconds } seconds.
online-line-empty = There is nothing to send.
online-line-long = A line has at most { $limit } characters.
online-many-tables = No more tables can be opened: the limit is { $limit }.
online-no-table = That table has closed.
online-no-seat = That table has no free seat.
online-many-watchers = A table has room for { $limit } watchers.
online-still-playing = Finish your game first.
online-few-players = A game needs two players.
online-not-started = The game has not started.
online-game-over = The game is over.
online-not-your-turn = It is not your turn.
online-already-offered = You can offer one draw a move.
online-many-moves = A race allows { $limit } moves.
online-bad-link = The link is cut short or damaged. Copy all of it.
online-table-locked = That table is locked. Ask its players for an invitation.
online-place-taken = That seat has just been taken.
online-not-all-ready = Not everybody is ready.
online-many-computers = The computer is busy: it plays in at most { $limit } seats in a room.
online-no-take-back = That move can no longer be taken back.
online-no-person = That person has left.
online-older-guest = Their Teahouse is too old for that.
online-older-room = This room's Teahouse is too old for that.
online-removed = The host has removed you from the room.
online-you-are-banned = The host has banned you from this room.
online-room-closed = The host has closed the room.
online-refused = The server refused that.

## Invitations

online-invite = Invite friends
online-link-to-room = This link leads into the room. A friend needs only a browser and a nickname.
online-link-to-table = This link leads straight to this table. A friend needs only a browser and a nickname.
online-link-without-site = A friend needs Teahouse to follow this link, because its web version is not installed here.
online-link-is-local = This address works only on this computer.
online-copy-link = Copy the link
online-link-copied = The link is on the clipboard.
online-other-addresses = Not working? Try another address
online-invite-one = Invite
online-invite-again = Invite again
online-invite-to-table = Invite to my table
online-go-to-table = Go to the table
online-invitation = An invitation
online-invites-you = { $name } invites you to a table.
online-not-now = Not now

## For the host

online-your-room = Your room
online-open-note = Anybody who can reach the room may come in. A lock lets in only those who are here now, those with a new link, and those who know the password.
online-locked-note = The room is locked. Its invitation links open it, and do not show the password.
online-lock-hint = A password, if you want one
online-lock = Lock the room
online-unlock = Unlock the room
online-remove = Remove from the room
online-ban = Remove and ban
online-how-to-ban = To remove or ban somebody, press their name.
online-banned = These people are banned:
online-unban = Lift the ban
online-close-soon = Close in a minute
online-close-now = Close now
online-closing = The room closes in { $time }.
online-closes-in = Closes in { $time }

online-lobby = The Tea Room
online-subtitle = Online

## The way in

online-name = Your nickname
online-name-hint = What friends call you
online-password = The room's password
online-password-hint = Optional
online-host = Host
online-host-note = Open a room on this computer, and give its address to friends on the same network.
online-host-button = Open my room
online-join = Join
online-join-note = Type the address that the host gave you.
online-join-here = This page belongs to a room. Give a nickname, and come in.
online-join-button = Join the room
online-address-hint = 192.168.1.5
online-address = The host's address
online-short-address = The address is incomplete. A whole one looks like 192.168.1.5.
online-connecting = Connecting…
online-connected = Connected
online-reconnecting = Reconnecting…
online-give-out = Friends join at { $address }
online-copy-address = Copy the address
online-address-copied = The address is on the clipboard.
online-hang-up = Disconnect
online-stop-hosting = Close the room
online-hang-up-text = Leave the room? A seat in a running game is kept for five minutes.
online-stop-hosting-text = Close your room? Everybody in it will be disconnected. Its games go on when you open it again.

## Help

online-help = Playing online
online-help-host = One person opens a room. The lobby then shows the address to give out. If friends cannot connect, let Teahouse through the firewall.
online-help-join = The others type that address, a nickname, and the password if the room has one.
online-help-tables = Tables
online-help-tables-text = Open a table and wait, or sit down at one. A game starts when its seats are full; the first racer can start a race sooner. Anybody may watch. There are no hints and no undo online, and your games are kept in Records.
online-help-chat = Enter sends a line. F2 opens the chat beside any game, and Esc gives the keys back to the game. The speaker beside a name hides that person's lines.
online-help-drops = If the connection drops
online-help-drops-text = Teahouse reconnects by itself and you get your seat back. After a restart, join with the same address and nickname.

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

## Refusals

online-no-address = Type the host's address.
online-bad-address = “{ $part }” cannot be part of an address.
online-bad-port = “{ $part }” is not a port. A port is from 1 to 65535.
online-unreachable-from-page = No Teahouse room answers at that address, or its host has not allowed this page. A page on HTTPS can only join a room on HTTPS.
online-unreachable = No Teahouse room answers at that address.
online-port-taken = Port { $port } is in use. Is a room already open on this computer?
online-already-hosting = Another copy of Teahouse already has your room open.
online-cannot-host = The room could not be opened: { $cause }
online-other-version = That room runs another version of Teahouse.
online-wrong-password = The password is wrong or missing.
online-name-empty = Type a nickname first.
online-name-long = A nickname has at most { $limit } characters.
online-name-taken = Somebody here already has that nickname.
online-room-full = The room is full: it holds { $limit } people.
online-many-connections = At most { $limit } connections may come from one address.
online-replaced = You have joined this room from another window.
online-too-slow = The connection is too slow.
online-too-fast = Not so fast: at most { $limit } in { $seconds } seconds.
online-line-empty = There is nothing to send.
online-line-long = A line has at most { $limit } characters.
online-many-tables = No more tables can be opened: the limit is { $limit }.
online-no-table = That table has closed.
online-no-seat = That game has already started.
online-many-watchers = A table has room for { $limit } watchers.
online-still-playing = Finish your game first.
online-few-players = A game needs two players.
online-not-started = The game has not started.
online-game-over = The game is over.
online-not-your-turn = It is not your turn.
online-already-offered = You can offer one draw a move.
online-many-moves = A race allows { $limit } moves.
online-refused = The server refused that.

siguo-title = Four-player Junqi
siguo-subtitle = 四国军棋
siguo-blurb = Lay out a secret army, and guess at theirs.
siguo-games-won = Games won

## Help

siguo-help-goal = The goal
siguo-help-goal-text = Each army has 25 pieces, laid out in secret. Take an enemy's flag, or leave it with no move, and it is out. With four players, the seat opposite is your ally, and you win when both enemies are out.
siguo-help-layout = Laying out
siguo-help-layout-text = Choose two pieces to swap them, and press Ready. The flag stands in a headquarters, mines in the last two rows, and no bomb in the front row.
siguo-help-moving = Moving
siguo-help-moving-text = A piece goes one step along any line. On a railway, the striped line, it goes any distance and follows the curves, and an engineer also turns corners. A piece in a round camp cannot be attacked. Mines, the flag and any piece in a headquarters never move.
siguo-help-fights = Fights
siguo-help-fights-text = The higher number wins, and equal numbers both fall: Commander 9, General 8, Major general 7, Brigadier 6, Colonel 5, Major 4, Captain 3, Lieutenant 2, Engineer 1. A bomb falls with whatever it meets. A mine stops all but an engineer or a bomb. You learn only who fell. When a commander falls, its flag is shown.
siguo-help-turns = Skips and draws
siguo-help-turns-text = You may skip a turn, and running out of time counts as a skip. The fifth puts you out. You may resign on your own turn after the first 20 moves. The 71st move in a row without a fight is a draw, and so is an agreement.
siguo-help-guessing = Guessing
siguo-help-guessing-text = With nothing picked up, tap a hidden piece or rest the mouse on it to see what it can still be. You can put a label on it there, which only you see.
siguo-help-keys = Mouse, fingers and keys
siguo-help-keys-text = Click a piece and then its target, or drag it. On a small screen, tap or pinch to zoom, and drag to look round. With keys: the arrows move a cursor, Enter or Space acts · Backspace puts down · { $hint } hint · Esc pause · Tab go to the buttons

## A new game

siguo-new = New game
siguo-table = Four-player Junqi
siguo-four-hidden = All hidden
siguo-four-hidden-note = Four players in two teams. Each sees only their own pieces.
siguo-allies-open = Allies open
siguo-allies-open-note = Four players in two teams. Each also sees their ally's pieces.
siguo-four-open = All open
siguo-four-open-note = Four players in two teams. Everybody sees every piece.
siguo-hidden = Two, hidden
siguo-hidden-note = Two players on the small board. Each sees only their own pieces.
siguo-open = Two, open
siguo-open-note = Two players on the small board. Both see every piece.
siguo-duel = Duel
siguo-duel-note = Two players on the cross board. Each sees only their own pieces.
siguo-person = Person
siguo-timer-note = Running out of time skips the turn. The fifth skip puts a player out.
siguo-open-replay = QQ replay
siguo-says-game = { $name }: { $about }
siguo-says-allies = Seats 1 and 3 play against seats 2 and 4.
siguo-says-timer = A move that takes over { $seconds } seconds is skipped. The fifth skip puts you out.
siguo-says-laying-out = You have three minutes to lay out your army.

## Seats

siguo-south = South
siguo-east = East
siguo-north = North
siguo-west = West
siguo-s = S
siguo-e = E
siguo-n = N
siguo-w = W
siguo-and = { $first } and { $second }
siguo-ally = Ally
siguo-enemy = Enemy
siguo-armies = Losses
siguo-skips-used = Skips
siguo-skips-left = { $count ->
    [one] One more skip puts this seat out.
   *[other] { $count } more skips put this seat out.
}
siguo-lost = Pieces lost: { $count }
siguo-unknown = ?
siguo-times = { $name } ×{ $count }
siguo-flag-shown = No commander; flag on { $point }
siguo-is-laying-out = Laying out…
siguo-is-ready = Ready
siguo-wants-draw = Agrees to a draw
siguo-out = Out
siguo-is-out = Out: { $cause }
siguo-seat-is-out = { $seat } is out: { $cause }
siguo-out-flag = flag lost
siguo-out-no-move = no move left
siguo-out-skips = five skips
siguo-out-resigned = resigned
siguo-out-left = gave up

## Laying out

siguo-lay-out = Lay out
siguo-waiting = Waiting
siguo-swap-two = Choose two pieces to swap them.
siguo-others-lay-out = The game begins when everybody is ready.
siguo-mirror = Mirror
siguo-random = Random
siguo-ready = Ready
siguo-no-outside = Pieces can be swapped only inside your own territory.
siguo-no-swap = Not there: { $rule }.
siguo-rule-flag = the flag must stand in a headquarters
siguo-rule-mine = mines must stand in the last two rows
siguo-rule-bomb = a bomb cannot stand in the front row
siguo-rule-camp = the camps start empty
siguo-library = Layouts
siguo-library-full = There is room for { $count } layouts. Remove one first.
siguo-layout-balanced = Balanced
siguo-layout-balanced-note = Strong flanks, mines round the flag
siguo-layout-spearhead = Spearhead
siguo-layout-spearhead-note = The two strongest go down one side
siguo-layout-ambush = Ambush
siguo-layout-ambush-note = Small pieces first, bombs behind
siguo-layout-fortress = Fortress
siguo-layout-fortress-note = The strongest pieces stay at home
siguo-layout-decoy = Decoy
siguo-layout-decoy-note = Mines guard the wrong headquarters
siguo-layout-two-wings = Two wings
siguo-layout-two-wings-note = A major general opens each flank
siguo-layout-name = A name for this layout
siguo-use = Use
siguo-save = Save
siguo-replace = Replace
siguo-remove = Remove
siguo-import = Open .jql
siguo-export = Save as .jql
siguo-layout-opened = The layout is on the board.
siguo-layout-not-now = This is a layout. Open it while you lay out a game of Four-player Junqi.

## In play

siguo-hand-over = Pass the screen to { $name }
siguo-hand-over-note = The others should look away now.
siguo-show-mine = Show my pieces
siguo-tap-to-zoom = Tap the board to zoom in.
siguo-zoom-in = Zoom in
siguo-zoom-out = Show the whole board
siguo-quiet = Moves without a fight: { $count } of { $limit }
siguo-draw-near = { $count ->
    [one] A draw unless the next move is a fight.
   *[other] A draw unless there is a fight within { $count } moves.
}
siguo-must-skip = None of your pieces can move just now. Skip the turn.
siguo-you-are-out = You are out. The others play on.
siguo-fast-forward = Skip to the end
siguo-skip = Skip
siguo-last-skip = This is your fifth skip, which puts you out. Skip anyway?
siguo-leave = Give up
siguo-leave-text = By the rules you resign only on your own turn, after the first 20 moves. Give up anyway? It puts you out.
siguo-draw-text = Does everybody at this screen agree to a draw?
siguo-draw-offered = { $seat } offers a draw.
siguo-draw-waiting = You agree to a draw. Waiting for the others.
siguo-assisted-note = Assisted: played with hints, or on from a replay.
siguo-no-out = You are out of this game.
siguo-no-ally = Your ally's piece is there.
siguo-no-headquarters = A piece in a headquarters never moves again.
siguo-no-resigning = { $count ->
    [one] You can resign after one more move.
   *[other] You can resign after { $count } more moves.
}

## Guesses

siguo-can-be = This piece can be
siguo-mark-it = Label it. Press again to take the label off.
siguo-guess-commander = Cmdr?
siguo-guess-general = Gen?
siguo-guess-major-general = MGen?
siguo-guess-brigadier = Brig?
siguo-guess-colonel = Col?
siguo-guess-major = Maj?
siguo-guess-captain = Capt?
siguo-guess-lieutenant = Lt?
siguo-guess-engineer = Eng?
siguo-guess-mine = Mine?
siguo-guess-bomb = Bomb?
siguo-guess-flag = Flag?
siguo-guess-big = Big?
siguo-guess-small = Small?

## Moves, replays and records

siguo-skips = Skips
siguo-leaves = Gives up
siguo-takes = wins
siguo-trades = both fall
siguo-falls = falls
siguo-falls-to = falls to { $kind }
siguo-goes-out = { $seat } out
siguo-comments = Comments
siguo-seen-by = Seen by
siguo-see-all = All
siguo-play-on = Play on as { $seat }
siguo-game = Game
siguo-records-note = Games with hints, and those played on from a replay, are counted apart. Games for several people at one screen are only listed.

## QQ's files. Each cause ends a sentence that names the file.

siguo-not-at-table = Leave the table before you open a replay.
siguo-file-not-replay = it does not begin as a QQ replay does
siguo-file-mac = it is a file that macOS keeps beside the real replay
siguo-file-short = it is cut short, with { $found } of { $needed } bytes
siguo-file-seats = its seats make no game of two or four
siguo-file-layout = the layout of { $seat } is wrong: { $cause }
siguo-file-length = a QQ layout has 50 bytes, and this has { $found }
siguo-file-place = in row { $row }, column { $column }, { $cause }
siguo-file-code = there is something that is not part of a QQ layout
siguo-file-too-many = it has too many pieces of one kind ({ $kind })
siguo-file-record = in record { $number }, { $cause }
siguo-record-illegal = the rules do not allow “{ $action }”
siguo-record-fight = the fight at { $action } does not match the layouts
siguo-record-skip = { $seat } skips out of turn
siguo-record-out = { $seat } is called out, but is not
siguo-record-off-board = a move leaves the board
siguo-record-result = the result does not match the game
siguo-record-unknown = there is an unknown event

## The lesson

siguo-lesson-fight = You see your own pieces, and only the backs of the enemy's. Attack with your major general: the higher rank wins.
siguo-lesson-fight-done = It won, so that piece was weaker. You never learn more than who fell.
siguo-lesson-probe = Small pieces are for asking questions. Send your lieutenant against this one.
siguo-lesson-probe-done = Your lieutenant fell, at little cost. Tap the winner to see what it can still be, and to label it.
siguo-lesson-bomb = Suppose that this piece has taken your major general. Run your bomb up the railway.
siguo-lesson-bomb-done = A bomb falls with whatever it meets, so save your two for big pieces.
siguo-lesson-mine = A piece in the back rows that never moves may be a mine. Only an engineer can dig one up, and only it turns corners on the railway.
siguo-lesson-mine-done = The mine is gone. Any other rank would have fallen, and left the mine standing.
siguo-lesson-flag = The flag is in one of the two headquarters. Any piece that moves can take it.
siguo-lesson-flag-done = You have the flag. Choose with care: a piece that enters the wrong headquarters never moves again.
siguo-lesson-cross = With four players, the seat opposite is your ally. The railway curves round to your neighbours: follow it, and attack.
siguo-lesson-cross-done = Any piece can follow a curve. Your side wins when both enemies are out.

tetris-title = Tetris
tetris-subtitle = 俄罗斯方块
tetris-blurb = Stack, spin and clear lines at your own pace.

## How to play

tetris-help-goal = The goal
tetris-help-goal-text = Steer the falling pieces to fill whole rows. A full row vanishes, and the game ends if the stack reaches the top. Keep the stack flat and leave no holes.
tetris-help-keys = Keys
tetris-help-keys-text = { $left } { $right } move · { $soft } soft drop · { $hard } hard drop · { $clockwise } turn clockwise · { $anticlockwise } turn anticlockwise · { $half } half turn, if it is on · { $hold } hold · { $restart } restart · { $pause } pause. Change any of them, or a gamepad's buttons, in the settings.
tetris-help-touch = Finger or mouse
tetris-help-touch-text = On a phone, use the buttons under your thumbs: hold one to repeat it. You can also drag to move the piece or lower it. Tap the left or right of the field to turn it that way. Flick down to drop it, and swipe up to hold it. In Practice, start on the piece itself.
tetris-help-aids = What helps you
tetris-help-aids-text = The outline shows where the piece will land, and Next shows the five that follow. Hold keeps a piece for later, once a turn. A piece that has landed can still be moved for half a second.
tetris-help-score = Scoring
tetris-help-score-text = Four rows at once score far more than four single rows. So does a T-spin: turning a T into a slot that it could not drop into. Two of those in a row are back-to-back, and clearing with piece after piece is a combo.
tetris-help-versus = Versus
tetris-help-versus-text = Clearing two or more rows sends grey rows to the other field. The red meter shows rows on their way to you; your own clears cancel them first. The last one standing takes the round.
tetris-help-practice = Practice
tetris-help-practice-text = Draw on the field, undo with Backspace, and set the queue. Ctrl+V pastes a fumen, or a link that holds one, and Ctrl+C copies the field as one. The bulb suggests a placement, and the star looks for a perfect clear.
tetris-help-finesse = Finesse
tetris-help-finesse-text = Every placement has a shortest key sequence. Using more keys is a finesse fault, and the shorter way shows beside the field.

## Modes

tetris-new = New game
tetris-marathon = Marathon
tetris-marathon-note = The pieces fall faster every ten lines. Play for the score.
tetris-endless-marathon = Endless marathon
tetris-sprint = Sprint
tetris-sprint-note = Clear 40 lines as fast as you can, against the pace of your best run.
tetris-ultra = Ultra
tetris-ultra-note = Score as much as you can in two minutes.
tetris-dig = Dig
tetris-dig-note = Clear the grey rows, each with one hole, as fast as you can.
tetris-dig-rows = Dig { $count }
tetris-classic = Classic
tetris-classic-note = The plain game: one way to turn, and no hold, previews, ghost or hard drop.
tetris-practice = Practice
tetris-practice-note = No clock and no score. Undo, draw on the field, choose the pieces, paste a fumen, or ask for advice.
tetris-versus = Versus
tetris-versus-note = Two fields with the same pieces. Your clears send rows to the other side.
tetris-with-half-turns = Pieces can turn by 180°.
tetris-without-half-turns = There are no turns by 180°.
tetris-table-kicks = Wall kicks: { $name }.
tetris-start-level = Start level
tetris-length = Length
tetris-150-lines = 150 lines
tetris-endless = Endless
tetris-rows = Rows
tetris-first-to = Rounds to win
tetris-two-players-note = Left: A D move, S and Space drop, W Q turn, Shift holds. Right: the arrows, Enter drops, full stop turns back, slash holds; or a gamepad.
tetris-two-players-small = Two players need a keyboard and a larger window.
tetris-table = Tetris versus

## Beside the field

tetris-hold = Hold
tetris-next = Next
tetris-score = Score
tetris-level = Level
tetris-lines = Lines
tetris-line-count = { $count ->
    [one] { $count } line
   *[other] { $count } lines
}
tetris-pieces = Pieces
tetris-pieces-per-second = Pieces / second
tetris-pps = Pcs / s
tetris-keys-per-piece = Keys / piece
tetris-finesse-faults = Finesse faults
tetris-attack = Attack
tetris-to-level = { $count ->
    [one] { $count } line to level { $level }
   *[other] { $count } lines to level { $level }
}
tetris-lines-left = { $count ->
    [one] { $count } line to go
   *[other] { $count } lines to go
}
tetris-rows-left = { $count ->
    [one] { $count } row to dig
   *[other] { $count } rows to dig
}
tetris-time-left = { $time } left
tetris-ahead = { $seconds } s ahead of best
tetris-behind = { $seconds } s behind best
tetris-first-best = Your first best
tetris-round-score = Round { $round } · { $score }
tetris-total = Total
tetris-round = Round { $round } · first to { $goal }
tetris-round-won = Round won
tetris-topped-out = Topped out
tetris-practise-here = Practise from here

## Call-outs

tetris-single = Single
tetris-double = Double
tetris-triple = Triple
tetris-quad = Four lines
tetris-spin = T-spin { $rows }
tetris-mini-spin = Mini T-spin { $rows }
tetris-back-to-back = Back-to-back
tetris-perfect = Perfect clear
tetris-combo = Combo × { $count }
tetris-fewer-keys = With fewer keys
tetris-tap-left = Tap left
tetris-tap-right = Tap right
tetris-das-left = Hold left
tetris-das-right = Hold right

## Controls

tetris-move = Move
tetris-rotate = Rotate
tetris-left = Move left
tetris-right = Move right
tetris-soft-drop = Soft drop
tetris-hard-drop = Hard drop
tetris-clockwise = Turn clockwise
tetris-anticlockwise = Turn anticlockwise
tetris-half = Half turn
tetris-settings = Tetris controls
tetris-controls-short = Controls
tetris-das = Repeat delay (DAS)
tetris-arr = Repeat rate (ARR)
tetris-instant = Instant
tetris-guard = Hard-drop guard
tetris-guard-note = Ignores a hard drop this soon after a piece locks by itself.
tetris-kicks = Kicks
tetris-half-turns = Half turns
tetris-next-game-note = Kicks and half turns apply from the next game.
tetris-patterns = Patterns on the pieces
tetris-finesse-tips = Finesse tips
tetris-thumbs = Thumb buttons
tetris-on-phones = On phones
tetris-always = Always
tetris-never = Never
tetris-mirror = Swap left and right thumbs
tetris-try = Try it here
tetris-stop-trying = Stop (Esc)
tetris-try-note = Try these settings with your own keys. You can move the sliders as you play.
tetris-keys = Change keys
tetris-controls = Keys and buttons
tetris-keys-alone = One player
tetris-keys-left = Two players: left
tetris-keys-right = Two players: right
tetris-keys-note = Keys go by their place on the keyboard, and are named as on a US one.

## Practice

tetris-gravity = Gravity
tetris-eraser = Eraser
tetris-grey = Grey
tetris-tools-above = Tools: the arrow at the right
tetris-practice-tip = Pick a colour and draw on the field, or paste a fumen.
tetris-undo-to-go-on = Undo to go on
tetris-copy-fumen = Copy as a fumen
tetris-paste-fumen = Paste a fumen
tetris-previous-page = Previous page
tetris-next-page = Next page
tetris-position = Queue or fumen
tetris-position-note = Type the pieces that you want next, or paste a fumen or a link that holds one.
tetris-position-hint = TIOSZJL, or v115@…
tetris-load = Load
tetris-clear-field = Clear the field
tetris-not-a-piece = “{ $found }” is not a piece. The pieces are I, O, T, S, Z, J and L.
tetris-queue-long = A queue has at most { $most } pieces.
tetris-fumen-copied = The fumen is on the clipboard.
tetris-fumen-none = There is no fumen in that text. One starts with v115@.
tetris-fumen-long = A fumen has at most { $bytes } characters and { $pages } pages.
tetris-fumen-version = That fumen is version { $version }, and only 110 and 115 are read.
tetris-fumen-several = That text holds several fumens. Give one.
tetris-fumen-character = “{ $found }” cannot be part of a fumen.
tetris-fumen-cut = That fumen is cut off in page { $page }.
tetris-fumen-page = Page { $page } of that fumen is damaged.
tetris-fumen-high = The stack is higher than the 23 rows of a fumen.
tetris-suggest = Suggest a placement
tetris-find-perfect = Find a perfect clear
tetris-coach-thinking = Thinking…
tetris-coach-here = The computer would play the faint piece.
tetris-coach-perfect = { $count ->
    [one] A perfect clear in { $count } piece. The brightest goes first.
   *[other] A perfect clear in { $count } pieces. The brightest goes first.
}
tetris-coach-no-perfect = The known pieces give no perfect clear.
tetris-coach-gave-up = No perfect clear was found in ten seconds.
tetris-coach-hold = Hold first. { $advice }

## Results and records

tetris-game-over = Game over
tetris-finished = Finished
tetris-time-up = Time is up
tetris-match-over = Match over
tetris-resigned = { $name } resigned.
tetris-was-late = { $name } was away or lagging for ten seconds, and forfeits.
tetris-unfinished = Not finished
tetris-quads = Four lines
tetris-spins = T-spins
tetris-best-combo = Best combo
tetris-lines-over-time = Lines over time
tetris-score-over-time = Score over time
tetris-best-score = Best score
tetris-best-in = Best, { $mode }
tetris-no-scores = Your ten best games of each mode show here.
tetris-matches = Versus: { $won } won, { $lost } lost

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
tetris-help-drills = Drills and review
tetris-help-drills-text = Drills teach finesse, T-spins, openers, perfect clears and digging, and Show me plays the answer. After a solo game, Review shows your costliest placements beside the computer’s.
tetris-help-finesse = Finesse
tetris-help-finesse-text = Every placement has a shortest key sequence. Using more keys is a finesse fault. With More figures on, the shorter way shows beside the field.

## Modes

tetris-new = New game
tetris-marathon = Marathon
tetris-marathon-note = The pieces fall faster every ten lines. Play for the score.
tetris-endless-marathon = Endless marathon
tetris-sprint = Sprint
tetris-sprint-note = Clear the lines as fast as you can, against the pace of your best run.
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
tetris-sprint-lines = Sprint { $count }
tetris-survival = Survival
tetris-survival-note = Grey rows rise from the floor, ever faster. Last as long as you can.
tetris-relaxed = Relaxed
tetris-relaxed-note = Pieces wait for you, and a tall stack just sinks. Finish whenever you like.
tetris-drills = Drills
tetris-drills-note = Set positions with a goal. Show me plays the answer.
tetris-custom = Custom
tetris-custom-note = Each set of rules has records of its own.
tetris-marathon-brief = Faster and faster
tetris-sprint-brief = Race the clock
tetris-ultra-brief = Two minutes
tetris-dig-brief = Clear grey rows
tetris-survival-brief = The floor rises
tetris-relaxed-brief = No hurry, no end
tetris-classic-brief = No hold, no ghost
tetris-drills-brief = Learn the skills
tetris-versus-brief = Against a rival
tetris-practice-brief = Undo and draw
tetris-custom-brief = Your own rules
tetris-not-played = Not played yet
tetris-no-score = No score
tetris-won-lost = { $won } won, { $lost } lost
tetris-drills-passed = { $count } of { $all }
tetris-pace = Pace
tetris-pace-easy = Easy
tetris-pace-normal = Normal
tetris-pace-hard = Hard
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
tetris-apm = APM
tetris-sent = Sent
tetris-danger = Danger
tetris-danger-line = Danger: ↑ { $count }
tetris-pace-line = { $apm } APM · { $pace }/s
tetris-first-to-count = First to { $goal }
tetris-finish = Finish
tetris-more-figures = More figures
tetris-fewer-figures = Fewer figures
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
tetris-round = Round { $round }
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
tetris-instant = Instant soft drop
tetris-guard = Hard-drop guard
tetris-das-cut = DAS cut
tetris-soft-drop-speed = Soft drop, × gravity
tetris-handling-note = All in milliseconds. At ARR 0 a piece goes straight to the wall. The DAS cut pauses a held direction after a turn or a new piece, except online. The guard ignores a hard drop just after a piece locks by itself.
tetris-expert-figures = Pace and finesse figures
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
tetris-lifetime = All your games
tetris-perfect-clears = Perfect
tetris-last-games = Last { $count } games
tetris-your-best = Your best

## Drills: finesse

tetris-drills-finesse = Finesse
drill-finesse-walls = To the walls
drill-finesse-walls-tip = Hold a direction to reach the wall, and tap back once for the next column.
drill-finesse-o = The O in every column
drill-finesse-o-tip = No column is more than two presses away.
drill-finesse-i-flat = The I, lying flat
drill-finesse-i-flat-tip = Tap for the places near the middle, and hold for those near a wall.
drill-finesse-i-upright = The I, upright
drill-finesse-i-upright-tip = Turn towards the side you want: the turn itself carries the I a column.
drill-finesse-t = The T, four ways up
drill-finesse-t-tip = Use both turn keys: one turn back beats three turns forward.
drill-finesse-j-l = J and L
drill-finesse-j-l-tip = Turning before or after you reach the wall can make a column of difference.
drill-finesse-s-z = S and Z
drill-finesse-s-z-tip = Either turn stands them up, a column apart. Choose the nearer one.
drill-finesse-mixed = Two full bags
drill-finesse-mixed-tip = Work out the keys before you touch the piece.

## Drills: T-spins

tetris-drills-spin = T-spins
drill-spin-double = T-spin double
drill-spin-double-tip = Turn the T to point right, soft-drop it into the gap, and turn it again.
drill-spin-double-right = From the other side
drill-spin-double-right-tip = The overhang is on the right, so both turns are anticlockwise.
drill-spin-single = T-spin single
drill-spin-single-tip = The same turn with one row full still sends two rows.
drill-spin-overhang = Build the overhang
drill-spin-overhang-tip = Lay the S so that it covers one corner of the slot.
drill-spin-slot = Build the slot
drill-spin-slot-tip = Hold the T, and leave it a gap three wide between the J and the Z.
drill-spin-twice = Back-to-back
drill-spin-twice-tip = When the first two rows clear, the overhang comes down over the second slot.
drill-spin-triple = T-spin triple
drill-spin-triple-tip = Slide the flat T under the roof, then turn clockwise: it kicks down into the slot.
drill-spin-triple-roof = A roof for the triple
drill-spin-triple-roof-tip = Stand the L against the wall with its hook over the slot.
drill-spin-super = Super T-spin double
drill-spin-super-tip = Enter as for a triple, fill the row with the O, and spin again.

## Drills: openers

tetris-drills-opener = Openers
drill-opener-nine = Nine-wide stack
drill-opener-nine-tip = Fill nine columns with no holes, and keep the last one for the I.
drill-opener-six-three = Six and three
drill-opener-six-three-tip = With the well in the seventh column, most pieces need fewer keys.
drill-opener-tki = TKI
drill-opener-tki-tip = An early I lies flat in the middle, and the first bag ends in a T-spin double.
drill-opener-tki-mirror = TKI, mirrored
drill-opener-tki-mirror-tip = When the Z comes before the S, build it the other way round.
drill-opener-perfect = Perfect-clear opener
drill-opener-perfect-tip = Build a block on each side from the first bag, and fill the middle from the second.
drill-opener-grace = Grace system
drill-opener-grace-tip = Hold the T, and make a block six wide and four high from the rest of the bag.
drill-opener-dt = DT cannon
drill-opener-dt-tip = Two bags build a T-spin double with a triple under it.

## Drills: perfect clears

tetris-drills-perfect = Perfect clears
drill-perfect-pair = Two of a kind
drill-perfect-pair-tip = Two Js make a rectangle if one is upside down.
drill-perfect-twist = An S with a twist
drill-perfect-twist-tip = It cannot drop in flat. Lower it upright, and turn it at the bottom.
drill-perfect-two-rows = Two rows from nothing
drill-perfect-two-rows-tip = The J and the L make a tray for the I.
drill-perfect-opener = Finish the opener
drill-perfect-opener-tip = Three of these four pieces fill the gap. Start at the bottom.
drill-perfect-box = Four by four
drill-perfect-box-tip = A row that clears early changes the shape of what is left.
drill-perfect-six = Six pieces
drill-perfect-six-tip = Do not split the gap in two, and use hold to change the order.

## Drills: digging

tetris-drills-dig = Digging
drill-dig-holes = Two holes
drill-dig-holes-tip = Clear the top row without covering the hole in the next.
drill-dig-tuck = Tuck under
drill-dig-tuck-tip = Soft-drop the L, then slide it under the overhang.
drill-dig-cover = Uncover the well
drill-dig-cover-tip = Clear the two rows that block the well, and keep the I in hold.
drill-dig-five = Five rows
drill-dig-five-tip = Look for the hole in the next row before you place each piece.
drill-dig-wells = Two wells
drill-dig-wells-tip = Whatever you stack over the second well, you must clear again.
drill-dig-eight = Eight rows
drill-dig-eight-tip = Put spare pieces over the holes that you will reach last.

## Drills: goals

tetris-goal-finesse = Put each piece on its faint twin with the fewest keys.
tetris-goal-follow = Put each piece on its faint twin.
tetris-goal-t-spin-lines = { $count ->
    [one] Clear a row with a T-spin.
   *[other] Clear { $count } rows with T-spins.
}
tetris-goal-perfect-clear = Empty the field.
tetris-goal-dig = Clear all the grey rows.
tetris-goal-lines = { $count ->
    [one] Clear a row.
   *[other] Clear { $count } rows.
}

## Drills: quizzes

tetris-quiz = Pasted quiz
tetris-quiz-goal = The goal: { $goal }
tetris-missed = Not the marked place
tetris-paste-quiz = Paste a quiz
tetris-quiz-note = Paste a fumen, or a link that holds one. The pieces that its pages place are the answer.
tetris-quiz-hint = v115@…
tetris-quiz-unanswered = This quiz came without an answer.
tetris-show-me = Show me
tetris-try-it = Try it
tetris-next-drill = Next drill
tetris-passed = Passed
tetris-not-passed = Not this time
tetris-retries = Retries
tetris-pieces-left = { $count ->
    [one] { $count } piece left
   *[other] { $count } pieces left
}
tetris-tip-above = Tip: the arrow
tetris-quiz-no-pieces = This fumen gives no pieces to play. Open it in Practice instead.
tetris-quiz-long = A quiz has at most { $most } pieces.
tetris-quiz-no-room = The stack leaves no room for the first piece.
tetris-quiz-unplayable = The piece on page { $page } cannot be played where it is shown.

## Custom games

tetris-goal = Goal
tetris-lines-to-clear = Lines to clear
tetris-seconds = Seconds
tetris-gravity-fixed = Fixed
tetris-gravity-rising = Rising
tetris-lock-delay = Lock delay, ms
tetris-previews = Previews
tetris-randomiser = Randomiser
tetris-bag-7 = 7-bag
tetris-bag-14 = 14-bag
tetris-no-bag = Random
tetris-invisible = Invisible stack
tetris-no-hold = No hold
tetris-no-gravity = No gravity
tetris-at-level = Level { $level }
tetris-from-level = From level { $level }
tetris-lock-and-previews = Lock delay { $ms } ms · Previews: { $count }
tetris-saved-sets = Saved sets
tetris-set-name = A name for these rules
tetris-save-set = Save
tetris-set-saved = These rules are saved.
tetris-delete-set = Delete
tetris-sets-full = There is room for { $most } sets.

## The first game

tetris-teach-move = Move the piece. A full row vanishes.
tetris-teach-turn = Turn it to fit the stack.
tetris-teach-soft = Hold this to lower it faster.
tetris-teach-hard = Drop it at once, onto its outline.
tetris-teach-hold = Keep an awkward piece for later.
tetris-thumb-move = Tap to move it
tetris-thumb-turn = Now turn it
tetris-thumb-soft = Now lower it
tetris-thumb-hard = Now drop it
tetris-thumb-hold = Keep one for later
tetris-skip-lesson = Skip the lesson

## Review

tetris-review = Review
tetris-reviewing = The computer is going through your game…
tetris-no-mistakes = The computer found no costly placement.
tetris-mistake = The computer would have played piece { $number } otherwise. The costliest comes first.
tetris-mistake-fatal = Piece { $number } all but lost the game.
tetris-your-placement = Yours
tetris-bots-placement = Better
tetris-bots-with-hold = Better, with hold

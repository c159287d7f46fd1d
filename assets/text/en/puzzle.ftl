puzzle-title = Sliding Puzzle
puzzle-subtitle = 数字华容道
puzzle-blurb = Slide numbers or pictures back into place.

## How to play

puzzle-help-goal = The goal
puzzle-help-goal-text = Put the tiles in order, left to right and top to bottom, with the gap last. A tile turns green when it is home.
puzzle-help-moving = Moving
puzzle-help-moving-text = Click or drag any tile in the gap's row or column: it slides, and pushes the tiles before it. You can also swipe, press the arrows or { $steering }, or type a tile's number and then Enter.
puzzle-help-method = A method that always works
puzzle-help-method-text = Finish the top row, then the next, and never disturb a finished row. The last two tiles of a row go in together: put the second-to-last in the corner and the last just under it, then turn them into place. With two rows left, work column by column from the left in the same way.
puzzle-help-stuck = When you are stuck
puzzle-help-stuck-text = Lessons teach this method on the board. Hint marks the next tile to slide until you turn it off, either by the method, with its reason, or by the shortest way. Solve plays a whole solution: pause it, step through it, or take over at any point. To solve a real puzzle, enter it with the pencil button.
puzzle-help-modes = Stars and modes
puzzle-help-modes-text = A puzzle earns a star for finishing, one for no hints, Solve or undo, and one for at most twice the shortest known solution. New game has sessions, relays and fewest moves. In a session or a relay, Space gives the next shuffle, and a solve that you abandon is a DNF.
puzzle-help-records = Records
puzzle-help-records-text = The timer runs from your first move to your last. Only a first try at a full random shuffle, without hints, Solve or undo, sets records.
puzzle-help-keys = Keys
puzzle-help-keys-text = { $shuffle } shuffle · { $retry } retry · { $undo } undo · { $redo } redo · { $hint } hint · { $solve } solve · Space play or pause · “{ $back }” and “{ $on }” step · Ctrl+C copy the board · Ctrl+Shift+C copy the moves · Ctrl+V paste either · Esc pause · Tab go to the buttons

## Beside the board

puzzle-moves = Moves
puzzle-move-count = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
puzzle-home = { $count } of { $all } home
puzzle-size = Size
puzzle-more = More…
puzzle-tiles = Tiles
puzzle-gap = The gap
puzzle-numbers = Numbers
puzzle-picture = Picture
puzzle-shuffle = Shuffle
puzzle-solve = Solve
puzzle-hints-off = Hide hints
puzzle-retry = Retry this shuffle
puzzle-copy-board = Copy the board
puzzle-copy-solution = Copy the solution
puzzle-copy-moves = Copy my moves
puzzle-paste = Paste a board or a solution
puzzle-board-copied = The board is on the clipboard.
puzzle-solution-copied = The solution is on the clipboard.
puzzle-moves-copied = Your moves are on the clipboard.
puzzle-no-moves = There are no moves to copy yet.
puzzle-moves-do-not-fit = Those moves cannot be played on this board.
puzzle-typed = Tile { $tile }: press Enter to slide it
puzzle-cannot-move = { $tile } is not in the gap's row or column
puzzle-no-such-tile = There is no tile { $tile }
puzzle-hint-up = Slide { $tile } up
puzzle-hint-down = Slide { $tile } down
puzzle-hint-left = Slide { $tile } to the left
puzzle-hint-right = Slide { $tile } to the right
puzzle-searching = Looking for a solution…
puzzle-preparing = Preparing the solver…
puzzle-shortest = { $count ->
    [one] Shortest: { $count } move
   *[other] Shortest: { $count } moves
}
puzzle-best-found = Best found: { $count }
puzzle-this-step = { $count ->
    [one] { $count } move in this step
   *[other] { $count } moves in this step
}
puzzle-by-method = Row by row
puzzle-by-shortest = Shortest way
puzzle-no-help-here = A timed solve has no hints and no undo
puzzle-pasted = { $count ->
    [one] Pasted: { $count } move
   *[other] Pasted: { $count } moves
}

## A new puzzle

puzzle-new = New game
puzzle-columns = Columns
puzzle-rows = Rows
puzzle-easy = Easy
puzzle-medium = Medium
puzzle-hard = Hard
puzzle-random = Full shuffle
puzzle-daily = Daily puzzle
puzzle-entered = Entered
puzzle-race = Race
puzzle-casual = Casual
puzzle-casual-note = Play for stars, with numbers or a picture.
puzzle-session = Session
puzzle-session-note = One shuffle after another, with averages of your times.
puzzle-relay = Relay
puzzle-relay-note = Every size from this one down to 2 × 2, on one timer.
puzzle-fewest-moves-note = Only the moves count. Take your time, and undo as you like.
puzzle-inspection = Inspection
puzzle-inspection-note = When it runs out, the timer starts by itself.
puzzle-no-limit = No limit
puzzle-graded-note = Exactly { $count } moves from solved.
puzzle-random-note = Any solvable board, each as likely as another. Only these set records.
puzzle-enter = Enter one
puzzle-editor = Enter a puzzle
puzzle-editor-note = Pick two tiles to swap them, or type the rows with 0 for the gap.
puzzle-editor-hint = 1 2 3 / 4 5 6 / 7 0 8
puzzle-editor-large = Type a board of this size.
puzzle-editor-good = This board can be solved.
puzzle-editor-solved = This board is already solved.
puzzle-error-empty = There is no board in that text.
puzzle-error-several = That text holds several boards. Give one.
puzzle-error-wrong-size = The tiles do not fit the size that the text gives.
puzzle-error-unclear = That text can be read in two ways. Put each row on its own line, with nothing but its tiles.
puzzle-error-goal = That board is marked as a goal. Here the goal is always the tiles in order, with the gap last.
puzzle-error-size = A board is from 2 × 2 to 20 × 20.
puzzle-error-not-a-tile = “{ $text }” is not a tile.
puzzle-error-ragged = Row { $row } has { $found } tiles, and the others have { $expected }.
puzzle-error-not-square = { $found } tiles do not make a square. Put each row on its own line.
puzzle-error-duplicate = { $tile } is there twice, and { $missing } is missing.
puzzle-error-missing = { $missing } is missing, and { $found } is too high for this board.
puzzle-error-unsolvable = No moves solve this board, because two tiles are swapped. Exchange { $first } and { $second }.
puzzle-error-not-a-move = Character { $position } is not a move. Moves are written like R2DLU3.
puzzle-error-too-many-moves = A solution has at most { $most } moves.

## Pictures

puzzle-pictures = Choose a picture
puzzle-lake = Mountain lake
puzzle-koi = Koi pond
puzzle-lanterns = Lantern street
puzzle-tea = Tea table
puzzle-own-picture = Your own picture
puzzle-your-photo = Your photo
puzzle-framing = Frame the photo
puzzle-framing-note = Drag the frame. The wheel, or two fingers, zoom.
puzzle-zoom = Zoom
puzzle-suits = { $size } suits it
puzzle-remove-photo = Remove the photo
puzzle-your-pictures = Your pictures, { $size }
puzzle-numbers-only = Numbers only
puzzle-picture-note = PNG, JPEG or WebP.
puzzle-picture-numbers = Numbers on picture tiles
puzzle-loading-picture = Loading the picture…
puzzle-picture-lost = This game's picture is missing, so it is shown with numbers.
puzzle-picture-broken = the picture is damaged
puzzle-picture-unknown = it is not a picture in PNG, JPEG or WebP
puzzle-picture-format = it is { $format }, and only PNG, JPEG and WebP are read
puzzle-picture-large = a picture can have at most { $megapixels } megapixels and { $megabytes } MB
puzzle-picture-wide = a picture can be at most { $pixels } pixels wide

## Settings

puzzle-settings = Puzzle controls
puzzle-slide-time = Slide time
puzzle-invert = Invert the keys
puzzle-invert-note = The arrows move the gap and not the tile.
puzzle-hover = Hover to move
puzzle-hover-note = After your first move, tiles slide as the pointer passes over them.
puzzle-fringe = Fringe
puzzle-wood = Wood
puzzle-grids = Grids
puzzle-colours = Colours
puzzle-colours-note = Fringe colours each outer row and column alike, and grids each block. They help on big boards.
puzzle-keys = Puzzle keys
puzzle-keys-note = The letters in How to play work too, unless you give them another job.
puzzle-key-up = Slide up
puzzle-key-down = Slide down
puzzle-key-left = Slide left
puzzle-key-right = Slide right

## Results and records

puzzle-solved = Solved
puzzle-star-finished = Finished
puzzle-star-alone = No help
puzzle-star-moves = ≤ { $count } moves
puzzle-star-help-note = Without hints, Solve or undo, it earns the second star.
puzzle-star-moves-note = { $count ->
    [one] One move fewer earns the third star.
   *[other] { $count } moves fewer earn the third star.
}
puzzle-stars-of = { $count } of { $all } stars
puzzle-new-best = New best
puzzle-next-picture = Next picture
puzzle-again = Again
puzzle-retry-short = Retry
puzzle-pace = Tiles / s
puzzle-par-shortest = Shortest
puzzle-par-best = Best found
puzzle-no-record = Only a first try at a full shuffle sets records.
puzzle-best-on = Best time, { $size }
puzzle-fewest-moves = Fewest moves
puzzle-best = Best
puzzle-recent = Recent times
puzzle-no-times = Solve a full shuffle of this size, and your times show here.
puzzle-ranked = Singles
puzzle-all-games = All games
puzzle-by-any = All
puzzle-by-keys = Keys
puzzle-by-click = Click
puzzle-by-hover = Hover
puzzle-by-touch = Touch
puzzle-trend = Trend
puzzle-solves = Solves
puzzle-solve-count = { $count } · { $unfinished } DNF
puzzle-no-solves = No solves of this kind yet.
puzzle-when = When
puzzle-pace-short = TPS
puzzle-export-csv = CSV
puzzle-delete = Delete
puzzle-undelete = Undo the deletion

## Races

puzzle-table = Puzzle race
puzzle-table-note = Two to eight people solve the same shuffle at once.
puzzle-give-up = Give up
puzzle-give-up-text = Give up this race? You can stay and watch the others.
puzzle-gave-up = Gave up
puzzle-place = #{ $place } · { $time }

## The method's hints

puzzle-method-place = Bring { $first } home. Any finished tiles stay where they are.
puzzle-method-row-corner = Bring { $first } to the corner, so that { $second } can go under it.
puzzle-method-row-free = { $second } is stuck with { $first }. Take { $second } down, out of the way.
puzzle-method-row-join = Keep { $first } in the corner, and bring { $second } under it.
puzzle-method-row-roll = Roll both in: { $first } to the left, then { $second } up.
puzzle-method-column-corner = Bring { $first } to the home of { $second }, so that { $second } can go on its right.
puzzle-method-column-free = { $second } is stuck with { $first }. Take { $second } to the right, out of the way.
puzzle-method-column-join = Keep { $first } where it is, and bring { $second } to its right.
puzzle-method-column-roll = Roll both in: { $first } down, then { $second } to the left.
puzzle-method-turn = Turn the last three tiles around until they are home.

## Lessons

puzzle-lesson-tile = One tile
puzzle-lessons = Lessons
puzzle-learn = Learn to solve it
puzzle-learn-note = Four short lessons teach a method that solves any board.
puzzle-well-done = Well done!
puzzle-lesson-done = Well done! That is the end of this lesson.
puzzle-next-lesson = Next lesson
puzzle-all-lessons-done = You have solved a whole 4 × 4. The same method solves every size.
puzzle-on-your-own = Play a shuffle
puzzle-lesson-tile-slide = Tap a tile next to the gap, and it slides in. A gold badge marks the place where a tile should go. Slide 1 to the top left corner.
puzzle-lesson-tile-around = A tile can only move into the gap. After each slide, take the gap around the tile to get in front of it again.
puzzle-lesson-tile-far = Now try it yourself: bring 1 home. Put the gap in front of it, slide it in, and do that again.
puzzle-lesson-tile-two = Bring 1 home, and then 2 next to it. Once a tile is home, leave it there.
puzzle-lesson-row = The end of a row
puzzle-lesson-row-roll = The last two tiles of a row go in together. Here 3 waits in the corner, with 4 under it. Bring the gap to the left of 3, then slide 3 left and 4 up.
puzzle-lesson-row-corner = First bring 3 to the top right corner. Leave it there and bring 4 under it. Then roll both in.
puzzle-lesson-row-stuck = Here 4 is stuck beside 3. Put the gap under 4 and slide it down, twice; 3 may move. Then start again: 3 to the corner, 4 under it.
puzzle-lesson-row-small = On this small board, the row ends with 2 and 3, and 3 is stuck. Take it out of the way. Then bring 2 to the corner, with 3 under it, and roll both in.
puzzle-lesson-row-two = Finish the top row: 1, then 2, then 3 and 4 together. Do the second row in the same way, without touching the first.
puzzle-lesson-columns = The last two rows
puzzle-lesson-columns-first = Do the last two rows one column at a time. Bring 13 to the home of 9, with 9 on its right. Then put the gap under 13, and slide 13 down and 9 left.
puzzle-lesson-columns-stuck = Here 9 is stuck under 13. Let 13 move, and take 9 two columns to the right, out of the way. Then start the column again.
puzzle-lesson-columns-turn = Only three tiles are left. Slide them around their little square, always the same way, until all are home.
puzzle-lesson-columns-small = Now try it yourself. Bring 7 to the home of 4, with 4 on its right, and roll both in. Then turn the last three tiles.
puzzle-lesson-columns-both = Do 13 and 9 first, then 14 and 10 in the same way. Turn the last three tiles to finish.
puzzle-lesson-whole = A whole puzzle
puzzle-lesson-whole-solve = You know every step now. Do the top row, then the second, then the last two rows one column at a time. If a tile is stuck, take it out of the way.

## Sessions

puzzle-dnf = DNF
puzzle-ao5 = Ao5
puzzle-ao12 = Ao12
puzzle-ao100 = Ao100
puzzle-next-shuffle = Next shuffle
puzzle-abandon = Abandon (DNF)
puzzle-this-session = This session
puzzle-new-session = New session
puzzle-change-mode = Size and mode

## A solve in detail

puzzle-details = Details
puzzle-single-tiles = Single tiles
puzzle-slides = Slides
puzzle-splits = Splits
puzzle-split-row = Row { $number }
puzzle-split-fringe = Fringe { $number }
puzzle-split-rest = The rest
puzzle-comparing = Comparing with the solver…
puzzle-lost-most = You lost most from move { $first } to { $last }: { $count } moves against the solver.
puzzle-lost-most-at = You lost most at move { $first }: { $count } moves against the solver.
puzzle-lost-nothing = You lost nothing against the solver.
puzzle-move-list = Move list

## The daily puzzle

puzzle-date = { $day } { $month }
puzzle-month-of-year = { $month } { $year }
puzzle-month = { $number ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
puzzle-weekday = { $number ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[7] Sun
}
puzzle-streak = { $count ->
    [one] { $count } day in a row
   *[other] { $count } days in a row
}
puzzle-days-in-a-row = Streak
puzzle-longest-streak = Longest
puzzle-fastest = Fastest
puzzle-next-in = Next in
puzzle-hours = { $hours } h { $minutes } m
puzzle-next-month = Next month
puzzle-last-month = Previous month
puzzle-play-today = Play today's
puzzle-daily-open = Not solved yet
puzzle-daily-result = { $time }, { $moves } moves, { $stars } of 3 stars
puzzle-daily-helped = Solved with help
puzzle-daily-later-try = Solved, but not at the first try
puzzle-daily-again = Only the first try at a daily puzzle counts.
puzzle-retry-daily = Start it again?
puzzle-retry-daily-note = Only the first try counts. A second one sets no time and does not keep your streak.
puzzle-daily-second-try = Daily, second try
puzzle-relay-leg = Relay { $number } / { $all }
puzzle-remove = Remove
puzzle-kind = Kind
puzzle-kind-helped = Helped
puzzle-kind-fewest = Fewest
puzzle-kind-daily = Daily
puzzle-no-times-yet = Your times will be listed here.
puzzle-daily-note = One 4 × 4 for everybody, new at midnight UTC. Only the first try counts, and a missed day does not mend the streak.
puzzle-share = Share
puzzle-share-line = Teahouse daily puzzle, { $date }: { $result }. { $streak }.
puzzle-share-copied = A line to share is on the clipboard.

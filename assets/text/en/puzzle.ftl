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
puzzle-help-stuck-text = Hint marks the next tile to slide, until you turn it off. Solve plays a whole solution: pause it, step through it, or take over at any point. To solve a real puzzle, enter it with the pencil button.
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
puzzle-pasted = { $count ->
    [one] Pasted: { $count } move
   *[other] Pasted: { $count } moves
}

## A new puzzle

puzzle-new = New puzzle
puzzle-columns = Columns
puzzle-rows = Rows
puzzle-easy = Easy
puzzle-medium = Medium
puzzle-hard = Hard
puzzle-random = Full shuffle
puzzle-daily = Daily puzzle
puzzle-entered = Entered
puzzle-race = Race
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
puzzle-fringe = Fringe colours
puzzle-fringe-note = Tiles of each outer row and column share a colour. It helps on big boards.

## Results and records

puzzle-solved = Solved
puzzle-step-through = Step through it
puzzle-pace = Tiles / second
puzzle-your-moves = Your moves
puzzle-par-shortest = Shortest
puzzle-par-best = Best found
puzzle-no-record = Only a first try at a full shuffle sets records.
puzzle-best-on = Best time, { $size }
puzzle-best-time = Best time
puzzle-fewest-moves = Fewest moves
puzzle-latest = Latest
puzzle-best = Best
puzzle-average = Average of { $count }
puzzle-recent = Recent times
puzzle-no-times = Solve a full shuffle of this size, and your times show here.

## Races

puzzle-table = Puzzle race
puzzle-table-note = Two to eight people solve the same shuffle at once.
puzzle-give-up = Give up
puzzle-give-up-text = Give up this race? You can stay and watch the others.
puzzle-gave-up = Gave up
puzzle-place = #{ $place } · { $time }

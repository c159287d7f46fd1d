junqi-title = Junqi
junqi-subtitle = 军棋翻翻棋
junqi-blurb = Flip hidden ranks and capture the flag.

## How to play

junqi-help-goal = The goal
junqi-help-goal-text = Two armies of 25 lie shuffled and face down. Clear the enemy's three mines and then take its flag, or leave it with no move.
junqi-help-turn = A turn
junqi-help-turn-text = Either flip any face-down piece, or move one of your own. At first nobody has a colour. { $colours }
junqi-help-moving = Moving
junqi-help-moving-text = A piece goes one step along any line. On a railway, the striped line, it goes any distance straight ahead, and an engineer also turns corners. Every piece blocks the way. A piece in a round camp cannot be attacked.
junqi-help-fights = Fights
junqi-help-fights-text = Move onto an enemy to attack it. The higher number wins, and equal numbers both fall: Commander 9, General 8, Major general 7, Brigadier 6, Colonel 5, Major 4, Captain 3, Lieutenant 2, Engineer 1. { $down } { $higher }
junqi-help-special = Bombs, mines and the flag
junqi-help-special-text = A bomb falls together with whatever it meets. Mines and the flag never move. { $mines } The flag is safe while any mine of its colour is left. { $flag }
junqi-help-draws = Draws
junqi-help-draws-text = { $limit } So does a position that comes up a third time, or an agreement.
junqi-help-tips = Advice
junqi-help-tips-text = Take the camps early, and flip beside your own strong pieces. Keep an engineer alive for the mines.
junqi-help-keys = Mouse and keys
junqi-help-keys-text = Click a piece and then its target, or drag it. With keys: the arrows move a cursor, Enter or Space acts · { $hint } hint · { $undo } undo · { $redo } redo · Esc pause · Tab go to the buttons

## Pieces and the board

junqi-red = Red
junqi-blue = Blue
junqi-red-mark = R
junqi-blue-mark = B
junqi-no-colour = No colour yet
junqi-piece = { $colour } { $kind }
junqi-pieces = { $count ->
    [one] { $count } piece
   *[other] { $count } pieces
}

## Beside the board

junqi-touched = Piece: { $piece }
junqi-legend-move = Move { $count }
junqi-legend-take = Take { $count }
junqi-legend-last = Last
junqi-settle = Flip any piece. The flips decide who has which colour.
junqi-settle-with = Turn up { $colour } now, and it is your colour.
junqi-draw-near = { $count ->
    [one] A draw in { $count } move, unless there is a fight or a flip.
   *[other] A draw in { $count } moves, unless there is a fight or a flip.
}
junqi-repetition-near = This position has come up before. A third time is a draw.
junqi-captured = Losses
junqi-face-down = Still face down
junqi-hidden = Face down
junqi-flip-at = flip { $point }
junqi-bombs-mine = bombs Mine
junqi-falls = hits { $kind }

## Why not

junqi-no-face-down = A face-down piece cannot fight. Pick it again to flip it.
junqi-no-colours = Nothing moves until the colours are settled. Flip a piece.
junqi-no-higher = Your { $attacker } is outranked by the { $defender }.
junqi-no-mine = Only an engineer or a bomb can remove a mine.
junqi-no-flag-mines = The flag is safe while it has mines: { $count } left.
junqi-no-flag-engineer = In this game only an engineer takes the flag.
junqi-no-flag-lowest = In this game only your lowest surviving rank takes the flag.

## Endings

junqi-undo = Undo
junqi-redo = Redo
junqi-assisted-note = Assisted: played with hints or undo.
junqi-draw-text = { $name }, do you accept a draw?
junqi-draw-offered = Your opponent offers a draw
junqi-take-back = Take back
junqi-take-back-asked = Your opponent asks to take a move back
junqi-take-back-waiting = You have asked to take your move back.
junqi-take-back-declined = The move stands.
junqi-taken-back = A move has been taken back.
junqi-by-flag = The flag is taken
junqi-by-no-move = No move is left
junqi-by-resignation = By resignation
junqi-by-time = On time
junqi-won-by-flag = The flag is taken
junqi-won-by-no-move = The opponent has no move left
junqi-won-by-resignation = The opponent resigned
junqi-won-by-time = The opponent ran out of time
junqi-by-repetition = The same position three times

## Review

junqi-review = Review
junqi-reviewing = Reviewing…
junqi-chances = Chance to win: { $name }
junqi-mistakes = The worst moves
junqi-no-mistakes = No real mistakes.
junqi-why-flag = It lets the enemy force a way to your flag.
junqi-why-leaves = It leaves your { $own } to the { $enemy }.
junqi-why-attack = It spends your { $own } on the { $enemy }.
junqi-why-misses = Your { $own } could have taken the { $enemy }.
junqi-why-flip-risks = It may turn up an enemy beside your { $own }.
junqi-why-flip-feeds = It may turn up your own piece beside their { $enemy }.
junqi-why-position = It loses no piece at once, but gives up ground.
junqi-better = Better: { $action }
junqi-better-here = The next move is a mistake. { $why } Better: { $action }

## A new game

junqi-new = New game of Junqi
junqi-table = Flip Junqi
junqi-expert = Expert
junqi-first = Who starts
junqi-first-random = By lot
junqi-clock = Clocks
junqi-clock-note = Minutes each, plus seconds for every move.
junqi-move-timer-note = Who takes longer loses. There is a warning at 10 seconds.
junqi-rules = Rules
junqi-standard = Standard
junqi-standard-note = Only face-up pieces fight, and never against a higher rank.
junqi-blind = Blind
junqi-blind-note = Face-down pieces and higher ranks may be attacked, at your own risk.
junqi-custom = House rules…
junqi-custom-note = Your own mix of the switches.
junqi-house-rules = House rules
junqi-colours = Colours
junqi-colours-own = Own pair
junqi-colours-own-note = The first to match their own previous flip takes that colour.
junqi-colours-any = Any pair
junqi-colours-any-note = The first to match the flip just before, by either player, takes that colour.
junqi-colours-first = First flip
junqi-colours-first-note = The first piece turned up gives its colour to the first player.
junqi-attack-down = Attack face-down pieces
junqi-attack-down-note = The piece turns up and the fight follows. If it is your own, the turn is spent.
junqi-attack-higher = Attack a higher rank
junqi-attack-higher-note = It is allowed, and the attacker falls.
junqi-touch-mines = Any piece may attack a mine
junqi-touch-mines-note = An officer that does so falls, and the mine stays.
junqi-flag-rule = Who takes the flag
junqi-flag-any = Any piece
junqi-flag-any-note = Any piece that moves, a bomb too.
junqi-flag-engineer-note = Only an engineer.
junqi-flag-lowest = Lowest rank
junqi-flag-lowest-note = Only the lowest rank that the attacker has left.
junqi-draw-limit = Moves to a draw
junqi-draw-limit-note = This many moves with no fight and no flip end the game.
junqi-says-clock = Each player has { $minutes } minutes, and gains { $seconds } seconds a move.
junqi-says-move-timer = A move that takes over { $seconds } seconds loses the game.
junqi-says-only-up = Only face-up pieces can be attacked.
junqi-says-attack-down = A face-down piece may be attacked: it turns up, and the fight follows.
junqi-says-no-higher = A higher rank cannot be attacked.
junqi-says-attack-higher = A higher rank may be attacked, and the attacker falls.
junqi-says-no-mines = Only an engineer or a bomb can attack a mine.
junqi-says-touch-mines = Any piece may attack a mine, but only an engineer or a bomb removes it.
junqi-says-flag-any = Any piece that moves can take the flag.
junqi-says-flag-engineer = Only an engineer can take the flag.
junqi-says-flag-lowest = Only your lowest remaining rank can take the flag.
junqi-says-draw-limit = { $count } moves with no fight and no flip draw the game.

## Records

junqi-streak = Winning streak
junqi-best-streak = Best winning streak
junqi-records-note = Games with hints or undo are counted apart. Games for two at one screen are only listed.

## The lesson

junqi-lesson-flip = Every piece starts face down. On your turn you flip one, or move one of your own. Click the face-down piece.
junqi-lesson-flip-done = A red major general. The first flips of a game decide who has which colour; here you are red.
junqi-lesson-fight = The higher number wins a fight. Click your major general (7), then the blue colonel (5).
junqi-lesson-fight-done = Taken. When two equal ranks meet, both fall.
junqi-lesson-rail = On a road a piece goes one step. On a railway, the striped line, it goes as far as the way is straight and clear. Take the major.
junqi-lesson-rail-done = The railways are how attacks come, so watch who stands on yours.
junqi-lesson-camp = The blue general can reach your major. Step into the round camp.
junqi-lesson-camp-done = Safe. Nobody can attack a piece in a camp, though it may strike out.
junqi-lesson-bomb = A bomb falls together with whatever it meets. Spend yours on the commander.
junqi-lesson-bomb-done = A good trade. Keep bombs for the biggest pieces.
junqi-lesson-mine = Mines guard the flag. An engineer digs them up, and alone turns corners on the railway. Dig up the last mine.
junqi-lesson-mine-done = With all its mines gone, the flag can be taken.
junqi-lesson-flag = Now take the flag.
junqi-lesson-flag-done = You win. Leaving the enemy with no move wins too. You are ready for a game.

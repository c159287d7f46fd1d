## Pieces and the board

army-commander = Commander
army-commander-short = Cmdr
army-general = General
army-general-short = Gen
army-major-general = Major general
army-major-general-short = MajGen
army-brigadier = Brigadier
army-brigadier-short = Brig
army-colonel = Colonel
army-colonel-short = Col
army-major = Major
army-major-short = Maj
army-captain = Captain
army-captain-short = Capt
army-lieutenant = Lieutenant
army-lieutenant-short = Lt
army-engineer = Engineer
army-engineer-short = Eng
army-mine = Mine
army-bomb = Bomb
army-flag = Flag
army-in-sentence = { $kind ->
    [0] commander
    [1] general
    [2] major general
    [3] brigadier
    [4] colonel
    [5] major
    [6] captain
    [7] lieutenant
    [8] engineer
    [9] mine
    [10] bomb
   *[11] flag
}
army-camp = Camp
army-headquarters = HQ

## Beside the board

army-your-turn = Your turn
army-you-to-move = You to move
army-turn-of = { $name } to move
army-ply = Move { $count }
army-move-count = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
army-hinting = Thinking about a hint…
army-hint-is = Hint: { $action }
army-hurry = Hurry: { $seconds } s left!
army-moves = Moves
army-no-moves = The moves will be listed here.
army-takes = takes { $kind }
army-takes-flag = takes Flag
army-digs-mine = takes Mine
army-bombs = bombs { $kind }
army-trades = trades { $kind }
army-resigns = Resigns
army-out-of-time = Out of time
army-draw-agreed = Draw agreed
army-play-on = Play on from here
army-wins = { $count ->
    [one] { $count } win
   *[other] { $count } wins
}

## Why not

army-no-game-over = The game is over.
army-no-turn = It is not your turn.
army-no-piece = There is no piece there.
army-no-not-yours = That is not your piece.
army-no-never-moves = A { $kind } never moves.
army-no-route = That is not one step away, nor along a railway.
army-no-blocked = Other pieces block the railway.
army-no-corner = Only an engineer turns corners on the railway.
army-no-own-piece = Your own piece is there.
army-no-camp = A piece in a camp cannot be attacked.

## Endings

army-resign = Resign
army-resign-text = Resign this game?
army-resign-for = Does { $name } resign this game?
army-draw = Draw
army-offer-draw = Offer a draw
army-draw-waiting = You have offered a draw.
army-draw-declined = The draw is declined.
army-accept = Accept
army-decline = Decline
army-you-win = You win
army-you-lose = You lose
army-drawn = A draw
army-by-limit = Too long without a fight
army-by-agreement = By agreement

## A new game

army-beginner = Beginner
army-casual = Casual
army-club = Club
army-master = Master
army-move-timer = Time for a move
army-names = Names
army-score = Games won so far

## Lessons

army-lesson = Lesson
army-learn = Learn to play
army-follow-arrow = In this step, make the move that is marked in green.
army-first-game = Play a game
army-step-again = Again

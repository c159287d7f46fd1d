## Finesse

drills-finesse = Finesse
drills-finesse-walls = To the walls
drills-finesse-walls-tip = Hold a direction to reach the wall, and tap back once for the next column.
drills-finesse-o = The O in every column
drills-finesse-o-tip = No column is more than two presses away.
drills-finesse-i-flat = The I, lying flat
drills-finesse-i-flat-tip = Tap for the places near the middle, and hold for those near a wall.
drills-finesse-i-upright = The I, upright
drills-finesse-i-upright-tip = Turn towards the side you want: the turn itself carries the I a column.
drills-finesse-t = The T, four ways up
drills-finesse-t-tip = Use both turn keys: one turn back beats three turns forward.
drills-finesse-j-l = J and L
drills-finesse-j-l-tip = Turning before or after you reach the wall can make a column of difference.
drills-finesse-s-z = S and Z
drills-finesse-s-z-tip = Either turn stands them up, a column apart. Choose the nearer one.
drills-finesse-mixed = Two full bags
drills-finesse-mixed-tip = Work out the keys before you touch the piece.

## T-spins

drills-spin = T-spins
drills-spin-double = T-spin double
drills-spin-double-tip = Turn the T to point right, soft-drop it into the gap, and turn it again.
drills-spin-double-right = From the other side
drills-spin-double-right-tip = The overhang is on the right, so both turns are anticlockwise.
drills-spin-single = T-spin single
drills-spin-single-tip = The same turn with one row full still sends two rows.
drills-spin-overhang = Build the overhang
drills-spin-overhang-tip = Lay the S so that it covers one corner of the slot.
drills-spin-slot = Build the slot
drills-spin-slot-tip = Hold the T, and leave it a gap three wide between the J and the Z.
drills-spin-twice = Back-to-back
drills-spin-twice-tip = When the first two rows clear, the overhang comes down over the second slot.
drills-spin-triple = T-spin triple
drills-spin-triple-tip = Slide the flat T under the roof, then turn clockwise: it kicks down into the slot.
drills-spin-triple-roof = A roof for the triple
drills-spin-triple-roof-tip = Stand the L against the wall with its hook over the slot.
drills-spin-super = Super T-spin double
drills-spin-super-tip = Enter as for a triple, fill the row with the O, and spin again.

## Openers

drills-opener = Openers
drills-opener-nine = Nine-wide stack
drills-opener-nine-tip = Fill nine columns with no holes, and keep the last one for the I.
drills-opener-six-three = Six and three
drills-opener-six-three-tip = With the well in the seventh column, most pieces need fewer keys.
drills-opener-tki = TKI
drills-opener-tki-tip = An early I lies flat in the middle, and the first bag ends in a T-spin double.
drills-opener-tki-mirror = TKI, mirrored
drills-opener-tki-mirror-tip = When the Z comes before the S, build it the other way round.
drills-opener-perfect = Perfect-clear opener
drills-opener-perfect-tip = Build a block on each side from the first bag, and fill the middle from the second.
drills-opener-grace = Grace system
drills-opener-grace-tip = Hold the T, and make a block six wide and four high from the rest of the bag.
drills-opener-dt = DT cannon
drills-opener-dt-tip = Two bags build a T-spin double with a triple under it.

## Perfect clears

drills-perfect = Perfect clears
drills-perfect-pair = Two of a kind
drills-perfect-pair-tip = Two Js make a rectangle if one is upside down.
drills-perfect-twist = An S with a twist
drills-perfect-twist-tip = It cannot drop in flat. Lower it upright, and turn it at the bottom.
drills-perfect-two-rows = Two rows from nothing
drills-perfect-two-rows-tip = The J and the L make a tray for the I.
drills-perfect-opener = Finish the opener
drills-perfect-opener-tip = Three of these four pieces fill the gap. Start at the bottom.
drills-perfect-box = Four by four
drills-perfect-box-tip = A row that clears early changes the shape of what is left.
drills-perfect-six = Six pieces
drills-perfect-six-tip = Do not split the gap in two, and use hold to change the order.

## Digging

drills-dig = Digging
drills-dig-holes = Two holes
drills-dig-holes-tip = Clear the top row without covering the hole in the next.
drills-dig-tuck = Tuck under
drills-dig-tuck-tip = Soft-drop the L, then slide it under the overhang.
drills-dig-cover = Uncover the well
drills-dig-cover-tip = Clear the two rows that block the well, and keep the I in hold.
drills-dig-five = Five rows
drills-dig-five-tip = Look for the hole in the next row before you place each piece.
drills-dig-wells = Two wells
drills-dig-wells-tip = Whatever you stack over the second well, you must clear again.
drills-dig-eight = Eight rows
drills-dig-eight-tip = Put spare pieces over the holes that you will reach last.

## Goals

drills-goal-finesse = Put each piece on its outline with the fewest keys.
drills-goal-follow = Put each piece on its outline.
drills-goal-t-spin-lines = { $count ->
    [one] Clear a row with a T-spin.
   *[other] Clear { $count } rows with T-spins.
}
drills-goal-perfect-clear = Empty the field.
drills-goal-dig = Clear all the grey rows.
drills-goal-lines = { $count ->
    [one] Clear a row.
   *[other] Clear { $count } rows.
}

## Quizzes

drills-quiz = Pasted quiz
drills-quiz-no-page = This fumen has no page { $page }.
drills-quiz-no-pieces = This fumen gives no pieces to play. Open it in Practice instead.
drills-quiz-long = A quiz has at most { $most } pieces.
drills-quiz-no-room = The stack leaves no room for the first piece.
drills-quiz-unplayable = The piece on page { $page } cannot be played where it is shown.
drills-quiz-no-answer = This fumen has no answer to follow.

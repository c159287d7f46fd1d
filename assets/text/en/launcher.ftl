launcher-name = Teahouse
launcher-motto = Pour a cup and stay for a game.
launcher-here = { $count } here
launcher-back-to-table = Back to your online game
launcher-records = Records

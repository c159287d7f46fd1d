launcher-name = Teahouse
launcher-motto = Pour a cup and stay for a game.
launcher-here = { $count } here
launcher-records = Records

launcher-name = 茶馆
launcher-motto = 沏一壶茶，坐下玩一局。
launcher-here = { $count } 人在线
launcher-back-to-table = 回到未完成的联机对局
launcher-records = 战绩

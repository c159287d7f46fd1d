junqi-title = 军棋
junqi-subtitle = 翻翻棋
junqi-blurb = 翻子斗智，挖雷扛旗。

## How to play

junqi-help-goal = 胜利条件
junqi-help-goal-text = 双方各 25 枚棋子，洗匀后扣在棋盘上。挖光对方三颗地雷后扛走军旗，或让对方无棋可走，即可获胜。
junqi-help-turn = 翻子与定色
junqi-help-turn-text = 双方轮流走棋，每手可以翻开任意一枚暗子，或走一枚己方明子。开局不分红蓝。{ $colours }
junqi-help-moving = 走法
junqi-help-moving-text = 公路上每次只能走一步；铁路（黑白相间的线）上直行不限步数，工兵还能拐弯。任何棋子都不能越子。圆圈是行营，行营里的棋子不能吃。
junqi-help-fights = 吃子
junqi-help-fights-text = 走到对方棋子上即可吃子，大吃小，同级则同归于尽。从大到小依次是：司令 9、军长 8、师长 7、旅长 6、团长 5、营长 4、连长 3、排长 2、工兵 1。{ $down }{ $higher }
junqi-help-special = 炸弹、地雷和军旗
junqi-help-special-text = 炸弹碰上任何棋子都同归于尽。地雷和军旗不能移动。{ $mines }清完对方的地雷才能扛旗。{ $flag }
junqi-help-draws = 和棋
junqi-help-draws-text = { $limit }同一局面出现三次，或双方同意，也判和棋。
junqi-help-tips = 技巧
junqi-help-tips-text = 先抢行营，多翻己方大子旁边的暗子。记得留个工兵挖雷。
junqi-help-keys = 操作
junqi-help-keys-text = 先点棋子再点落点，也可以直接拖动。键盘：方向键移动光标，回车或空格键确认 · { $hint } 提示 · { $undo } 悔棋 · { $redo } 取消悔棋 · Esc 暂停 · Tab 选择按钮

## Pieces and the board

junqi-red = 红方
junqi-blue = 蓝方
junqi-red-mark = 红
junqi-blue-mark = 蓝
junqi-no-colour = 未定色
junqi-piece = { $colour }{ $kind }
junqi-pieces = { $count } 枚

## Beside the board

junqi-touched = 棋子：{ $piece }
junqi-legend-move = 可走 { $count }
junqi-legend-take = 可吃 { $count }
junqi-legend-last = 上一手
junqi-settle = 尚未定色，请翻开任意一枚暗子。
junqi-settle-with = 这手翻出{ $colour }棋子，你就是{ $colour }。
junqi-draw-near = { $count } 手内再无吃子或翻子，将判和棋。
junqi-repetition-near = 局面重复，再出现一次将判和棋。
junqi-captured = 阵亡
junqi-face-down = 剩余暗子
junqi-hidden = 暗子
junqi-flip-at = 翻开 { $point }
junqi-bombs-mine = 炸雷
junqi-falls = 撞{ $kind }

## Why not

junqi-no-face-down = 暗子不能吃子，也不能被吃。再点一次即可翻开。
junqi-no-colours = 定色前不能走子，请先翻子。
junqi-no-higher = { $attacker }吃不了{ $defender }。
junqi-no-mine = 地雷只能用工兵挖，或用炸弹炸。
junqi-no-flag-mines = 对方还剩 { $count } 颗地雷，清完才能扛旗。
junqi-no-flag-engineer = 本局只有工兵能扛旗。
junqi-no-flag-lowest = 本局只有己方现存最小的棋子能扛旗。

## Endings

junqi-undo = 悔棋
junqi-redo = 取消悔棋
junqi-assisted-note = 本局用过提示或悔棋，成绩标为“有辅助”。
junqi-draw-text = { $name }，是否同意和棋？
junqi-draw-offered = 对方求和
junqi-take-back = 悔棋
junqi-take-back-asked = 对方请求悔棋
junqi-take-back-waiting = 已请求悔棋，等待对方回应。
junqi-take-back-declined = 对方不同意悔棋。
junqi-taken-back = 已悔棋。
junqi-by-flag = 军旗被夺
junqi-by-no-move = 无棋可走
junqi-by-resignation = 认输
junqi-by-time = 超时
junqi-won-by-flag = 夺得军旗
junqi-won-by-no-move = 对方无棋可走
junqi-won-by-resignation = 对方认输
junqi-won-by-time = 对方超时
junqi-by-repetition = 局面重复三次

## Review

junqi-review = 复盘
junqi-reviewing = 正在分析…
junqi-chances = { $name }的胜率
junqi-mistakes = 关键失误
junqi-no-mistakes = 没有明显失误。
junqi-why-flag = 对方可以强行扛旗。
junqi-why-leaves = 把{ $own }送给了对方的{ $enemy }。
junqi-why-attack = 用{ $own }去碰{ $enemy }，得不偿失。
junqi-why-misses = { $own }本可以吃掉{ $enemy }。
junqi-why-flip-risks = 可能在己方{ $own }旁翻出敌子。
junqi-why-flip-feeds = 可能把己方棋子翻到对方{ $enemy }嘴边。
junqi-why-position = 暂不丢子，但局面变差了。
junqi-better = 推荐：{ $action }
junqi-better-here = 实战下一手有失误：{ $why }推荐：{ $action }

## A new game

junqi-new = 新对局
junqi-table = 军棋翻翻棋
junqi-expert = 高手
junqi-first = 先手
junqi-first-random = 随机
junqi-clock = 计时
junqi-clock-note = 局时（分钟）+ 每手加秒。
junqi-move-timer-note = 单步超时判负，最后 10 秒会有提醒。
junqi-rules = 规则
junqi-standard = 标准
junqi-standard-note = 只能吃明子，不能以小碰大。
junqi-blind = 盲吃
junqi-blind-note = 允许吃暗子、以小碰大，碰输则阵亡。
junqi-custom = 自定义…
junqi-custom-note = 各项规则自由搭配。
junqi-house-rules = 自定义规则
junqi-colours = 定色
junqi-colours-own = 己方连翻
junqi-colours-own-note = 谁先连续两次翻出同色棋子，谁就执该色。
junqi-colours-any = 任意连翻
junqi-colours-any-note = 不论上一枚是谁翻的，先跟着翻出同色的一方执该色。
junqi-colours-first = 首翻定色
junqi-colours-first-note = 先手第一枚翻出什么颜色，就执什么颜色。
junqi-attack-down = 允许吃暗子
junqi-attack-down-note = 先翻开再比大小；若是己方棋子，也算走了一手。
junqi-attack-higher = 允许以小碰大
junqi-attack-higher-note = 小子主动碰大子，小子阵亡。
junqi-touch-mines = 允许任意棋子碰雷
junqi-touch-mines-note = 除工兵和炸弹外，碰雷即阵亡，地雷保留。
junqi-flag-rule = 谁能扛旗
junqi-flag-any = 任意棋子
junqi-flag-any-note = 能走的棋子都能扛旗，包括炸弹。
junqi-flag-engineer-note = 只有工兵能扛旗。
junqi-flag-lowest = 最小棋子
junqi-flag-lowest-note = 只有己方现存最小的棋子能扛旗。
junqi-draw-limit = 和棋手数
junqi-draw-limit-note = 连续无吃子、无翻子达到该手数，即判和棋。
junqi-says-clock = 每方局时 { $minutes } 分钟，每步加 { $seconds } 秒。
junqi-says-move-timer = 步时 { $seconds } 秒，超时判负。
junqi-says-only-up = 只能吃明子。
junqi-says-attack-down = 可以碰暗子：暗子翻开后再比大小。
junqi-says-no-higher = 小子不能撞大子。
junqi-says-attack-higher = 小子可以撞大子，撞了就阵亡。
junqi-says-no-mines = 地雷只能用工兵挖，或用炸弹炸。
junqi-says-touch-mines = 任何棋子都能碰地雷，但只有工兵和炸弹能清除它。
junqi-says-flag-any = 能走动的棋子都能扛旗。
junqi-says-flag-engineer = 只有工兵能扛旗。
junqi-says-flag-lowest = 只有己方现存最小的棋子能扛旗。
junqi-says-draw-limit = 连续 { $count } 手没有吃子或翻子，判和棋。

## Records

junqi-streak = 当前连胜
junqi-best-streak = 最高连胜
junqi-records-note = 用过提示或悔棋的对局单独统计；双人同屏只留棋谱，不计胜负。

## The lesson

junqi-lesson-flip = 开局时所有棋子都扣着。轮到你时，可以翻一枚暗子，或走一枚自己的棋子。点一下那枚暗子，把它翻开。
junqi-lesson-flip-done = 是红方的师长。开局翻出的头几枚棋子决定谁执红、谁执蓝；这里你执红。
junqi-lesson-fight = 大子吃小子。先点你的师长（7），再点蓝方的团长（5）。
junqi-lesson-fight-done = 吃掉了。要是两枚棋子一样大，就同归于尽。
junqi-lesson-rail = 公路上每次只能走一步；黑白相间的是铁路，只要直行无阻，想走多远都行。去吃掉营长。
junqi-lesson-rail-done = 进攻多半沿铁路来，要留意同一条线上站着谁。
junqi-lesson-camp = 蓝方军长盯上了你的营长。快躲进圆形的行营。
junqi-lesson-camp-done = 安全了。行营里的棋子谁也吃不到，它却可以出来吃别人。
junqi-lesson-bomb = 炸弹碰上谁都同归于尽。拿它去炸司令。
junqi-lesson-bomb-done = 划算！炸弹要留给大子。
junqi-lesson-mine = 地雷守着军旗。工兵能挖雷，也只有工兵能在铁路上拐弯。去挖掉最后一颗雷。
junqi-lesson-mine-done = 地雷清光，就可以扛旗了。
junqi-lesson-flag = 现在去扛军旗。
junqi-lesson-flag-done = 赢了！让对方无棋可走也算赢。可以正式来一局了。

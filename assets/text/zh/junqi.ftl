junqi-title = 军棋
junqi-subtitle = 翻翻棋
junqi-blurb = 翻开暗子，排雷夺旗。

## How to play

junqi-help-goal = 目标
junqi-help-goal-text = 双方各 25 枚棋子，打乱后背面朝上。先挖掉对方的三颗地雷再夺取军旗，或让对方无棋可走，即可获胜。
junqi-help-turn = 每一手
junqi-help-turn-text = 每一手可以翻开任意一枚暗子，或走一枚自己的明子。开局时双方都没有颜色：谁先连续两次翻出同一种颜色，就执这种颜色。
junqi-help-moving = 走法
junqi-help-moving-text = 棋子沿线走一步。在铁路（黑白相间的线）上可以直行任意远，工兵还能转弯。任何棋子都会挡路。圆形行营里的棋子不会被吃。
junqi-help-fights = 吃子
junqi-help-fights-text = 走到对方明子的位置就是吃子。数字大的获胜，相同则同归于尽：司令 9、军长 8、师长 7、旅长 6、团长 5、营长 4、连长 3、排长 2、工兵 1。
junqi-help-special = 炸弹、地雷和军旗
junqi-help-special-text = 炸弹与任何棋子相遇都同归于尽。地雷不能移动，只有工兵或炸弹能清除。军旗不能移动，本方还有地雷时不会被夺。
junqi-help-draws = 和棋
junqi-help-draws-text = 连续 70 手没有吃子也没有翻子、同一局面出现三次，或双方同意，即为和棋。这些规则都可以自定。
junqi-help-tips = 小窍门
junqi-help-tips-text = 尽早占领行营，在自己的大子旁边翻棋。记得留一个工兵挖地雷。
junqi-help-keys = 操作
junqi-help-keys-text = 先点棋子再点目标，或直接拖动。键盘：方向键移动光标，回车或空格确定 · { $hint } 提示 · { $undo } 悔棋 · { $redo } 重做 · Esc 暂停 · Tab 切换到按钮

## Pieces and the board

junqi-commander = 司令
junqi-commander-short = 司令
junqi-general = 军长
junqi-general-short = 军长
junqi-major-general = 师长
junqi-major-general-short = 师长
junqi-brigadier = 旅长
junqi-brigadier-short = 旅长
junqi-colonel = 团长
junqi-colonel-short = 团长
junqi-major = 营长
junqi-major-short = 营长
junqi-captain = 连长
junqi-captain-short = 连长
junqi-lieutenant = 排长
junqi-lieutenant-short = 排长
junqi-engineer = 工兵
junqi-engineer-short = 工兵
junqi-mine = 地雷
junqi-bomb = 炸弹
junqi-flag = 军旗
junqi-red = 红方
junqi-blue = 蓝方
junqi-red-mark = 红
junqi-blue-mark = 蓝
junqi-no-colour = 颜色未定
junqi-piece = { $colour }{ $kind }
junqi-pieces = { $count } 枚
junqi-camp = 行营
junqi-headquarters = 大本营

## Beside the board

junqi-your-turn = 轮到你走
junqi-to-move = 行棋
junqi-ply = 第 { $count } 手
junqi-move-count = 共 { $count } 手
junqi-legend-move = 可走 { $count }
junqi-legend-take = 可吃 { $count }
junqi-legend-last = 上一手
junqi-settle = 请翻开一枚棋子，双方的颜色由翻棋决定。
junqi-settle-with = 这一手翻出{ $colour }的棋子，你就是{ $colour }。
junqi-draw-near = 再过 { $count } 手不吃子也不翻子，就判和棋。
junqi-repetition-near = 这个局面已经出现过，第三次出现即为和棋。
junqi-hinting = 正在思考提示…
junqi-hint-is = 提示：{ $action }
junqi-captured = 已阵亡
junqi-face-down = 尚未翻开
junqi-hidden = 未翻开
junqi-moves = 棋谱
junqi-no-moves = 每一手都会记在这里。
junqi-flip = 翻开
junqi-flip-at = 翻开 { $point }
junqi-takes = 吃{ $kind }
junqi-trades = 兑{ $kind }
junqi-falls = 撞{ $kind }
junqi-resigns = 认输
junqi-out-of-time = 超时
junqi-draw-agreed = 同意和棋

## Why not

junqi-no-game-over = 对局已经结束。
junqi-no-turn = 还没轮到你。
junqi-no-piece = 那里没有棋子。
junqi-no-face-down = 暗子不能交战。再点一次可以翻开它。
junqi-no-colours = 颜色确定之前不能走子，请先翻棋。
junqi-no-not-yours = 这不是你的棋子。
junqi-no-never-moves = { $kind }不能移动。
junqi-no-route = 那里既不相邻，也不在同一条铁路上。
junqi-no-blocked = 铁路被其他棋子挡住了。
junqi-no-corner = 只有工兵能在铁路上转弯。
junqi-no-own-piece = 那里有你自己的棋子。
junqi-no-camp = 行营里的棋子不能吃。
junqi-no-higher = { $attacker }吃不了{ $defender }。
junqi-no-mine = 只有工兵或炸弹能清除地雷。
junqi-no-flag-mines = 还有 { $count } 颗地雷，军旗暂时不能夺。
junqi-no-flag-engineer = 本局只有工兵能夺旗。
junqi-no-flag-lowest = 本局只有现存最小的棋子能夺旗。

## Endings

junqi-resign = 认输
junqi-resign-text = 要认输吗？胜者将是：{ $name }。
junqi-draw = 求和
junqi-offer-draw = 求和
junqi-draw-text = { $name }，你同意和棋吗？
junqi-draw-offered = 对方求和
junqi-draw-waiting = 已向对方求和。
junqi-draw-declined = 对方不同意和棋。
junqi-accept = 同意
junqi-decline = 拒绝
junqi-you-win = 你赢了
junqi-you-lose = 你输了
junqi-wins = { $name }获胜
junqi-drawn = 和棋
junqi-by-flag = 军旗被夺
junqi-by-no-move = 无棋可走
junqi-by-resignation = 认输
junqi-by-time = 超时
junqi-by-limit = 久未交战
junqi-by-repetition = 同一局面出现三次
junqi-by-agreement = 双方同意

## Review

junqi-review = 复盘
junqi-reviewing = 正在分析…
junqi-chances = { $name }的胜率
junqi-mistakes = 最差的几手
junqi-no-mistakes = 没有明显的失误。
junqi-better = 更好：{ $action }
junqi-better-here = 下一手是失误。更好的是：{ $action }
junqi-play-on = 从这里接着下

## A new game

junqi-new = 新的一局军棋
junqi-table = 军棋 · 翻棋
junqi-beginner = 入门
junqi-casual = 业余
junqi-club = 熟手
junqi-expert = 高手
junqi-master = 大师
junqi-first = 谁先走
junqi-first-random = 随机
junqi-clock = 棋钟
junqi-clock-note = 每方的分钟数，加上每手的加秒。
junqi-rules = 规则
junqi-standard = 标准
junqi-standard-note = 只能吃明子，也不能以小碰大。
junqi-blind = 盲吃
junqi-blind-note = 可以吃暗子，也可以以小碰大，后果自负。
junqi-custom = 自定…
junqi-custom-note = 按你自己选定的规则。
junqi-house-rules = 自定规则
junqi-colours = 定色
junqi-colours-own = 自己连翻
junqi-colours-own-note = 先翻出与自己上一次同色棋子的一方执该色。
junqi-colours-any = 任意连翻
junqi-colours-any-note = 先翻出与上一次（不论谁翻的）同色棋子的一方执该色。
junqi-colours-first = 首翻定色
junqi-colours-first-note = 先手翻出的第一枚棋子是什么颜色，就执什么颜色。
junqi-attack-down = 可以吃暗子
junqi-attack-down-note = 暗子先翻开再比大小；如果是自己的棋子，这一手就作罢。
junqi-attack-higher = 可以以小碰大
junqi-attack-higher-note = 允许这样走，进攻的棋子阵亡。
junqi-touch-mines = 任何棋子都可以碰地雷
junqi-touch-mines-note = 除工兵和炸弹外，碰雷的棋子阵亡，地雷保留。
junqi-flag-rule = 谁能夺旗
junqi-flag-any = 任何棋子
junqi-flag-any-note = 任何能走的棋子都可以，炸弹也行。
junqi-flag-engineer-note = 只有工兵可以。
junqi-flag-lowest = 最小的棋子
junqi-flag-lowest-note = 只有进攻方现存最小的棋子可以。
junqi-draw-limit = 和棋手数
junqi-draw-limit-note = 连续这么多手不吃子也不翻子，即判和棋。

## Records

junqi-streak = 当前连胜
junqi-best-streak = 最长连胜
junqi-won = 胜
junqi-drew = 和
junqi-lost = 负
junqi-records-note = 用过提示或悔棋的对局单独计数。双人同屏的对局只列出，不计胜负。

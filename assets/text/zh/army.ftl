## Pieces and the board

army-commander = 司令
army-commander-short = 司令
army-general = 军长
army-general-short = 军长
army-major-general = 师长
army-major-general-short = 师长
army-brigadier = 旅长
army-brigadier-short = 旅长
army-colonel = 团长
army-colonel-short = 团长
army-major = 营长
army-major-short = 营长
army-captain = 连长
army-captain-short = 连长
army-lieutenant = 排长
army-lieutenant-short = 排长
army-engineer = 工兵
army-engineer-short = 工兵
army-mine = 地雷
army-bomb = 炸弹
army-flag = 军旗
army-in-sentence = { $kind ->
    [0] 司令
    [1] 军长
    [2] 师长
    [3] 旅长
    [4] 团长
    [5] 营长
    [6] 连长
    [7] 排长
    [8] 工兵
    [9] 地雷
    [10] 炸弹
   *[11] 军旗
}
army-camp = 行营
army-headquarters = 大本营

## Beside the board

army-your-turn = 轮到你了
army-you-to-move = 我方走棋
army-turn-of = 轮到{ $name }
army-ply = 第 { $count } 手
army-move-count = 共 { $count } 手
army-hinting = 正在思考…
army-hint-is = 提示：{ $action }
army-hurry = 还剩 { $seconds } 秒，快走棋！
army-moves = 棋谱
army-no-moves = 走棋后自动记谱。
army-takes = 吃{ $kind }
army-takes-flag = 扛旗
army-digs-mine = 挖雷
army-bombs = 炸{ $kind }
army-trades = 兑{ $kind }
army-resigns = 认输
army-out-of-time = 超时
army-draw-agreed = 双方议和
army-play-on = 从这里接着下
army-wins = { $count } 胜

## Why not

army-no-game-over = 对局已结束。
army-no-turn = 还没轮到你。
army-no-piece = 这里没有棋子。
army-no-not-yours = 这不是你的棋子。
army-no-never-moves = { $kind }不能移动。
army-no-route = 走不到这里：只能走一步，或沿铁路走。
army-no-blocked = 铁路上有棋子挡路。
army-no-corner = 只有工兵能在铁路上拐弯。
army-no-own-piece = 这里已有己方棋子。
army-no-camp = 行营里的棋子不能吃。

## Endings

army-resign = 认输
army-resign-text = 确定认输吗？
army-resign-for = { $name }确定认输吗？
army-draw = 求和
army-offer-draw = 求和
army-draw-waiting = 已求和，等待对方回应。
army-draw-declined = 对方拒绝和棋。
army-accept = 同意
army-decline = 拒绝
army-you-win = 你赢了
army-you-lose = 你输了
army-drawn = 和棋
army-by-limit = 达到和棋手数
army-by-agreement = 双方议和

## A new game

army-beginner = 入门
army-casual = 业余
army-club = 熟手
army-master = 大师
army-move-timer = 步时
army-names = 名字
army-score = 累计胜局

## Lessons

army-lesson = 入门教学
army-learn = 学一学
army-follow-arrow = 这一步请照绿色的提示走。
army-first-game = 来一局
army-step-again = 重来

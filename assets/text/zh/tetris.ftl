tetris-title = 俄罗斯方块
tetris-subtitle = Tetris
tetris-blurb = 堆叠、旋转、消行，节奏由你。

## How to play

tetris-help-goal = 目标
tetris-help-goal-text = 操纵下落的方块填满整行，填满的行会消除；堆到顶部游戏就结束。尽量堆平，不要留洞。
tetris-help-keys = 按键
tetris-help-keys-text = { $left } { $right } 移动 · { $soft } 软降 · { $hard } 硬降 · { $clockwise } 顺时针旋转 · { $anticlockwise } 逆时针旋转 · { $half } 旋转 180°（需开启） · { $hold } 暂存 · { $restart } 重新开始 · { $pause } 暂停。所有按键和手柄按钮都可以在设置里修改。
tetris-help-touch = 触屏或鼠标
tetris-help-touch-text = 拖动可以左右移动或下移方块。点场地的左边或右边，方块就向那边旋转。快速下滑是硬降，上滑是暂存。练习模式中请从方块上开始操作。
tetris-help-aids = 辅助信息
tetris-help-aids-text = 虚影是方块的落点，“下一个”显示随后的五块。“暂存”可以把一块留到以后用，每块只能换一次。方块落地后还有半秒可以移动。
tetris-help-score = 得分
tetris-help-score-text = 一次消四行比分四次消得分高得多。T 旋也是：把 T 形块转进它直接落不进去的槽里。连续做出这两种消除叫 B2B；每一块都消行叫连击。
tetris-help-versus = 对战
tetris-help-versus-text = 一次消两行以上会给对方送去灰色的垃圾行。红色计量条是即将送到你这边的行数，你的消除会先抵消它们。坚持到最后的一方赢得这一局。
tetris-help-practice = 练习
tetris-help-practice-text = 可以用鼠标在场地上画，按退格键撤销，还可以指定方块顺序。Ctrl+V 粘贴 fumen 或含有它的链接，Ctrl+C 把场地复制为 fumen。灯泡给出落点建议，星星寻找全消。
tetris-help-finesse = 极简操作
tetris-help-finesse-text = 每个落点都有最少的按键方法。多按了就算一次多余操作，场地旁边会显示更短的按法。

## Modes

tetris-new = 新游戏
tetris-marathon = 马拉松
tetris-marathon-note = 每消十行加速一次，争取最高分。
tetris-endless-marathon = 无尽马拉松
tetris-sprint = 竞速
tetris-sprint-note = 以最快速度消除 40 行，并随时与你的最佳成绩比较。
tetris-ultra = 限时
tetris-ultra-note = 两分钟内尽量多得分。
tetris-dig = 挖掘
tetris-dig-note = 以最快速度挖掉每行各有一个洞的灰色行。
tetris-dig-rows = 挖掘 { $count } 行
tetris-classic = 经典
tetris-classic-note = 最朴素的玩法：只能单向旋转，没有暂存、预览、虚影和硬降。
tetris-practice = 练习
tetris-practice-note = 不计时也不计分。可以撤销、编辑场地、指定方块、粘贴 fumen，或请电脑指点。
tetris-versus = 对战
tetris-versus-note = 双方拿到相同的方块，你的消除会给对方送去垃圾行。
tetris-start-level = 起始等级
tetris-length = 长度
tetris-150-lines = 150 行
tetris-endless = 无尽
tetris-rows = 行数
tetris-first-to = 获胜局数
tetris-two-players-note = 左边：A D 移动，S 软降，空格硬降，W Q 旋转，Shift 暂存。右边：方向键，回车硬降，句号逆时针，斜杠暂存；也可以用手柄。
tetris-table = 俄罗斯方块 · 对战

## Beside the field

tetris-hold = 暂存
tetris-next = 下一个
tetris-score = 得分
tetris-level = 等级
tetris-lines = 行数
tetris-line-count = { $count } 行
tetris-pieces = 块数
tetris-pieces-per-second = 每秒块数
tetris-pps = 每秒块数
tetris-keys-per-piece = 每块按键
tetris-finesse-faults = 多余操作
tetris-attack = 攻击
tetris-to-level = 再消 { $count } 行升到 { $level } 级
tetris-lines-left = 还剩 { $count } 行
tetris-rows-left = 还要挖 { $count } 行
tetris-time-left = 还剩 { $time }
tetris-ahead = 比最佳快 { $seconds } 秒
tetris-behind = 比最佳慢 { $seconds } 秒
tetris-first-best = 首个最佳成绩
tetris-round-score = 第 { $round } 局 · { $score }
tetris-total = 合计
tetris-round = 第 { $round } 局 · 先胜 { $goal } 局
tetris-round-won = 赢下本局
tetris-topped-out = 堆到顶了
tetris-practise-here = 从这里练习

## Call-outs

tetris-single = 单消
tetris-double = 双消
tetris-triple = 三消
tetris-quad = 四消
tetris-spin = T 旋{ $rows }
tetris-mini-spin = 迷你 T 旋{ $rows }
tetris-back-to-back = B2B
tetris-perfect = 全消
tetris-combo = 连击 × { $count }
tetris-fewer-keys = 更短的按法
tetris-tap-left = 点按左
tetris-tap-right = 点按右
tetris-das-left = 长按左
tetris-das-right = 长按右

## Controls

tetris-move = 移动
tetris-rotate = 旋转
tetris-left = 左移
tetris-right = 右移
tetris-soft-drop = 软降
tetris-hard-drop = 硬降
tetris-clockwise = 顺时针旋转
tetris-anticlockwise = 逆时针旋转
tetris-half = 旋转 180°
tetris-settings = 俄罗斯方块操作
tetris-controls-short = 操作设置
tetris-das = 连发延迟（DAS）
tetris-arr = 连发间隔（ARR）
tetris-instant = 瞬间
tetris-guard = 防误硬降
tetris-guard-note = 方块自动锁定后的这段时间内忽略硬降。
tetris-kicks = 踢墙规则
tetris-half-turns = 180° 旋转
tetris-next-game-note = 踢墙规则和 180° 旋转从下一局起生效。
tetris-patterns = 方块加图案（色盲友好）
tetris-finesse-tips = 极简操作提示
tetris-try = 在这里试试
tetris-stop-trying = 停止（Esc）
tetris-try-note = 用你自己的按键试试手感，可以边玩边调滑块。
tetris-keys = 修改按键
tetris-controls = 按键和手柄
tetris-keys-alone = 单人
tetris-keys-left = 双人：左边
tetris-keys-right = 双人：右边
tetris-keys-note = 按键按位置识别，名称以美式键盘为准。
tetris-press-key = 请按一个键。Delete 清除，Esc 取消。
tetris-press-button = 请按一个手柄按钮。Delete 清除，Esc 取消。
tetris-conflict = { $key } 被重复使用，只有靠前的一项生效。
tetris-reset-keys = 恢复默认

## Practice

tetris-gravity = 重力
tetris-practice-tip = 选一种颜色在场地上画，或粘贴一个 fumen。
tetris-undo-to-go-on = 撤销即可继续
tetris-copy-fumen = 复制为 fumen
tetris-paste-fumen = 粘贴 fumen
tetris-previous-page = 上一页
tetris-next-page = 下一页
tetris-position = 顺序或 fumen
tetris-position-note = 输入接下来想要的方块，或粘贴 fumen 及含有它的链接。
tetris-position-hint = TIOSZJL，或 v115@…
tetris-load = 载入
tetris-clear-field = 清空场地
tetris-not-a-piece = “{ $found }”不是方块。方块有 I、O、T、S、Z、J、L。
tetris-queue-long = 顺序最多 { $most } 块。
tetris-fumen-copied = fumen 已复制。
tetris-fumen-none = 这段文字里没有 fumen，它应以 v115@ 开头。
tetris-fumen-long = fumen 最多 { $bytes } 个字符、{ $pages } 页。
tetris-fumen-version = 这个 fumen 的版本是 { $version }，只支持 110 和 115。
tetris-fumen-several = 这段文字里有多个 fumen，请只给一个。
tetris-fumen-character = fumen 里不能有“{ $found }”。
tetris-fumen-cut = 这个 fumen 在第 { $page } 页中断了。
tetris-fumen-page = 这个 fumen 的第 { $page } 页已损坏。
tetris-fumen-high = 场地超过了 fumen 的 23 行高度。
tetris-suggest = 建议落点
tetris-find-perfect = 寻找全消
tetris-coach-thinking = 正在思考…
tetris-coach-here = 电脑会放在浅色方块的位置。
tetris-coach-perfect = 再放 { $count } 块可以全消，先放最亮的那块。
tetris-coach-no-perfect = 已知的方块无法全消。
tetris-coach-gave-up = 十秒内没有找到全消。
tetris-coach-hold = 先暂存。{ $advice }

## Results and records

tetris-game-over = 游戏结束
tetris-finished = 完成
tetris-time-up = 时间到
tetris-match-over = 对战结束
tetris-unfinished = 未完成
tetris-quads = 四消
tetris-spins = T 旋
tetris-best-combo = 最高连击
tetris-lines-over-time = 行数走势
tetris-score-over-time = 得分走势
tetris-best-score = 最高分
tetris-best-in = { $mode }最佳
tetris-no-scores = 每种模式最好的十局会显示在这里。
tetris-matches = 对战：{ $won } 胜 { $lost } 负

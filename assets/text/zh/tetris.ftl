tetris-title = 俄罗斯方块
tetris-subtitle = Tetris
tetris-blurb = 经典消行，休闲竞技两相宜。

## How to play

tetris-help-goal = 目标
tetris-help-goal-text = 移动、旋转下落的方块，填满一行即可消除，堆到顶则游戏结束。尽量堆平，不要留洞。
tetris-help-keys = 按键
tetris-help-keys-text = { $left } { $right } 移动 · { $soft } 软降 · { $hard } 硬降 · { $clockwise } 顺时针旋转 · { $anticlockwise } 逆时针旋转 · { $half } 180° 旋转（需开启） · { $hold } 暂存 · { $restart } 重新开始 · { $pause } 暂停。键盘和手柄的键位都可以在设置中修改。
tetris-help-touch = 触屏与鼠标
tetris-help-touch-text = 手机上可以用屏幕按键，按住即可连续操作。也可以用手势：左右拖动平移，向下拖动软降，快速下滑硬降，上滑暂存。点击场地左侧逆时针旋转，点击右侧顺时针旋转。练习模式下，需先按住方块再操作。
tetris-help-aids = 影子、预览与暂存
tetris-help-aids-text = 影子标出方块的落点，“预览”显示接下来的五块。“暂存”可以把当前方块留着以后用，每落一块只能用一次。方块落地半秒后才锁定，锁定前仍可移动。
tetris-help-score = 得分
tetris-help-score-text = 一次四消的得分远高于四次单消。T 旋同样是高分技巧：把 T 块转进无法直接落入的缺口。连续打出四消或 T 旋消行即为 B2B；连续每块都消行即为连击。
tetris-help-versus = 对战
tetris-help-versus-text = 一次消除两行或更多，就会给对手发送灰色的垃圾行。红条表示即将到来的垃圾行，你打出的攻击会先抵消它们。坚持到最后的一方赢下本局。
tetris-help-practice = 练习
tetris-help-practice-text = 可以直接绘制地形、按退格键撤销，还能自定义序列。Ctrl+V 粘贴 fumen（方块谱）代码或链接，Ctrl+C 把场地复制为 fumen。点灯泡查看推荐落点，点星星查找全消解法。
tetris-help-finesse = 极简操作
tetris-help-finesse-text = 用最少的按键把方块放到位，就是极简操作。按多了会记一次极简失误，场地旁会提示最简按法。

## Modes

tetris-new = 新游戏
tetris-marathon = 马拉松
tetris-marathon-note = 每消 10 行提速一次，挑战最高分。
tetris-endless-marathon = 无尽马拉松
tetris-sprint = 40 行
tetris-sprint-note = 尽快消除 40 行，实时对比个人最佳。
tetris-ultra = 限时
tetris-ultra-note = 限时 2 分钟，分数越高越好。
tetris-dig = 挖掘
tetris-dig-note = 垃圾行每行一个缺口，尽快全部挖完。
tetris-dig-rows = 挖掘 { $count } 行
tetris-classic = 经典
tetris-classic-note = 怀旧玩法：只能单向旋转，没有暂存、预览、影子和硬降。
tetris-practice = 练习
tetris-practice-note = 不计时，不计分。可以撤销、绘制地形、自定义序列、粘贴 fumen，还能让电脑支招。
tetris-versus = 对战
tetris-versus-note = 双方序列相同，消行即可给对手发送垃圾行。
tetris-with-half-turns = 可以 180° 旋转。
tetris-without-half-turns = 不能 180° 旋转。
tetris-table-kicks = 踢墙规则：{ $name }。
tetris-start-level = 起始等级
tetris-length = 目标行数
tetris-150-lines = 150 行
tetris-endless = 无尽
tetris-rows = 行数
tetris-first-to = 获胜局数
tetris-two-players-note = 左侧：A、D 移动，S 软降，空格键硬降，W、Q 旋转，Shift 暂存。右侧：方向键操作，回车硬降，句号键逆时针旋转，斜杠键暂存；也可以用手柄。
tetris-two-players-small = 双人同屏需要键盘和更大的窗口。
tetris-table = 方块对战

## Beside the field

tetris-hold = 暂存
tetris-next = 预览
tetris-score = 得分
tetris-level = 等级
tetris-lines = 消行
tetris-line-count = { $count } 行
tetris-pieces = 块数
tetris-pieces-per-second = 每秒块数
tetris-pps = 每秒块数
tetris-keys-per-piece = 每块按键
tetris-finesse-faults = 极简失误
tetris-attack = 攻击
tetris-to-level = 再消 { $count } 行升到 { $level } 级
tetris-lines-left = 还剩 { $count } 行
tetris-rows-left = 还需挖 { $count } 行
tetris-time-left = 剩余 { $time }
tetris-ahead = 领先纪录 { $seconds } 秒
tetris-behind = 落后纪录 { $seconds } 秒
tetris-first-best = 首次创下纪录
tetris-round-score = 第 { $round } 局 · { $score }
tetris-total = 合计
tetris-round = 第 { $round } 局 · 先胜 { $goal } 局
tetris-round-won = 本局获胜
tetris-topped-out = 触顶出局
tetris-practise-here = 从这里开始练

## Call-outs

tetris-single = 单消
tetris-double = 双消
tetris-triple = 三消
tetris-quad = 四消
tetris-spin = T 旋{ $rows }
tetris-mini-spin = Mini T 旋{ $rows }
tetris-back-to-back = B2B
tetris-perfect = 全消
tetris-combo = { $count } 连击
tetris-fewer-keys = 最简按法
tetris-tap-left = 点按左移
tetris-tap-right = 点按右移
tetris-das-left = 长按左移
tetris-das-right = 长按右移

## Controls

tetris-move = 移动
tetris-rotate = 旋转
tetris-left = 左移
tetris-right = 右移
tetris-soft-drop = 软降
tetris-hard-drop = 硬降
tetris-clockwise = 顺时针旋转
tetris-anticlockwise = 逆时针旋转
tetris-half = 180° 旋转
tetris-settings = 俄罗斯方块设置
tetris-controls-short = 操作设置
tetris-das = 移动延迟（DAS）
tetris-arr = 移动间隔（ARR）
tetris-instant = 瞬移
tetris-guard = 硬降防误触
tetris-guard-note = 方块自动锁定后，在设定时间内不响应硬降。
tetris-kicks = 旋转系统
tetris-half-turns = 180° 旋转
tetris-next-game-note = 旋转系统和 180° 旋转从下一局起生效。
tetris-patterns = 方块纹理（色盲辅助）
tetris-finesse-tips = 极简操作提示
tetris-thumbs = 屏幕按键
tetris-on-phones = 仅手机
tetris-always = 显示
tetris-never = 隐藏
tetris-mirror = 左右手对调
tetris-try = 试试手感
tetris-stop-trying = 结束（Esc）
tetris-try-note = 用当前键位试玩，可以边玩边调。
tetris-keys = 修改键位
tetris-controls = 键位设置
tetris-keys-alone = 单人
tetris-keys-left = 双人左侧
tetris-keys-right = 双人右侧
tetris-keys-note = 按键以实际位置为准，键名按美式键盘显示。

## Practice

tetris-gravity = 重力
tetris-eraser = 橡皮
tetris-grey = 灰色
tetris-tools-above = 点右侧箭头打开工具
tetris-practice-tip = 选个颜色绘制地形，或粘贴 fumen。
tetris-undo-to-go-on = 撤销即可继续
tetris-copy-fumen = 复制为 fumen
tetris-paste-fumen = 粘贴 fumen
tetris-previous-page = 上一页
tetris-next-page = 下一页
tetris-position = 输入序列或 fumen
tetris-position-note = 输入方块序列，或粘贴 fumen 代码、链接。
tetris-position-hint = TIOSZJL 或 v115@…
tetris-load = 导入
tetris-clear-field = 清空场地
tetris-not-a-piece = 无法识别“{ $found }”，序列只能包含 I、O、T、S、Z、J、L。
tetris-queue-long = 序列不能超过 { $most } 块。
tetris-fumen-copied = fumen 已复制。
tetris-fumen-none = 未识别到 fumen，代码应以 v115@ 开头。
tetris-fumen-long = fumen 过长，上限为 { $bytes } 个字符、{ $pages } 页。
tetris-fumen-version = 不支持 { $version } 版 fumen，请使用 110 或 115 版。
tetris-fumen-several = 识别到多个 fumen，请只保留一个。
tetris-fumen-character = fumen 含有无效字符“{ $found }”。
tetris-fumen-cut = fumen 第 { $page } 页不完整。
tetris-fumen-page = fumen 第 { $page } 页已损坏。
tetris-fumen-high = 地形过高，fumen 最多支持 23 行。
tetris-suggest = 推荐落点
tetris-find-perfect = 查找全消
tetris-coach-thinking = 正在思考…
tetris-coach-here = 推荐放在浅色方块处。
tetris-coach-perfect = 再放 { $count } 块即可全消，先放最亮的那块。
tetris-coach-no-perfect = 当前序列无法全消。
tetris-coach-gave-up = 10 秒内未找到全消解法。
tetris-coach-hold = 先暂存。{ $advice }

## Results and records

tetris-game-over = 游戏结束
tetris-finished = 挑战完成
tetris-time-up = 时间到
tetris-match-over = 对战结束
tetris-resigned = { $name } 认输了。
tetris-was-late = { $name } 掉线或延迟超过十秒，判负。
tetris-unfinished = 未完成
tetris-quads = 四消
tetris-spins = T 旋
tetris-best-combo = 最高连击
tetris-lines-over-time = 消行走势
tetris-score-over-time = 得分走势
tetris-best-score = 最高分
tetris-best-in = { $mode }最佳
tetris-no-scores = 暂无成绩，各模式的前十名会显示在这里。
tetris-matches = 对战：{ $won } 胜 { $lost } 负

puzzle-title = 数字华容道
puzzle-subtitle = Sliding Puzzle
puzzle-blurb = 滑动数字或图片，看多快能复原。

## How to play

puzzle-help-goal = 目标
puzzle-help-goal-text = 把滑块从左到右、从上到下按顺序排好，空格留在右下角。滑块归位后会变绿。
puzzle-help-moving = 操作
puzzle-help-moving-text = 点击或拖动与空格同行、同列的滑块即可移动，一次可以推动多块。也可以滑动屏幕、按方向键或 { $steering }，或输入数字后按回车。
puzzle-help-method = 通用解法
puzzle-help-method-text = 从上往下逐行复原，排好的行不要再动。每行最后两块要一起归位：先把倒数第二块移到行末，再把最后一块移到它正下方，然后一起转进去。只剩两行时，用同样的方法从左往右逐列复原。
puzzle-help-stuck = 卡住了怎么办
puzzle-help-stuck-text = “教程”会在盘面上一步步教你这套解法。打开“提示”，每一步都会标出该移哪一块：可以按通用解法并说明理由，也可以走最短路线。“求解”会演示完整解法，可以暂停、逐步查看，也可以随时接手。手边的实物华容道，可以点铅笔按钮录入后求解。
puzzle-help-modes = 星级与模式
puzzle-help-modes-text = 复原得一颗星；不用提示、求解和撤销，再得一颗；步数不超过已知最短解的两倍，得第三颗。“新游戏”里还有竞速练习、接力和最少步。竞速练习和接力中，按空格键换下一盘，中途放弃记为 DNF。
puzzle-help-records = 成绩
puzzle-help-records-text = 走第一步开始计时，复原即停。只有首次挑战随机盘面，且未用提示、求解或撤销，成绩才计入纪录。
puzzle-help-keys = 快捷键
puzzle-help-keys-text = { $shuffle } 打乱 · { $retry } 重玩 · { $undo } 撤销 · { $redo } 恢复 · { $hint } 提示 · { $solve } 求解 · 空格键 播放或暂停 · “{ $back }”上一步 · “{ $on }”下一步 · Ctrl+C 复制盘面 · Ctrl+Shift+C 复制步骤 · Ctrl+V 粘贴盘面或步骤 · Esc 暂停 · Tab 选择按钮

## Beside the board

puzzle-moves = 步数
puzzle-move-count = { $count } 步
puzzle-home = 已归位 { $count } / { $all }
puzzle-size = 尺寸
puzzle-more = 更多…
puzzle-tiles = 样式
puzzle-gap = 空格
puzzle-numbers = 数字
puzzle-picture = 图片
puzzle-shuffle = 打乱
puzzle-solve = 求解
puzzle-hints-off = 关闭提示
puzzle-retry = 重玩本局
puzzle-copy-board = 复制盘面
puzzle-copy-solution = 复制解法
puzzle-copy-moves = 复制我的步骤
puzzle-paste = 粘贴盘面或解法
puzzle-board-copied = 盘面已复制。
puzzle-solution-copied = 解法已复制。
puzzle-moves-copied = 步骤已复制。
puzzle-no-moves = 还没走过，没有步骤可复制。
puzzle-moves-do-not-fit = 这些步骤与当前盘面不符。
puzzle-typed = 按回车移动 { $tile }
puzzle-cannot-move = { $tile } 与空格不在同一行或同一列
puzzle-no-such-tile = 盘面上没有 { $tile }
puzzle-hint-up = 把 { $tile } 往上移
puzzle-hint-down = 把 { $tile } 往下移
puzzle-hint-left = 把 { $tile } 往左移
puzzle-hint-right = 把 { $tile } 往右移
puzzle-searching = 正在求解…
puzzle-preparing = 正在准备求解…
puzzle-shortest = 最优解：{ $count } 步
puzzle-best-found = 参考解：{ $count } 步
puzzle-this-step = 这一步共 { $count } 下
puzzle-by-method = 逐行解法
puzzle-by-shortest = 最短路线
puzzle-no-help-here = 计时模式不能提示或撤销
puzzle-pasted = 已粘贴：{ $count } 步

## A new puzzle

puzzle-new = 新游戏
puzzle-columns = 列数
puzzle-rows = 行数
puzzle-easy = 简单
puzzle-medium = 普通
puzzle-hard = 困难
puzzle-random = 随机盘面
puzzle-daily = 每日一题
puzzle-entered = 录入盘面
puzzle-race = 竞速
puzzle-casual = 休闲
puzzle-casual-note = 数字或图片随意玩，收集星星。
puzzle-session = 竞速练习
puzzle-session-note = 一盘接一盘连续计时，并统计平均成绩。
puzzle-relay = 接力
puzzle-relay-note = 从所选尺寸一路降到 2 × 2，连续计时。
puzzle-fewest-moves-note = 只比步数，不比时间，可以随意撤销。
puzzle-inspection = 观察时间
puzzle-inspection-note = 观察时间用完后自动开始计时。
puzzle-no-limit = 不限
puzzle-graded-note = 最少 { $count } 步可以复原。
puzzle-random-note = 从所有有解的盘面中等概率抽取。只有随机盘面计入纪录。
puzzle-enter = 录入盘面
puzzle-editor = 录入盘面
puzzle-editor-note = 依次点击两个滑块即可交换；也可以逐行输入数字，空格用 0 表示。
puzzle-editor-hint = 1 2 3 / 4 5 6 / 7 0 8
puzzle-editor-large = 盘面较大，请直接输入数字。
puzzle-editor-good = 盘面有解。
puzzle-editor-solved = 盘面已是复原状态。
puzzle-error-empty = 未识别到盘面。
puzzle-error-several = 识别到多个盘面，请只保留一个。
puzzle-error-wrong-size = 滑块数量与标注的尺寸不符。
puzzle-error-unclear = 无法确定盘面排列。请按盘面分行输入，每行只写数字。
puzzle-error-goal = 不支持自定义目标盘面，目标固定为按顺序排列、空格在右下角。
puzzle-error-size = 尺寸须在 2 × 2 到 20 × 20 之间。
puzzle-error-not-a-tile = “{ $text }”不是有效的数字。
puzzle-error-ragged = 第 { $row } 行有 { $found } 个数字，其他行却有 { $expected } 个。
puzzle-error-not-square = { $found } 个数字排不成正方形，请按盘面分行输入。
puzzle-error-duplicate = 数字 { $tile } 重复，缺少 { $missing }。
puzzle-error-missing = 数字 { $found } 超出范围，缺少 { $missing }。
puzzle-error-unsolvable = 盘面无解，交换 { $first } 和 { $second } 后即可复原。
puzzle-error-not-a-move = 第 { $position } 个字符无法识别，步骤格式如 R2DLU3。
puzzle-error-too-many-moves = 解法不能超过 { $most } 步。

## Pictures

puzzle-pictures = 选择图片
puzzle-lake = 湖光山色
puzzle-koi = 锦鲤戏水
puzzle-lanterns = 长街灯火
puzzle-tea = 一席清茶
puzzle-own-picture = 自选图片
puzzle-your-photo = 我的照片
puzzle-framing = 调整取景
puzzle-framing-note = 拖动取景框，用滚轮或双指缩放。
puzzle-zoom = 缩放
puzzle-suits = { $size }（推荐）
puzzle-remove-photo = 移除照片
puzzle-your-pictures = 我的图册 { $size }
puzzle-numbers-only = 纯数字
puzzle-picture-note = 支持 PNG、JPEG 和 WebP。
puzzle-picture-numbers = 在图片上显示数字
puzzle-loading-picture = 正在加载图片…
puzzle-picture-lost = 本局图片已丢失，改用数字显示。
puzzle-picture-broken = 图片已损坏
puzzle-picture-unknown = 不是 PNG、JPEG 或 WebP 图片
puzzle-picture-format = 不支持 { $format } 格式，请使用 PNG、JPEG 或 WebP
puzzle-picture-large = 图片过大，上限为 { $megapixels } MP（百万像素）、{ $megabytes } MB
puzzle-picture-wide = 图片宽度不能超过 { $pixels } 像素

## Settings

puzzle-settings = 华容道设置
puzzle-slide-time = 动画时长
puzzle-invert = 反转方向键
puzzle-invert-note = 开启后，方向键控制空格移动。
puzzle-hover = 悬停移动
puzzle-hover-note = 走出第一步后，鼠标划过滑块即可移动，无需点击。
puzzle-fringe = 分层
puzzle-wood = 木色
puzzle-grids = 分区
puzzle-colours = 着色
puzzle-colours-note = 分层让同一层的行和列同色，分区让同一区块同色，大盘面找块更快。
puzzle-keys = 华容道键位
puzzle-keys-note = “玩法”里列出的字母快捷键仍然有效，除非另作他用。
puzzle-key-up = 上移
puzzle-key-down = 下移
puzzle-key-left = 左移
puzzle-key-right = 右移

## Results and records

puzzle-solved = 复原成功
puzzle-star-finished = 完成
puzzle-star-alone = 独立完成
puzzle-star-moves = ≤ { $count } 步
puzzle-star-help-note = 不用提示、求解和撤销，就能拿到第二颗星。
puzzle-star-moves-note = 再少 { $count } 步就能拿到第三颗星。
puzzle-stars-of = { $count } / { $all } 星
puzzle-new-best = 新纪录
puzzle-next-picture = 下一幅
puzzle-again = 再来一盘
puzzle-retry-short = 重玩
puzzle-pace = 每秒步数
puzzle-par-shortest = 最优解
puzzle-par-best = 参考解
puzzle-no-record = 只有首次挑战随机盘面才计入纪录。
puzzle-best-on = { $size } 最佳
puzzle-fewest-moves = 最少步数
puzzle-best = 最佳
puzzle-recent = 近期成绩
puzzle-no-times = 完成一局该尺寸的随机盘面，即可查看成绩。
puzzle-ranked = 单盘
puzzle-all-games = 所有对局
puzzle-by-any = 全部
puzzle-by-keys = 键盘
puzzle-by-click = 点击
puzzle-by-hover = 悬停
puzzle-by-touch = 触屏
puzzle-trend = 走势
puzzle-solves = 成绩列表
puzzle-solve-count = 共 { $count } 盘 · DNF { $unfinished } 盘
puzzle-no-solves = 还没有这类成绩。
puzzle-when = 日期
puzzle-pace-short = TPS
puzzle-export-csv = CSV
puzzle-delete = 删除
puzzle-undelete = 撤销删除

## Races

puzzle-table = 华容道竞速
puzzle-table-note = 2 到 8 人同题竞速，比谁先复原。
puzzle-give-up = 放弃
puzzle-give-up-text = 确定放弃本局吗？放弃后可以继续观战。
puzzle-gave-up = 已放弃
puzzle-place = 第 { $place } 名 · { $time }

## The method's hints

puzzle-method-place = 把 { $first } 移到它的位置，已排好的不要动。
puzzle-method-row-corner = 先把 { $first } 移到这一行的最右边，再让 { $second } 到它下面。
puzzle-method-row-free = { $second } 和 { $first } 卡住了，先把 { $second } 往下挪开。
puzzle-method-row-join = { $first } 留在角上不动，把 { $second } 移到它下面。
puzzle-method-row-roll = 一起转进去：{ $first } 往左，{ $second } 往上。
puzzle-method-column-corner = 先把 { $first } 移到 { $second } 的位置，再让 { $second } 到它右边。
puzzle-method-column-free = { $second } 和 { $first } 卡住了，先把 { $second } 往右挪开。
puzzle-method-column-join = { $first } 不动，把 { $second } 移到它右边。
puzzle-method-column-roll = 一起转进去：{ $first } 往下，{ $second } 往左。
puzzle-method-turn = 让最后三块转圈，直到全部归位。

## Lessons

puzzle-lesson-tile = 移好一块
puzzle-lessons = 教程
puzzle-learn = 学会复原
puzzle-learn-note = 四节小课，学会一套任何盘面都能复原的方法。
puzzle-well-done = 做得好！
puzzle-lesson-done = 做得好！这一课学完了。
puzzle-next-lesson = 下一课
puzzle-all-lessons-done = 你已经能复原整个 4 × 4 了。再大的盘面，方法也一样。
puzzle-on-your-own = 自己来一盘
puzzle-lesson-tile-slide = 点一下空格旁边的滑块，它就会滑进空格。金色标记是滑块要去的位置。把 1 移到左上角吧。
puzzle-lesson-tile-around = 滑块只能往空格里走。每走一步，就让空格绕到它前面，再走下一步。
puzzle-lesson-tile-far = 自己试试，把 1 送回左上角。先让空格绕到它前面，再移一步，如此反复。
puzzle-lesson-tile-two = 先让 1 归位，再把 2 移到它右边。已经归位的滑块就不要再动了。
puzzle-lesson-row = 一行的最后两块
puzzle-lesson-row-roll = 每行最后两块要一起归位。现在 3 在右上角，4 在它下面。把空格移到 3 的左边，再把 3 往左移、4 往上移。
puzzle-lesson-row-corner = 先把 3 移到右上角。让它停在那里，再把 4 移到它下面，最后一起转进去。
puzzle-lesson-row-stuck = 4 卡在 3 旁边出不来了。把空格绕到 4 的下面，让它下移两次，3 动了也没关系。然后重来：3 到右上角，4 到它下面。
puzzle-lesson-row-small = 这个小盘面的第一行以 2 和 3 结尾，3 卡住了。先把它挪开，再把 2 移到右上角、3 移到它下面，一起转进去。
puzzle-lesson-row-two = 排好第一行：先 1，再 2，最后 3 和 4 一起。再用同样的方法排第二行，别动第一行。
puzzle-lesson-columns = 最后两行
puzzle-lesson-columns-first = 最后两行要从左往右一列一列排。先把 13 移到 9 的位置，再把 9 移到它右边。然后让空格到 13 下面，13 往下移、9 往左移。
puzzle-lesson-columns-stuck = 9 卡在 13 下面出不来了。先移开 13，把 9 往右挪两列，再重新排这一列。
puzzle-lesson-columns-turn = 只剩三块了。让它们在小方块里朝同一个方向转圈，直到全部归位。
puzzle-lesson-columns-small = 自己试试。把 7 移到 4 的位置，4 移到它右边，一起转进去。最后转动剩下的三块。
puzzle-lesson-columns-both = 先排 13 和 9，再用同样的方法排 14 和 10。最后转动剩下的三块。
puzzle-lesson-whole = 完整复原
puzzle-lesson-whole-solve = 所有方法你都学会了。先排第一行，再排第二行，最后两行一列一列排。哪块卡住了，就先把它挪开。

## Sessions

puzzle-dnf = DNF
puzzle-ao5 = Ao5
puzzle-ao12 = Ao12
puzzle-ao100 = Ao100
puzzle-next-shuffle = 下一盘
puzzle-abandon = 放弃（DNF）
puzzle-this-session = 本组成绩
puzzle-new-session = 新开一组
puzzle-change-mode = 尺寸与模式

## A solve in detail

puzzle-details = 复盘
puzzle-single-tiles = 单块步数
puzzle-slides = 滑动次数
puzzle-splits = 分段
puzzle-split-row = 第 { $number } 行
puzzle-split-fringe = 第 { $number } 层
puzzle-split-rest = 收尾
puzzle-comparing = 正在与求解器对比…
puzzle-lost-most = 第 { $first } 到 { $last } 步绕路最多，比求解器多走了 { $count } 步。
puzzle-lost-most-at = 第 { $first } 步绕路最多，比求解器多走了 { $count } 步。
puzzle-lost-nothing = 全程没有比求解器多走一步。
puzzle-move-list = 完整步骤

## The daily puzzle

puzzle-date = { $month }{ $day }日
puzzle-month-of-year = { $year }年{ $month }
puzzle-month = { $number }月
puzzle-weekday = { $number ->
    [1] 一
    [2] 二
    [3] 三
    [4] 四
    [5] 五
    [6] 六
   *[7] 日
}
puzzle-streak = 连续 { $count } 天
puzzle-days-in-a-row = 连续天数
puzzle-longest-streak = 最长连续
puzzle-fastest = 最快
puzzle-next-in = 下一题
puzzle-hours = { $hours } 时 { $minutes } 分
puzzle-next-month = 下个月
puzzle-last-month = 上个月
puzzle-play-today = 开始今日题
puzzle-daily-open = 还没完成
puzzle-daily-result = { $time }，{ $moves } 步，{ $stars } 颗星
puzzle-daily-helped = 借助提示完成
puzzle-daily-later-try = 重玩后完成
puzzle-daily-again = 每日一题只记第一次的成绩。
puzzle-retry-daily = 要重新开始吗？
puzzle-retry-daily-note = 只有第一次挑战算数。重来不计成绩，也不算连续打卡。
puzzle-daily-second-try = 每日一题（重来）
puzzle-relay-leg = 接力 { $number } / { $all }
puzzle-remove = 移除
puzzle-kind = 类型
puzzle-kind-helped = 辅助
puzzle-kind-fewest = 最少步
puzzle-kind-daily = 每日
puzzle-no-times-yet = 成绩会列在这里。
puzzle-daily-note = 所有人同一道 4 × 4，北京时间每天早上 8 点更新。只记第一次的成绩，补做不能续上连续天数。
puzzle-share = 分享
puzzle-share-line = 茶馆每日一题 { $date }：{ $result }，{ $streak }。
puzzle-share-copied = 分享文字已复制。

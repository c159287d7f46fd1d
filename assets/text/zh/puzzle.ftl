puzzle-title = 数字华容道
puzzle-subtitle = Sliding Puzzle
puzzle-blurb = 滑动数字或图片，让它们各归其位。

## How to play

puzzle-help-goal = 目标
puzzle-help-goal-text = 把方块按从左到右、从上到下的顺序排好，空格留在最后。方块归位后会变成绿色。
puzzle-help-moving = 移动
puzzle-help-moving-text = 点击或拖动与空格同行、同列的方块，它会推着前面的方块一起滑动。也可以划动屏幕、按方向键或 { $steering }，或输入方块的数字再按回车。
puzzle-help-method = 一个总能成功的方法
puzzle-help-method-text = 先排好第一行，再排下一行，排好的行不要再动。每行最后两块要一起放：先把倒数第二块放到行末的角上，把最后一块放在它下面，再一起转进去。只剩两行时，用同样的办法从左往右一列一列地排。
puzzle-help-stuck = 卡住了怎么办
puzzle-help-stuck-text = “提示”会一直标出下一步该动的方块，直到你关掉它。“求解”会演示完整解法，可以暂停、单步，也可以随时接手。想解手里的实物，点铅笔按钮录入即可。
puzzle-help-records = 记录
puzzle-help-records-text = 计时从第一步开始，到最后一步结束。只有完全随机打乱、首次尝试且未用提示、求解或撤销的成绩才计入纪录。
puzzle-help-keys = 按键
puzzle-help-keys-text = { $shuffle } 打乱 · { $retry } 重试 · { $undo } 撤销 · { $redo } 重做 · { $hint } 提示 · { $solve } 求解 · 空格 播放或暂停 · “{ $back }”和“{ $on }” 单步 · Ctrl+C 复制盘面 · Ctrl+Shift+C 复制步骤 · Ctrl+V 粘贴 · Esc 暂停 · Tab 切换到按钮

## Beside the board

puzzle-moves = 步数
puzzle-move-count = { $count } 步
puzzle-home = 已归位 { $count } / { $all }
puzzle-size = 大小
puzzle-more = 更多…
puzzle-tiles = 方块
puzzle-numbers = 数字
puzzle-picture = 图片
puzzle-shuffle = 打乱
puzzle-solve = 求解
puzzle-hints-off = 关闭提示
puzzle-retry = 重试这一盘
puzzle-copy-board = 复制盘面
puzzle-copy-solution = 复制解法
puzzle-copy-moves = 复制我的步骤
puzzle-paste = 粘贴盘面或解法
puzzle-board-copied = 盘面已复制。
puzzle-solution-copied = 解法已复制。
puzzle-moves-copied = 步骤已复制。
puzzle-no-moves = 还没有可以复制的步骤。
puzzle-moves-do-not-fit = 这些步骤在当前盘面上走不通。
puzzle-typed = 方块 { $tile }：按回车移动
puzzle-cannot-move = { $tile } 与空格不同行也不同列
puzzle-no-such-tile = 没有方块 { $tile }
puzzle-hint-up = 把 { $tile } 向上滑
puzzle-hint-down = 把 { $tile } 向下滑
puzzle-hint-left = 把 { $tile } 向左滑
puzzle-hint-right = 把 { $tile } 向右滑
puzzle-searching = 正在求解…
puzzle-preparing = 正在准备求解器…
puzzle-shortest = 最短：{ $count } 步
puzzle-best-found = 目前最好：{ $count } 步
puzzle-pasted = 粘贴的解法：{ $count } 步

## A new puzzle

puzzle-new = 新的一盘
puzzle-columns = 列数
puzzle-rows = 行数
puzzle-easy = 简单
puzzle-medium = 中等
puzzle-hard = 困难
puzzle-random = 完全打乱
puzzle-daily = 每日一题
puzzle-entered = 自定盘面
puzzle-race = 竞速
puzzle-graded-note = 距离复原正好 { $count } 步。
puzzle-random-note = 在所有可解的盘面中随机抽取。只有这种打乱计入纪录。
puzzle-enter = 录入盘面
puzzle-editor = 录入盘面
puzzle-editor-note = 点击两个方块可以交换，也可以逐行输入，空格写作 0。
puzzle-editor-hint = 1 2 3 / 4 5 6 / 7 0 8
puzzle-editor-large = 这么大的盘面请直接输入。
puzzle-editor-good = 这个盘面有解。
puzzle-editor-solved = 这个盘面已经复原了。
puzzle-error-empty = 这段文字里没有盘面。
puzzle-error-several = 这段文字里有多个盘面，请只给一个。
puzzle-error-wrong-size = 方块数量与文字中写明的尺寸不符。
puzzle-error-unclear = 这段文字有两种读法。请每行单独写一行，并且只写方块的数字。
puzzle-error-goal = 这个盘面被标为目标。游戏里的目标始终是按顺序排好、空格在最后。
puzzle-error-size = 盘面大小应在 2 × 2 到 20 × 20 之间。
puzzle-error-not-a-tile = “{ $text }”不是方块。
puzzle-error-ragged = 第 { $row } 行有 { $found } 块，其他行有 { $expected } 块。
puzzle-error-not-square = { $found } 块排不成正方形，请每行单独写一行。
puzzle-error-duplicate = { $tile } 出现了两次，缺少 { $missing }。
puzzle-error-missing = 缺少 { $missing }，而 { $found } 超出了这个盘面的范围。
puzzle-error-unsolvable = 这个盘面无解，因为有两块放反了。请交换 { $first } 和 { $second }。
puzzle-error-not-a-move = 第 { $position } 个字符不是步骤。步骤的写法如 R2DLU3。
puzzle-error-too-many-moves = 解法最多 { $most } 步。

## Pictures

puzzle-pictures = 选择图片
puzzle-lake = 山间湖
puzzle-koi = 锦鲤池
puzzle-lanterns = 灯笼街
puzzle-tea = 茶席
puzzle-own-picture = 用自己的图片
puzzle-numbers-only = 只用数字
puzzle-picture-note = 支持 PNG、JPEG 和 WebP。
puzzle-picture-numbers = 在图片上显示数字
puzzle-loading-picture = 正在载入图片…
puzzle-picture-lost = 找不到这一盘的图片，已改用数字显示。
puzzle-picture-broken = 图片已损坏
puzzle-picture-unknown = 它不是 PNG、JPEG 或 WebP 图片
puzzle-picture-format = 它是 { $format } 格式，只支持 PNG、JPEG 和 WebP
puzzle-picture-large = 图片最多 { $megapixels } 百万像素、{ $megabytes } MB
puzzle-picture-wide = 图片每行最多 { $pixels } 像素

## Settings

puzzle-settings = 华容道操作
puzzle-slide-time = 滑动时长
puzzle-invert = 方向键反向
puzzle-invert-note = 方向键移动空格，而不是方块。
puzzle-hover = 悬停移动
puzzle-hover-note = 走出第一步后，鼠标掠过的方块会自动滑动。
puzzle-fringe = 分层着色
puzzle-fringe-note = 同一层的行和列颜色相同，大盘面更好找。

## Results and records

puzzle-solved = 复原成功
puzzle-step-through = 逐步查看
puzzle-pace = 每秒步数
puzzle-your-moves = 你的步数
puzzle-par-shortest = 最短步数
puzzle-par-best = 目前最好
puzzle-no-record = 只有完全打乱的首次尝试才计入纪录。
puzzle-best-on = { $size } 最快
puzzle-best-time = 最快用时
puzzle-fewest-moves = 最少步数
puzzle-latest = 最近
puzzle-best = 最佳
puzzle-average = { $count } 次平均
puzzle-recent = 最近用时
puzzle-no-times = 复原一盘这个大小的完全打乱，用时就会显示在这里。

## Races

puzzle-table = 华容道 · 竞速
puzzle-table-note = 二到八人同时复原同一个盘面。
puzzle-give-up = 放弃
puzzle-give-up-text = 要放弃这场比赛吗？你可以留下来看别人。
puzzle-gave-up = 已放弃
puzzle-place = 第 { $place } 名 · { $time }

puzzle-title = 数字华容道
puzzle-subtitle = Sliding Puzzle
puzzle-blurb = 滑动数字或图片，看你多快能复原。

## How to play

puzzle-help-goal = 目标
puzzle-help-goal-text = 把滑块从左到右、从上到下按顺序排好，空格留在右下角。滑块归位后会变绿。
puzzle-help-moving = 操作
puzzle-help-moving-text = 点击或拖动与空格同行、同列的滑块即可移动，一次可以推动多块。也可以滑动屏幕、按方向键或 { $steering }，或输入数字后按回车。
puzzle-help-method = 通用解法
puzzle-help-method-text = 从上往下逐行复原，排好的行不要再动。每行最后两块要一起归位：先把倒数第二块移到行末，再把最后一块移到它正下方，然后一起转进去。只剩两行时，用同样的方法从左往右逐列复原。
puzzle-help-stuck = 卡住了怎么办
puzzle-help-stuck-text = 打开“提示”，每一步都会标出该移哪一块。“求解”会演示完整解法，可以暂停、逐步查看，也可以随时接手。手边的实物华容道解不开？点铅笔按钮录入盘面即可。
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
puzzle-fringe = 分层着色
puzzle-fringe-note = 按降阶顺序，同一层的行和列同色，大盘面找块更快。

## Results and records

puzzle-solved = 复原成功
puzzle-step-through = 逐步查看
puzzle-pace = 每秒步数
puzzle-your-moves = 本局步数
puzzle-par-shortest = 最优解
puzzle-par-best = 参考解
puzzle-no-record = 只有首次挑战随机盘面才计入纪录。
puzzle-best-on = { $size } 最佳
puzzle-best-time = 最短用时
puzzle-fewest-moves = 最少步数
puzzle-latest = 最近
puzzle-best = 最佳
puzzle-average = { $count } 次平均
puzzle-recent = 近期成绩
puzzle-no-times = 完成一局该尺寸的随机盘面，即可查看成绩。

## Races

puzzle-table = 华容道竞速
puzzle-table-note = 2 到 8 人同题竞速，比谁先复原。
puzzle-give-up = 放弃
puzzle-give-up-text = 确定放弃本局吗？放弃后可以继续观战。
puzzle-gave-up = 已放弃
puzzle-place = 第 { $place } 名 · { $time }

siguo-title = 四国军棋
siguo-subtitle = 暗棋 · 明棋
siguo-blurb = 排兵布阵，猜子斗智。
siguo-games-won = 胜局

## Help

siguo-help-goal = 胜利条件
siguo-help-goal-text = 每方 25 枚棋子，各自暗中布阵。军旗被扛或无棋可走，即告出局。四人对局中对家是队友，两个对手都出局才算获胜。
siguo-help-layout = 布阵
siguo-help-layout-text = 先后点两枚棋子即可互换，摆好后点“完成”。军旗必须放在大本营，地雷只能放在后两排，炸弹不能放在第一排。
siguo-help-moving = 走法
siguo-help-moving-text = 公路上每次走一步；铁路（黑白相间的线）上不限步数，可以顺着弯道走，只有工兵能拐直角。行营里的棋子不能吃。地雷、军旗和进了大本营的棋子不能移动。
siguo-help-fights = 吃子
siguo-help-fights-text = 大吃小，同级同归于尽。从大到小依次是：司令、军长、师长、旅长、团长、营长、连长、排长、工兵。炸弹与任何棋子同归于尽。地雷只怕工兵和炸弹。交战后只知胜负，不亮棋子；司令阵亡则要亮出军旗。
siguo-help-turns = 跳过与和棋
siguo-help-turns-text = 可以跳过不走，超时也算跳过，满五次出局。20 手之后，轮到自己时可以认输。连续 70 手未交战，下一手仍不交战即判和；各方同意也可和棋。
siguo-help-guessing = 猜子与标记
siguo-help-guessing-text = 未选中己方棋子时，点一下暗子或把鼠标停在上面，就能看到它还可能是什么，也可以给它做标记。标记只有自己看得见。
siguo-help-keys = 操作
siguo-help-keys-text = 先点棋子再点落点，也可以直接拖动。小屏幕上轻点或双指缩放，拖动查看棋盘。键盘：方向键移动光标，回车或空格键确认 · 退格键取消 · { $hint } 提示 · Esc 暂停 · Tab 选择按钮

## A new game

siguo-new = 新对局
siguo-table = 四国军棋
siguo-four-hidden = 四暗
siguo-four-hidden-note = 四人两队，各自只看得见自己的棋子。
siguo-allies-open = 双明
siguo-allies-open-note = 四人两队，队友之间互相看得见棋子。
siguo-four-open = 全明
siguo-four-open-note = 四人两队，所有棋子都是明的。
siguo-hidden = 两人暗棋
siguo-hidden-note = 两人小棋盘，各自只看得见自己的棋子。
siguo-open = 两人明棋
siguo-open-note = 两人小棋盘，所有棋子都是明的。
siguo-duel = 单挑
siguo-duel-note = 两人用四国棋盘对战，各自只看得见自己的棋子。
siguo-person = 玩家
siguo-timer-note = 超时算作跳过，满五次出局。
siguo-open-replay = QQ 复盘
siguo-says-game = { $name }：{ $about }
siguo-says-allies = 1、3 号位一队，2、4 号位一队。
siguo-says-timer = 步时 { $seconds } 秒，超时算作跳过，满五次出局。
siguo-says-laying-out = 布阵限时三分钟。

## Seats

siguo-south = 南方
siguo-east = 东方
siguo-north = 北方
siguo-west = 西方
siguo-s = 南
siguo-e = 东
siguo-n = 北
siguo-w = 西
siguo-and = { $first }和{ $second }
siguo-ally = 队友
siguo-enemy = 对手
siguo-armies = 战况
siguo-skips-used = 跳过
siguo-skips-left = 再跳过 { $count } 次就会出局
siguo-lost = 阵亡 { $count } 枚
siguo-unknown = ?
siguo-times = { $name }×{ $count }
siguo-flag-shown = 司令阵亡，军旗亮在 { $point }
siguo-is-laying-out = 正在布阵…
siguo-is-ready = 布阵完成
siguo-wants-draw = 同意和棋
siguo-out = 出局
siguo-is-out = 出局：{ $cause }
siguo-seat-is-out = { $seat }出局：{ $cause }
siguo-out-flag = 军旗失守
siguo-out-no-move = 无棋可走
siguo-out-skips = 跳过满五次
siguo-out-resigned = 认输
siguo-out-left = 中途弃局

## Laying out

siguo-lay-out = 请布阵
siguo-waiting = 请稍候
siguo-swap-two = 先后点两枚棋子即可互换。
siguo-others-lay-out = 各方布阵完成后开局。
siguo-mirror = 左右翻转
siguo-random = 随机
siguo-ready = 完成
siguo-no-outside = 只能在己方阵地里互换棋子。
siguo-no-swap = 不能这样摆：{ $rule }。
siguo-rule-flag = 军旗必须放在大本营
siguo-rule-mine = 地雷只能放在后两排
siguo-rule-bomb = 炸弹不能放在第一排
siguo-rule-camp = 开局时行营里不能放棋子
siguo-library = 布局库
siguo-library-full = 最多保存 { $count } 个布局，请先删除一个。
siguo-layout-balanced = 攻守兼备
siguo-layout-balanced-note = 两翼各有大子，三角雷护旗
siguo-layout-spearhead = 单边猛攻
siguo-layout-spearhead-note = 司令、军长同走一路
siguo-layout-ambush = 诱敌深入
siguo-layout-ambush-note = 小子在前，炸弹在后
siguo-layout-fortress = 固若金汤
siguo-layout-fortress-note = 大子留守后方
siguo-layout-decoy = 声东击西
siguo-layout-decoy-note = 地雷守假旗，军长护真旗
siguo-layout-two-wings = 两翼齐飞
siguo-layout-two-wings-note = 双师长开路，司令居中
siguo-layout-name = 给当前布局起个名字
siguo-use = 使用
siguo-save = 保存
siguo-replace = 覆盖
siguo-remove = 删除
siguo-import = 导入 .jql
siguo-export = 导出 .jql
siguo-layout-opened = 布局已摆上棋盘。
siguo-layout-not-now = 这是布局文件，请在四国军棋布阵时打开。

## In play

siguo-hand-over = 请把屏幕交给{ $name }
siguo-hand-over-note = 其他人请回避。
siguo-show-mine = 显示我的棋子
siguo-tap-to-zoom = 轻点棋盘可放大。
siguo-zoom-in = 放大
siguo-zoom-out = 显示整个棋盘
siguo-quiet = 未交战 { $count }/{ $limit } 手
siguo-draw-near = { $count } 手之内不交战即判和。
siguo-must-skip = 眼下无棋可走，请跳过。
siguo-you-are-out = 你已出局，对局仍在继续。
siguo-fast-forward = 快进到结束
siguo-skip = 跳过
siguo-last-skip = 这是第五次跳过，跳过就会出局。确定吗？
siguo-leave = 弃局
siguo-leave-text = 按规则，20 手之后轮到自己时才能认输。仍要弃局吗？弃局后即出局。
siguo-draw-text = 在场各位都同意和棋吗？
siguo-draw-offered = { $seat }求和。
siguo-draw-waiting = 你已同意和棋，等待其他人回应。
siguo-assisted-note = 本局用过提示或由复盘续下，成绩标为“有辅助”。
siguo-no-out = 你已出局。
siguo-no-ally = 这里有队友的棋子。
siguo-no-headquarters = 大本营里的棋子不能移动。
siguo-no-resigning = 再过 { $count } 手才能认输。

## Guesses

siguo-can-be = 这枚棋子可能是
siguo-mark-it = 做个标记，再点一次取消。
siguo-guess-commander = 司?
siguo-guess-general = 军?
siguo-guess-major-general = 师?
siguo-guess-brigadier = 旅?
siguo-guess-colonel = 团?
siguo-guess-major = 营?
siguo-guess-captain = 连?
siguo-guess-lieutenant = 排?
siguo-guess-engineer = 工?
siguo-guess-mine = 雷?
siguo-guess-bomb = 炸?
siguo-guess-flag = 旗?
siguo-guess-big = 大?
siguo-guess-small = 小?

## Moves, replays and records

siguo-skips = 跳过
siguo-leaves = 弃局
siguo-takes = 吃子
siguo-trades = 同归于尽
siguo-falls = 阵亡
siguo-falls-to = 撞{ $kind }
siguo-goes-out = { $seat }出局
siguo-comments = 评注
siguo-seen-by = 视角
siguo-see-all = 全部
siguo-play-on = 执{ $seat }接着下
siguo-game = 玩法
siguo-records-note = 用过提示或由复盘续下的对局单独统计；多人同屏只留棋谱，不计胜负。

## QQ's files. Each cause ends a sentence that names the file.

siguo-not-at-table = 请先离开对局桌，再打开复盘。
siguo-file-not-replay = 文件开头不是 QQ 复盘的格式
siguo-file-mac = 这是 macOS 生成的附属文件，不是复盘本身
siguo-file-short = 文件不完整，应有 { $needed } 字节，只有 { $found } 字节
siguo-file-seats = 座位不是两人或四人对局
siguo-file-layout = { $seat }的布局有误：{ $cause }
siguo-file-length = QQ 布局应为 50 字节，这个文件有 { $found } 字节
siguo-file-place = 第 { $row } 排第 { $column } 列，{ $cause }
siguo-file-code = 内容不是 QQ 布局的格式
siguo-file-too-many = { $kind }的数量过多
siguo-file-record = 第 { $number } 条记录中，{ $cause }
siguo-record-illegal = “{ $action }”不合规则
siguo-record-fight = { $action } 的交战结果与布局不符
siguo-record-skip = 没轮到{ $seat }，却记了跳过
siguo-record-out = { $seat }并未出局，却记了出局
siguo-record-off-board = 棋子走出了棋盘
siguo-record-result = 结果与对局不符
siguo-record-unknown = 有无法识别的内容

## The lesson

siguo-lesson-fight = 你只看得见自己的棋子，对方的都是暗的。用师长进攻：大吃小。
siguo-lesson-fight-done = 吃掉了，说明对方比师长小。交战后只知胜负，不亮棋子。
siguo-lesson-probe = 小子可以用来试探。让排长去碰一碰。
siguo-lesson-probe-done = 排长阵亡，损失不大。点一下那枚暗子，看看它还可能是什么，顺手做个标记。
siguo-lesson-bomb = 假设这枚暗子刚吃了你的师长。让炸弹沿铁路冲上去。
siguo-lesson-bomb-done = 炸弹与任何棋子同归于尽。只有两枚，要留给大子。
siguo-lesson-mine = 后两排一直不动的棋子可能是地雷。只有工兵能挖雷，也只有工兵能在铁路上拐弯。
siguo-lesson-mine-done = 地雷挖掉了。换成别的棋子去碰，只会白白阵亡。
siguo-lesson-flag = 军旗就在两个大本营之一，任何能走的棋子都能扛旗。
siguo-lesson-flag-done = 扛旗获胜！不过要选准：进错大本营的棋子就再也不能动了。
siguo-lesson-cross = 四人对局中，对家是队友。铁路有弯道通向左右两家，顺着弯道进攻吧。
siguo-lesson-cross-done = 任何棋子都能走弯道。两个对手都出局，你们这一队就赢了。

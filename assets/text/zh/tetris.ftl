tetris-title = 俄罗斯方块
tetris-subtitle = Tetris
tetris-blurb = 经典消行，可休闲可竞技。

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
tetris-help-drills = 专项练习与复盘
tetris-help-drills-text = 专项练习涵盖极简操作、T 旋、开局定式、全消和挖掘，“看演示”会播放答案。单人模式结束后，“复盘”会找出代价最大的几手，并给出电脑的放法。
tetris-help-finesse = 极简操作
tetris-help-finesse-text = 用最少的按键把方块放到位，就是极简操作，按多了会记一次极简失误。打开“更多数据”后，场地旁会提示最简按法。

## Modes

tetris-new = 新游戏
tetris-marathon = 马拉松
tetris-marathon-note = 每消 10 行提速一次，挑战最高分。
tetris-endless-marathon = 无尽马拉松
tetris-sprint = 竞速
tetris-sprint-note = 尽快消够行数，实时对比个人最佳。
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
tetris-sprint-lines = 竞速 { $count } 行
tetris-survival = 生存
tetris-survival-note = 垃圾行从底部不断上涨，越来越快，看你能撑多久。
tetris-relaxed = 休闲
tetris-relaxed-note = 方块不会自己下落，堆高了也只会下沉。想停随时停。
tetris-drills = 专项练习
tetris-drills-note = 给定地形和目标，不会做可以看演示。
tetris-custom = 自定义
tetris-custom-note = 每套规则单独记录成绩。
tetris-marathon-brief = 每 10 行提速
tetris-sprint-brief = 比谁消得快
tetris-ultra-brief = 两分钟抢分
tetris-dig-brief = 挖光垃圾行
tetris-survival-brief = 地面不断上涨
tetris-relaxed-brief = 不催不输
tetris-classic-brief = 怀旧玩法
tetris-drills-brief = T 旋、定式、全消
tetris-versus-brief = 和电脑或朋友较量
tetris-practice-brief = 撤销、绘制、支招
tetris-custom-brief = 规则自己定
tetris-not-played = 还没玩过
tetris-no-score = 不计成绩
tetris-won-lost = { $won } 胜 { $lost } 负
tetris-drills-passed = 已过 { $count } / { $all }
tetris-pace = 上涨速度
tetris-pace-easy = 慢
tetris-pace-normal = 中
tetris-pace-hard = 快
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
tetris-apm = APM
tetris-sent = 发送
tetris-danger = 危险
tetris-danger-line = 危险：↑ { $count }
tetris-pace-line = { $apm } APM · { $pace } 块/秒
tetris-first-to-count = 先胜 { $goal } 局
tetris-finish = 结束本局
tetris-more-figures = 更多数据
tetris-fewer-figures = 收起数据
tetris-to-level = 再消 { $count } 行升到 { $level } 级
tetris-lines-left = 还剩 { $count } 行
tetris-rows-left = 还需挖 { $count } 行
tetris-time-left = 剩余 { $time }
tetris-ahead = 领先纪录 { $seconds } 秒
tetris-behind = 落后纪录 { $seconds } 秒
tetris-first-best = 首次创下纪录
tetris-round-score = 第 { $round } 局 · { $score }
tetris-total = 合计
tetris-round = 第 { $round } 局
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
tetris-instant = 软降瞬间到底
tetris-guard = 硬降防误触
tetris-das-cut = DAS 打断（DCD）
tetris-soft-drop-speed = 软降速度（倍）
tetris-handling-note = 单位均为毫秒。ARR 为 0 时方块直接到墙边。DAS 打断：旋转或出新块后，长按的方向暂停一会儿，联机时不生效。硬降防误触：方块自动锁定后，短时间内不响应硬降。
tetris-expert-figures = 显示速度和极简数据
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
tetris-lifetime = 生涯累计
tetris-perfect-clears = 全消
tetris-last-games = 最近 { $count } 局
tetris-your-best = 个人最佳

## Drills: finesse

tetris-drills-finesse = 极简操作
drill-finesse-walls = 贴墙
drill-finesse-walls-tip = 长按方向键直达墙边；离墙一格的位置，贴墙后回点一下。
drill-finesse-o = O 块九个落点
drill-finesse-o-tip = 任何位置最多按两下就能到。
drill-finesse-i-flat = I 块横放
drill-finesse-i-flat-tip = 靠近中间用点按，靠近墙边用长按。
drill-finesse-i-upright = I 块竖放
drill-finesse-i-upright-tip = 要放哪边就往哪边转，旋转本身就能省下一格。
drill-finesse-t = T 块四个朝向
drill-finesse-t-tip = 两个旋转键都要用，反转一次胜过正转三次。
drill-finesse-j-l = J 块与 L 块
drill-finesse-j-l-tip = 先转再贴墙，还是先贴墙再转，落点可能差一格。
drill-finesse-s-z = S 块与 Z 块
drill-finesse-s-z-tip = 左转右转都能竖起来，但位置差一格，选近的那个。
drill-finesse-mixed = 两包混合
drill-finesse-mixed-tip = 先想好按法再动手，不求快，只求准。

## Drills: T-spins

tetris-drills-spin = T 旋
drill-spin-double = T 旋双消
drill-spin-double-tip = 让 T 块朝右，软降到缺口里，再顺时针转一下。
drill-spin-double-right = 反向 T 旋双消
drill-spin-double-right-tip = 屋檐在右边，两次都要逆时针转。
drill-spin-single = T 旋单消
drill-spin-single-tip = 转法不变，只消一行也能打出两行攻击。
drill-spin-overhang = 搭屋檐
drill-spin-overhang-tip = 把 S 块平放，盖住 T 槽的一角。
drill-spin-slot = 自己搭 T 槽
drill-spin-slot-tip = 先暂存 T 块，在 J 块和 Z 块之间留出三格宽的槽。
drill-spin-twice = 连续两个 T 旋
drill-spin-twice-tip = 消掉上面两行后，屋檐正好落在第二个槽上。
drill-spin-triple = T 旋三消
drill-spin-triple-tip = 把 T 块平着推到屋檐下，再顺时针一转，它就会踢进槽里。
drill-spin-triple-roof = 给三消搭屋檐
drill-spin-triple-roof-tip = 把 L 块贴右墙竖放，让钩子伸到槽的上方。
drill-spin-super = STSD
drill-spin-super-tip = 第一个 T 按三消的转法进槽，用 O 块补齐一行，再转第二个。

## Drills: openers

tetris-drills-opener = 开局定式
drill-opener-nine = 9-0 堆叠
drill-opener-nine-tip = 左边九列堆平不留洞，最右一列留给 I 块。
drill-opener-six-three = 6-3 堆叠
drill-opener-six-three-tip = 把井留在第七列，多数方块都能少按几下。
drill-opener-tki = TKI 开局
drill-opener-tki-tip = I 块来得早就平放在中间，第一包即可打出 T 旋双消。
drill-opener-tki-mirror = TKI 镜像
drill-opener-tki-mirror-tip = Z 块比 S 块先来时，左右反过来搭。
drill-opener-perfect = 全消开局（PCO）
drill-opener-perfect-tip = 第一包搭好左右两侧，第二包填满中间。
drill-opener-grace = Grace 定式
drill-opener-grace-tip = 暂存 T 块，用其余六块拼出六列四行的长方形。
drill-opener-dt = DT 炮
drill-opener-dt-tip = 用两包搭好地形，先打 T 旋双消，再接 T 旋三消。

## Drills: perfect clears

tetris-drills-perfect = 全消
drill-perfect-pair = 两块拼满
drill-perfect-pair-tip = 两个 J 块一正一反，正好拼成长方形。
drill-perfect-twist = S 旋全消
drill-perfect-twist-tip = 平着放不进去，先竖着软降到底再旋转。
drill-perfect-two-rows = 两行全消
drill-perfect-two-rows-tip = J 块和 L 块相对平放，中间正好托住 I 块。
drill-perfect-opener = PCO 收尾
drill-perfect-opener-tip = 四块里选三块就能填满，先想最下面一行怎么补。
drill-perfect-box = 四列四行
drill-perfect-box-tip = 中途消掉一行，剩下的形状就变了。
drill-perfect-six = 六块全消
drill-perfect-six-tip = 别把空位隔成两半，用暂存调整顺序。

## Drills: digging

tetris-drills-dig = 挖掘
drill-dig-holes = 两个缺口
drill-dig-holes-tip = 消上面一行时，别盖住下一行的缺口。
drill-dig-tuck = 软降平移
drill-dig-tuck-tip = 把 L 块软降到底，再推到屋檐下面。
drill-dig-cover = 打开井口
drill-dig-cover-tip = 先消掉压在井口的两行，I 块暂存备用。
drill-dig-five = 五行垃圾
drill-dig-five-tip = 每放一块之前，先看清下一个缺口在哪。
drill-dig-wells = 两口井
drill-dig-wells-tip = 压在第二口井上的方块，之后都得再消掉。
drill-dig-eight = 八行垃圾
drill-dig-eight-tip = 暂时用不上的方块，堆在最后才挖到的缺口上方。

## Drills: goals

tetris-goal-finesse = 用最少的按键，把每块放到浅色标记处。
tetris-goal-follow = 把每块放到浅色标记处。
tetris-goal-t-spin-lines = 用 T 旋消除 { $count } 行。
tetris-goal-perfect-clear = 完成全消。
tetris-goal-dig = 挖完所有垃圾行。
tetris-goal-lines = 消除 { $count } 行。

## Drills: quizzes

tetris-quiz = 导入的题目
tetris-quiz-goal = 目标：{ $goal }
tetris-missed = 没有放到标记处
tetris-paste-quiz = 导入题目
tetris-quiz-note = 粘贴 fumen 代码或链接。各页放下的方块就是答案。
tetris-quiz-hint = v115@…
tetris-quiz-unanswered = 这道题没有附带答案。
tetris-show-me = 看演示
tetris-try-it = 自己试试
tetris-next-drill = 下一题
tetris-passed = 通过
tetris-not-passed = 没有通过
tetris-retries = 重放次数
tetris-pieces-left = 还剩 { $count } 块
tetris-tip-above = 点右侧箭头看提示
tetris-quiz-no-pieces = 这个 fumen 没有方块序列，请在练习模式中打开。
tetris-quiz-long = 题目不能超过 { $most } 块。
tetris-quiz-no-room = 地形过高，第一块无法出场。
tetris-quiz-unplayable = 第 { $page } 页的方块无法放到图示位置。

## Custom games

tetris-goal = 目标
tetris-lines-to-clear = 目标行数
tetris-seconds = 秒数
tetris-gravity-fixed = 固定
tetris-gravity-rising = 递增
tetris-lock-delay = 锁定延迟（毫秒）
tetris-previews = 预览数量
tetris-randomiser = 出块方式
tetris-bag-7 = 7 块一包
tetris-bag-14 = 14 块一包
tetris-no-bag = 完全随机
tetris-invisible = 隐形
tetris-no-hold = 无暂存
tetris-no-gravity = 无重力
tetris-at-level = 等级 { $level }
tetris-from-level = 从等级 { $level } 起
tetris-lock-and-previews = 锁定延迟 { $ms } 毫秒 · 预览 { $count } 块
tetris-saved-sets = 已存方案
tetris-set-name = 给这套规则起个名字
tetris-save-set = 保存
tetris-set-saved = 这套规则已保存。
tetris-delete-set = 删除
tetris-sets-full = 最多保存 { $most } 套方案。

## The first game

tetris-teach-move = 左右移动方块。填满一行就会消除。
tetris-teach-turn = 旋转方块，让它贴合地形。
tetris-teach-soft = 按住可以加快下落。
tetris-teach-hard = 一键落到影子的位置。
tetris-teach-hold = 不好放的方块可以先存起来。
tetris-thumb-move = 点亮框按钮左右移动
tetris-thumb-turn = 试试旋转
tetris-thumb-soft = 按住加快下落
tetris-thumb-hard = 一键落到底
tetris-thumb-hold = 先存一块备用
tetris-skip-lesson = 跳过教学

## Review

tetris-review = 复盘
tetris-reviewing = 电脑正在复盘…
tetris-no-mistakes = 电脑没有发现明显的失误。
tetris-mistake = 第 { $number } 块，电脑会换一种放法。失误按代价从大到小排列。
tetris-mistake-fatal = 第 { $number } 块几乎葬送了这一局。
tetris-your-placement = 你的放法
tetris-bots-placement = 电脑的放法
tetris-bots-with-hold = 电脑先暂存再放

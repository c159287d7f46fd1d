## Finesse

drills-finesse = 极简操作
drills-finesse-walls = 贴墙
drills-finesse-walls-tip = 长按方向键直达墙边；离墙一格的位置，贴墙后回点一下。
drills-finesse-o = O 块九个落点
drills-finesse-o-tip = 任何位置最多按两下就能到。
drills-finesse-i-flat = I 块横放
drills-finesse-i-flat-tip = 靠近中间用点按，靠近墙边用长按。
drills-finesse-i-upright = I 块竖放
drills-finesse-i-upright-tip = 要放哪边就往哪边转，旋转本身就能省下一格。
drills-finesse-t = T 块四个朝向
drills-finesse-t-tip = 两个旋转键都要用，反转一次胜过正转三次。
drills-finesse-j-l = J 块与 L 块
drills-finesse-j-l-tip = 先转再贴墙，还是先贴墙再转，落点可能差一格。
drills-finesse-s-z = S 块与 Z 块
drills-finesse-s-z-tip = 左转右转都能竖起来，但位置差一格，选近的那个。
drills-finesse-mixed = 两包混合
drills-finesse-mixed-tip = 先想好按法再动手，不求快，只求准。

## T-spins

drills-spin = T 旋
drills-spin-double = T 旋双消
drills-spin-double-tip = 让 T 块朝右，软降到缺口里，再顺时针转一下。
drills-spin-double-right = 反向 T 旋双消
drills-spin-double-right-tip = 屋檐在右边，两次都要逆时针转。
drills-spin-single = T 旋单消
drills-spin-single-tip = 转法不变，只消一行也能打出两行攻击。
drills-spin-overhang = 搭屋檐
drills-spin-overhang-tip = 把 S 块平放，盖住 T 槽的一角。
drills-spin-slot = 自己搭 T 槽
drills-spin-slot-tip = 先暂存 T 块，在 J 块和 Z 块之间留出三格宽的槽。
drills-spin-twice = 连续两个 T 旋
drills-spin-twice-tip = 消掉上面两行后，屋檐正好落在第二个槽上。
drills-spin-triple = T 旋三消
drills-spin-triple-tip = 把 T 块平着推到屋檐下，再顺时针一转，它就会踢进槽里。
drills-spin-triple-roof = 给三消搭屋檐
drills-spin-triple-roof-tip = 把 L 块贴右墙竖放，让钩子伸到槽的上方。
drills-spin-super = STSD
drills-spin-super-tip = 第一个 T 按三消的转法进槽，用 O 块补齐一行，再转第二个。

## Openers

drills-opener = 开局定式
drills-opener-nine = 9-0 堆叠
drills-opener-nine-tip = 左边九列堆平不留洞，最右一列留给 I 块。
drills-opener-six-three = 6-3 堆叠
drills-opener-six-three-tip = 把井留在第七列，多数方块都能少按几下。
drills-opener-tki = TKI 开局
drills-opener-tki-tip = I 块来得早就平放在中间，第一包即可打出 T 旋双消。
drills-opener-tki-mirror = TKI 镜像
drills-opener-tki-mirror-tip = Z 块比 S 块先来时，左右反过来搭。
drills-opener-perfect = 全消开局（PCO）
drills-opener-perfect-tip = 第一包搭好左右两侧，第二包填满中间。
drills-opener-grace = Grace 定式
drills-opener-grace-tip = 暂存 T 块，用其余六块拼出六列四行的长方形。
drills-opener-dt = DT 炮
drills-opener-dt-tip = 用两包搭好地形，先打 T 旋双消，再接 T 旋三消。

## Perfect clears

drills-perfect = 全消
drills-perfect-pair = 两块拼满
drills-perfect-pair-tip = 两个 J 块一正一反，正好拼成长方形。
drills-perfect-twist = S 旋全消
drills-perfect-twist-tip = 平着放不进去，先竖着软降到底再旋转。
drills-perfect-two-rows = 两行全消
drills-perfect-two-rows-tip = J 块和 L 块相对平放，中间正好托住 I 块。
drills-perfect-opener = PCO 收尾
drills-perfect-opener-tip = 四块里选三块就能填满，先想最下面一行怎么补。
drills-perfect-box = 四列四行
drills-perfect-box-tip = 中途消掉一行，剩下的形状就变了。
drills-perfect-six = 六块全消
drills-perfect-six-tip = 别把空位隔成两半，用暂存调整顺序。

## Digging

drills-dig = 挖掘
drills-dig-holes = 两个缺口
drills-dig-holes-tip = 消上面一行时，别盖住下一行的缺口。
drills-dig-tuck = 软降平移
drills-dig-tuck-tip = 把 L 块软降到底，再推到屋檐下面。
drills-dig-cover = 打开井口
drills-dig-cover-tip = 先消掉压在井口的两行，I 块暂存备用。
drills-dig-five = 五行垃圾
drills-dig-five-tip = 每放一块之前，先看清下一个缺口在哪。
drills-dig-wells = 两口井
drills-dig-wells-tip = 压在第二口井上的方块，之后都得再消掉。
drills-dig-eight = 八行垃圾
drills-dig-eight-tip = 暂时用不上的方块，堆在最后才挖到的缺口上方。

## Goals

drills-goal-finesse = 用最少的按键把每一块放到提示位置。
drills-goal-follow = 把每一块放到提示位置。
drills-goal-t-spin-lines = 用 T 旋消除 { $count } 行。
drills-goal-perfect-clear = 完成全消。
drills-goal-dig = 挖完所有垃圾行。
drills-goal-lines = 消除 { $count } 行。

## Quizzes

drills-quiz = 导入的题目
drills-quiz-no-page = 这个 fumen 没有第 { $page } 页。
drills-quiz-no-pieces = 这个 fumen 没有方块序列，请在练习模式中打开。
drills-quiz-long = 题目不能超过 { $most } 块。
drills-quiz-no-room = 地形过高，第一块无法出场。
drills-quiz-unplayable = 第 { $page } 页的方块无法放到图示位置。
drills-quiz-no-answer = 这个 fumen 没有附带解法。

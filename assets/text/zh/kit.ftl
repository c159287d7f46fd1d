## Names that are written in their own language

kit-english = English
kit-chinese = 中文

## Buttons and menus

kit-back = 返回
kit-close = 关闭
kit-cancel = 取消
kit-done = 完成
kit-menu = 菜单
kit-pause = 暂停
kit-paused = 已暂停
kit-resume = 继续游戏
kit-restart = 重新开始
kit-leave = 退出本局
kit-leave-table = 离桌
kit-online = 联机
kit-play = 开始
kit-start = 开始
kit-continue = 继续
kit-new-game = 新游戏
kit-earlier-games = 历史存档
kit-not-allowed = 这里不能使用此功能。
kit-game-kept = 上一局已保存，可在暂停菜单的“历史存档”中找回。
kit-again = 再来一局
kit-help = 玩法说明
kit-hint = 提示
kit-undo = 撤销
kit-redo = 恢复
kit-less = 减少
kit-more = 增加
kit-previous = 上一项
kit-next = 下一项
kit-step-back = 上一步
kit-step-on = 下一步
kit-playback = 播放
kit-position = 进度
kit-speed = 倍速
kit-details = 详情与工具
kit-sheet = 展开面板
kit-replay = 回放
kit-export = 导出
kit-open-game = 打开对局文件

## Settings

kit-settings = 设置
kit-language = 语言
kit-text-size = 字号
kit-text-normal = 标准
kit-text-large = 大
kit-text-larger = 特大
kit-high-contrast = 高对比度
kit-full-screen = 全屏
kit-volume = 音效
kit-music = 音乐
kit-no-sound = 未检测到音频设备，游戏已静音。
kit-reduced-motion = 减少动效
kit-reduced-motion-note = 关闭滑动和震动效果，只保留淡入淡出。
kit-none = 无
kit-ms = { $count } 毫秒
kit-number-hint = …
kit-number-wanted = 请输入 { $least } 到 { $most } 之间的整数。当前仍为 { $value }。
kit-seconds = { $count } 秒
kit-key-space = 空格
kit-key-right = 右 { $key }
kit-key-or = { $first } 或 { $second }
kit-press-key = 请按下新按键。Delete 清除，Esc 取消。
kit-press-button = 请按下手柄按键。Delete 清除，Esc 取消。
kit-key-conflict = { $key } 键位冲突，只有靠前的一项生效。
kit-reset-keys = 恢复默认

## Players

kit-you = 我
kit-computer = 电脑
kit-computer-level = 电脑 { $level } 级
kit-person = 双人同屏
kit-player-one = 玩家一
kit-player-two = 玩家二
kit-opponent = 对手
kit-level = 难度
kit-winner = { $name }获胜
kit-won = 胜
kit-drawn = 和
kit-lost = 负
kit-head-to-head = 交手战绩
kit-player-three = 玩家三
kit-player-four = 玩家四

## Results and records

kit-pair = { $first } · { $second }
kit-results = 结算
kit-time = 用时
kit-best = 最佳 { $best }
kit-best-score = 最佳成绩
kit-new-best = 新纪录！
kit-assisted = 有辅助
kit-assisted-on = { $date } · 有辅助
kit-finished-games = 历史对局
kit-games = { $count } 局
kit-no-games = 暂无对局，玩完一局再来看看吧。
kit-reading = 正在读取…

## Files

kit-exported = 已导出至 { $file }
kit-cannot-save = 无法保存 { $file }：{ $cause }。
kit-cannot-open = 无法打开 { $file }：{ $cause }。原文件未改动。
kit-cut-short = { $file } 中的对局不完整，未计入战绩。原文件未改动。
kit-replay-stops-early = 对局文件不完整，无法回放到终局。
kit-settings-kept = 无法完整读取 { $file }：{ $cause }。原文件未改动，本次修改的设置不会保存。
kit-bad-setting = 以下设置无效，已改用默认值：{ $keys }。
kit-bad-line = 第 { $line } 行已损坏
kit-newer = 文件版本过高，请升级茶馆
kit-not-a-game = 不是茶馆支持的对局文件
kit-io-missing = 文件不存在
kit-io-denied = 权限不足
kit-io-full = 磁盘空间不足
kit-io-folder = 该路径是文件夹
kit-io-large = 文件过大
kit-browser-full = 浏览器存储空间已满，对局暂时无法保存，但可以继续玩。
kit-browser-blocked = 浏览器禁止了本站存储数据，关闭页面后对局不会保留。
kit-no-file-dialog = 无法打开文件选择窗口，请先安装 zenity。
kit-or-drop = { $sentence }也可以直接把文件拖进游戏窗口。
kit-clipboard-empty = 剪贴板中没有文本。
kit-assets-failed = 字体、图片或音效加载失败，详情请查看日志。

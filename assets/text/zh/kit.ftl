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
kit-resume = 继续
kit-restart = 重新开始
kit-leave = 退出本局
kit-leave-table = 离开桌子
kit-online = 联机
kit-play = 开始
kit-start = 开始
kit-continue = 继续
kit-new-game = 新游戏
kit-earlier-games = 之前的进度
kit-game-kept = 刚才那局已保留，可在暂停菜单的“之前的进度”里找回。
kit-again = 再来一局
kit-help = 玩法说明
kit-hint = 提示
kit-undo = 撤销
kit-redo = 重做
kit-less = 减少
kit-more = 增加
kit-previous = 上一个
kit-next = 下一个
kit-step-back = 后退一步
kit-step-on = 前进一步
kit-replay = 回放
kit-export = 导出
kit-open-game = 打开对局文件

## Settings

kit-settings = 设置
kit-language = 语言
kit-volume = 音量
kit-no-sound = 没有找到声音设备，游戏将没有声音。
kit-reduced-motion = 减少动效
kit-reduced-motion-note = 只保留淡入淡出，不再滑动或晃动。
kit-none = 无
kit-ms = { $count } 毫秒
kit-key-space = 空格
kit-key-right = 右 { $key }
kit-key-or = { $first } 或 { $second }

## Players

kit-you = 我
kit-computer = 电脑
kit-computer-level = 电脑 { $level } 级
kit-person = 双人同屏
kit-player-one = 玩家一
kit-player-two = 玩家二
kit-opponent = 对手
kit-level = 难度
kit-winner = 胜者：{ $name }

## Results and records

kit-pair = { $first } · { $second }
kit-results = 结果
kit-time = 用时
kit-best = 最佳 { $best }
kit-new-best = 新纪录！
kit-assisted = 有辅助
kit-assisted-on = { $date } · 有辅助
kit-assisted-note = 本局用过提示或撤销，记为有辅助。
kit-finished-games = 已完成的对局
kit-games = { $count } 局
kit-no-games = 完成的对局会保存在这里。
kit-reading = 正在读取…

## Files

kit-exported = 已保存到 { $file }
kit-cannot-save = 无法保存 { $file }：{ $cause }。
kit-cannot-open = 无法打开 { $file }：{ $cause }。文件保持原样。
kit-cut-short = { $file } 在对局结束前中断，未计入记录。文件保持原样。
kit-replay-stops-early = 这个文件在对局结束前就中断了。
kit-settings-kept = 无法完整读取 { $file }：{ $cause }。文件保持原样，本次修改的设置不会保存。
kit-bad-setting = 以下设置的值无效，已改用默认值：{ $keys }。
kit-bad-line = 第 { $line } 行已损坏
kit-newer = 它来自更新版本的茶馆
kit-not-a-game = 它不是本程序支持的对局文件
kit-io-missing = 文件不存在
kit-io-denied = 没有权限
kit-io-full = 磁盘已满
kit-io-folder = 它是一个文件夹
kit-io-large = 文件太大
kit-no-file-dialog = 此桌面没有文件对话框，安装 zenity 后即可使用。
kit-or-drop = { $sentence }也可以把文件拖进窗口。
kit-clipboard-empty = 剪贴板里没有文字。
kit-assets-failed = 茶馆无法加载字体、图片或声音，原因见日志。

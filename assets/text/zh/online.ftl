online-lobby = 茶馆大厅
online-subtitle = 联机

## The way in

online-name = 你的昵称
online-name-hint = 朋友怎么称呼你
online-password = 房间密码
online-password-hint = 可以不填
online-host = 开一间茶室
online-host-note = 在这台电脑上开一个房间，把地址告诉同一网络里的朋友。
online-host-button = 开房间
online-join = 加入朋友
online-join-note = 输入房主告诉你的地址。
online-join-button = 加入房间
online-address-hint = 192.168.1.5
online-connecting = 正在连接…
online-connected = 已连接
online-reconnecting = 正在重连…
online-give-out = 朋友的加入地址：{ $address }
online-copy-address = 复制地址
online-address-copied = 地址已复制。
online-hang-up = 断开连接
online-hang-up-text = 要离开房间吗？进行中的对局会为你保留座位五分钟。
online-stop-hosting-text = 要关闭房间吗？所有人都会断开连接。再次开房间时，对局可以继续。

## Help

online-help = 联机说明
online-help-host = 由一个人开房间，大厅里会显示要告诉朋友的地址。如果朋友连不上，请在防火墙里放行茶馆。
online-help-join = 其他人输入这个地址和昵称；房间设了密码的话也要填上。
online-help-tables = 桌子
online-help-tables-text = 可以开一张桌等人，也可以坐到别人的桌上。坐满即开局；竞速可以由桌主提前开始。任何人都可以观战。联机没有提示和悔棋，对局会存入记录。
online-help-chat = 按回车发送。在任何游戏里按 F2 都能打开聊天，按 Esc 把键盘交还给游戏。点名字旁边的喇叭可以屏蔽这个人的发言。
online-help-drops = 掉线了怎么办
online-help-drops-text = 茶馆会自动重连并找回你的座位。重启程序后，用同样的地址和昵称加入即可。

## Chat and people

online-chat = 大厅聊天
online-chat-key = 聊天（F2）
online-room = 大厅
online-this-table = 本桌
online-say-hint = 说点什么
online-send = 发送
online-joined = { $name } 进入了茶馆
online-left = { $name } 离开了茶馆
online-people = 在线茶客
online-head-count = { $count } 人
online-me = { $name }（我）
online-idle = 在大厅
online-away = 已掉线
online-mute = 屏蔽发言
online-unmute = 取消屏蔽

## Tables

online-all = 全部
online-new-table = 创建新桌
online-open-table = 开桌
online-open-a-table = 创建新桌
online-open-a-table-note = 选个游戏，等朋友入座
online-table-number = { $number } 号桌
online-first-to = 先胜 { $count } 局
online-free-seat = 空位
online-waiting = 等待中
online-playing = 对局中
online-watching = 观战
online-finished = 已结束
online-watchers = { $count } 人观战
online-sit = 加入
online-watch = 观战
online-leave = 离开
online-leave-text = 现在离开就等于认输。
online-rematch = 再来一局（{ $votes }/{ $count }）
online-wait-for-others = 等待新的玩家

## Refusals

online-no-address = 请输入房主的地址。
online-bad-address = 地址里不能有“{ $part }”。
online-bad-port = “{ $part }”不是有效的端口，端口应在 1 到 65535 之间。
online-unreachable = 这个地址上没有茶馆的房间。
online-port-taken = 端口 { $port } 已被占用。这台电脑上是不是已经开了房间？
online-already-hosting = 另一个茶馆程序已经开着你的房间。
online-cannot-host = 无法开房间：{ $cause }
online-other-version = 那个房间用的是另一个版本的茶馆。
online-wrong-password = 密码不对或没有填写。
online-name-empty = 请先输入昵称。
online-name-long = 昵称最多 { $limit } 个字。
online-name-taken = 这个昵称已经有人用了。
online-room-full = 房间已满，最多 { $limit } 人。
online-many-connections = 同一个地址最多 { $limit } 个连接。
online-replaced = 你在另一个窗口加入了这个房间。
online-too-slow = 网络连接太慢。
online-too-fast = 太快了：{ $seconds } 秒内最多 { $limit } 次。
online-line-empty = 没有可以发送的内容。
online-line-long = 一条消息最多 { $limit } 个字。
online-many-tables = 不能再开桌了，上限是 { $limit } 张。
online-no-table = 这张桌已经撤了。
online-no-seat = 这一局已经开始了。
online-many-watchers = 每张桌最多 { $limit } 人观战。
online-still-playing = 请先下完你的对局。
online-few-players = 至少需要两位玩家。
online-not-started = 对局还没有开始。
online-game-over = 对局已经结束。
online-not-your-turn = 还没轮到你。
online-already-offered = 每一手只能求和一次。
online-many-moves = 一场比赛最多 { $limit } 步。
online-refused = 服务器拒绝了这个请求。

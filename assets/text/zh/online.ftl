online-lobby = 游戏大厅
online-subtitle = 联机

## The way in

online-name = 昵称
online-name-hint = 起个名字吧
online-password = 房间密码
online-password-hint = 选填
online-host = 我来当房主
online-host-note = 在本机创建房间，把地址发给同一局域网的好友。
online-host-button = 创建房间
online-join = 加入好友的房间
online-join-note = 输入房主发来的房间地址。
online-join-here = 起个昵称，就能进入这个房间。
online-join-button = 加入房间
online-address-hint = 192.168.1.5
online-address = 房间地址
online-short-address = 地址不完整，例如 192.168.1.5
online-connecting = 正在连接…
online-connected = 已连接
online-reconnecting = 正在重连…
online-give-out = 房间地址：{ $address }
online-copy-address = 复制地址
online-address-copied = 地址已复制。
online-hang-up = 退出房间
online-stop-hosting = 关闭房间
online-hang-up-text = 确定退出房间吗？如果正在对局，座位将保留 5 分钟。
online-stop-hosting-text = 确定关闭房间吗？所有玩家都会断开连接。重新创建房间后，未完成的对局可以继续。

## Help

online-help = 联机说明
online-help-host = 创建房间后，大厅会显示房间地址，发给好友即可。如果好友连不上，请在防火墙中放行茶馆。
online-help-join = 输入房间地址和昵称即可加入；房间设有密码时，还需输入密码。
online-help-tables = 开桌与入座
online-help-tables-text = 可以自己开桌等人，也可以找空位入座，坐满即开局；华容道竞速可由桌主提前开始。所有人都能观战。联机时不能使用提示、撤销和悔棋，对局会计入战绩。
online-help-chat = 按回车发送消息。游戏中随时按 F2 打开聊天，按 Esc 回到游戏。点击昵称旁的喇叭，可屏蔽该玩家的发言。
online-help-drops = 掉线了怎么办
online-help-drops-text = 掉线后会自动重连，回到原来的座位。如果重启了茶馆，用原来的地址和昵称重新加入即可。

## Chat and people

online-chat = 聊天
online-chat-key = 聊天（F2）
online-room = 大厅
online-this-table = 本桌
online-say-hint = 说点什么…
online-send = 发送
online-joined = { $name } 进入了房间
online-left = { $name } 离开了房间
online-people = 在线玩家
online-head-count = { $count } 人
online-me = { $name }（我）
online-idle = 空闲
online-away = 已掉线
online-mute = 屏蔽发言
online-unmute = 取消屏蔽

## Tables

online-all = 全部
online-new-table = 开一桌
online-open-table = 开桌
online-open-a-table = 开一桌
online-open-a-table-note = 选个游戏，等好友入座
online-table-number = { $number } 号桌
online-first-to = 先胜 { $count } 局
online-free-seat = 空位
online-waiting = 等待中
online-playing = 对局中
online-watching = 观战中
online-finished = 已结束
online-watchers = { $count } 人观战
online-sit = 入座
online-watch = 观战
online-leave = 离桌
online-leave-text = 对局尚未结束，现在离桌将判负。
online-rematch = 再来一局（{ $votes }/{ $count }）
online-wait-for-others = 等待其他玩家

## Refusals

online-no-address = 请输入房间地址。
online-bad-address = 地址中的“{ $part }”有误，正确格式如 192.168.1.5。
online-bad-port = 端口“{ $part }”无效，请输入 1 到 65535 之间的数字。
online-unreachable-from-page = 找不到房间，或房主未允许本页面连接。HTTPS 页面只能加入 HTTPS 房间。
online-unreachable = 找不到房间，请检查地址和网络。
online-port-taken = 端口 { $port } 已被占用，请检查本机是否已创建房间。
online-already-hosting = 你已在另一个茶馆窗口中创建了房间。
online-cannot-host = 创建房间失败：{ $cause }
online-other-version = 你的茶馆版本与房间不一致，无法加入。
online-wrong-password = 房间密码错误或未填写。
online-name-empty = 请先输入昵称。
online-name-long = 昵称最多 { $limit } 个字。
online-name-taken = 昵称已被占用，换一个吧。
online-room-full = 房间已满（上限 { $limit } 人）。
online-many-connections = 同一 IP 最多允许 { $limit } 个连接。
online-replaced = 你已在其他窗口加入该房间。
online-too-slow = 网络太慢，连接已断开。
online-too-fast = 操作太频繁，{ $seconds } 秒内最多 { $limit } 次。
online-line-empty = 不能发送空消息。
online-line-long = 每条消息最多 { $limit } 个字。
online-many-tables = 桌数已满（上限 { $limit } 桌），暂时无法开桌。
online-no-table = 该桌已解散。
online-no-seat = 该桌已开局。
online-many-watchers = 观战席已满（上限 { $limit } 人）。
online-still-playing = 请先完成当前对局。
online-few-players = 至少两人才能开局。
online-not-started = 对局尚未开始。
online-game-over = 对局已结束。
online-not-your-turn = 还没轮到你。
online-already-offered = 每手只能求和一次。
online-many-moves = 每局竞速最多走 { $limit } 步。
online-refused = 请求被服务器拒绝。

online-lobby = 游戏大厅
online-subtitle = 联机

## The way in

online-name = 昵称
online-name-hint = 起个名字吧
online-password = 房间密码
online-password-hint = 选填
online-host = 我来当房主
online-host-note = 在本机创建房间，把邀请链接发给好友。上过锁的房间会保持上锁。
online-host-button = 创建房间
online-join = 加入好友的房间
online-join-note = 粘贴好友发来的邀请链接，或输入房间地址。
online-join-here = 起个昵称就能进来。
online-join-button = 加入房间
online-address-hint = 192.168.1.5
online-address = 邀请链接或房间地址
online-short-address = 地址不完整，例如 192.168.1.5
online-connecting = 正在连接…
online-connected = 已连接
online-reconnecting = 正在重连…
online-give-out = 房间地址：{ $address }
online-welcome = 欢迎光临
online-nearby = 局域网里的房间
online-room-of = { $name } 的房间
online-come-in = 进入
online-long-silence = 房间一直没有响应，可能已经关闭，也可能是你的网络断了。茶馆会继续尝试重连。
online-hang-up = 退出房间
online-stop-hosting = 关闭房间
online-hang-up-text = 确定退出房间吗？如果正在对局，座位将保留 5 分钟。
online-stop-hosting-text = 确定关闭房间吗？所有玩家都会收到通知。重新开房后，未完成的对局可以继续。

## Help

online-help = 联机说明
online-help-host = 创建房间后，点“邀请好友”即可获得链接和二维码。如果好友连不上，请在防火墙中放行茶馆。
online-help-join = 用浏览器打开链接、用手机扫码，或把链接粘贴到这里。同一局域网里的房间会自动列出。
online-help-tables = 开桌与入座
online-help-tables-text = 自己开桌或找空位入座，看过规则后点“准备”。空位可以邀请好友，也可以让电脑来坐。华容道竞速由桌主开局。没上锁的桌子人人都能观战，对局会计入战绩。
online-help-chat = 按回车发送消息，输入框旁的笑脸里有快捷短语。游戏中随时按 F2 打开聊天，按 Esc 回到游戏。点击昵称可屏蔽该玩家的发言。
online-help-owner = 房主可以给房间上锁、提前通知后关闭房间；点击昵称，还能请某位玩家离开或禁止其进入。
online-help-drops = 掉线了怎么办
online-help-drops-text = 掉线后会自动重连，回到原来的座位。如果重启了茶馆，在首页即可回到对局。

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
online-person = 茶客
online-between-games = 局间休息
online-left-table = 已离桌
online-sending = 发送中…
online-not-sent-yet = 尚未发出
online-unsent = { $why }这条消息没能发出：{ $line }
online-you-left = 你已退出房间。
online-crowded = 房间里共有 { $people } 人、{ $tables } 桌，这里只列出一部分。
online-search = 按昵称或桌号搜索
online-quick = 快捷短语
online-quick-hello = 你好！
online-quick-good-luck = 祝你好运！
online-quick-nice-move = 这手漂亮！
online-quick-oops = 哎呀，失手了！
online-quick-one-moment = 稍等一下。
online-quick-hurry-up = 茶都要凉啦。
online-quick-well-played = 打得好。
online-quick-again = 再来一局？
online-quick-thanks = 谢谢！
online-quick-goodbye = 我先走了。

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
online-unknown-game = 新游戏
online-needs-newer = 需要更新茶馆
online-at-the-table = 本桌情况
online-place = { $number } 号位
online-take-place = 换到这里
online-ready = 准备
online-not-ready = 取消准备
online-is-ready = 已准备
online-is-not-ready = 未准备
online-rules = 本桌规则
online-score = 本桌胜局
online-wants-more = 想再来一局
online-sat-down = { $name } 入座了。
online-asks-rematch = { $name } 想再来一局。
online-seat-computer = 让电脑入座
online-dismiss-computer = 请电脑离座
online-level-1 = 1 级 · 入门
online-level-2 = 2 级 · 业余
online-level-3 = 3 级 · 熟手
online-level-4 = 4 级 · 高手
online-level-5 = 5 级 · 大师
online-lock-table = 锁定本桌
online-lock-table-note = 只有受邀的人才能入座或观战。

## Refusals

online-no-address = 请粘贴邀请链接，或输入房间地址。
online-bad-address = 地址中的“{ $part }”有误，正确格式如 192.168.1.5。
online-bad-port = 端口“{ $part }”无效，请输入 1 到 65535 之间的数字。
online-unreachable-from-page = 找不到房间，或房主未允许本页面连接。HTTPS 页面只能加入 HTTPS 房间。
online-unreachable = 找不到房间，请检查地址和网络。
online-port-taken = 端口 { $port } 已被占用，请检查本机是否已创建房间。
online-already-hosting = 你已在另一个茶馆窗口中创建了房间。
online-cannot-host = 创建房间失败：{ $cause }
online-other-version = 你的茶馆版本与房间不一致，无法加入。
online-wrong-password = 房间已上锁。请输入正确的密码，或向房主要一个新链接。
online-name-empty = 请先输入昵称。
online-name-long = 昵称最多 { $limit } 个字。
online-name-taken = 已有相同或相似的昵称，换一个吧。
online-room-full = 房间已满（上限 { $limit } 人）。
online-many-connections = 同一 IP 最多允许 { $limit } 个连接。
online-replaced = 你已在其他窗口加入该房间。
online-too-slow = 网络太慢，连接已断开。
online-too-fast = 操作太频繁，{ $seconds } 秒内最多 { $limit } 次。
online-line-empty = 不能发送空消息。
online-line-long = 每条消息最多 { $limit } 个字。
online-many-tables = 桌数已满（上限 { $limit } 桌），暂时无法开桌。
online-no-table = 该桌已解散。
online-no-seat = 该桌已经没有空位。
online-many-watchers = 观战席已满（上限 { $limit } 人）。
online-still-playing = 请先完成当前对局。
online-few-players = 至少两人才能开局。
online-not-started = 对局尚未开始。
online-game-over = 对局已结束。
online-not-your-turn = 还没轮到你。
online-already-offered = 每手只能求和一次。
online-many-moves = 每局竞速最多走 { $limit } 步。
online-bad-link = 链接不完整或已损坏，请重新完整复制。
online-table-locked = 该桌已锁定，需要桌上的玩家邀请。
online-place-taken = 这个座位刚被人坐了。
online-not-all-ready = 还有人没准备好。
online-many-computers = 电脑忙不过来了：每个房间最多坐 { $limit } 个位子。
online-no-take-back = 这步棋已经不能悔了。
online-no-person = 对方已经离开。
online-older-guest = 对方的茶馆版本太旧，不支持这个功能。
online-older-room = 房间的茶馆版本太旧，不支持这个功能。
online-removed = 你已被房主请出房间。
online-you-are-banned = 房主已禁止你进入该房间。
online-room-closed = 房主已关闭房间。
online-refused = 请求被服务器拒绝。

## Invitations

online-invite = 邀请好友
online-link-to-room = 好友打开链接或扫码，起个昵称就能进入房间。
online-link-to-table = 好友打开链接或扫码，起个昵称就能直接来到本桌。
online-link-without-site = 这台电脑没有安装网页版，朋友需要用茶馆程序打开这个链接。
online-link-is-local = 这个地址只能在本机使用。
online-copy-link = 复制链接
online-link-copied = 链接已复制。
online-other-addresses = 连不上？换个地址试试
online-invite-one = 邀请
online-invite-again = 再次邀请
online-invite-to-table = 邀请到我这桌
online-go-to-table = 去这一桌
online-invitation = 收到邀请
online-invites-you = { $name } 邀请你过去坐坐。
online-not-now = 下次吧

## For the host

online-your-room = 房间管理
online-open-note = 现在能连上的人都可以进来。上锁后，只有已在房间的人、持新邀请链接的人和知道密码的人才能进入。
online-locked-note = 房间已上锁。凭邀请链接可以进入，链接不会泄露密码。
online-lock-hint = 密码（可不填）
online-lock = 给房间上锁
online-unlock = 解锁房间
online-remove = 请出房间
online-ban = 请出并禁止进入
online-how-to-ban = 点击昵称，可以请某位玩家离开或禁止其进入。
online-banned = 以下玩家被禁止进入：
online-unban = 解除禁止
online-close-soon = 一分钟后关闭
online-close-now = 立即关闭
online-closing = 房间将在 { $time } 后关闭。
online-closes-in = { $time } 后关闭

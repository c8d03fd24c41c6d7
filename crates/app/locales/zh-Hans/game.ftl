# twenty48 in Simplified Chinese, translated by a model from the English.

between-items = ，
between-sentences = {""}

## Play

score = 分数
best = 最高分
move-left = 向左
move-right = 向右
move-up = 向上
move-down = 向下
seed-number = 种子 { $seed }
turn-number = 第 { $turn } 步
move-count = { $count } 步
you-win = 你赢了！
game-over = 游戏结束
rules-fours = { $odds } 出 4
rules-target = 目标 { $tile }
time-hours = { $hours } 小时 { $minutes } 分
time-minutes = { $minutes } 分 { $seconds } 秒
time-seconds = { $seconds } 秒
tag-won = 已获胜
tag-unfinished = 未结束
tag-seed = 自选种子
tag-board = 指定棋盘
tag-import = 导入
tag-daily = 每日
tag-undo = 撤销
tag-hints = 提示
tag-autoplay = 自动
played-with = 用过辅助：{ $help }
old-game-kept = 已开新局。上一局保存在历史记录里。
tag-own-import = 自己的，已导入
tag-daily-again = 每日挑战重玩
tag-retry = 重试
tag-review = 复盘
tag-saw-autoplay = 看过自动
tag-recovered = 已恢复
rules-no-undo = 不可撤销
on = 开
off = 关
back = 返回
board = 棋盘
points = { $score } 分
top-tile = 最大方块 { $tile }

## Why nothing happened

refused-blocked = 这个方向动不了。
refused-over = 游戏已经结束。
refused-level-ended = 本关已经结束。
refused-move-limit = 本局已达到 10,000,000 步的上限。
refused-no-undo = 本局不能撤销。
refused-nothing-to-undo = 没有可撤销的步。
refused-nothing-to-redo = 没有可重做的步。
refused-line-limit = 本局已达 250,000 条路线的上限。

## Notices

notice-unreadable = 无法打开 { $file }：{ $cause }
notice-save-failed = 未能保存：{ $cause }（{ $file }）。可以继续玩，恢复后会自动补上。
notice-save-resumed = 保存已恢复，一步也没有丢。
not-saving = 未在保存
old-game-unsaved = 新游戏。上一局尚未保存，请勿关闭，或先备份。
notice-open-elsewhere = 本局也在别处打开。两边的走法都会保留。
notice-caught-up = 本局已在别处继续，现已同步。
notice-lines-added = 别处的走法已加入本局。
notice-recovered = 一局存档已损坏，或仍在复制中。已恢复：{ $moves }。文件仍保留：{ $file }
notice-moves-missing = 一局存档少了一些走法。原有 { $before }，文件中现有 { $moves }。备份或其他设备上可能还有：{ $file }
notice-deleted-elsewhere = 这局已在别处删除。再走一步就会恢复。
setting-unknown = { $key } 不是设置项，已忽略 { $file } 中的这一行。
setting-invalid = { $key } 不能是 { $value }，已忽略 { $file } 中的这一行。可用：{ $choices }。

## Quitting while saving fails

quit-title = 不保存就退出？
quit-loses = 有 { $count } 局未保存：{ $cause }。现在退出会丢失最近的走法。
quit-advice = 解决这个问题后会自动保存。也可以备份到下载文件夹。
keep-playing = 留下
quit-anyway = 仍然退出

## Why a file cannot be read or saved

cause-full = 存储空间已满
cause-denied = 没有权限
cause-read-only = 磁盘是只读的
cause-not-found = 找不到
cause-not-a-file = 这不是普通文件
cause-empty = 文件是空的
cause-not-a-game = 不是存档：既不是 .2048 文件，也不是 .vrs 回放
cause-too-large = 文件超过 64 MiB 的上限
cause-truncated = 文件不完整
cause-damaged = 文件已损坏
cause-newer = 文件来自更新的 twenty48，请先升级
cause-no-moves = 这局还没有走过
cause-zip-unsupported = 压缩包已加密或格式特殊，请不设密码重新压缩
cause-zip-no-games = 压缩包里没有存档
cause-browser-blocked = 浏览器禁止了存储
cause-browser-timeout = 浏览器的存储没有响应
cause-browser-upgraded = 新版本正在使用存储，请刷新页面
cause-browser-not-loaded = 还没有读取浏览器的存储

## Each turn in words, for screen readers

told-new = 新游戏：{ $rules }，种子 { $seed }。
told-resumed = 从第 { $turn } 步继续：{ $rules }。分数 { $score }。
told-left = 向左。
told-right = 向右。
told-up = 向上。
told-down = 向下。
told-undo = 已撤销。
told-redo = 已重做。
told-merged = 合成 { $tiles }。
told-spawned = 第 { $row } 行第 { $column } 列出现 { $tile }。
told-score = 分数 { $score }。
told-won = 合成 { $tile }，你赢了！
told-over = 游戏结束。最终分数 { $score }。
told-row = 第 { $row } 行：{ $cells }。
told-empty = 空
told-cell = 第 { $row } 行，第 { $column } 列：{ $tile }

## Replay

replay = 回放
pace-real = 原速
turn-of = 第 { $turn } 步，共 { $last } 步
timeline = 步数
speed = 速度
pause = 暂停
previous-move = 上一步
next-move = 下一步
previous-top-tile = 上一个最大方块
next-top-tile = 下一个最大方块
time = 用时
splits = 分段用时
splits-about = 每个最大方块出现的时间和步数。从第一步开始计时。
best-splits = 最佳分段用时（无辅助）

## What the keys do

help = 帮助
help-aim = 滑动方块，相同的方块会合并。合成 { $tile } 即获胜。
help-saved = 每一步都会保存，开新局也不会丢掉上一局。
keys-arrows = 方向键、WASD、小键盘
does-move = 移动
does-undo = 撤销
does-redo = 重做
does-new = 新游戏
does-hint = 提示
does-autoplay = 自动玩
does-review = 复盘
does-help = 帮助
does-quit = 退出
does-step = 单步
does-speed = 速度
does-ends = 开头、结尾
does-milestone = 最大方块
typed-help = 请输入 left、right、up、down 或其首字母（如 llur），也可输入 undo、redo、hint 或 new。要使用列出的某一项，请输入它的编号或名称，需要时在后面加上要设的值。另有 menu（菜单）、back（返回）、look（重读本页）、help（帮助）和 quit（退出）。
does-back-to-own-game = 回到自己的对局

## The game's screen

new-game = 新游戏
undo = 撤销
redo = 重做
keep-going = 继续玩
try-again = 再试一次
won-and-over = 获胜并结束
sound-on = 声音已打开
sound-off = 声音已关闭
help-pointer = 用方向键、拖动鼠标或点击方向按钮。
does-mute = 静音
does-menu = 菜单、返回
does-press = 选择、确定
aim = 合并相同的方块，凑出 { $tile }。
aim-by-swipe = 滑动屏幕，合并相同的方块，合成 { $tile }。
aim-by-keys = 用方向键合并相同的方块，合成 { $tile }。
new-best = 新纪录
share = 分享
share-command = { $result }。玩同一局：{ $command }
see-why-it-ended = 看看为什么结束
help-touch = 在任意位置滑动，或点按方向按钮。
aim-after-win = 已凑出 { $tile }。还能走多远？
detour-coach-playing = 教练正在玩副本
detour-coach = 教练的副本
detour-level = 关卡：{ $name }
detour-practice = 练习局
detour-imported = 别人的对局
detour-old-line = 之前的走法，路线 { $line }
back-to-own-game = 我的对局
line-of = 路线 { $line } / { $lines }

## The menu and a custom game

menu = 菜单
custom-game = 自定义游戏
rows = 行数
columns = 列数
odds-of-a-4 = 出 4 的概率
target = 目标
allow-undo = 允许撤销
seed = 种子
seed-random = 随机
seed-about = 种子相同、走法相同，棋局就完全相同。
starting-tiles = 初始方块
tiles-random = 随机两个
tiles-given = 自定义
delete = 删除
start = 开始
continue = 继续
daily-detail = 每天一局
daily-waiting = 保持连续记录
practice-detail = 找出最佳走法
practice-due = { $count } 个待复习
analyse = 分析局面
custom-detail = 大小、概率、目标
seed-invalid = 种子是不超过 19 位的整数。
choose-seed = 选择种子
delete-digit = 删除一位
target-out-of-reach = 这个棋盘凑不出 { $tile }，目标已调低。

## History and statistics

history = 历史记录
by-date = 按日期
by-score = 按分数
no-games = 还没有记录。你玩的每一局都会保存在这里。
open-file = 打开文件
watch = 观看
resume = 继续
resume-at = 从第 { $turn } 步继续
play-from-here = 从这里接着玩
export-2048 = 导出 .2048
export-vrs = 导出 .vrs
exported = 已保存为 { $file }
export-failed = 无法保存 { $file }：{ $cause }
export-unusual = .vrs 文件无法记录这一局的开局，请导出为 .2048。
export-loses-odds = .vrs 文件不保存出现 4 的概率，这局的 { $odds } 会被当成 10%。.2048 文件会保留它。
export-loses-moves = .vrs 文件只能保存一条路线，所以不含撤销的或其他路线中的 { $moves }。.2048 文件会保留它们。
statistics = 统计
unaided-best = 无辅助最高分
mean-score = 平均分
games = 局数
wins = 获胜
time-played = 游戏时间
top-tiles = 最大方块
recent-scores = 最近的分数
line-count = { $count } 条路线
imported = 导入完成：新增 { $added }，更新 { $updated }，已有 { $unchanged }。
imported-restored = 已恢复你删除过的 { $count } 局。
import-failed = 未导入：{ $cause }（{ $file }）
back-up = 备份
order = 排序
rules = 规则
lines = 路线
import = 导入
keep = 保留
keep-as-own = 是我的
file = 文件
saved-game = 存档
line-number = 路线 { $line }
line-current = 当前
line-fork = 从第 { $turn } 步分出
lines-about = 撤销后改走别的方向，就会开始一条新路线。每条路线都会保留。
game-deleted = 对局已删除。
going-through-games = 正在处理你的对局… { $percent }%
game-restored = 对局已恢复。
game-kept = 对局已存入历史记录。
not-in-history = 不在历史记录中
delete-in-use = 该对局已在另一个窗口打开，请先关闭。
file-example = 例如 ~/Downloads/game.vrs
file-about = 请输入 .2048、.vrs 或备份文件的路径。

## Settings

settings = 设置
palette = 配色
palette-classic = 经典
palette-vivid = 鲜艳
palette-dark = 深色
palette-colorblind = 色盲友好
language = 语言
as-system = 跟随系统
clock = 计时和步数
window-settings = 以下设置用于窗口：
animation = 动画
animation-off = 关闭
animation-fast = 快
animation-normal = 正常
animation-slow = 慢
sound = 声音
music = 音乐
arrow-buttons = 方向按钮

## Links and downloads

bad-link = 这个链接不是有效的对局或局面：{ $part }。你自己的对局没有改动。
copy-link = 复制本局链接
copied = 已复制
not-copied = 无法使用剪贴板，请手动复制：{ $text }
notice-link-opened = 这是链接里的对局。你原来的对局在历史记录中。
notice-link-resumed = 你玩过这个链接里的对局，现在继续。
download-failed = 下载失败。请检查网络后重试。
font-failed = 字体未能下载，暂时显示英文。

## The coach

hint = 提示
autoplay = 让教练来玩
stop = 停止
badge-best = 最佳
badge-played = 实际
hint-best = 最佳：{ $direction }。其次：{ $others }。
hint-only = 只能{ $direction }。
hint-why = 最佳：{ $direction }。与{ $worse }不同，它{ $merit }。
hint-close = 最佳：{ $direction }，不过其他走法也差不多。
hint-chances = 你合成 { $tile } 的机会：{ $chances }。
merit-dead-end = 更能避开死路
merit-corner = 让 { $tile } 留在角落
merit-forced = 不容易把 { $tile } 逼出角落
merit-side = 让 { $tile } 留在边上
merit-buried = 不会困住小方块
merit-merge = 合并两个 { $tile }
merit-pair = 把两个 { $tile } 排在一起
merit-chain = 更容易合成新的 { $tile }
merit-stranded = 让 { $tile } 紧挨着 { $double }
merit-no-merge = 更可能留下可合并的方块
merit-crowded = 能腾出更多空位
fetching-coach = 正在下载教练…
notice-no-coach = 教练不玩关卡。
strength = 教练
strength-fast = 快速
strength-normal = 标准
strength-best = 最强
any-key-takes-over = 走任意一步即可接手。
notice-coach-unavailable = 教练没有下载完整。请刷新后重试。

## Review

review = 复盘
reviewing = 正在复盘…
no-review = 复盘需要已经走过棋，且不是关卡。
only-dead-ends = 在这种规则下，教练只能看出走入死路的棋，其余的不作评判。
accuracy = 准确率
luck = 运气
skill = 技术
ungraded = 第 { $turn } 步
graded = 第 { $turn } 步：{ $grade }
graded-turning-point = 转折点，第 { $turn } 步：{ $grade }
grade-forced = 别无选择
grade-best = 最佳
grade-good = 不错
grade-inaccuracy = 欠佳
grade-mistake = 失误
grade-blunder = 严重失误
retry-from-here = 从这里重试
see-why = 看看为什么输
review-too-long = 复盘最多支持 { $million } 百万步。
sentence = { $text }。
verdict-lost = 第 { $turn } 步输掉了这局
verdict-hurt = 第 { $turn } 步之后再没能挽回
verdict-limit = 你达到了这个棋盘的极限
verdict-so-far = 到目前为止第 { $turn } 步损失最大
verdict-luck = 第 { $turn } 步运气不好
verdict-no-room = 棋盘没有空位了
verdict-no-dead-end = 到目前为止没有走进死路
verdict-clean = 到目前为止没有失误
verdict-no-moves = 这局还没有走过棋。
explain-luck = { $played }之后，新的 { $tile } 落在了很糟的位置，这么糟的方块{ $times }出现。
explain-limit = 格子太少，谁也合成不了 { $tile }。
explain-no-room = 不能怪某一步，也不能怪某个新方块。
explain-no-dead-end = 最后几步都没有明显更安全的选择。
explain-unjudged = 你走了{ $played }。
explain-best = 没有比{ $played }更好的走法。
explain-good = { $played }没问题，不过教练更喜欢{ $better }。
explain-disputed = { $better }看起来比{ $played }好，但教练没有把握。
explain-unknown = { $better }比{ $played }好，但没有简单的理由：请看更好的走法。
explain-points = 即使之后完美发挥，这也平均少得 { $count } 分。
diagram-before = 走之前
diagram-played = 你：{ $name }
diagram-better = 更好：{ $name }
diagram-worse = 较差：{ $name }
diagram-coach = 教练：{ $name }
diagram-spawn = 随后出现 { $tile }
chance-of = 你合成 { $tile } 的机会
as-a-player = 按通常达到 { $tile } 计算
chance-summary = 通常达到 { $usual } 的玩家合成 { $tile } 的机会：开始时 { $start }，最高 { $peak }，最后 { $end }。
better-line = 更好的走法
coachs-line = 教练的走法
line-about = 新方块是随机的，这只是一种可能：{ $moves }。
does-mistakes = 失误
previous-mistake = 上一个失误
next-mistake = 下一个失误
moves = 各步
all-moves = 全部各步
show = 显示
turning-points = 转折点
grade-count = { $grade } { $moves }
moves-by-grade = 各评级的步数：{ $counts }。
moves-about = 百分比是走那一步之后你合成 { $tile } 的机会。
move-named = 第 { $turn } 步：{ $direction }

## Why a move was better

often-never = 从不
often-always = 每次都会
often-times = { $tries } 次里有 { $count } 次
often-about = 大约 { $times }
often-only = 只是 { $times }
reason-dead-end = { $played }之后，无论怎么走，{ $chance }在 { $count } 步内结束；{ $better }之后则{ $instead }如此。
reason-corner-left = { $played }把 { $tile } 拉出了角落，而{ $better }让它留在角落。
reason-corner-missed = { $better }把 { $tile } 送进角落，{ $played }没有。
reason-forced = { $played }之后，{ $chance }被迫把 { $tile } 移出角落；{ $better }之后则{ $instead }如此。
reason-side = { $played }把 { $tile } 拉离了 { $top } 所在的边，而{ $better }让它留在边上。
reason-buried = { $played }把 { $tile } 困在大得多的方块之间，而{ $better }不会困住任何方块。
reason-merge = { $better }合并两个 { $tile }，而{ $played }把它们拆开了。
reason-pair = { $better }把两个 { $tile } 排好等待合并，{ $played }没有。
reason-chain = 走{ $better }，{ $chance }能在 { $count } 步内合成新的 { $tile }；走{ $played }则{ $instead }如此。
reason-stranded = { $better }让 { $tile } 紧挨着需要它的 { $double }，而{ $played }让它们分开。
reason-no-merge = { $played }之后，下一步{ $chance }无可合并；{ $better }之后则{ $instead }如此。
reason-crowded = { $played }留下 { $count } 个空位，而{ $better }留下 { $instead } 个。
reason-crowded-later = { $count } 步之后，{ $better }平均能有 { $instead } 个空位，{ $played }只有 { $room } 个。

## Habits, each with its cure

usual-tile = 通常的最大方块
recent-accuracy = 最近各局的准确率（%）
habit-found = 代价最大的习惯：{ $habit }（最近 { $count } 局中有 { $games } 局）
habit-example = 你走了{ $played }，{ $better }更好。
habit-dead-end = 走进死路
cure-dead-end = 棋盘快满时先停一停，选一步无论来什么方块都还能合并的走法。
habit-corner = 放弃角落
cure-corner = 把最大的方块留在一个角落，避开会把它拉出来的方向。
habit-forced = 只剩下坏方向
cure-forced = 把方块挤紧之前，先确认安全的方向还能走。
habit-side = 打乱大方块的一行
cure-side = 填满最大方块所在的一行，让它滑不动。
habit-buried = 埋住小方块
cure-buried = 让小方块留在空旷的一侧，远离大方块之间的空隙。
habit-merge = 错过合并
cure-merge = 先朝着角落合并已经对齐的最大一对，别让它们被分开。
habit-pair = 没有排好成对的方块
cure-pair = 找出只差一步就对齐的相同方块，选能让它们对齐的走法。
habit-chain = 错过连续合并
cure-chain = 在两倍大的方块旁边合并，让一次合并引出下一次。
habit-stranded = 拆散大方块
cure-stranded = 让大方块按顺序排列，每个都挨着它的两倍。
habit-no-merge = 棋盘渐满却没有成对的方块
cure-no-merge = 棋盘拥挤时，优先选能让两个相同方块相邻的走法。
habit-crowded = 空位不够
cure-crowded = 空格不多时，选腾出空格最多的走法，尽量朝着角落走。

## What the coach's numbers mean

help-numbers = 教练的数字
help-strategy = 如何提高
help-learn = 输了以后，看看为什么输，再练习那几步。前面的关卡每关教一个要点。
help-chance = 机会是指和你水平相当的玩家接着合成所说方块的比例。
help-usual = 通常的最大方块是你至少一半对局能达到的方块。
help-grades = 欠佳的一步让你失去一点机会，失误失去很多，严重失误失去大半；你的水平越高，标准越严。
help-accuracy = 每步都走最佳时准确率为 100%，随机乱走约为 50%。
help-ledger = 在最小的棋盘上，运气和技术是与完美走法相比，新方块和你的走法各自增减的分数。

## Levels

levels = 关卡
level-number = 第 { $level } 关
level-locked = 先通过前面的关卡，才能解锁这一关。
locked = 未解锁
heading-stars = 星级
moves-left = 剩余步数
goal-tile = 合成 { $tile }
goal-corner = 在角落合成 { $tile }
goal-hold = 合成 { $tile }，且最大的方块始终在角落
first-lesson = 相同的方块滑到一起就会合并。
lesson = 课程
take-lesson = 上这一课
lesson-against = 课程：{ $habit }
stars-needed = { $three } 步内三星，{ $two } 步内两星，{ $one } 步内一星
hint-for-a-star = 提示（扣一星）
hint-costs = 提示会扣一颗星，但不扣最后一颗。
level-hint-play = 走{ $direction }。本次尝试中再要提示不再扣星。
level-hint-go-back = 从这里找不到达成目标的走法。撤销几步，或重新开始。
failed-corner = 最大的方块离开了角落。
failed-stuck = 已经无路可走。
failed-moves = { $limit } 步已经用完。
goal-score = 得到 { $score } 分
goal-clear = 清到只剩 { $count } 块
goal-room = 腾出 { $count } 个空格
solved = 过关！
not-solved = 未能过关
solved-in = { $moves }，标准 { $par } 步
next-level = 下一关
retry = 重来
told-level = { $level }：{ $goal }，标准 { $par } 步。
told-moves-left = 还剩 { $count } 步。
told-solved = 用 { $moves }过关，标准 { $par } 步：获得 { $count } 颗星。
told-failed = 未能过关。
stars-earned = { $stars } 星（共 3 星）
stars-of = { $stars } / { $all } 星

## The daily game

daily = 每日一局
daily-about = 所有人玩同一局，每天 00:00 UTC 更新。以第一次的成绩为准。
daily-result = twenty48 { $date }：{ $score } 分，最大方块 { $tile }，{ $moves }
daily-title = 每日 { $date }
streak = 连续天数
streak-days = 已连续 { $count } 天
play = 开始
practise = 练习
copy-result = 复制成绩
notice-practice = 这一局只是练习，你的成绩不变：{ $result }

## Practice

practice = 练习
position = 局面
practice-task = 找出最佳走法。
answer-right = 对，{ $played }是好棋
answer-wrong = 不对，{ $better }更好
practice-again = 这个局面明天会换个方向再出现。
practise-these = 练习 { $count } 题
practise-more = 继续练习
practice-score = { $all } 题中答对 { $right } 题
practice-missed = 答错的局面明天会再出现，直到你掌握为止。
practice-all-right = 很好。每下完一局，都会有新的局面可练。
practice-nothing = 今天没有要练习的局面
practice-nothing-about = 下完一局，其中的失误就会出现在这里。
next = 下一题
done = 完成

## The analysis board

analysis = 分析
explore = 研究
move-judged = { $name }：{ $verdict }
judged-best = 最佳走法。
judged-fine = 也不错。
judged-worse = 较差，但没有简单的原因。
judged-likewise = 较差，原因同上。
judged-unknown = 看不到死局。
analysis-ranks = 在这里，教练只能给走法排序。
new-tile = 新方块
new-tile-chosen = 我来放 { $tile }
place-tile = 为新的 { $tile } 选一个空格。
copy-board = 复制局面
copy-board-link = 复制链接
play-on = 接着玩
edit = 编辑
set-tiles = 摆放方块
no-tile = 空
clear = 清空
paste = 粘贴
not-a-board = 这不是有效的局面：{ $cause }
does-options = 选项
does-cell = 选格子
does-next-cell = 下一格
does-tile = 方块
does-place = 放下

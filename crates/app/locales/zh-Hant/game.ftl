# twenty48 in Traditional Chinese, translated by a model from the English.

between-items = ，
between-sentences = {""}

## Play

score = 分數
best = 最高分
move-left = 向左
move-right = 向右
move-up = 向上
move-down = 向下
seed-number = 種子 { $seed }
turn-number = 第 { $turn } 步
move-count = { $count } 步
you-win = 你贏了！
game-over = 遊戲結束
rules-fours = { $odds } 出 4
rules-target = 目標 { $tile }
time-hours = { $hours } 小時 { $minutes } 分
time-minutes = { $minutes } 分 { $seconds } 秒
time-seconds = { $seconds } 秒
tag-won = 已獲勝
tag-unfinished = 未結束
tag-seed = 自選種子
tag-board = 指定棋盤
tag-import = 匯入
tag-daily = 每日
tag-undo = 復原
tag-hints = 提示
tag-autoplay = 自動
played-with = 用過輔助：{ $help }
old-game-kept = 已開新局。上一局保存在歷史紀錄裡。
tag-own-import = 自己的，已匯入
tag-daily-again = 每日挑戰重玩
tag-retry = 重試
tag-review = 復盤
tag-saw-autoplay = 看過自動
tag-recovered = 已復原
rules-no-undo = 不可復原
on = 開
off = 關
back = 返回
board = 棋盤
points = { $score } 分
top-tile = 最大方塊 { $tile }

## Why nothing happened

refused-blocked = 這個方向動不了。
refused-over = 遊戲已經結束。
refused-level-ended = 本關已經結束。
refused-move-limit = 本局已達到 10,000,000 步的上限。
refused-no-undo = 本局不能復原。
refused-nothing-to-undo = 沒有可復原的步。
refused-nothing-to-redo = 沒有可重做的步。
refused-line-limit = 本局已達 250,000 條路線的上限。

## Notices

notice-unreadable = 無法開啟 { $file }：{ $cause }
notice-save-failed = 未能儲存：{ $cause }（{ $file }）。可以繼續玩，恢復後會自動補上。
notice-save-resumed = 儲存已恢復，一步也沒有遺失。
not-saving = 未在儲存
old-game-unsaved = 新遊戲。上一局尚未儲存，請勿關閉，或先備份。
notice-open-elsewhere = 本局也在別處開啟。兩邊的走法都會保留。
notice-caught-up = 本局已在別處繼續，現已同步。
notice-lines-added = 別處的走法已加入本局。
notice-recovered = 一局存檔已損壞，或仍在複製中。已找回：{ $moves }。檔案仍保留：{ $file }
notice-moves-missing = 一局存檔少了一些走法。原有 { $before }，檔案中現有 { $moves }。備份或其他裝置上可能還有：{ $file }
notice-deleted-elsewhere = 這局已在別處刪除。再走一步就會找回。
setting-unknown = { $key } 不是設定項目，已忽略 { $file } 中的這一行。
setting-invalid = { $key } 不能是 { $value }，已忽略 { $file } 中的這一行。可用：{ $choices }。

## Quitting while saving fails

quit-title = 不儲存就離開？
quit-loses = 有 { $count } 局未儲存：{ $cause }。現在離開會遺失最近的走法。
quit-advice = 解決這個問題後會自動儲存。也可以備份到下載資料夾。
keep-playing = 留下
quit-anyway = 仍然離開

## Why a file cannot be read or saved

cause-full = 儲存空間已滿
cause-denied = 沒有權限
cause-read-only = 磁碟是唯讀的
cause-not-found = 找不到
cause-not-a-file = 這不是一般檔案
cause-empty = 檔案是空的
cause-not-a-game = 不是存檔：既不是 .2048 檔案，也不是 .vrs 重播
cause-too-large = 檔案超過 64 MiB 的上限
cause-truncated = 檔案不完整
cause-damaged = 檔案已損壞
cause-newer = 檔案來自更新的 twenty48，請先升級
cause-no-moves = 這局還沒有走過
cause-zip-unsupported = 壓縮檔已加密或格式特殊，請不設密碼重新壓縮
cause-zip-no-games = 壓縮檔裡沒有存檔
cause-browser-blocked = 瀏覽器禁止了儲存
cause-browser-timeout = 瀏覽器的儲存空間沒有回應
cause-browser-upgraded = 新版本正在使用儲存空間，請重新整理頁面
cause-browser-not-loaded = 還沒有讀取瀏覽器的儲存空間

## Each turn in words, for screen readers

told-new = 新遊戲：{ $rules }，種子 { $seed }。
told-resumed = 從第 { $turn } 步繼續：{ $rules }。分數 { $score }。
told-left = 向左。
told-right = 向右。
told-up = 向上。
told-down = 向下。
told-undo = 已復原。
told-redo = 已重做。
told-merged = 合成 { $tiles }。
told-spawned = 第 { $row } 列第 { $column } 欄出現 { $tile }。
told-score = 分數 { $score }。
told-won = 合成 { $tile }，你贏了！
told-over = 遊戲結束。最終分數 { $score }。
told-row = 第 { $row } 列：{ $cells }。
told-empty = 空
told-cell = 第 { $row } 列，第 { $column } 欄：{ $tile }

## Replay

replay = 重播
pace-real = 原速
turn-of = 第 { $turn } 步，共 { $last } 步
timeline = 步數
speed = 速度
pause = 暫停
previous-move = 上一步
next-move = 下一步
previous-top-tile = 上一個最大方塊
next-top-tile = 下一個最大方塊
time = 用時
splits = 分段用時
splits-about = 每個最大方塊出現的時間和步數。從第一步開始計時。
best-splits = 最佳分段用時（無輔助）

## What the keys do

help = 說明
help-aim = 滑動方塊，相同的方塊會合併。合成 { $tile } 即獲勝。
help-saved = 每一步都會儲存，開新局也不會遺失上一局。
keys-arrows = 方向鍵、WASD、小鍵盤
does-move = 移動
does-undo = 復原
does-redo = 重做
does-new = 新遊戲
does-hint = 提示
does-autoplay = 自動玩
does-review = 覆盤
does-help = 說明
does-quit = 離開
does-step = 單步
does-speed = 速度
does-ends = 開頭、結尾
does-milestone = 最大方塊
typed-help = 請輸入 left、right、up、down 或其首字母（如 llur），也可輸入 undo、redo、hint 或 new。要使用列出的某一項，請輸入它的編號或名稱，需要時在後面加上要設的值。另有 menu（選單）、back（返回）、look（重讀本頁）、help（說明）和 quit（離開）。
does-back-to-own-game = 回到自己的對局

## The game's screen

new-game = 新遊戲
undo = 復原
redo = 重做
keep-going = 繼續玩
try-again = 再試一次
won-and-over = 獲勝並結束
sound-on = 聲音已開啟
sound-off = 聲音已關閉
help-pointer = 用方向鍵、拖動滑鼠或點選方向按鈕。
does-mute = 靜音
does-menu = 選單、返回
does-press = 選擇、確定
aim = 合併相同的方塊，湊出 { $tile }。
aim-by-swipe = 滑動螢幕，合併相同的方塊，合成 { $tile }。
aim-by-keys = 用方向鍵合併相同的方塊，合成 { $tile }。
new-best = 新紀錄
share = 分享
share-command = { $result }。玩同一局：{ $command }
see-why-it-ended = 看看為什麼結束
help-touch = 在任意位置滑動，或點按方向按鈕。
aim-after-win = 已湊出 { $tile }。還能走多遠？
detour-coach-playing = 教練正在玩副本
detour-coach = 教練的副本
detour-level = 關卡：{ $name }
detour-practice = 練習局
detour-imported = 別人的對局
detour-old-line = 之前的走法，路線 { $line }
back-to-own-game = 我的對局
line-of = 路線 { $line } / { $lines }

## The menu and a custom game

menu = 選單
custom-game = 自訂遊戲
rows = 列數
columns = 欄數
odds-of-a-4 = 出 4 的機率
target = 目標
allow-undo = 允許復原
seed = 種子
seed-random = 隨機
seed-about = 種子相同、走法相同，棋局就完全相同。
starting-tiles = 初始方塊
tiles-random = 隨機兩個
tiles-given = 自定義
delete = 刪除
start = 開始
continue = 繼續
daily-detail = 每天一局
daily-waiting = 保持連續記錄
practice-detail = 找出最佳走法
practice-due = { $count } 個待複習
analyse = 分析局面
custom-detail = 大小、機率、目標
seed-invalid = 種子是不超過 19 位的整數。
choose-seed = 選擇種子
delete-digit = 刪除一位
target-out-of-reach = 這個棋盤湊不出 { $tile }，目標已調低。

## History and statistics

history = 歷史紀錄
by-date = 依日期
by-score = 依分數
no-games = 還沒有紀錄。你玩的每一局都會保存在這裡。
open-file = 開啟檔案
watch = 觀看
resume = 繼續
resume-at = 從第 { $turn } 步繼續
play-from-here = 從這裡接著玩
export-2048 = 匯出 .2048
export-vrs = 匯出 .vrs
exported = 已儲存為 { $file }
export-failed = 無法儲存 { $file }：{ $cause }
export-unusual = .vrs 檔案無法記錄這一局的開局，請匯出為 .2048。
export-loses-odds = .vrs 檔案不儲存出現 4 的機率，這局的 { $odds } 會被當成 10%。.2048 檔案會保留它。
export-loses-moves = .vrs 檔案只能儲存一條路線，所以不含復原掉的或其他路線中的 { $moves }。.2048 檔案會保留它們。
statistics = 統計
unaided-best = 無輔助最高分
mean-score = 平均分數
games = 局數
wins = 獲勝
time-played = 遊戲時間
top-tiles = 最大方塊
recent-scores = 最近的分數
line-count = { $count } 條路線
imported = 匯入完成：新增 { $added }，更新 { $updated }，已有 { $unchanged }。
imported-restored = 已找回你刪除過的 { $count } 局。
import-failed = 未匯入：{ $cause }（{ $file }）
back-up = 備份
order = 排序
rules = 規則
lines = 路線
import = 匯入
keep = 保留
keep-as-own = 是我的
file = 檔案
saved-game = 存檔
line-number = 路線 { $line }
line-current = 目前
line-fork = 從第 { $turn } 步分出
lines-about = 復原後改走別的方向，就會開始一條新路線。每條路線都會保留。
game-deleted = 對局已刪除。
going-through-games = 正在處理你的對局… { $percent }%
game-restored = 對局已找回。
game-kept = 對局已存入歷史記錄。
not-in-history = 不在歷史記錄中
delete-in-use = 該對局已在另一個視窗開啟，請先關閉。
file-example = 例如 ~/Downloads/game.vrs
file-about = 請輸入 .2048、.vrs 或備份檔的路徑。

## Settings

settings = 設定
palette = 配色
palette-classic = 經典
palette-vivid = 鮮豔
palette-dark = 深色
palette-colorblind = 色盲友善
language = 語言
as-system = 跟隨系統
clock = 計時和步數
window-settings = 以下設定用於視窗：
animation = 動畫
animation-off = 關閉
animation-fast = 快
animation-normal = 正常
animation-slow = 慢
sound = 聲音
music = 音樂
arrow-buttons = 方向按鈕

## Links and downloads

bad-link = 這個連結不是有效的對局或局面：{ $part }。你自己的對局沒有改動。
copy-link = 複製本局連結
copied = 已複製
not-copied = 無法使用剪貼簿，請手動複製：{ $text }
notice-link-opened = 這是連結裡的對局。你原來的對局在歷史記錄中。
notice-link-resumed = 你玩過這個連結裡的對局，現在繼續。
download-failed = 下載失敗。請檢查網路後再試。
font-failed = 字型未能下載，暫時顯示英文。

## The coach

hint = 提示
autoplay = 讓教練來玩
stop = 停止
badge-best = 最佳
badge-played = 實際
hint-best = 最佳：{ $direction }。其次：{ $others }。
hint-only = 只能{ $direction }。
hint-why = 最佳：{ $direction }。與{ $worse }不同，它{ $merit }。
hint-close = 最佳：{ $direction }，不過其他走法也差不多。
hint-chances = 你湊出 { $tile } 的機會：{ $chances }。
merit-dead-end = 更能避開死路
merit-corner = 讓 { $tile } 留在角落
merit-forced = 不容易把 { $tile } 逼出角落
merit-side = 讓 { $tile } 留在邊上
merit-buried = 不會困住小方塊
merit-merge = 合併兩個 { $tile }
merit-pair = 把兩個 { $tile } 排在一起
merit-chain = 更容易湊出新的 { $tile }
merit-stranded = 讓 { $tile } 緊挨著 { $double }
merit-no-merge = 更可能留下可合併的方塊
merit-crowded = 能騰出更多空位
fetching-coach = 正在下載教練…
notice-no-coach = 教練不玩關卡。
strength = 教練
strength-fast = 快速
strength-normal = 標準
strength-best = 最強
any-key-takes-over = 走任意一步即可接手。
notice-coach-unavailable = 教練沒有下載完整。請重新整理後再試。

## Review

review = 覆盤
reviewing = 正在覆盤…
no-review = 覆盤需要已經走過棋，且不是關卡。
only-dead-ends = 在這種規則下，教練只能看出走入死路的棋，其餘的不作評判。
accuracy = 準確率
luck = 運氣
skill = 技術
ungraded = 第 { $turn } 步
graded = 第 { $turn } 步：{ $grade }
graded-turning-point = 轉折點，第 { $turn } 步：{ $grade }
grade-forced = 別無選擇
grade-best = 最佳
grade-good = 不錯
grade-inaccuracy = 欠佳
grade-mistake = 失誤
grade-blunder = 嚴重失誤
retry-from-here = 從這裡重試
see-why = 看看為什麼輸
review-too-long = 覆盤最多支援 { $million } 百萬步。
sentence = { $text }。
verdict-lost = 第 { $turn } 步輸掉了這局
verdict-hurt = 第 { $turn } 步之後再沒能挽回
verdict-limit = 你達到了這個棋盤的極限
verdict-so-far = 到目前為止第 { $turn } 步損失最大
verdict-luck = 第 { $turn } 步運氣不好
verdict-no-room = 棋盤沒有空位了
verdict-no-dead-end = 到目前為止沒有走進死路
verdict-clean = 到目前為止沒有失誤
verdict-no-moves = 這局還沒有走過棋。
explain-luck = { $played }之後，新的 { $tile } 落在了很糟的位置，這麼糟的方塊{ $times }出現。
explain-limit = 格子太少，誰也湊不出 { $tile }。
explain-no-room = 不能怪某一步，也不能怪某個新方塊。
explain-no-dead-end = 最後幾步都沒有明顯更安全的選擇。
explain-unjudged = 你走了{ $played }。
explain-best = 沒有比{ $played }更好的走法。
explain-good = { $played }沒問題，不過教練更喜歡{ $better }。
explain-disputed = { $better }看起來比{ $played }好，但教練沒有把握。
explain-unknown = { $better }比{ $played }好，但沒有簡單的理由：請看更好的走法。
explain-points = 即使之後完美發揮，這也平均少得 { $count } 分。
diagram-before = 走之前
diagram-played = 你：{ $name }
diagram-better = 更好：{ $name }
diagram-worse = 較差：{ $name }
diagram-coach = 教練：{ $name }
diagram-spawn = 隨後出現 { $tile }
chance-of = 你湊出 { $tile } 的機會
as-a-player = 按通常達到 { $tile } 計算
chance-summary = 通常達到 { $usual } 的玩家湊出 { $tile } 的機會：開始時 { $start }，最高 { $peak }，最後 { $end }。
better-line = 更好的走法
coachs-line = 教練的走法
line-about = 新方塊是隨機的，這只是一種可能：{ $moves }。
does-mistakes = 失誤
previous-mistake = 上一個失誤
next-mistake = 下一個失誤
moves = 各步
all-moves = 全部各步
show = 顯示
turning-points = 轉折點
grade-count = { $grade } { $moves }
moves-by-grade = 各評級的步數：{ $counts }。
moves-about = 百分比是走那一步之後你湊出 { $tile } 的機會。
move-named = 第 { $turn } 步：{ $direction }

## Why a move was better

often-never = 從不
often-always = 每次都會
often-times = { $tries } 次裡有 { $count } 次
often-about = 大約 { $times }
often-only = 只是 { $times }
reason-dead-end = { $played }之後，無論怎麼走，{ $chance }在 { $count } 步內結束；{ $better }之後則{ $instead }如此。
reason-corner-left = { $played }把 { $tile } 拉出了角落，而{ $better }讓它留在角落。
reason-corner-missed = { $better }把 { $tile } 送進角落，{ $played }沒有。
reason-forced = { $played }之後，{ $chance }被迫把 { $tile } 移出角落；{ $better }之後則{ $instead }如此。
reason-side = { $played }把 { $tile } 拉離了 { $top } 所在的邊，而{ $better }讓它留在邊上。
reason-buried = { $played }把 { $tile } 困在大得多的方塊之間，而{ $better }不會困住任何方塊。
reason-merge = { $better }合併兩個 { $tile }，而{ $played }把它們拆開了。
reason-pair = { $better }把兩個 { $tile } 排好等待合併，{ $played }沒有。
reason-chain = 走{ $better }，{ $chance }能在 { $count } 步內湊出新的 { $tile }；走{ $played }則{ $instead }如此。
reason-stranded = { $better }讓 { $tile } 緊挨著需要它的 { $double }，而{ $played }讓它們分開。
reason-no-merge = { $played }之後，下一步{ $chance }無可合併；{ $better }之後則{ $instead }如此。
reason-crowded = { $played }留下 { $count } 個空位，而{ $better }留下 { $instead } 個。
reason-crowded-later = { $count } 步之後，{ $better }平均能有 { $instead } 個空位，{ $played }只有 { $room } 個。

## Habits, each with its cure

usual-tile = 通常的最大方塊
recent-accuracy = 最近各局的準確率（%）
habit-found = 代價最大的習慣：{ $habit }（最近 { $count } 局中有 { $games } 局）
habit-example = 你走了{ $played }，{ $better }更好。
habit-dead-end = 走進死路
cure-dead-end = 棋盤快滿時先停一停，選一步無論來什麼方塊都還能合併的走法。
habit-corner = 放棄角落
cure-corner = 把最大的方塊留在一個角落，避開會把它拉出來的方向。
habit-forced = 只剩下壞方向
cure-forced = 把方塊擠緊之前，先確認安全的方向還能走。
habit-side = 打亂大方塊的一行
cure-side = 填滿最大方塊所在的一行，讓它滑不動。
habit-buried = 埋住小方塊
cure-buried = 讓小方塊留在空曠的一側，遠離大方塊之間的空隙。
habit-merge = 錯過合併
cure-merge = 先朝著角落合併已經對齊的最大一對，別讓它們被分開。
habit-pair = 沒有排好成對的方塊
cure-pair = 找出只差一步就對齊的相同方塊，選能讓它們對齊的走法。
habit-chain = 錯過連續合併
cure-chain = 在兩倍大的方塊旁邊合併，讓一次合併引出下一次。
habit-stranded = 拆散大方塊
cure-stranded = 讓大方塊按順序排列，每個都挨著它的兩倍。
habit-no-merge = 棋盤漸滿卻沒有成對的方塊
cure-no-merge = 棋盤擁擠時，優先選能讓兩個相同方塊相鄰的走法。
habit-crowded = 空位不夠
cure-crowded = 空格不多時，選騰出空格最多的走法，儘量朝著角落走。

## What the coach's numbers mean

help-numbers = 教練的數字
help-strategy = 如何提高
help-learn = 輸了以後，看看為什麼輸，再練習那幾步。前面的關卡每關教一個要點。
help-chance = 機會是指和你水平相當的玩家接著湊出所說方塊的比例。
help-usual = 通常的最大方塊是你至少一半對局能達到的方塊。
help-grades = 欠佳的一步讓你失去一點機會，失誤失去很多，嚴重失誤失去大半；你的水平越高，標準越嚴。
help-accuracy = 每步都走最佳時準確率為 100%，隨機亂走約為 50%。
help-ledger = 在最小的棋盤上，運氣和技術是與完美走法相比，新方塊和你的走法各自增減的分數。

## Levels

levels = 關卡
level-number = 第 { $level } 關
level-locked = 先通過前面的關卡，才能解鎖這一關。
locked = 未解鎖
heading-stars = 星級
moves-left = 剩餘步數
goal-tile = 合成 { $tile }
goal-corner = 在角落合成 { $tile }
goal-hold = 合成 { $tile }，且最大的方塊始終在角落
first-lesson = 相同的方塊滑到一起就會合並。
lesson = 課程
take-lesson = 上這一課
lesson-against = 課程：{ $habit }
stars-needed = { $three } 步內三星，{ $two } 步內兩星，{ $one } 步內一星
hint-for-a-star = 提示（扣一星）
hint-costs = 提示會扣一顆星，但不扣最後一顆。
level-hint-play = 走{ $direction }。本次嘗試中再要提示不再扣星。
level-hint-go-back = 從這裡找不到達成目標的走法。撤銷幾步，或重新開始。
failed-corner = 最大的方塊離開了角落。
failed-stuck = 已經無路可走。
failed-moves = { $limit } 步已經用完。
goal-score = 得到 { $score } 分
goal-clear = 清到只剩 { $count } 塊
goal-room = 騰出 { $count } 個空格
solved = 過關！
not-solved = 未能過關
solved-in = { $moves }，標準 { $par } 步
next-level = 下一關
retry = 重來
told-level = { $level }：{ $goal }，標準 { $par } 步。
told-moves-left = 還剩 { $count } 步。
told-solved = 用 { $moves }過關，標準 { $par } 步：獲得 { $count } 顆星。
told-failed = 未能過關。
stars-earned = { $stars } 星（共 3 星）
stars-of = { $stars } / { $all } 星

## The daily game

daily = 每日一局
daily-about = 所有人玩同一局，每天 00:00 UTC 更新。以第一次的成績為準。
daily-result = twenty48 { $date }：{ $score } 分，最大方塊 { $tile }，{ $moves }
daily-title = 每日 { $date }
streak = 連續天數
streak-days = 已連續 { $count } 天
play = 開始
practise = 練習
copy-result = 複製成績
notice-practice = 這一局只是練習，你的成績不變：{ $result }

## Practice

practice = 練習
position = 局面
practice-task = 找出最佳走法。
answer-right = 對，{ $played }是好棋
answer-wrong = 不對，{ $better }更好
practice-again = 這個局面明天會換個方向再出現。
practise-these = 練習 { $count } 題
practise-more = 繼續練習
practice-score = { $all } 題中答對 { $right } 題
practice-missed = 答錯的局面明天會再出現，直到你掌握為止。
practice-all-right = 很好。每下完一局，都會有新的局面可練。
practice-nothing = 今天沒有要練習的局面
practice-nothing-about = 下完一局，其中的失誤就會出現在這裡。
next = 下一題
done = 完成

## The analysis board

analysis = 分析
explore = 研究
move-judged = { $name }：{ $verdict }
judged-best = 最佳走法。
judged-fine = 也不錯。
judged-worse = 較差，但沒有簡單的原因。
judged-likewise = 較差，原因同上。
judged-unknown = 看不到死局。
analysis-ranks = 在這裡，教練只能給走法排序。
new-tile = 新方塊
new-tile-chosen = 我來放 { $tile }
place-tile = 為新的 { $tile } 選一個空格。
copy-board = 複製局面
copy-board-link = 複製連結
play-on = 接著玩
edit = 編輯
set-tiles = 擺放方塊
no-tile = 空
clear = 清空
paste = 貼上
not-a-board = 這不是有效的局面：{ $cause }
does-options = 選項
does-cell = 選格子
does-next-cell = 下一格
does-tile = 方塊
does-place = 放下

# What only the terminal program says.

## The whole screen

terminal-too-small = 終端機太小，需要 { $columns }×{ $rows }。
terminal-goodbye = 已儲存，得分 { $score }。執行 twenty48 即可繼續。
does-choose = 選擇
does-change = 變更
does-confirm = 確定

## Plain words

named = { $name }：{ $value }
typed-unknown = 無法辨識：{ $word }。輸入 help 查看用法，輸入 look 重讀本頁。
typed-not-here = 這裡不能這樣做。輸入 look 重讀本頁。
typed-no-number = 現在沒有第 { $number } 項。輸入 look 重讀本頁。
typed-bad-value = 不能設為 { $value }。
typed-disabled = { $name }（無法使用）
typed-choice = { $name }（可選 { $options }）
typed-field = { $name }（在編號後輸入內容）
typed-slider = { $name }（可選 { $first } 到 { $last }）
typed-bar = { $tile } 共 { $count } 次
typed-more = 已讀 { $read } 項，共 { $all } 項。輸入 more 繼續。
typed-no-more = 沒有更多了。

## Tables

heading-name = 名稱
heading-goal = 目標
heading-par = 標準
heading-game = 對局
heading-last-played = 最近遊玩
heading-top = 最大
heading-moves = 步數
heading-notes = 備註
best-score = 最高分
none-yet = 尚無
no-games-yet = 還沒有對局。執行 twenty48 玩一局吧。
no-own-games-yet = 還沒有你自己的對局。執行 twenty48 玩一局吧。

## Files

backed-up = 已將 { $count } 局備份到 { $file }
deleted-command = 已刪除 { $game }。如需復原：{ $command }
verified = { $file }：有效，{ $facts }；{ $spawns }
verified-score = 得分 { $score }
tag-over = 已結束
spawns-unseeded = 沒有種子，無法核對新方塊
spawns-stray = 第 { $turn } 步的新方塊與種子 { $seed } 不符
spawns-follow = 新方塊與種子 { $seed } 相符
spawns-follow-from = 從第 { $turn } 步起，新方塊與種子 { $seed } 相符

## The coach

hint-expect = 完美走法預計還能得 { $points } 分。
auto-game = 種子 { $seed }：{ $moves }得 { $score } 分，最大方塊 { $tile }
auto-totals = { $games } 局平均 { $score } 分。共 { $moves }，用時 { $seconds } 秒。
auto-reached = 達到：{ $tiles }
auto-coach = 教練（{ $strength }）在前 { $games } 個種子上的平均分：{ $score }。
commonest-mistake = 最常見的失誤：{ $habit }（{ $all } 個轉折點中的 { $times } 個）
unit-games = 局
unit-moves = 步

# What only the terminal program says.

## The whole screen

terminal-too-small = 终端太小，需要 { $columns }×{ $rows }。
terminal-goodbye = 已保存，得分 { $score }。运行 twenty48 即可继续。
does-choose = 选择
does-change = 更改
does-confirm = 确定

## Plain words

named = { $name }：{ $value }
typed-unknown = 无法识别：{ $word }。输入 help 查看用法，输入 look 重读本页。
typed-not-here = 这里不能这样做。输入 look 重读本页。
typed-no-number = 现在没有第 { $number } 项。输入 look 重读本页。
typed-bad-value = 不能设为 { $value }。
typed-disabled = { $name }（不可用）
typed-choice = { $name }（可选 { $options }）
typed-field = { $name }（在编号后输入内容）
typed-slider = { $name }（可选 { $first } 到 { $last }）
typed-bar = { $tile } 共 { $count } 次
typed-more = 已读 { $read } 项，共 { $all } 项。输入 more 继续。
typed-no-more = 没有更多了。

## Tables

heading-name = 名称
heading-goal = 目标
heading-par = 标准
heading-game = 对局
heading-last-played = 最近游玩
heading-top = 最大
heading-moves = 步数
heading-notes = 备注
best-score = 最高分
none-yet = 暂无
no-games-yet = 还没有对局。运行 twenty48 玩一局吧。
no-own-games-yet = 还没有你自己的对局。运行 twenty48 玩一局吧。

## Files

backed-up = 已将 { $count } 局备份到 { $file }
deleted-command = 已删除 { $game }。如需恢复：{ $command }
verified = { $file }：有效，{ $facts }；{ $spawns }
verified-score = 得分 { $score }
tag-over = 已结束
spawns-unseeded = 没有种子，无法核对新方块
spawns-stray = 第 { $turn } 步的新方块与种子 { $seed } 不符
spawns-follow = 新方块与种子 { $seed } 相符
spawns-follow-from = 从第 { $turn } 步起，新方块与种子 { $seed } 相符

## The coach

hint-expect = 完美走法预计还能得 { $points } 分。
auto-game = 种子 { $seed }：{ $moves }得 { $score } 分，最大方块 { $tile }
auto-totals = { $games } 局平均 { $score } 分。共 { $moves }，用时 { $seconds } 秒。
auto-reached = 达到：{ $tiles }
auto-coach = 教练（{ $strength }）在前 { $games } 个种子上的平均分：{ $score }。
commonest-mistake = 最常见的失误：{ $habit }（{ $all } 个转折点中的 { $times } 个）
unit-games = 局
unit-moves = 步

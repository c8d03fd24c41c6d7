# What only the terminal program says.

## The whole screen

terminal-too-small = The terminal is too small: this needs { $columns }×{ $rows }.
terminal-goodbye = Saved with { $score } points. Run twenty48 to go on.
does-choose = choose
does-change = change
does-confirm = press

## Plain words

named = { $name }: { $value }
typed-unknown = Unknown word: { $word }. Type help for the words, or look for this screen.
typed-not-here = That does nothing here. Type look for this screen.
typed-no-number = Nothing has the number { $number } now. Type look for this screen.
typed-bad-value = It cannot be { $value }.
typed-disabled = { $name } (not available)
typed-choice = { $name } (one of { $options })
typed-field = { $name } (type text after its number)
typed-slider = { $name } (from { $first } to { $last })
typed-bar = { $count ->
        [one] { $tile } once
       *[other] { $tile } { $count } times
    }
typed-more = That is { $read } of { $all }. Type more for the next.
typed-no-more = There is no more.

## Tables

heading-name = Name
heading-goal = Goal
heading-par = Par
heading-game = Game
heading-last-played = Last played
heading-top = Top
heading-moves = Moves
heading-notes = Notes
best-score = Best score
none-yet = none yet
no-games-yet = No games yet. Run twenty48 to play one.
no-own-games-yet = No games of your own yet. Run twenty48 to play one.

## Files

backed-up = { $count ->
        [one] Backed up 1 game to { $file }
       *[other] Backed up { $count } games to { $file }
    }
deleted-command = Deleted { $game }. To get it back: { $command }
verified = { $file }: ok, { $facts }; { $spawns }
verified-score = score { $score }
tag-over = over
spawns-unseeded = no seed to check the spawns against
spawns-stray = spawns do NOT follow seed { $seed } at turn { $turn }
spawns-follow = spawns follow seed { $seed }
spawns-follow-from = spawns follow seed { $seed } from turn { $turn }

## The coach

hint-expect = Perfect play scores { $points } more points from here, on average.
auto-game = Seed { $seed }: { $score } points in { $moves }, top tile { $tile }
auto-totals = Mean of { $games }: { $score } points. { $moves } in { $seconds } s.
auto-reached = Reached: { $tiles }
auto-coach = The coach at { $strength }, on the first { $games } of these seeds: { $score } points.
commonest-mistake = Commonest mistake: { $habit } ({ $times } of { $all } turning points)
unit-games = games
unit-moves = moves

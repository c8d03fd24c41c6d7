# twenty48 in English, in Fluent's syntax (projectfluent.org). docs/contributing.md tells how to
# add a language. A variable called $count may choose a plural form.

between-items = {", "}
between-sentences = {" "}

## Play

score = Score
best = Best
move-left = Left
move-right = Right
move-up = Up
move-down = Down
seed-number = seed { $seed }
turn-number = move { $turn }
move-count = { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
you-win = You win!
game-over = Game over
rules-fours = { $odds } fours
rules-target = target { $tile }
time-hours = { $hours } h { $minutes } min
time-minutes = { $minutes } min { $seconds } s
time-seconds = { $seconds } s
tag-won = won
tag-unfinished = unfinished
tag-seed = chosen seed
tag-board = given board
tag-import = imported
tag-daily = daily
tag-undo = undo
tag-hints = hints
tag-autoplay = autoplay
played-with = With help: { $help }
old-game-kept = New game. The last one is in your history.
tag-own-import = yours, imported
tag-daily-again = daily, again
tag-retry = retry
tag-review = review
tag-saw-autoplay = saw autoplay
tag-recovered = recovered
rules-no-undo = no undo
on = On
off = Off
back = Back
board = Board
points = { $score } points
top-tile = top tile { $tile }

## Why nothing happened

refused-blocked = That move changes nothing.
refused-over = The game is over.
refused-level-ended = The level has ended.
refused-move-limit = The game has reached the limit of 10,000,000 moves.
refused-no-undo = This game is played without undo.
refused-nothing-to-undo = There is nothing to undo.
refused-nothing-to-redo = There is nothing to redo.
refused-line-limit = The game has reached the limit of 250,000 lines.

## Notices

notice-unreadable = Cannot open { $file }: { $cause }
notice-save-failed = Not saved: { $cause } ({ $file }). Play on; saving resumes when it can.
notice-save-resumed = Saving works again. Nothing was lost.
not-saving = Not saving
old-game-unsaved = New game. The last one is not saved yet, so keep this open or back up.
notice-open-elsewhere = This game is also open elsewhere. The moves of both are kept.
notice-caught-up = This game has gone on elsewhere. You are up to date.
notice-lines-added = Moves made elsewhere have been added to this game.
notice-recovered = A saved game was damaged, or is still being copied. Recovered: { $moves }. The file is kept: { $file }
notice-moves-missing = A saved game is missing some of its moves. It had { $before }, and its file now has { $moves }. A backup or another device may have the rest: { $file }
notice-deleted-elsewhere = This game was deleted elsewhere. If you make a move, it comes back.
setting-unknown = { $key } is not a setting, so that line of { $file } is ignored.
setting-invalid = { $key } cannot be { $value }, so that line of { $file } is ignored. Use { $choices }.

## Quitting while saving fails

quit-title = Quit without saving?
quit-loses = { $count ->
        [one] 1 game is not saved: { $cause }. If you quit now, its latest moves are lost.
       *[other] { $count } games are not saved: { $cause }. If you quit now, their latest moves are lost.
    }
quit-advice = Put that right, and saving catches up by itself. Or back up to your downloads folder.
keep-playing = Stay
quit-anyway = Quit anyway

## Why a file cannot be read or saved

cause-full = storage is full
cause-denied = permission is denied
cause-read-only = the disk is read-only
cause-not-found = it is not there
cause-not-a-file = it is not a regular file
cause-empty = the file is empty
cause-not-a-game = not a saved game: it is neither a .2048 file nor a .vrs replay
cause-too-large = the file is over the limit of 64 MiB
cause-truncated = the file is cut short
cause-damaged = the file is damaged
cause-newer = the file is from a newer twenty48; upgrade to open it
cause-no-moves = the game has no moves
cause-zip-unsupported = the zip is encrypted, or packed in an unusual way; zip the files again without a password
cause-zip-no-games = the zip holds no saved game
cause-browser-blocked = the browser blocks storage
cause-browser-timeout = the browser's storage does not answer
cause-browser-upgraded = a newer version has the storage, so reload the page
cause-browser-not-loaded = the browser's storage has not been read

## Each turn in words, for screen readers

told-new = New game: { $rules }, seed { $seed }.
told-resumed = Resumed at move { $turn }: { $rules }. Score { $score }.
told-left = Left.
told-right = Right.
told-up = Up.
told-down = Down.
told-undo = Undone.
told-redo = Redone.
told-merged = Made { $tiles }.
told-spawned = New { $tile } at row { $row }, column { $column }.
told-score = Score { $score }.
told-won = You win with { $tile }!
told-over = Game over. Final score { $score }.
told-row = Row { $row }: { $cells }.
told-empty = empty
told-cell = Row { $row }, column { $column }: { $tile }

## Replay

replay = Replay
pace-real = real pace
turn-of = move { $turn } of { $last }
timeline = Move
speed = Speed
pause = Pause
previous-move = Previous move
next-move = Next move
previous-top-tile = Previous top tile
next-top-tile = Next top tile
time = Time
splits = Splits
splits-about = The time and the move at which each top tile came. The clock starts with the first move.
best-splits = Best splits, with no help

## What the keys do

help = Help
help-aim = Slide the tiles. Equal tiles merge. Make { $tile } to win.
help-saved = Every move is saved, and a new game keeps the old one.
keys-arrows = Arrows, WASD, keypad
does-move = move
does-undo = undo
does-redo = redo
does-new = new game
does-hint = hint
does-autoplay = autoplay
does-review = review
does-help = help
does-quit = quit
does-step = step
does-speed = speed
does-ends = start, end
does-milestone = top tiles
typed-help = Type left, right, up or down, or initials such as llur; also undo, redo, hint or new. To use anything that is listed, type its number or its name, and then its value if it takes one. Type menu, back, look to hear the screen again, help or quit.
does-back-to-own-game = back to your own game

## The game's screen

new-game = New game
undo = Undo
redo = Redo
keep-going = Keep going
try-again = Try again
won-and-over = Won, and over
sound-on = Sound on
sound-off = Sound off
help-pointer = Use the arrow keys, drag the mouse, or click the arrow buttons.
does-mute = mute
does-menu = menu, back
does-press = choose, press
aim = Join equal tiles. Make { $tile }.
aim-by-swipe = Swipe to join equal tiles. Make { $tile }.
aim-by-keys = Arrow keys join equal tiles. Make { $tile }.
new-best = New best
share = Share
share-command = { $result }. Play the same game: { $command }
see-why-it-ended = See why it ended
help-touch = Swipe anywhere, or tap the arrow buttons.
aim-after-win = You made { $tile }. How far can you go?
detour-coach-playing = The coach is playing a copy
detour-coach = The coach's copy
detour-level = Level: { $name }
detour-practice = A practice attempt
detour-imported = Someone else's game
detour-old-line = Earlier play, line { $line }
back-to-own-game = My game
line-of = line { $line } of { $lines }

## The menu and a custom game

menu = Menu
custom-game = Custom game
rows = Rows
columns = Columns
odds-of-a-4 = Odds of a 4
target = Target
allow-undo = Allow undo
seed = Seed
seed-random = Random
seed-about = The same seed and the same moves always give the same game.
starting-tiles = Starting tiles
tiles-random = Two at random
tiles-given = Your own
delete = Delete
start = Start
continue = Continue
daily-detail = New every day
daily-waiting = Keep your streak
practice-detail = Find the best move
practice-due = { $count ->
        [one] 1 to try again
       *[other] { $count } to try again
    }
analyse = Analyse a board
custom-detail = Size, odds, target
seed-invalid = A seed is a whole number of up to 19 digits.
choose-seed = Choose a seed
delete-digit = Delete a digit
target-out-of-reach = This board cannot reach { $tile }, so the target is lower.

## History and statistics

history = History
by-date = By date
by-score = By score
no-games = No games yet. Every game that you play is kept here.
open-file = Open a file
watch = Watch
resume = Resume
resume-at = Resume at move { $turn }
play-from-here = Play from here
export-2048 = Export .2048
export-vrs = Export .vrs
exported = Saved as { $file }
export-failed = Cannot save { $file }: { $cause }
export-unusual = A .vrs file cannot hold this game's opening. Export it as .2048.
export-loses-odds = A .vrs file does not hold the odds of a 4, so this game's { $odds } will be taken for 10%. A .2048 file keeps them.
export-loses-moves = A .vrs file holds one line, so it leaves out { $moves } that you undid or played in other lines. A .2048 file keeps them.
statistics = Statistics
unaided-best = Unaided best
mean-score = Mean score
games = Games
wins = Wins
time-played = Time played
top-tiles = Top tiles
recent-scores = Recent scores
line-count = { $count } lines
imported = Games imported: { $added } new, { $updated } updated, { $unchanged } already here.
imported-restored = { $count ->
        [one] Restored 1 game that you had deleted.
       *[other] Restored { $count } games that you had deleted.
    }
import-failed = Not imported: { $cause } ({ $file })
back-up = Back up
order = Order
rules = Rules
lines = Lines
import = Import
keep = Keep
keep-as-own = It is mine
file = File
saved-game = Saved game
line-number = Line { $line }
line-current = current
line-fork = begun at move { $turn }
lines-about = A different move after an undo begins a new line. All of them are kept.
game-deleted = Game deleted.
going-through-games = Going through your games… { $percent }%
game-restored = The game is back.
game-kept = The game is now in your history.
not-in-history = Not in your history
delete-in-use = That game is open in another window. Close it there first.
file-example = such as ~/Downloads/game.vrs
file-about = Type the path of a .2048 or .vrs file, or of a backup.

## Settings

settings = Settings
palette = Colours
palette-classic = Classic
palette-vivid = Vivid
palette-dark = Dark
palette-colorblind = Colour-blind
language = Language
as-system = System
clock = Clock and move count
window-settings = These apply in the window:
animation = Animation
animation-off = Off
animation-fast = Fast
animation-normal = Normal
animation-slow = Slow
sound = Sound
music = Music
arrow-buttons = Arrow buttons

## Links and downloads

bad-link = This link does not describe a game or a board: { $part }. Your own game is untouched.
copy-link = Copy a link to this game
copied = Copied
not-copied = The clipboard is not available. Copy this yourself: { $text }
notice-link-opened = This is the game from the link. Any game that you had is in your history.
notice-link-resumed = You have begun the game from this link before, so it goes on.
download-failed = A download failed. Check your connection and try again.
font-failed = The font for your language did not download, so this is in English for now.

## The coach

hint = Hint
autoplay = Let the coach play
stop = Stop
badge-best = Best
badge-played = Played
hint-best = Best: { $direction }. Then { $others }.
hint-only = { $direction } is the only move.
hint-why = Best: { $direction }. Unlike { $worse }, it { $merit }.
hint-close = Best: { $direction }, but no move is much worse.
hint-chances = Your chance of { $tile }: { $chances }.
merit-dead-end = steers clear of a dead end
merit-corner = leaves the { $tile } in a corner
merit-forced = is less likely to force the { $tile } out of its corner
merit-side = keeps the { $tile } at the side
merit-buried = traps no small tile
merit-merge = merges two { $tile }s
merit-pair = lines up two { $tile }s
merit-chain = leads towards a new { $tile }
merit-stranded = leaves the { $tile } next to the { $double }
merit-no-merge = is likely to leave a merge
merit-crowded = makes more room
fetching-coach = Fetching the coach…
notice-no-coach = The coach does not play levels.
strength = Coach
strength-fast = Fast
strength-normal = Normal
strength-best = Best
any-key-takes-over = Any move takes over from the coach.
notice-coach-unavailable = The coach did not download properly. Reload and try again.

## Review

review = Review
reviewing = Reviewing…
no-review = A review needs a game with moves that is not a level.
only-dead-ends = By these rules the coach can only see moves into a dead end. It does not judge the others.
accuracy = Accuracy
luck = Luck
skill = Skill
ungraded = Move { $turn }
graded = Move { $turn }: { $grade }
graded-turning-point = Turning point at move { $turn }: { $grade }
grade-forced = forced
grade-best = best
grade-good = good
grade-inaccuracy = inaccuracy
grade-mistake = mistake
grade-blunder = blunder
retry-from-here = Retry from here
see-why = See why you lost
review-too-long = A review takes at most { $million } million moves.
sentence = { $text }.
verdict-lost = Move { $turn } lost the game
verdict-hurt = You never recovered from move { $turn }
verdict-limit = You reached the limit of this board
verdict-so-far = Move { $turn } has cost the most so far
verdict-luck = Bad luck at move { $turn }
verdict-no-room = The board ran out of room
verdict-no-dead-end = No move has led into a dead end so far
verdict-clean = No mistakes so far
verdict-no-moves = The game has no moves.
explain-luck = After { $played }, a new { $tile } landed in a bad place, and a tile that bad comes { $times }.
explain-limit = It has too few cells for anyone to make { $tile }.
explain-no-room = No one move was to blame, and no one new tile either.
explain-no-dead-end = None of the last moves had a clearly safer choice.
explain-unjudged = You played { $played }.
explain-best = No move was better than { $played }.
explain-good = { $played } is fine, though the coach prefers { $better }.
explain-disputed = { $better } looks better than { $played }, but the coach is not sure.
explain-unknown = { $better } was better than { $played }, for no simple reason: see the better line.
explain-points = { $count ->
        [one] With perfect play afterwards, that costs 1 point on average.
       *[other] With perfect play afterwards, that costs { $count } points on average.
    }
diagram-before = Before
diagram-played = You: { $name }
diagram-better = Better: { $name }
diagram-worse = Worse: { $name }
diagram-coach = Coach: { $name }
diagram-spawn = Then a new { $tile }
chance-of = Your chance of { $tile }
as-a-player = if you usually reach { $tile }
chance-summary = The chance of { $tile } for a player who usually reaches { $usual }: { $start } at the start, { $peak } at its highest, { $end } at the end.
better-line = Better line
coachs-line = Coach's line
line-about = One way it could go, as new tiles are random: { $moves }.
does-mistakes = mistakes
previous-mistake = Previous mistake
next-mistake = Next mistake
moves = Moves
all-moves = All moves
show = Show
turning-points = Turning points
grade-count = { $grade } { $moves }
moves-by-grade = Moves by grade: { $counts }.
moves-about = Each percentage is your chance of { $tile } after that move.
move-named = Move { $turn }: { $direction }

## Why a move was better

often-never = never
often-always = every time
often-times = { $count ->
        [one] 1 time in { $tries }
       *[other] { $count } times in { $tries }
    }
often-about = about { $times }
often-only = only { $times }
reason-dead-end = { $count ->
        [one] After { $played } the next tile ends the game { $chance }, but { $instead } after { $better }.
       *[other] After { $played } the game ends within { $count } moves { $chance } however well you play, but { $instead } after { $better }.
    }
reason-corner-left = { $played } pulls the { $tile } out of its corner, while { $better } keeps it in one.
reason-corner-missed = { $better } puts the { $tile } in a corner, and { $played } does not.
reason-forced = After { $played } you have to pull the { $tile } out of its corner { $chance }, but { $instead } after { $better }.
reason-side = { $played } pulls the { $tile } off the side where the { $top } is, while { $better } keeps it there.
reason-buried = { $played } traps the { $tile } among much bigger tiles, while { $better } traps nothing.
reason-merge = { $better } merges two { $tile }s, while { $played } pulls them apart.
reason-pair = { $better } lines up two { $tile }s to merge next, and { $played } does not.
reason-chain = With { $better } you can make a new { $tile } within { $count } moves { $chance }, but { $instead } with { $played }.
reason-stranded = { $better } leaves the { $tile } next to the { $double }, where it is needed, while { $played } leaves them apart.
reason-no-merge = After { $played } your next move has nothing to merge { $chance }, but { $instead } after { $better }.
reason-crowded = { $count ->
        [one] { $played } leaves 1 empty cell, while { $better } leaves { $instead }.
       *[other] { $played } leaves { $count } empty cells, while { $better } leaves { $instead }.
    }
reason-crowded-later = In { $count } moves, { $better } can give you { $instead } empty cells on average, and { $played } only { $room }.

## Habits, each with its cure

usual-tile = Usual top tile
recent-accuracy = Accuracy of recent games, in %
habit-found = { $count ->
        [one] Your costliest habit: { $habit } (in { $games } of 1 game)
       *[other] Your costliest habit: { $habit } (in { $games } of your last { $count } games)
    }
habit-example = You played { $played }. { $better } was better.
habit-dead-end = Walking into a dead end
cure-dead-end = When the board is nearly full, stop and pick a move that leaves a merge whatever tile comes.
habit-corner = Giving up the corner
cure-corner = Keep your biggest tile in one corner, and avoid the direction that pulls it out.
habit-forced = Leaving only bad directions
cure-forced = Before you pack the tiles tight, check that a safe direction will still move.
habit-side = Breaking up the big row
cure-side = Fill the row of your biggest tile, so that it cannot slide.
habit-buried = Burying a small tile
cure-buried = Keep small tiles on the open side, away from the gaps between big ones.
habit-merge = Missing a merge
cure-merge = Merge the biggest pair that is in line, towards your corner, before a move pulls it apart.
habit-pair = Not lining up pairs
cure-pair = Look for equal tiles that are one step out of line, and pick the move that lines them up.
habit-chain = Missing a run of merges
cure-chain = Merge next to a tile of twice the size, so that one merge leads to the next.
habit-stranded = Splitting up big tiles
cure-stranded = Keep your big tiles in order, each next to its double.
habit-no-merge = Filling the board with no pair in sight
cure-no-merge = On a crowded board, prefer the move that leaves two equal tiles side by side.
habit-crowded = Running out of room
cure-crowded = When few cells are empty, take the move that frees the most, towards your corner if you can.

## What the coach's numbers mean

help-numbers = The coach's numbers
help-strategy = How to get better
help-learn = After a loss, see why you lost and practise those moves. The first levels teach one idea each.
help-chance = A chance is how often a player like you goes on to make the tile that is named.
help-usual = Your usual top tile is the one that you reach in at least half of your games.
help-grades = An inaccuracy gives up a little of your chance, a mistake much of it and a blunder half or more, and the better you play the less it takes to be faulted.
help-accuracy = Accuracy is 100% for the best move every time, and about 50% for random moves.
help-ledger = On the smallest boards, luck and skill are the points that new tiles and your moves added, compared with perfect play.

## Levels

levels = Levels
level-number = Level { $level }
level-locked = Solve an earlier level to open this one.
locked = locked
heading-stars = Stars
moves-left = Moves left
goal-tile = Make { $tile }
goal-corner = Get { $tile } into a corner
goal-hold = Make { $tile }, with your biggest tile always in a corner
first-lesson = Equal tiles merge when one slides into the other.
lesson = Lesson
take-lesson = Take its lesson
lesson-against = Lesson: { $habit }
stars-needed = 3 stars in { $three } moves, 2 in { $two }, 1 in { $one }
hint-for-a-star = Hint (1 star)
hint-costs = Hints cost one star, but never the last.
level-hint-play = Play { $direction }. More hints in this attempt are free.
level-hint-go-back = No way to the goal was found from here. Undo a few moves, or restart.
failed-corner = Your biggest tile left the corner.
failed-stuck = No move is left.
failed-moves = All { $limit } moves are used.
goal-score = Score { $score } points
goal-clear = Clear down to { $count } tiles
goal-room = Free { $count } cells
solved = Solved!
not-solved = Not this time
solved-in = { $moves }, par { $par }
next-level = Next level
retry = Restart
told-level = { $level }: { $goal }, par { $par }.
told-moves-left = { $count ->
        [one] 1 move left.
       *[other] { $count } moves left.
    }
told-solved = Solved in { $moves }, par { $par }: { $count } of 3 stars.
told-failed = The level is not solved.
stars-earned = { $stars } of 3 stars
stars-of = { $stars } of { $all } stars

## The daily game

daily = Daily game
daily-about = One game for everyone, new at 00:00 UTC. Your first attempt counts.
daily-result = twenty48 { $date }: { $score } points, top tile { $tile }, { $moves }
daily-title = Daily, { $date }
streak = Streak
streak-days = { $count ->
        [one] Streak: 1 day
       *[other] Streak: { $count } days
    }
play = Play
practise = Practise
copy-result = Copy result
notice-practice = This attempt is for practice. Your result stands: { $result }

## Practice

practice = Practice
position = Position
practice-task = Find the best move.
answer-right = Yes, { $played } is good
answer-wrong = No, { $better } is better
practice-again = This position comes back tomorrow, turned around.
practise-these = { $count ->
        [one] Practise it
       *[other] Practise { $count }
    }
practise-more = Practise more
practice-score = { $right } of { $all } right
practice-missed = Those that you missed come back tomorrow, until you know them.
practice-all-right = Well done. Every game that you finish brings new positions.
practice-nothing = Nothing to practise today
practice-nothing-about = Finish a game, and its mistakes will be here.
next = Next
done = Done

## The analysis board

analysis = Analysis
explore = Explore
move-judged = { $name }: { $verdict }
judged-best = the best move.
judged-fine = good too.
judged-worse = worse, for no simple reason.
judged-likewise = worse, for the same reason.
judged-unknown = no dead end in sight.
analysis-ranks = Here the coach can only put the moves in order.
new-tile = New tile
new-tile-chosen = I place a { $tile }
place-tile = Choose an empty cell for the new { $tile }.
copy-board = Copy the board
copy-board-link = Copy a link
play-on = Play on
edit = Edit
set-tiles = Set the tiles
no-tile = None
clear = Clear
paste = Paste
not-a-board = That is not a board: { $cause }
does-options = options
does-cell = cell
does-next-cell = next cell
does-tile = tile
does-place = place

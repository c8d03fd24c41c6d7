//! The coach's games.

use std::collections::BTreeMap;
use std::sync::mpsc::channel;

use rayon::iter::{ParallelBridge, ParallelIterator};
use twenty48_app::native::Script;
use twenty48_coach::{Coach, Playout, Strength, is_measured};
use twenty48_core::Game;

use super::results::{GameResult, Results, Yardstick};
use crate::json::max_tile;

/// A program is compared with the coach on no more than so many of its seeds.
const YARDSTICK_GAMES: u32 = 20;

/// Move by move, so that `--save` follows and a level's terms hold.
pub fn play_in_script(
    script: &mut Script,
    strength: Strength,
    results: &mut Results,
) -> anyhow::Result<()> {
    let mut coach = Coach::new();
    let counter = results.move_counter();
    let mut tick = counter.ticker();
    while let Some(mv) = coach
        .hint(script.game().board(), script.game().rules().fours, strength)?
        .best
        && script.play_for_coach(mv).is_ok()
    {
        tick();
    }
    script.close()?;
    Ok(results.add([GameResult::of(script.game())])?)
}

/// The games of `count` seeds from that of `script`, on several threads and told in order.
pub fn play_all(
    script: &Script,
    count: u32,
    strength: Strength,
    threads: Option<u16>,
    results: &mut Results,
) -> anyhow::Result<()> {
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads.unwrap_or(0).into())
        .build()?;
    let first = Script::new(script.game().clone(), None);
    let games = (0..count).map(move |index| (index, first.later_game(index.into())));
    let counter = results.move_counter();
    let (done, lines) = channel();
    pool.spawn(move || {
        _ = games
            .par_bridge()
            .try_for_each_init(Coach::new, |coach, (index, game)| {
                done.send((index, play_out(&game, coach, strength, counter.ticker())))
            });
    });
    let mut waiting = BTreeMap::new();
    let mut next = 0;
    while let Ok(line) = lines.recv() {
        waiting.extend([line].into_iter().chain(lines.try_iter()));
        results.add(std::iter::from_fn(|| {
            waiting.remove(&next).inspect(|_| next += 1)
        }))?;
    }
    Ok(())
}

/// What the coach scores on the first of a program's seeds; none on boards where its games never end.
pub fn yardstick(script: &Script, count: u32, strength: Option<Strength>) -> Option<Yardstick> {
    let rules = script.game().rules();
    let strength = strength.unwrap_or(Strength::Fast);
    let games = count.min(YARDSTICK_GAMES);
    let mut coach = is_measured(rules.size, rules.fours).then(Coach::new)?;
    let score = |index: u32| {
        play_out(
            &script.later_game(index.into()),
            &mut coach,
            strength,
            || (),
        )
        .score
    };
    let mean_score = (0..games).map(score).sum::<u64>() as f64 / f64::from(games);
    Some(Yardstick {
        strength: strength.to_string(),
        games,
        mean_score,
    })
}

fn play_out(
    game: &Game,
    coach: &mut Coach,
    strength: Strength,
    mut tick: impl FnMut(),
) -> GameResult {
    let Playout {
        score,
        moves,
        board,
    } = coach
        .play_out_with(game, strength, |_| tick())
        .expect("a program has its networks");
    GameResult {
        seed: game.seed(),
        score,
        moves,
        max_tile: max_tile(&board),
    }
}

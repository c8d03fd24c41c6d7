//! One thread's episodes, which take turns at short rollouts.

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use twenty48_coach::move_generator::{BoardMoveGenerator, MoveGenerator};
use twenty48_coach::network::{Header, Simd};
use twenty48_core::Board;

use crate::td::environment::generate_opening;
use crate::td::learner::TdLearner;

/// The number of interleaved episodes, which decorrelates successive updates.
const EPISODE_COUNT: usize = 256;
/// The number of moves of one rollout.
const ROLLOUT_LENGTH: usize = 48;
/// One in this many episodes has random moves between its rollouts, to cover the boards that humans
/// reach.
const EXPLORATION_INTERVAL: usize = 8;
/// The maximum growth of the tile sum between an episode's restart points.
const MAX_RESTART_GAP: u64 = 384;

/// An episode in progress, with its last two restart points.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Episode {
    board: Board,
    recent: Board,
    fallback: Board,
}

impl Episode {
    fn new(board: Board) -> Self {
        Self {
            board,
            recent: board,
            fallback: board,
        }
    }

    /// Returns the state for the next rollout. `end` is the last one's final board, or `None` after
    /// a loss.
    fn next_start_state(
        self,
        end: Option<Board>,
        restart_probability: f32,
        header: &Header,
        rng: &mut Rng,
    ) -> Self {
        let gap = (3 * header.bucket_width()).min(MAX_RESTART_GAP);
        match end.map(|end| (end, BoardMoveGenerator.tile_sum(end))) {
            Some((_, tile_sum)) if tile_sum >= 2 << header.ceiling => {
                Self::new(generate_opening(header, rng))
            }
            Some((end, tile_sum)) if tile_sum >= BoardMoveGenerator.tile_sum(self.recent) + gap => {
                Self {
                    fallback: self.recent,
                    ..Self::new(end)
                }
            }
            Some((board, _)) => Self { board, ..self },
            None if rng.f32() < restart_probability => Self::new(self.fallback),
            None => Self::new(generate_opening(header, rng)),
        }
    }
}

/// The episodes of one thread.
#[derive(Clone, Serialize, Deserialize)]
pub struct EpisodePool {
    episodes: Vec<Episode>,
}

impl EpisodePool {
    pub fn new(header: &Header, mut rng: Rng) -> Self {
        Self {
            episodes: (0..EPISODE_COUNT)
                .map(|_| Episode::new(generate_opening(header, &mut rng)))
                .collect(),
        }
    }

    /// Trains `learner` on at least `moves` moves. A lost episode restarts from a slightly earlier
    /// board with `restart_probability`, which concentrates training on hard positions.
    pub fn train<G: MoveGenerator>(
        &mut self,
        mut learner: TdLearner<G>,
        moves: u64,
        restart_probability: f32,
    ) {
        let move_generator = learner.environment.move_generator;
        let header = learner.environment.header;
        while learner.moves < moves {
            for (index, episode) in self.episodes.iter_mut().enumerate() {
                let is_exploratory = index % EXPLORATION_INTERVAL == 0;
                let random_move_count = if is_exploratory {
                    learner.environment.rng.u32(..24).saturating_sub(8)
                } else {
                    0
                };
                let board = move_generator.import(&episode.board, header.ceiling);
                let start = (0..random_move_count).fold(board, |board, _| {
                    learner.environment.take_random_action(board)
                });
                let length = if is_exploratory {
                    ROLLOUT_LENGTH / 3
                } else {
                    ROLLOUT_LENGTH
                };
                let end = Simd::fastest().run(
                    #[inline(always)]
                    |simd| learner.train_on_rollout(simd, start, length),
                );
                let end = end.map(|end| move_generator.export(end));
                *episode = episode.next_start_state(
                    end,
                    restart_probability,
                    &header,
                    &mut learner.environment.rng,
                );
            }
        }
    }
}

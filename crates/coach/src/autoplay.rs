//! Playing a game to its end. The spawns are sampled here, and are hidden from the search.

use twenty48_core::{Board, FourProbability, Game, MAX_MOVES, Move, Position, Spawner, Tile};

use crate::analysis::is_significant;
use crate::bitboard::{Bitboard, BitboardMoveGenerator};
use crate::hint::find_first_best;
use crate::move_generator::MoveGenerator;
use crate::network::{Network, NetworkKey, Simd, survival};
use crate::search::{NetworkEvaluator, Search};
use crate::{Coach, MissingWeights, Strength};

/// The final state of a game that the coach played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Playout {
    /// The final score.
    pub score: u64,
    /// The number of moves, counting those made before the coach took over.
    pub moves: usize,
    /// The final board.
    pub board: Board,
}

impl Playout {
    /// The largest tile, or `None` if the board is empty.
    pub fn max_tile(&self) -> Option<Tile> {
        self.board.max_tile()
    }
}

/// The state of a playout in progress.
struct Autoplay<F> {
    state: Playout,
    fours: FourProbability,
    spawner: Spawner,
    on_move: F,
}

impl Coach {
    /// Plays the best move from the position of `game` until the game is over or reaches the move
    /// limit. Spawns come from its seed, and a level's goal and limit are ignored.
    pub fn play_out(&mut self, game: &Game, strength: Strength) -> Result<Playout, MissingWeights> {
        self.play_out_with(game, strength, |_| ())
    }

    /// As [`Coach::play_out`], and calls `on_move` with each move.
    pub fn play_out_with(
        &mut self,
        game: &Game,
        strength: Strength,
        on_move: impl FnMut(Move),
    ) -> Result<Playout, MissingWeights> {
        let board = *game.board();
        let fours = game.rules().fours;
        let state = Playout {
            score: game.score(),
            moves: game.turn(),
            board,
        };
        let mut game = Autoplay {
            state,
            fours,
            spawner: Spawner::new(game.seed(), fours),
            on_move,
        };
        let network = self
            .network(NetworkKey::coach(board.size(), fours))?
            .filter(|_| Bitboard::supports(board.size()));
        loop {
            if let Some(network) = &network {
                self.play_on_bitboard(network, &mut game, strength);
            }
            match self.hint(&game.state.board, fours, strength)?.best {
                Some(mv) if game.state.moves < MAX_MOVES => game.play(mv),
                _ => return Ok(game.state),
            }
        }
    }

    /// Plays the best move in `game` until it rejects a move or none is legal.
    pub fn finish(&mut self, game: &mut Game, strength: Strength) -> Result<(), MissingWeights> {
        while let Some(mv) = self.hint(game.board(), game.rules().fours, strength)?.best {
            if game.advance(mv).is_err() {
                break;
            }
        }
        Ok(())
    }

    fn play_on_bitboard(
        &mut self,
        network: &Network,
        game: &mut Autoplay<impl FnMut(Move)>,
        strength: Strength,
    ) {
        let move_generator = BitboardMoveGenerator::new(network.size());
        if strength == Strength::Fast {
            return Simd::fastest().run(
                #[inline(always)]
                |simd| {
                    game.play_bitboard_moves(
                        network,
                        #[inline(always)]
                        |board, slides| {
                            let (index, logit) =
                                network.choose(simd, move_generator, board, slides)?;
                            Some((Move::ALL[index], survival(logit)))
                        },
                    );
                },
            );
        }
        let mut search = Search::new(
            NetworkEvaluator::new(network, move_generator),
            game.fours,
            &mut self.transposition_table,
        );
        game.play_bitboard_moves(network, |board, _| {
            find_first_best(search.run(board, strength.budget()))
        });
    }
}

impl<F: FnMut(Move)> Autoplay<F> {
    fn play(&mut self, mv: Move) {
        let moves = self.state.moves + 1;
        let before = Position {
            board: self.state.board,
            score: self.state.score,
        };
        let after = before
            .play_with_sample(mv, self.spawner.sample(moves))
            .expect("a hint is legal");
        self.state = Playout {
            score: after.score,
            moves,
            board: after.board,
        };
        (self.on_move)(mv);
    }

    /// Plays on a bitboard while that provably yields the same moves as [`Coach::hint`]: no tile can
    /// exceed the network's ceiling, and no merge is significant. The last move is left to the hint
    /// too, because it corrects for certain losses.
    #[inline(always)]
    fn play_bitboard_moves(
        &mut self,
        network: &Network,
        mut choose: impl FnMut(Bitboard, &[Bitboard; 4]) -> Option<(Move, f64)>,
    ) {
        let ceiling = network.header().ceiling;
        if self.state.board.max_tile() > Tile::from_exponent(ceiling) {
            return;
        }
        let move_generator = BitboardMoveGenerator::new(network.size());
        let start = move_generator.import(&self.state.board, ceiling);
        let mut board = start;
        let mut slides = move_generator.slides(board);
        let mut tile_sum = move_generator.tile_sum(start);
        let mut spawned_four_points = 0;
        while tile_sum < 2 << ceiling && self.state.moves < MAX_MOVES {
            let Some((mv, survival)) = choose(board, &slides) else {
                break;
            };
            let predicted_score = survival * network.min_expected_score(tile_sum);
            let points = |mv: Move| {
                move_generator.implied_score(slides[mv as usize])
                    - move_generator.implied_score(board)
            };
            // No move scores more than the tile sum, and opposite moves score the same.
            if is_significant(tile_sum as f64, predicted_score)
                && is_significant(
                    points(Move::Left).max(points(Move::Up)) as f64,
                    predicted_score,
                )
            {
                break;
            }
            let sample = self.spawner.sample(self.state.moves + 1);
            let next = move_generator.spawn(slides[mv as usize], sample);
            slides = move_generator.slides(next);
            if slides.iter().fold(0, |changed_bits, afterstate| {
                changed_bits | (afterstate.0 ^ next.0)
            }) == 0
            {
                break;
            }
            board = next;
            self.state.moves += 1;
            tile_sum += sample.tile.value();
            spawned_four_points += 4 * u64::from(sample.tile == Tile::FOUR);
            (self.on_move)(mv);
        }
        // The score is implied by the tiles, except that spawned 4s scored nothing.
        self.state.score += move_generator.implied_score(board)
            - move_generator.implied_score(start)
            - spawned_four_points;
        self.state.board = move_generator.export(board);
    }
}

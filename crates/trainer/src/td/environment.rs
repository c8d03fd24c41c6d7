//! The self-play environment.

use fastrand::Rng;
use twenty48_coach::move_generator::MoveGenerator;
use twenty48_coach::network::{Header, Network, NetworkKey, Simd, survival};
use twenty48_core::{Board, Spawner, Tile};

/// Evaluates `$body` with `$move_generator` bound to the fastest generator for boards of `$size`.
macro_rules! with_move_generator {
    ($size:expr, |$move_generator:ident| $body:expr) => {
        if twenty48_coach::bitboard::Bitboard::supports($size) {
            let $move_generator = twenty48_coach::bitboard::BitboardMoveGenerator::new($size);
            $body
        } else {
            let $move_generator = twenty48_coach::move_generator::BoardMoveGenerator;
            $body
        }
    };
}
pub(crate) use with_move_generator;

/// A move that a network chose.
pub struct Choice<Board> {
    /// The board after the move, before the spawn.
    pub afterstate: Board,
    /// The network's value of `afterstate`.
    pub survival: f32,
}

/// The rules and the random state, which many episodes share.
pub struct Environment<G> {
    pub move_generator: G,
    pub header: Header,
    spawner: Spawner,
    spawn_count: usize,
    /// For all randomness except spawns.
    pub rng: Rng,
}

impl<G: MoveGenerator> Environment<G> {
    pub fn new(move_generator: G, header: Header, mut rng: Rng) -> Self {
        let spawner = Spawner::new(rng.u64(..), header.key.fours);
        Self {
            move_generator,
            header,
            spawner,
            spawn_count: 0,
            rng,
        }
    }

    pub fn generate_opening(&mut self) -> G::Board {
        self.move_generator.import(
            &generate_opening(&self.header, &mut self.rng),
            self.header.ceiling,
        )
    }

    /// Returns the greedy move, or `None` if the game is over.
    #[inline(always)]
    pub fn choose(
        &self,
        network: &Network,
        simd: Simd,
        board: G::Board,
    ) -> Option<Choice<G::Board>> {
        let slides = self.move_generator.slides(board);
        let (index, logit) = network.choose(simd, self.move_generator, board, &slides)?;
        Some(Choice {
            afterstate: slides[index],
            survival: survival(logit) as f32,
        })
    }

    /// As [`Self::choose`], but with a random legal move at the rate of the network's
    /// `epsilon_percent`.
    #[inline(always)]
    pub fn choose_epsilon_greedy(
        &mut self,
        network: &Network,
        simd: Simd,
        board: G::Board,
    ) -> Option<Choice<G::Board>> {
        let epsilon_percent = self.header.key.epsilon_percent;
        let greedy_choice = self.choose(network, simd, board)?;
        if epsilon_percent == NetworkKey::COACH || self.rng.u8(..100) >= epsilon_percent {
            return Some(greedy_choice);
        }
        let slides = self.move_generator.slides(board);
        let afterstate =
            std::iter::repeat_with(|| slides[self.rng.usize(..4)]).find(|&next| next != board)?;
        let survival = survival(network.forward(simd, self.move_generator, afterstate).0) as f32;
        Some(Choice {
            afterstate,
            survival,
        })
    }

    /// Returns the expected value of the greedy move over all spawns on `afterstate`.
    #[inline(always)]
    pub fn mean_survival(&self, network: &Network, simd: Simd, afterstate: G::Board) -> f32 {
        let four_probability = f32::from(self.header.key.fours.percent()) / 100.0;
        let mut total = 0.0;
        let mut weight = 0.0;
        for (tile, probability) in [
            (Tile::TWO, 1.0 - four_probability),
            (Tile::FOUR, four_probability),
        ] {
            for board in self.move_generator.spawns(afterstate, tile) {
                total += probability
                    * self
                        .choose(network, simd, board)
                        .map_or(0.0, |choice| choice.survival);
                weight += probability;
            }
        }
        total / weight
    }

    /// Returns the board after a random spawn on `afterstate`, and the spawned tile.
    #[inline(always)]
    pub fn spawn(&mut self, afterstate: G::Board) -> (G::Board, Tile) {
        self.spawn_count += 1;
        let sample = self.spawner.sample(self.spawn_count);
        (self.move_generator.spawn(afterstate, sample), sample.tile)
    }

    /// Plays a random move with its spawn. An illegal one leaves `board` unchanged.
    pub fn take_random_action(&mut self, board: G::Board) -> G::Board {
        let afterstate = self.move_generator.slides(board)[self.rng.usize(..4)];
        if afterstate == board {
            board
        } else {
            self.spawn(afterstate).0
        }
    }
}

pub fn generate_opening(header: &Header, rng: &mut Rng) -> Board {
    Spawner::new(rng.u64(..), header.key.fours).generate_opening(header.key.size)
}

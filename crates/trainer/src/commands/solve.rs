//! The `solve` command, which generates the tablebase for 2×4.

use std::path::PathBuf;

use anyhow::Result;
use twenty48_coach::bitboard::{Bitboard, BitboardMoveGenerator};
use twenty48_coach::move_generator::MoveGenerator;
use twenty48_coach::tablebase::Tablebase;
use twenty48_core::{FourProbability, Tile};

use crate::files::write;
use crate::solver::Solver;

/// An afterstate that cannot survive this many moves is fast to solve, so the file omits it.
const MIN_SURVIVAL_MOVES: u8 = 8;

/// Solves 2x4 for the common probabilities of a 4, and writes the tablebase.
#[derive(clap::Args)]
pub struct Solve {
    /// The weights file to write
    #[arg(long)]
    out: PathBuf,
}

impl Solve {
    pub fn run(&self) -> Result<()> {
        let size = Tablebase::size();
        let move_generator = BitboardMoveGenerator::new(size);
        let [first, second, third] = FourProbability::COMMON.map(|fours| Solver::new(size, fours));
        let mut solvers = [first?, second?, third?];
        // The same boards are reachable with each of these probabilities.
        solvers[0].optimum();
        let is_stored = |&afterstate: &Bitboard| {
            Tablebase::contains_tile_sum(move_generator.tile_sum(afterstate))
                && can_survive(move_generator, afterstate, MIN_SURVIVAL_MOVES)
        };
        let boards: Vec<_> = solvers[0].solved().filter(is_stored).collect();
        let solved = boards.into_iter().map(|afterstate| {
            (
                afterstate,
                solvers.each_mut().map(|solver| solver.solve(afterstate)),
            )
        });
        write(&self.out, &Tablebase::new(solved).to_bytes())
    }
}

/// Whether any spawns and moves allow `moves` more moves from `afterstate`.
fn can_survive(move_generator: BitboardMoveGenerator, afterstate: Bitboard, moves: u8) -> bool {
    let has_surviving_move = |board| {
        move_generator
            .slides(board)
            .into_iter()
            .any(|next| next != board && can_survive(move_generator, next, moves - 1))
    };
    moves == 0
        || [Tile::TWO, Tile::FOUR].into_iter().any(|tile| {
            move_generator
                .spawns(afterstate, tile)
                .any(has_surviving_move)
        })
}

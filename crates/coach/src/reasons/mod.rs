//! Explaining why one move is better than another, by facts that hold after only one of them.

mod ahead;
mod layout;
mod lookahead;
mod merges;

use std::ops::RangeInclusive;

use twenty48_core::{Board, Cell, FourProbability, Move, Tile};

use crate::DeadEnd;

/// A fact that distinguishes a better move from the played one, and the cells that illustrate it.
#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    /// The fact. Each is exact, and needs no network.
    pub fact: Fact,
    /// The cells to highlight in the afterstate of the played move.
    pub after_played: Vec<Cell>,
    /// The cells to highlight in the afterstate of the better move.
    pub after_better: Vec<Cell>,
}

/// How the played move differs from a better one. Probabilities are over future spawns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fact {
    /// It is far likelier to end the game soon.
    DeadEnd(DeadEnd),
    /// It takes this, the top tile, out of a corner, and the better move does not.
    CornerLeft(Tile),
    /// The better move takes this, the top tile, into a corner, and it does not.
    CornerMissed(Tile),
    /// It is likelier to leave no move but those that take the top tile out of its corner.
    ForcedOut {
        /// The top tile.
        tile: Tile,
        /// The chance of that after the move played.
        chance: f64,
        /// The chance after the better move.
        instead: f64,
    },
    /// It takes a large tile off a side that the top tile's corner is on, and the better move does not.
    SideLeft {
        /// The tile that leaves.
        tile: Tile,
        /// The top tile.
        top: Tile,
    },
    /// It leaves this tile with only far larger ones around it, and the better move leaves none so.
    Buried(Tile),
    /// The better move merges two of this tile. It does not, and leaves no two of them in line.
    MergeMissed(Tile),
    /// The better move leaves two of this tile in line. It neither does that nor merges any.
    PairMissed(Tile),
    /// The better move leaves this tile beside one of twice its value, and it does not.
    Stranded(Tile),
    /// It is likelier to leave nothing to merge on the next move.
    NoMerge {
        /// The chance of that after the move played.
        chance: f64,
        /// The chance after the better move.
        instead: f64,
    },
    /// It is far less likely to let a new tile of some value, or more, be made soon.
    ChainMissed {
        /// The value.
        tile: Tile,
        /// The number of moves, this one included.
        moves: u8,
        /// The chance after the better move, with the play that aims at it.
        chance: f64,
        /// The same after the move played.
        instead: f64,
    },
    /// It leaves fewer empty cells.
    Crowded {
        /// The number of moves, this one included, after which the empty cells are counted.
        moves: u8,
        /// The mean number of empty cells then, with the play that leaves the most.
        room: f64,
        /// The same after the better move.
        instead: f64,
    },
}

/// A category of [`Fact`]s, by which a player's habits are tracked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "each is described by its facts")]
pub enum ReasonKind {
    DeadEnd,
    Corner,
    Forced,
    Side,
    Buried,
    MissedMerge,
    MissedPair,
    MissedChain,
    Stranded,
    NoMerge,
    Crowded,
}

impl ReasonKind {
    /// Every kind, such that `ALL[kind as usize] == kind`.
    pub const ALL: [Self; 11] = [
        Self::DeadEnd,
        Self::Corner,
        Self::Forced,
        Self::Side,
        Self::Buried,
        Self::MissedMerge,
        Self::MissedPair,
        Self::MissedChain,
        Self::Stranded,
        Self::NoMerge,
        Self::Crowded,
    ];

    /// Its name in snake case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::DeadEnd => "dead_end",
            Self::Corner => "corner",
            Self::Forced => "forced",
            Self::Side => "side",
            Self::Buried => "buried",
            Self::MissedMerge => "missed_merge",
            Self::MissedPair => "missed_pair",
            Self::MissedChain => "missed_chain",
            Self::Stranded => "stranded",
            Self::NoMerge => "no_merge",
            Self::Crowded => "crowded",
        }
    }
}

impl Fact {
    /// Its category.
    pub const fn kind(self) -> ReasonKind {
        match self {
            Self::DeadEnd(_) => ReasonKind::DeadEnd,
            Self::CornerLeft(_) | Self::CornerMissed(_) => ReasonKind::Corner,
            Self::ForcedOut { .. } => ReasonKind::Forced,
            Self::SideLeft { .. } => ReasonKind::Side,
            Self::Buried(_) => ReasonKind::Buried,
            Self::MergeMissed(_) => ReasonKind::MissedMerge,
            Self::PairMissed(_) => ReasonKind::MissedPair,
            Self::ChainMissed { .. } => ReasonKind::MissedChain,
            Self::Stranded(_) => ReasonKind::Stranded,
            Self::NoMerge { .. } => ReasonKind::NoMerge,
            Self::Crowded { .. } => ReasonKind::Crowded,
        }
    }
}

/// A board, and the afterstates of two of its moves.
struct MoveComparison {
    before: Board,
    played: Board,
    better: Board,
    fours: FourProbability,
}

impl Reason {
    /// Returns the facts that favour `better` over `played` on `board`, the most important first. It
    /// is empty if either move is illegal.
    pub fn find(board: &Board, fours: FourProbability, played: Move, better: Move) -> Vec<Self> {
        let Some((played_slide, better_slide)) = board.slide(played).zip(board.slide(better))
        else {
            return Vec::new();
        };
        let comparison = MoveComparison {
            before: *board,
            played: played_slide.board,
            better: better_slide.board,
            fours,
        };
        let pair = comparison.find_missed_pair(played, better);
        let filter_pair = |values: RangeInclusive<u64>| {
            let (tile, reason) = pair.as_ref()?;
            values.contains(&tile.value()).then(|| reason.clone())
        };
        let dead_end = DeadEnd::find(board, fours, played, better);
        // On a full board, the lack of a merge only restates the dead end.
        let ends_immediately = dead_end.is_some_and(|dead_end| dead_end.within == 1);
        let major_reasons = [
            dead_end.map(|dead_end| comparison.explain_dead_end(dead_end)),
            comparison.find_corner_left(),
            comparison.find_forced_out(),
            filter_pair(16..=u64::MAX),
            comparison.find_side_left(),
            comparison.find_no_merge().filter(|_| !ends_immediately),
            filter_pair(4..=8),
        ];
        let mut reasons = Vec::from_iter(major_reasons.into_iter().flatten());
        // Lookahead is slow, so it deepens only until a reason is found.
        if reasons.is_empty() {
            reasons.extend(comparison.find_near_chain());
        }
        let minor_reasons = [
            comparison.find_buried(),
            comparison.find_stranded(),
            comparison.find_crowded(),
            filter_pair(2..=2),
            comparison.find_corner_missed(),
        ];
        reasons.extend(minor_reasons.into_iter().flatten());
        if reasons.is_empty() {
            reasons.extend(comparison.find_deep_reason());
        }
        reasons
    }
}

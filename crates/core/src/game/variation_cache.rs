//! The data that replaying a variation yields: its final state, checkpoints and errors.

use crate::{IllegalTurn, Position, Record, Spawner, Tile, Variation};

/// The number of turns between cached positions. Seeking replays fewer turns than this.
pub(super) const CHECKPOINT_INTERVAL: usize = 128;

/// The state at the end of a variation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VariationEnd {
    /// The position after its last turn.
    pub position: Position,
    /// The turn that first reached the target; 0 if the opening contains it.
    pub won_at: Option<usize>,
    /// The score after [`Variation::last_unaided_turn`], if there is such a turn.
    pub unaided_score: Option<u64>,
}

#[derive(Clone, Debug)]
pub(super) struct VariationCache {
    pub end: VariationEnd,
    /// The first turn that is recorded as seeded, but whose spawn is not the seed's.
    pub first_unseeded_turn: Option<usize>,
    /// Excludes the shared prefix. Replaying stops at this turn.
    pub first_illegal_turn: Option<(usize, IllegalTurn)>,
    /// The position after each multiple of [`CHECKPOINT_INTERVAL`], excluding the shared prefix.
    pub checkpoints: Vec<Position>,
}

impl VariationCache {
    /// Creates the cache of a variation without turns.
    fn at_opening(record: &Record, spawner: &mut Spawner) -> Self {
        let Record { start, rules, .. } = *record;
        let won_at = (start.max_tile() >= Some(rules.target.tile())).then_some(0);
        let is_unseeded =
            record.lines[0].seeded_from == 0 && spawner.generate_opening(rules.size) != start;
        Self {
            end: VariationEnd {
                position: Position::new(start),
                won_at,
                unaided_score: None,
            },
            first_unseeded_turn: is_unseeded.then_some(0),
            first_illegal_turn: None,
            checkpoints: Vec::new(),
        }
    }

    /// Returns the cache of an empty child variation that branches off at `position`, after
    /// `branch_turn`.
    pub fn create_branch(&self, branch_turn: usize, position: Position) -> Self {
        Self {
            end: VariationEnd {
                position,
                won_at: self.end.won_at.filter(|&turn| turn <= branch_turn),
                unaided_score: None,
            },
            first_unseeded_turn: self.first_unseeded_turn.filter(|&turn| turn <= branch_turn),
            first_illegal_turn: None,
            checkpoints: Vec::new(),
        }
    }

    /// Updates the cache for turn number `turn` of `variation`, which results in `position`.
    #[inline]
    pub fn record_turn(
        &mut self,
        variation: &Variation,
        turn: usize,
        position: &Position,
        target: Tile,
    ) {
        let end = &mut self.end;
        // Reaching the target scores at least its value, so most turns need no scan of the board.
        let may_win = end.won_at.is_none() && position.score - end.position.score >= target.value();
        if may_win && position.board.max_tile() >= Some(target) {
            end.won_at = Some(turn);
        }
        if turn <= variation.last_unaided_turn {
            end.unaided_score = Some(position.score);
        }
        if turn.is_multiple_of(CHECKPOINT_INTERVAL) {
            self.checkpoints.push(*position);
        }
        end.position = *position;
    }

    /// Drops the data after `turn`, which results in `position`. `variation` must be variation 0.
    pub fn truncate(&mut self, variation: &Variation, turn: usize, position: Position) {
        let mut truncated = self.create_branch(turn, position);
        truncated.checkpoints = std::mem::take(&mut self.checkpoints);
        truncated.checkpoints.truncate(turn / CHECKPOINT_INTERVAL);
        truncated.end.unaided_score = if turn <= variation.last_unaided_turn {
            (turn > 0).then_some(position.score)
        } else {
            self.end.unaided_score
        };
        *self = truncated;
    }
}

/// Returns, for each variation, the first turn that is illegal or wrongly recorded as seeded.
///
/// `record` must pass [`Record::check_fields`]. The result is unspecified for a variation whose shared
/// prefix contains such a turn.
pub(crate) fn find_first_invalid_turns(record: &Record) -> Vec<Option<usize>> {
    let caches = replay_variations(record, &mut Spawner::new(record.seed, record.rules.fours));
    let find_invalid_turn = |cache: &VariationCache| {
        let illegal_turn = cache.first_illegal_turn.map(|(turn, _)| turn);
        cache.first_unseeded_turn.or(illegal_turn)
    };
    caches.iter().map(find_invalid_turn).collect()
}

/// The field order is the order in which replaying reaches the branches.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Branch {
    parent: usize,
    turn: usize,
    child: usize,
}

/// Returns the cache of each variation. Every stored turn is replayed once: a parent precedes its
/// children, and initializes the cache of each as it passes the branch turn.
pub(super) fn replay_variations(record: &Record, spawner: &mut Spawner) -> Vec<VariationCache> {
    let target = record.rules.target.tile();
    let mut caches = vec![VariationCache::at_opening(record, spawner); record.lines.len()];
    let mut branches = list_branches(&record.lines).into_iter().peekable();
    for (index, variation) in record.lines.iter().enumerate() {
        let mut cache = caches[index].clone();
        // Branches after an illegal turn of an earlier variation are unreachable.
        while branches.next_if(|branch| branch.parent < index).is_some() {}
        for (turn, recorded) in (variation.branch_turn + 1..).zip(&variation.turns) {
            let position = match cache.end.position.replay(*recorded) {
                Ok(position) => position,
                Err(error) => {
                    cache.first_illegal_turn = Some((turn, error));
                    break;
                }
            };
            if turn >= variation.seeded_from
                && !spawner.is_seeded_spawn(turn, recorded.spawn(), &position.board)
            {
                cache.first_unseeded_turn.get_or_insert(turn);
            }
            cache.record_turn(variation, turn, &position, target);
            let starts_here = |branch: &Branch| branch.parent == index && branch.turn == turn;
            while let Some(branch) = branches.next_if(starts_here) {
                caches[branch.child] = cache.create_branch(turn, position);
            }
        }
        caches[index] = cache;
    }
    caches
}

/// Returns the branches in order, excluding those at the opening.
fn list_branches(variations: &[Variation]) -> Vec<Branch> {
    let mut branches = Vec::new();
    for (child, variation) in variations.iter().enumerate() {
        if variation.branch_turn > 0 {
            branches.push(Branch {
                parent: variation.parent,
                turn: variation.branch_turn,
                child,
            });
        }
    }
    branches.sort_unstable();
    branches
}

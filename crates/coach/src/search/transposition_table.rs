//! The values of afterstates within one search, in which many move orders transpose.

const INDEX_BITS: u32 = 12;

#[derive(Clone, Copy, Default)]
struct Slot {
    key: u64,
    /// The generation in the high bits and the depth in the low byte. No search has generation 0.
    generation_and_depth: u64,
    value: f64,
}

/// An always-replace hash table. It is allocated on the first insertion.
#[derive(Default)]
pub(crate) struct TranspositionTable {
    slots: Vec<Slot>,
    generation: u64,
}

impl TranspositionTable {
    /// Invalidates all entries. Hits from an earlier search would change how deep this one goes.
    pub(super) fn clear(&mut self) {
        self.generation += 1;
    }

    #[inline]
    pub(super) fn get(&self, key: u64, depth: u8) -> Option<f64> {
        let slot = self.slots.get(compute_index(key, depth))?;
        (slot.key == key && slot.generation_and_depth == self.generation_and_depth(depth))
            .then_some(slot.value)
    }

    #[inline]
    pub(super) fn insert(&mut self, key: u64, depth: u8, value: f64) {
        self.slots.resize(1 << INDEX_BITS, Slot::default());
        self.slots[compute_index(key, depth)] = Slot {
            key,
            generation_and_depth: self.generation_and_depth(depth),
            value,
        };
    }

    fn generation_and_depth(&self, depth: u8) -> u64 {
        self.generation << 8 | u64::from(depth)
    }
}

fn compute_index(key: u64, depth: u8) -> usize {
    let hash = (key ^ key >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - INDEX_BITS);
    hash as usize ^ usize::from(depth)
}

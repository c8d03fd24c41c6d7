//! Work for the coach that is done a slice at a time, between frames.

use twenty48_coach::{Coach, NODES_PER_MILLISECOND};
use twenty48_core::Rules;

use twenty48_storage::Library;

/// Little enough that a browser does it in a millisecond or two before it has optimised the code.
pub(crate) const STEP_WORK: u64 = NODES_PER_MILLISECOND / 4;

/// [`App::work_on`](super::App::work_on) runs one.
pub trait Job {
    /// The rules whose weights the next step needs; none if no work is left.
    fn rules(&self) -> Option<Rules>;

    /// Does a millisecond or so of the work, with a coach that has those weights.
    fn step(&mut self, library: &mut Library, coach: &mut Coach);
}

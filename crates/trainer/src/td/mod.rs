//! Temporal-difference learning of the n-tuple networks by self-play.

pub mod calibrate;
pub mod environment;
pub mod episode_pool;
pub mod formation;
pub mod layout;
pub mod learner;
pub mod weights;

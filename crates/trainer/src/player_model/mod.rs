//! Supervised learning of the player models from scripted policies' playouts.

pub mod examples;
pub mod fit;

//! Each screen's behaviour, tested once, on its view. Front ends only render that.

mod analysis;
mod coach;
mod menus;
mod play;
mod player;
mod practice;
mod saved_games;
mod slow_disk;
mod starts;
mod unseen;

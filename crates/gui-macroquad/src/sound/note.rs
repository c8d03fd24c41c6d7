use std::f32::consts::TAU;

use macroquad::math::Vec2;

use super::SAMPLE_RATE;

const RATE: f32 = SAMPLE_RATE as f32;
const MIDDLE_C: f32 = 261.63;

/// A note lasts until it is too faint to hear: this many times its decay.
const DECAYS: f32 = 6.0;

/// A struck note, like a marimba's.
pub struct Note {
    /// In seconds.
    pub start: f32,
    /// In semitones above middle C.
    pub pitch: i32,
    /// The seconds in which it falls to about a third.
    pub decay: f32,
    pub level: f32,
}

/// A step of the C major pentatonic scale, in which no two notes clash.
pub fn pentatonic(step: i32) -> i32 {
    12 * step.div_euclid(5) + [0, 2, 4, 7, 9][step.rem_euclid(5) as usize]
}

impl Note {
    /// The sample after its last.
    pub fn end(&self) -> usize {
        ((self.start + DECAYS * self.decay) * RATE) as usize
    }

    /// What runs past the end of `samples` goes on at their start, so that a loop has no seam.
    pub fn add_to(&self, samples: &mut [f32]) {
        let frequency = MIDDLE_C * (self.pitch as f32 / 12.0).exp2();
        let first = (self.start * RATE) as usize;
        let attack = (self.decay / 20.0).max(0.002) * RATE;
        // Each partial is a shrinking vector that turns once a cycle. The octave dies first.
        let turns = [1.0, 2.0].map(|partial| {
            Vec2::from_angle(TAU * partial * frequency / RATE)
                * (-partial / (self.decay * RATE)).exp()
        });
        let mut partials = [Vec2::X * self.level, Vec2::X * self.level / 3.0];
        let places = (0..samples.len())
            .cycle()
            .skip(first)
            .take(self.end() - first);
        for (age, at) in places.enumerate() {
            samples[at] += (partials[0].y + partials[1].y) * (age as f32 / attack).min(1.0);
            partials = [0, 1].map(|index| turns[index].rotate(partials[index]));
        }
    }
}

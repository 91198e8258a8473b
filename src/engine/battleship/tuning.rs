//! The expert's weights. `cargo bench -- fit` fits them, and weighs what each part earns.

#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// How much better a square on a pattern is liked.
    pub on_pattern: f64,
    /// How much less a long ship is hunted than a short one, as a power of their lengths.
    pub haste: f64,
    /// The share of its appeal that a berth loses for lying in wholly open water.
    pub open_water: f64,
    /// Up to this many fleets are listed, to play the best squares out against.
    pub listed: usize,
    /// How many players hide along the edge, for each who places at random.
    pub edge_hiders: f64,
}

impl Tuning {
    pub const FITTED: Self =
        Self { on_pattern: 1.5, haste: 0.5, open_water: 0.6, listed: 40_000, edge_hiders: 0.01 };

    /// Long ships turn up by the way, in the hunt for short ones.
    pub(super) fn urgency(self, length: usize, shortest: usize) -> f64 {
        let ratio = shortest as f64 / length as f64;
        // Unlike a power, a square root is the same on every system.
        if self.haste == 0.5 { ratio.sqrt() } else { ratio.powf(self.haste) }
    }
}

//! The expert's weights. `cargo bench -- fit` fits them.

#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// How much better a square is liked on the pattern for ships of two, and on that for ships of three.
    pub on_checkerboard: f64,
    pub on_diagonals: f64,
    /// What a hit on a new ship is worth beside one on a wounded ship, which is as easy later.
    pub new_ship: f64,
    /// The share of that which a longer ship keeps while a ship of two is afloat: where ships may
    /// touch, and where they may not.
    pub longer_ship: f64,
    pub longer_ship_no_touch: f64,
    /// The share of its appeal that a berth loses for lying in wholly open water.
    pub open_water: f64,
    /// Up to this many fleets are listed, to play the best squares out against.
    pub listed: usize,
    /// How many players hide along the edge, for each who places at random.
    pub edge_hiders: f64,
}

impl Tuning {
    pub const FITTED: Self = Self {
        on_checkerboard: 1.45,
        on_diagonals: 1.2,
        new_ship: 2.2,
        longer_ship: 0.45,
        longer_ship_no_touch: 0.65,
        open_water: 0.6,
        listed: 40_000,
        edge_hiders: 0.01,
    };

    /// Long ships turn up by the way, in the hunt for one of two squares. Where ships may not touch,
    /// a wreck rules out the water around it, so a wound is not left to wait.
    pub(super) fn urgency(self, length: usize, shortest: usize, no_touch: bool) -> f64 {
        match (shortest == 2 && length > 2, no_touch) {
            (true, true) => self.longer_ship_no_touch,
            (false, true) => 1.0,
            (true, false) => self.new_ship * self.longer_ship,
            (false, false) => self.new_ship,
        }
    }
}

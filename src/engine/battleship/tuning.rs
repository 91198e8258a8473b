//! The expert's weights. `cargo bench -- fit` tells whether one would be better higher or lower.

#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// What a hit on a new ship is worth, by its length. Long ships turn up by the way, in the hunt
    /// for short ones. While ships of one square are hunted, each is worth 1.
    pub new_two: f64,
    pub new_three: f64,
    pub new_longer: f64,
    /// A hit on a wounded ship is worth 1, and this much more for each open wound, so that none is left to wait.
    pub per_wound: f64,
    /// It is worth so many times that on a ship of two. Once that has sunk, the search can take longer strides.
    pub wounded_two: f64,
    /// How much better a square is liked for being in the net for ships of two, and in one for longer ships.
    pub in_net_for_two: f64,
    pub in_net_for_longer: f64,
    /// How much better it is liked for a sure hit, which costs nothing.
    pub sure_hit: f64,
    /// How much better it is liked for each open square beside it.
    pub open_neighbour: f64,
    /// Among singles, how much less it is liked for lying beside a ship, whose wreck will rule it out.
    pub beside_ship: f64,
    /// How many players hide along the edge, for each who places at random.
    pub edge_hiders: f64,
}

impl Tuning {
    pub const FITTED: Self = Self {
        new_two: 1.35,
        new_three: 0.76,
        new_longer: 0.25,
        per_wound: 1.5,
        wounded_two: 2.95,
        in_net_for_two: 0.7,
        in_net_for_longer: 0.43,
        sure_hit: 2.0,
        open_neighbour: 0.07,
        beside_ship: 0.8,
        edge_hiders: 0.025,
    };

    /// How many times better a square is liked, if it has this chance of being in the net for a length.
    pub(super) fn liking_in_net(self, length: usize, chance: f64) -> f64 {
        steeply(chance * if length == 2 { self.in_net_for_two } else { self.in_net_for_longer })
    }

    /// The same, if so many ships lie beside it on average.
    pub(super) fn liking_beside(self, ships: f64) -> f64 {
        1.0 / steeply(self.beside_ship * ships)
    }

    pub(super) fn worth_of_new(self, length: usize, hunts_singles: bool) -> f64 {
        match length {
            _ if hunts_singles => 1.0,
            2 => self.new_two,
            3 => self.new_three,
            _ => self.new_longer,
        }
    }

    pub(super) fn worth_of_wounded(self, length: usize, wounds: usize, hunts_singles: bool) -> f64 {
        let for_length = if length == 2 && !hunts_singles { self.wounded_two } else { 1.0 };
        for_length * (1.0 + self.per_wound * wounds as f64)
    }
}

/// A liking that grows ever faster plays better than one that grows evenly. This one is a square,
/// since `exp` may round otherwise on another system, and so fire another shot.
fn steeply(weight: f64) -> f64 {
    (1.0 + weight) * (1.0 + weight)
}

//! The expert's weights. `cargo bench -- fit` tells how far each is from its best.

#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// What a hit on a new ship is worth, beside one on a wounded long ship: by its length.
    /// Long ships turn up by the way, in the hunt for short ones.
    pub new_two: f64,
    pub new_three: f64,
    pub new_longer: f64,
    /// The same for a wounded ship of two. Once that has sunk, the search can take longer strides.
    pub wounded_two: f64,
    /// While ships of one square are hunted, all new ships are alike, and a wound is worth this.
    pub wounded_among_singles: f64,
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
        wounded_two: 2.95,
        wounded_among_singles: 1.4,
        in_net_for_two: 0.7,
        in_net_for_longer: 0.43,
        sure_hit: 2.0,
        open_neighbour: 0.07,
        beside_ship: 0.8,
        edge_hiders: 0.012,
    };

    pub(super) fn liking_for_net(self, length: usize) -> f64 {
        if length == 2 { self.in_net_for_two } else { self.in_net_for_longer }
    }

    /// What a hit on such a ship is worth, while the `shortest` are hunted.
    pub(super) fn worth_of_hit(self, length: usize, is_wounded: bool, shortest: usize) -> f64 {
        match (shortest, is_wounded, length) {
            (1, true, _) => self.wounded_among_singles,
            (_, true, 2) => self.wounded_two,
            (1, false, _) | (_, true, _) => 1.0,
            (_, false, 2) => self.new_two,
            (_, false, 3) => self.new_three,
            (_, false, _) => self.new_longer,
        }
    }
}

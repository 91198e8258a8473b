//! What each technique for fleets is called, and its idea in two sentences.

use crate::app::fleet_puzzle::Technique;

pub fn words(technique: Technique) -> [&'static str; 2] {
    match technique {
        Technique::FullLine => [
            "Full line",
            "A count says how many ship squares its row or column has. Once they are all there, the rest of that line is water.",
        ],
        Technique::JustRoom => [
            "Just enough room",
            "Count the open squares of a line. If it needs just that many more ship squares, then each of them is one.",
        ],
        Technique::NoTouching => [
            "No touching",
            "Ships are straight, and never touch. So the four corners of any ship square are water, whichever way its ship lies.",
        ],
        Technique::GivenShape => [
            "Given shape",
            "A given end has its ship on the flat side, and water on all others. A round piece is a whole ship, and a square one goes on at two opposite sides.",
        ],
        Technique::TooLong => [
            "Too long",
            "See which is the longest ship still to find. A square that would make a longer one is water.",
        ],
        Technique::TooSmall => [
            "Too small",
            "See which is the shortest ship still to find. A square on which it fits neither across nor down is water.",
        ],
        Technique::WhichShip => [
            "Which ship",
            "An unfinished ship must be one of those still to find. Try each on it, and mark what all the ways have in common.",
        ],
        Technique::OnlyPlace => [
            "Only place",
            "A long ship needs a long gap, in a line with a high enough count. If there are only as many such places as ships of that length, they lie there.",
        ],
        Technique::EitherWay => [
            "Either way",
            "A ship may have only a few places left. What it covers in all of them is a ship square, and what it touches in all of them is water.",
        ],
        Technique::TightLine => [
            "Tight line",
            "A line may need all its open squares but one. A ship square beside it cannot then have two of them at its corners.",
        ],
        Technique::DeadEnd => [
            "Dead end",
            "When nothing else helps, suppose what one square is, and follow that for a few steps. If a rule breaks, the square is the opposite.",
        ],
    }
}

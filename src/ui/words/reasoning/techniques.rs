//! What each technique is called, and its idea.

use crate::app::mastermind::Technique;

pub fn title(technique: Technique) -> &'static str {
    match technique {
        Technique::Scoring => "Scoring",
        Technique::EmptyRow => "Empty row",
        Technique::NoneInPlace => "None in place",
        Technique::JustEnough => "Just enough",
        Technique::UsedUp => "Used up",
        Technique::OnlyPeg => "Only peg",
        Technique::AllInPlace => "All in place",
        Technique::HeadCount => "Head count",
        Technique::Leftovers => "Leftovers",
        Technique::Swap => "Swap",
        Technique::NearTwins => "Near twins",
        Technique::AddUp => "Add up",
        Technique::WhatIf => "What if",
    }
}

/// In two sentences.
pub fn idea(technique: Technique) -> &'static str {
    match technique {
        Technique::Scoring => {
            "A row gets a key for each of its pegs that is in the code, and each peg of the code counts only once. The key is black if that peg is also in place, and white if not."
        }
        Technique::EmptyRow => {
            "A row with no keys has nothing in the code. Cross each of its colours out everywhere."
        }
        Technique::NoneInPlace => {
            "A row with no black has nothing in place. Cross each of its colours out at the peg where the row has it."
        }
        Technique::JustEnough => {
            "Pass over the parts of a row that are crossed out. If no more are left than it has in the code, or in place, then all of those count."
        }
        Technique::UsedUp => {
            "What you know may already account for all that a row has in the code, or in place. Then nothing else in that row can count."
        }
        Technique::OnlyPeg => {
            "A colour that is in the code must stand somewhere. If it is crossed out at every peg but one, it stands there."
        }
        Technique::AllInPlace => {
            "In a row with no white, whatever is in the code is in place. So a colour that is in the code stays where the row has it, and one that cannot stand there is not in the code."
        }
        Technique::HeadCount => {
            "The code has only so many pegs, and a colour may have only so many of them. Once those are all accounted for, there is no room for more."
        }
        Technique::Leftovers => {
            "If a row has three of four in the code, it misses just one peg of the code. Once you know what that is, the code has nothing else that the row lacks."
        }
        Technique::Swap => {
            "Two rows may have nearly the same colours, in any order. Any difference in how many they have in the code comes from the colours that were swapped."
        }
        Technique::NearTwins => {
            "Two rows may be the same at some pegs. Any difference in how many they have in place comes from the other pegs."
        }
        Technique::AddUp => {
            "If two rows share no colour, add up what they have in the code. If that fills the code, no other colour is in it."
        }
        Technique::WhatIf => {
            "When nothing else helps, suppose one thing and follow it for a step or two. If that breaks a row, the opposite is true."
        }
    }
}

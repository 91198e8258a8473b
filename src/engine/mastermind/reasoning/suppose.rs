//! The last resort: suppose the opposite of a claim, and follow it to a clash.

use itertools::Itertools;

use super::evidence::{Evidence, set_of};
use super::knowledge::{Claim, Knowledge};
use super::technique::{Clash, Reason};
use super::{Step, chain};
use crate::games::mastermind::{Row, Score};

/// Up to this many codes are named as cases.
const NAMED_CASES: usize = 6;
/// A chain of more inferences than this is harder to follow than a few cases.
pub const SHORT_CHAIN: usize = 3;

/// Inferences from these rows alone that lead from what is supposed to a clash, with none to spare.
pub fn follow(rows: &[Row], among: &[usize], supposed: Knowledge) -> Option<(Vec<Step>, Clash)> {
    let clash = |known: &Knowledge| Clash::find(rows, among, known);
    let steps = chain::to(|known| clash(known).is_some(), rows, among, supposed)?;
    let clash = clash(steps.last().map_or(&supposed, |step| &step.after))?;
    Some((steps, clash))
}

/// The codes that all of these rows but one leave, and how the last row would score them. This
/// always makes a clash, where the rows truly rule the claim out.
pub fn by_cases(rows: &[Row], among: &[usize], evidence: &Evidence, claim: Option<Claim>) -> Clash {
    let but = |row: Option<usize>| {
        let others = among.iter().copied().filter(|&other| Some(other) != row).collect_vec();
        let codes =
            evidence.codes(set_of(&others)).filter(|&code| claim.is_none_or(|it| it.holds(code)));
        (codes.collect_vec(), others, row)
    };
    let fewest = among.iter().map(|&row| but(Some(row))).min_by_key(|(codes, ..)| codes.len());
    let (codes, others, row) = fewest.unwrap_or_else(|| but(None));
    let scores =
        row.iter().flat_map(|&row| codes.iter().map(move |&code| rows[row].code.score(code)));
    // Whites that the row does not give are beside the point.
    let is_whole = row.is_none_or(|row| rows[row].white.is_some());
    let scores = scores.map(|score| if is_whole { score } else { Score { white: 0, ..score } });
    let few = if codes.len() <= NAMED_CASES { codes.clone() } else { Vec::new() };
    Clash::Cases {
        others,
        few,
        codes: codes.len(),
        row,
        scores: scores.sorted_unstable().dedup().collect(),
    }
}

/// The plainest proof that a claim, or with none the rows themselves, cannot hold.
pub fn refute(
    rows: &[Row],
    among: &[usize],
    known: &Knowledge,
    evidence: &Evidence,
    claim: Option<Claim>,
) -> Reason {
    let followed = follow(rows, among, known.with(claim.as_slice()));
    let cases = || by_cases(rows, among, evidence, claim);
    let (chain, clash) = match followed {
        Some(short) if short.0.len() <= SHORT_CHAIN => short,
        Some(long) => match cases() {
            Clash::Cases { few, .. } if few.is_empty() => long,
            few => (Vec::new(), few),
        },
        None => (Vec::new(), cases()),
    };
    trimmed(rows, among, claim, chain, clash)
}

pub fn trimmed(
    rows: &[Row],
    among: &[usize],
    claim: Option<Claim>,
    chain: Vec<Step>,
    clash: Clash,
) -> Reason {
    let has_clash = |known: &Knowledge| Clash::find(rows, among, known).as_ref() == Some(&clash);
    let chain = chain::trimmed(has_clash, rows, chain);
    Reason::Suppose { claim, chain, clash }
}

//! The few ways of reasoning that need no supposing. Each is named in `docs/reasoning.md`.

use itertools::Itertools;

use super::Step;
use super::knowledge::{Claim, Knowledge};
use crate::games::mastermind::{Code, Color, Row, Score};

/// Some new claims, and why they hold.
#[derive(Clone, Debug, PartialEq)]
pub struct Inference {
    pub reason: Reason,
    pub claims: Vec<Claim>,
}

/// Rows and pegs are counted from 0.
#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    /// A colour that must be there has no more pegs than these to stand on.
    OnlyPlace { color: Color, pegs: Vec<usize> },
    /// A colour stands on these pegs, and can be there no more often.
    AllPlaced { color: Color, pegs: Vec<usize> },
    /// The colours that must be there leave little or no room for more.
    Full { known: Vec<Color> },
    /// So few of the other colours can be there that one must fill the rest.
    Filling { others: Vec<Color> },
    /// These pegs are all of a row's blacks.
    BlacksUsedUp { row: usize, pegs: Vec<usize> },
    /// No other pegs than these can be a row's blacks.
    BlacksNeeded { row: usize, pegs: Vec<usize> },
    /// These colours, known to be in, count towards a row's score and leave little or no room.
    ColorsUsedUp { row: usize, known: Vec<Color> },
    /// These colours are out, and these are scarce, so the rest must make up a row's score.
    ColorsNeeded { row: usize, out: Vec<Color>, scarce: Vec<(Color, usize)> },
    /// A row has no white, so a colour is in only as far as it is right where the row has it: on these
    /// pegs, of which those `open` can still be.
    NoWhite { row: usize, color: Color, pegs: Vec<usize>, open: Vec<usize> },
    /// Neither row has a white, and they have a colour on different pegs.
    Moved { rows: [usize; 2], color: Color },
    /// Only one colour can fill the pegs that a row's colours do not.
    Leftover { row: usize, pegs: usize },
    /// A row's right colours leave these many pegs for anything else, and what is known takes all or all but one.
    SparePegs { row: usize, pegs: usize, taken: Vec<Color> },
    /// The rows have no colour in common, and between them have all of the secret's.
    AllAccountedFor { rows: Vec<usize> },
    /// The first row has at least the blacks, or the right colours, of the second. Only the claims
    /// `for_first` can tell for it where they differ, and those `for_second` are known to tell for the other.
    Compare {
        rows: [usize; 2],
        by_blacks: bool,
        differing: usize,
        for_first: Vec<Claim>,
        for_second: Vec<Claim>,
    },
    /// With the claim, if any, the inferences lead to the clash. A step that rules several colours out of
    /// a peg supposes any of them.
    Suppose { claim: Option<Claim>, chain: Vec<Step>, clash: Clash },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Clash {
    /// A row would have at least so many blacks, or right colours, which is more than it has.
    TooMany {
        row: usize,
        by_blacks: bool,
        would: usize,
    },
    TooFew {
        row: usize,
        by_blacks: bool,
        could: usize,
    },
    NoColorFor {
        peg: usize,
    },
    /// A colour would be there at least so often, and at most less often.
    NoRoomFor {
        color: Color,
        least: usize,
        most: usize,
    },
    /// The other rows leave these codes, or so many of them, and this row would score them so.
    Cases {
        others: Vec<usize>,
        few: Vec<Code>,
        codes: usize,
        row: Option<usize>,
        scores: Vec<Score>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Technique {
    OnlyPlace(Color),
    AllPlaced(Color),
    Full,
    Filling(Color),
    BlacksUsedUp(usize),
    BlacksNeeded(usize),
    ColorsUsedUp(usize),
    ColorsNeeded(usize),
    Leftover(usize),
    SparePegs(usize),
    NoWhite(usize, Color),
    Moved(usize, usize, Color),
    AllAccountedFor(usize, usize),
    Compare { first: usize, second: usize, by_blacks: bool },
}

/// A score counts how many of a row's claims are true: those of places, or those of colours.
fn claims_of(row: Row, by_blacks: bool) -> Vec<Claim> {
    let pegs = row.code.pegs();
    let claim = |(peg, &color): (usize, &Color)| match by_blacks {
        true => Claim::Is { peg, color },
        false => {
            Claim::AtLeast { times: pegs[..=peg].iter().filter(|&&it| it == color).count(), color }
        }
    };
    pegs.iter().enumerate().map(claim).collect()
}

/// Those of some claims that are known to be true, and those that may be.
fn sure_and_possible(known: &Knowledge, claims: &[Claim]) -> [Vec<Claim>; 2] {
    let sure = claims.iter().copied().filter(|&claim| known.knows(claim));
    [
        sure.collect(),
        claims.iter().copied().filter(|claim| !known.knows(claim.opposite())).collect(),
    ]
}

/// Where a row with no white has a colour, if it has.
fn pegs_with(color: Color, row: Row) -> Option<Vec<usize>> {
    (row.white == Some(0) && row.code.count(color) > 0)
        .then(|| row.code.pegs().iter().positions(|&it| it == color).collect())
}

/// The colours that are known to be in beyond those that a row has, each as often as it is.
fn beyond(row: Row, known: &Knowledge) -> Vec<Color> {
    let surplus = |color| vec![color; known.least(color).saturating_sub(row.code.count(color))];
    known.rules.palette().flat_map(surplus).collect()
}

fn pegs_of(claims: &[Claim]) -> Vec<usize> {
    claims
        .iter()
        .filter_map(|claim| if let Claim::Is { peg, .. } = claim { Some(*peg) } else { None })
        .collect()
}

impl Technique {
    /// The techniques that use exactly these rows, the simplest first.
    pub fn using(rows: &[usize], known: &Knowledge) -> Vec<Self> {
        let palette = known.rules.palette();
        match *rows {
            [] => palette
                .clone()
                .map(Self::OnlyPlace)
                .chain(palette.clone().map(Self::AllPlaced))
                .chain([Self::Full])
                .chain(palette.map(Self::Filling))
                .collect(),
            [row] => [
                Self::ColorsUsedUp,
                Self::ColorsNeeded,
                Self::BlacksUsedUp,
                Self::BlacksNeeded,
                Self::Leftover,
                Self::SparePegs,
            ]
            .map(|of| of(row))
            .into_iter()
            .chain(palette.map(|color| Self::NoWhite(row, color)))
            .collect(),
            [one, other] => {
                let compare =
                    |((first, second), by_blacks)| Self::Compare { first, second, by_blacks };
                let ways =
                    [(one, other), (other, one)].into_iter().cartesian_product([true, false]);
                let moved = palette.map(|color| Self::Moved(one, other, color));
                ways.map(compare).chain([Self::AllAccountedFor(one, other)]).chain(moved).collect()
            }
            _ => Vec::new(),
        }
    }

    /// What this technique adds to what is known, if anything.
    pub fn apply(self, rows: &[Row], known: &Knowledge) -> Option<Inference> {
        let (reason, claims) = self.argue(rows, known)?;
        // "At least two" says all that "at least one" does.
        let is_implied = |claim: &Claim| {
            claims.iter().any(|other| match (*claim, *other) {
                (Claim::AtLeast { times, color }, Claim::AtLeast { times: more, color: same }) => {
                    color == same && more > times
                }
                (Claim::AtMost { times, color }, Claim::AtMost { times: fewer, color: same }) => {
                    color == same && fewer < times
                }
                _ => false,
            })
        };
        let claims = claims
            .iter()
            .copied()
            .filter(|claim| !known.knows(*claim) && !is_implied(claim))
            .collect_vec();
        (!claims.is_empty()).then_some(Inference { reason, claims })
    }

    fn argue(self, rows: &[Row], known: &Knowledge) -> Option<(Reason, Vec<Claim>)> {
        let (pegs, palette) = (known.rules.pegs(), known.rules.palette());
        let open_opposites = |claims: &[Claim]| {
            claims.iter().filter(|&&it| !known.knows(it)).map(|it| it.opposite()).collect_vec()
        };
        match self {
            Self::OnlyPlace(color) => {
                let [pegs, _] = known.places_of(color);
                let claims = pegs.iter().map(|&peg| Claim::Is { peg, color }).collect();
                (pegs.len() == known.least(color))
                    .then_some((Reason::OnlyPlace { color, pegs }, claims))
            }
            Self::AllPlaced(color) => {
                let [may, pegs] = known.places_of(color);
                let claims = may
                    .into_iter()
                    .filter(|peg| !pegs.contains(peg))
                    .map(|peg| Claim::IsNot { peg, color })
                    .collect();
                (pegs.len() == known.most(color))
                    .then_some((Reason::AllPlaced { color, pegs }, claims))
            }
            Self::Full => {
                let sure =
                    palette.clone().flat_map(|color| vec![color; known.least(color)]).collect_vec();
                let spare = pegs.checked_sub(sure.len())?;
                let bound = |color| Claim::AtMost { times: known.least(color) + spare, color };
                Some((Reason::Full { known: sure }, palette.map(bound).collect()))
            }
            Self::Filling(color) => {
                let others = palette
                    .filter(|&it| it != color)
                    .flat_map(|it| vec![it; known.most(it)])
                    .collect_vec();
                let times = pegs.checked_sub(others.len()).filter(|&times| times > 0)?;
                Some((Reason::Filling { others }, vec![Claim::AtLeast { times, color }]))
            }
            Self::BlacksUsedUp(row) => {
                let claims = claims_of(rows[row], true);
                let [sure, _] = sure_and_possible(known, &claims);
                (sure.len() == rows[row].count(true)?).then(|| {
                    (Reason::BlacksUsedUp { row, pegs: pegs_of(&sure) }, open_opposites(&claims))
                })
            }
            Self::BlacksNeeded(row) => {
                let [_, possible] = sure_and_possible(known, &claims_of(rows[row], true));
                (possible.len() == rows[row].count(true)?)
                    .then(|| (Reason::BlacksNeeded { row, pegs: pegs_of(&possible) }, possible))
            }
            Self::ColorsUsedUp(row) => {
                let (code, right) = (rows[row].code, rows[row].count(false)?);
                let sure = palette
                    .clone()
                    .flat_map(|color| vec![color; code.count(color).min(known.least(color))])
                    .collect_vec();
                let spare = right.checked_sub(sure.len())?;
                let bounded =
                    palette.filter(|&color| known.least(color) + spare < code.count(color));
                let claims = bounded
                    .map(|color| Claim::AtMost { times: known.least(color) + spare, color })
                    .collect();
                Some((Reason::ColorsUsedUp { row, known: sure }, claims))
            }
            Self::ColorsNeeded(row) => {
                let (code, right) = (rows[row].code, rows[row].count(false)?);
                let supply = |color| code.count(color).min(known.most(color));
                let slack = palette.clone().map(supply).sum::<usize>().checked_sub(right)?;
                let needed = palette.clone().filter(|&color| supply(color) > slack);
                let claims = needed
                    .map(|color| Claim::AtLeast { times: supply(color) - slack, color })
                    .collect();
                let short = palette
                    .filter(|&color| supply(color) < code.count(color))
                    .map(|color| (color, supply(color)));
                let (out, scarce): (Vec<_>, Vec<_>) = short.partition(|&(_, most)| most == 0);
                Some((
                    Reason::ColorsNeeded {
                        row,
                        out: out.into_iter().map(|(color, _)| color).collect(),
                        scarce,
                    },
                    claims,
                ))
            }
            Self::NoWhite(row, color) => {
                let pegs = pegs_with(color, rows[row])?;
                let open =
                    pegs.iter().copied().filter(|&peg| known.may_be(peg, color)).collect_vec();
                let claims = match known.least(color).min(pegs.len()) {
                    needed @ 1.. if needed == open.len() => {
                        open.iter().map(|&peg| Claim::Is { peg, color }).collect()
                    }
                    _ if open.is_empty() => vec![Claim::AtMost { times: 0, color }],
                    // Anywhere else the colour would score a white, unless all these pegs were right too.
                    _ if open.len().min(rows[row].black.into()) < pegs.len() => {
                        (0..known.rules.pegs())
                            .filter(|peg| !pegs.contains(peg))
                            .map(|peg| Claim::IsNot { peg, color })
                            .collect()
                    }
                    _ => return None,
                };
                Some((Reason::NoWhite { row, color, pegs, open }, claims))
            }
            Self::Moved(one, other, color) => {
                let (here, there) = (pegs_with(color, rows[one])?, pegs_with(color, rows[other])?);
                // Where the colour may repeat, it could be right in both rows.
                let is_once = known.most(color) == 1 && here.iter().all(|peg| !there.contains(peg));
                is_once.then(|| {
                    (
                        Reason::Moved { rows: [one, other], color },
                        vec![Claim::AtMost { times: 0, color }],
                    )
                })
            }
            Self::Leftover(row) => {
                let (code, left) = (rows[row].code, pegs.checked_sub(rows[row].count(false)?)?);
                let fillers = palette.filter(|&color| known.most(color) > code.count(color));
                Some(match left {
                    0 => (
                        Reason::AllAccountedFor { rows: vec![row] },
                        fillers
                            .map(|color| Claim::AtMost { times: code.count(color), color })
                            .collect(),
                    ),
                    _ => {
                        let color = fillers
                            .exactly_one()
                            .ok()
                            .filter(|&color| code.count(color) + left <= pegs)?;
                        (
                            Reason::Leftover { row, pegs: left },
                            vec![Claim::AtLeast { times: code.count(color) + left, color }],
                        )
                    }
                })
            }
            Self::SparePegs(row) => {
                let (code, taken) = (rows[row].code, beyond(rows[row], known));
                let pegs = pegs.checked_sub(rows[row].count(false)?).filter(|&pegs| pegs > 0)?;
                let free = pegs.checked_sub(taken.len()).filter(|&free| free <= 1)?;
                let bound = |color| Claim::AtMost {
                    times: code.count(color).max(known.least(color)) + free,
                    color,
                };
                Some((Reason::SparePegs { row, pegs, taken }, palette.map(bound).collect()))
            }
            Self::AllAccountedFor(one, other) => {
                let counts = |color| [one, other].map(|row| rows[row].code.count(color));
                let shares_none = palette
                    .clone()
                    .all(|color| counts(color).contains(&0) || known.most(color) == 0);
                let claims = palette
                    .map(|color| Claim::AtMost { times: counts(color).iter().sum(), color })
                    .collect();
                let is_all = rows[one].count(false)? + rows[other].count(false)? == pegs;
                (shares_none && is_all)
                    .then(|| (Reason::AllAccountedFor { rows: vec![one, other] }, claims))
            }
            Self::Compare { first, second, by_blacks } => {
                let [ours, theirs] = [first, second].map(|row| claims_of(rows[row], by_blacks));
                let only = |these: &[Claim], those: &[Claim]| {
                    these.iter().copied().filter(|it| !those.contains(it)).collect_vec()
                };
                let (ours, theirs) = (only(&ours, &theirs), only(&theirs, &ours));
                let ([_, for_first], [for_second, _]) =
                    (sure_and_possible(known, &ours), sure_and_possible(known, &theirs));
                let is_tight = rows[first].count(by_blacks)? + for_second.len()
                    == rows[second].count(by_blacks)? + for_first.len();
                let after = known.with(&for_first);
                let denied =
                    open_opposites(&theirs).into_iter().filter(|&claim| !after.knows(claim));
                let claims = for_first.iter().copied().chain(denied).collect();
                let reason = Reason::Compare {
                    rows: [first, second],
                    by_blacks,
                    differing: ours.len(),
                    for_first,
                    for_second,
                };
                is_tight.then_some((reason, claims))
            }
        }
    }
}

impl Clash {
    /// What is plainly impossible in what is known, given these rows.
    pub fn find(rows: &[Row], among: &[usize], known: &Knowledge) -> Option<Self> {
        let of_row = |(&row, by_blacks): (&usize, bool)| {
            let [sure, possible] =
                sure_and_possible(known, &claims_of(rows[row], by_blacks)).map(|it| it.len());
            let room = || known.rules.pegs().saturating_sub(beyond(rows[row], known).len());
            let possible = if by_blacks { possible } else { possible.min(room()) };
            match rows[row].count(by_blacks)? {
                has if sure > has => Some(Self::TooMany { row, by_blacks, would: sure }),
                has => (possible < has).then_some(Self::TooFew { row, by_blacks, could: possible }),
            }
        };
        let bare = (0..known.rules.pegs()).find(|&peg| known.colors_of(peg).next().is_none());
        let crowded =
            || known.rules.palette().find(|&color| known.least(color) > known.most(color));
        let plain = bare.map(|peg| Self::NoColorFor { peg }).or_else(|| {
            crowded().map(|color| Self::NoRoomFor {
                color,
                least: known.least(color),
                most: known.most(color),
            })
        });
        plain.or_else(|| among.iter().cartesian_product([true, false]).find_map(of_row))
    }
}

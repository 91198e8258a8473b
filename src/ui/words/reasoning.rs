//! A step of reasoning, in a sentence that a person would say.

use itertools::Itertools;

use super::{capitalized, thousands};
use crate::app::mastermind::{
    Claim, Clash, Code, Color, Inference, Knowledge, Reason, Row, Rules, Score, Spelling, Step,
};

/// "a", "a and b", "a, b and c".
pub fn listed(items: impl IntoIterator<Item = impl ToString>, joint: &str) -> String {
    let items = items.into_iter().map(|item| item.to_string()).collect_vec();
    match items.split_last() {
        Some((last, earlier @ [_, ..])) => format!("{} {joint} {last}", earlier.join(", ")),
        _ => items.concat(),
    }
}

pub fn number(count: usize) -> String {
    ["no", "one", "two", "three", "four", "five", "six"]
        .get(count)
        .map_or_else(|| thousands(count), |it| it.to_string())
}

fn often(times: usize) -> String {
    ["never", "once", "twice"]
        .get(times)
        .map_or_else(|| format!("{} times", number(times)), |it| it.to_string())
}

/// The word for one, or else the word for several.
fn by_count(count: usize, one: &'static str, several: &'static str) -> &'static str {
    if count == 1 { one } else { several }
}

/// "peg 2", "pegs 1 and 3".
fn numbered(noun: &str, places: &[usize]) -> String {
    format!(
        "{noun}{} {}",
        by_count(places.len(), "", "s"),
        listed(places.iter().map(|place| place + 1), "and")
    )
}

/// A step speaks only of what a row tells.
fn count_of(row: Row, by_blacks: bool) -> usize {
    row.count(by_blacks).unwrap_or_default()
}

/// In the spelling of their own rules.
pub fn sentences(rows: &[impl Into<Row> + Copy], steps: &[Step]) -> Vec<String> {
    let rows = &Row::all(rows);
    steps.iter().map(|step| sentence(rows, step, &step.before.rules.spelling())).collect()
}

pub fn sentence(rows: &[Row], step: &Step, spelling: &Spelling) -> String {
    Speaker { rules: step.before.rules, spelling, rows }.step(step)
}

struct Speaker<'a> {
    rules: Rules,
    spelling: &'a Spelling,
    rows: &'a [Row],
}

impl Speaker<'_> {
    fn step(&self, step: &Step) -> String {
        let leaves =
            self.leaves(&step.before, &step.inference.claims).filter(|_| !step.is_contradiction());
        capitalized(self.inference(step)) + &leaves.unwrap_or_default()
    }

    /// By what is said of others, a peg can be left with one colour, and a colour with no peg.
    fn leaves(&self, before: &Knowledge, claims: &[Claim]) -> Option<String> {
        let is_said = |peg| {
            claims.iter().any(|claim| matches!(*claim, Claim::Is { peg: said, .. } if said == peg))
        };
        let settled = |known: &Knowledge, peg| known.colors_of(peg).exactly_one().ok();
        let newly =
            (0..self.rules.pegs()).filter(|&peg| !is_said(peg) && settled(before, peg).is_none());
        let after = before.with(claims);
        let left = newly.filter_map(|peg| {
            Some(format!("{} for {}", self.name(settled(&after, peg)?), self.pegs(&[peg])))
        });
        let is_crowded_out = |&color: &Color| {
            before.most(color) > 0
                && after.most(color) == 0
                && !claims.contains(&Claim::AtMost { times: 0, color })
        };
        let out =
            listed(self.rules.palette().filter(is_crowded_out).map(|color| self.name(color)), "or");
        let parts = [("only", listed(left, "and")), ("no place for", out)]
            .into_iter()
            .filter(|(_, it)| !it.is_empty());
        Some(parts.map(|(lead, what)| format!("{lead} {what}")).join(", and "))
            .filter(|left| !left.is_empty())
            .map(|left| format!(" That leaves {left}."))
    }

    fn name(&self, color: Color) -> String {
        self.spelling.name(color)
    }

    fn place(&self) -> &str {
        if self.rules.digits { "place" } else { "peg" }
    }

    fn pegs(&self, pegs: &[usize]) -> String {
        numbered(self.place(), pegs)
    }

    /// "two blacks", "one right colour".
    fn amount(&self, count: usize, by_blacks: bool) -> String {
        let plural = if count > 1 { "s" } else { "" };
        match (by_blacks, self.rules.digits) {
            (true, false) => format!("{} black{plural}", number(count)),
            (true, true) => format!("{} digit{plural} in place", number(count)),
            (false, _) => format!("{} right {}{plural}", number(count), self.rules.noun()),
        }
    }

    fn no_white(&self) -> &'static str {
        if self.rules.digits { "no right digit out of place" } else { "no white" }
    }

    /// "row 2 has two blacks".
    fn has(&self, row: usize, by_blacks: bool) -> String {
        format!(
            "row {} has {}",
            row + 1,
            self.amount(count_of(self.rows[row], by_blacks), by_blacks)
        )
    }

    fn spare_pegs(&self, row: usize, pegs: usize, taken: &[Color]) -> String {
        let name = |(nth, &color): (usize, &Color)| {
            let is_another = self.rows[row].code.count(color) > 0 || taken[..nth].contains(&color);
            format!("{}{}", if is_another { "another " } else { "" }, self.name(color))
        };
        let (takers, take) = (
            listed(taken.iter().enumerate().map(name), "and"),
            by_count(taken.len(), "takes", "take"),
        );
        let by = match taken.len() {
            0 => String::new(),
            all if all == pegs => format!(", and {takers} {take} {}", by_count(all, "it", "them")),
            some => format!(", and {takers} {take} {}", number(some)),
        };
        let spare = format!("{} {}{}", number(pegs), self.place(), by_count(pegs, "", "s"));
        format!("{}, which leaves {spare} for anything else{by}", self.has(row, false))
    }

    /// "red twice and green".
    fn colors(&self, colors: &[Color]) -> String {
        let counted = colors.iter().dedup_with_count();
        listed(
            counted.map(|(times, &color)| {
                if times == 1 {
                    self.name(color)
                } else {
                    format!("{} {}", self.name(color), often(times))
                }
            }),
            "and",
        )
    }

    fn claims(&self, claims: &[Claim]) -> String {
        let pick = |is: fn(Claim) -> Option<Color>| {
            claims.iter().filter_map(|&claim| is(claim)).map(|color| self.name(color)).collect_vec()
        };
        let out =
            pick(
                |claim| {
                    if let Claim::AtMost { times: 0, color } = claim { Some(color) } else { None }
                },
            );
        let within =
            pick(
                |claim| {
                    if let Claim::AtLeast { times: 1, color } = claim { Some(color) } else { None }
                },
            );
        let barred = claims.iter().filter_map(|&claim| {
            if let Claim::IsNot { peg, color } = claim { Some((color, peg)) } else { None }
        });
        let barred = barred
            .into_grouping_map()
            .collect::<Vec<_>>()
            .into_iter()
            .sorted_by_cached_key(|(_, pegs)| pegs[0]);
        let others = claims.iter().filter_map(|&claim| match claim {
            Claim::Is { peg, color } => {
                Some(format!("{} is {}", self.pegs(&[peg]), self.name(color)))
            }
            Claim::AtLeast { times: times @ 2.., color } => {
                Some(format!("{} is there at least {}", self.name(color), often(times)))
            }

            _ => None,
        });
        let bounds = (1..self.rules.pegs()).filter_map(|times| {
            let bounded = self
                .rules
                .palette()
                .filter(|&color| claims.contains(&Claim::AtMost { times, color }));
            let names = bounded.map(|color| self.name(color)).collect_vec();
            let verb = by_count(names.len(), "is", "are each");
            (!names.is_empty())
                .then(|| format!("{} {verb} there at most {}", listed(&names, "and"), often(times)))
        });
        let is_in = ["is in", "are both in", "are all in"][within.len().clamp(1, 3) - 1];
        let parts = itertools::chain!(
            (!within.is_empty()).then(|| format!("{} {is_in}", listed(&within, "and"))),
            (!out.is_empty()).then(|| format!("there is no {}", listed(&out, "or"))),
            others,
            bounds,
            barred.map(|(color, pegs)| format!(
                "{} {} not {}",
                self.pegs(&pegs),
                by_count(pegs.len(), "is", "are"),
                self.name(color)
            )),
        )
        .collect_vec();
        match parts.split_last() {
            Some((last, earlier @ [_, ..]))
                if parts.iter().any(|it| it.contains(" and ") || it.contains(" or ")) =>
            {
                format!("{}, and {last}", earlier.join(", "))
            }
            _ => listed(&parts, "and"),
        }
    }

    /// One or more sentences, of which the first has no capital yet.
    fn inference(
        &self,
        Step { inference: Inference { reason, claims }, before, .. }: &Step,
    ) -> String {
        let noun = self.rules.noun();
        let because = match reason {
            Reason::OnlyPlace { color, pegs } => {
                let times = if pegs.len() == 1 {
                    "is in".into()
                } else {
                    format!("is there {}", often(pegs.len()))
                };
                format!("{} {times}, and only {} can hold it", self.name(*color), self.pegs(pegs))
            }
            Reason::AllPlaced { color, pegs } => format!(
                "{} is there only {}, at {}",
                self.name(*color),
                often(pegs.len()),
                self.pegs(pegs)
            ),
            Reason::Full { known } if known.len() == self.rules.pegs() => {
                format!("the secret is full with {}", self.colors(known))
            }
            Reason::Full { known } => format!("the secret needs room for {}", self.colors(known)),
            Reason::Filling { others } if others.is_empty() => format!("no other {noun} is left"),
            Reason::Filling { others } => {
                format!("of the other {noun}s there can be only {}", self.colors(others))
            }
            Reason::BlacksUsedUp { row, pegs } if pegs.is_empty() => self.has(*row, true),
            Reason::BlacksUsedUp { row, pegs } => format!(
                "{}, and {} {}",
                self.has(*row, true),
                by_count(pegs.len(), "that is", "those are"),
                self.pegs(pegs)
            ),
            Reason::BlacksNeeded { row, pegs } => format!(
                "{}, and only {} of it can still be right",
                self.has(*row, true),
                self.pegs(pegs)
            ),
            Reason::ColorsUsedUp { row, .. } if count_of(self.rows[*row], false) == 0 => {
                format!("row {} scored nothing", row + 1)
            }
            Reason::ColorsUsedUp { row, known } if known.is_empty() => {
                self.has(*row, false).replace("has", "has only")
            }
            Reason::ColorsUsedUp { row, known }
                if known.len() == count_of(self.rows[*row], false) =>
            {
                format!(
                    "{}, and {} {}",
                    self.has(*row, false),
                    by_count(known.len(), "that is", "those are"),
                    self.colors(known)
                )
            }
            Reason::ColorsUsedUp { row, known } => {
                format!("{}, counting {}", self.has(*row, false), self.colors(known))
            }
            Reason::ColorsNeeded { row, out, scarce } => {
                let out = (!out.is_empty()).then(|| {
                    format!("{} {} out", self.colors(out), by_count(out.len(), "is", "are"))
                });
                let scarce = scarce.iter().map(|&(color, most)| {
                    format!("{} is there at most {}", self.name(color), often(most))
                });
                let needs = format!(
                    "row {} needs {} of its {noun}s",
                    row + 1,
                    number(count_of(self.rows[*row], false))
                );
                match out.into_iter().chain(scarce).join(", and ") {
                    none if count_of(self.rows[*row], false) == self.rules.pegs()
                        && none.is_empty() =>
                    {
                        format!("row {} has all its {noun}s right", row + 1)
                    }
                    none if none.is_empty() => {
                        format!("{needs}, and has too few others to make that up")
                    }
                    short => format!("{needs}. {}", capitalized(short)),
                }
            }
            Reason::NoWhite { row, color, pegs, open } => {
                let (name, shut) = (
                    self.name(*color),
                    pegs.iter().copied().filter(|peg| !open.contains(peg)).collect_vec(),
                );
                let is_in = matches!(claims[0], Claim::Is { .. }).then(|| match open.len() {
                    1 => format!("{name} is in"),
                    times => format!("{name} is there at least {}", often(times)),
                });
                let cannot = match (&shut[..], &is_in) {
                    ([], Some(_)) => None,
                    ([], None) => Some(format!(
                        "{} cannot {} be {name}",
                        self.pegs(pegs),
                        if pegs.len() == 2 { "both" } else { "all" }
                    )),
                    _ => Some(format!("{} cannot be {name}", self.pegs(&shut))),
                };
                format!(
                    "row {} has {}, and {}",
                    row + 1,
                    self.no_white(),
                    listed(is_in.into_iter().chain(cannot), "but")
                )
            }
            Reason::Moved { rows, color } => format!(
                "{} have {}, and have {} in different places, while it is there at most once",
                numbered("row", rows),
                self.no_white(),
                self.name(*color)
            ),
            Reason::Leftover { row, pegs } => {
                let color = claims[0].color();
                let more = if self.rows[*row].code.count(color) > 0 { "more " } else { "" };
                format!(
                    "{}, and only {more}{} is left for the other {}",
                    self.has(*row, false),
                    self.name(color),
                    number(*pegs)
                )
            }
            Reason::SparePegs { row, pegs, taken } => self.spare_pegs(*row, *pegs, taken),
            Reason::AllAccountedFor { rows } if rows.len() == 1 => {
                format!("row {} has all the secret's {noun}s", rows[0] + 1)
            }
            Reason::AllAccountedFor { rows } => {
                format!(
                    "{} share no {noun} that is in, and between them have all {} right",
                    numbered("row", rows),
                    number(self.rules.pegs())
                )
            }
            Reason::Compare { rows, by_blacks, differing, for_first, for_second } => {
                self.comparison(*rows, *by_blacks, *differing, [for_first, for_second])
            }
            Reason::Suppose { claim, chain, clash } => {
                let way = chain.iter().map(|it| self.step(it) + " ").join("");
                let clash = self.clash(clash);
                let Some(claim) = claim else {
                    return format!("{way}{} So no code fits.", capitalized(clash));
                };
                if let (Claim::Is { peg, .. }, [_, _, ..]) = (claim, &claims[..]) {
                    let (peg, any) = (
                        self.pegs(&[*peg]),
                        listed(claims.iter().map(|it| self.name(it.color())), "or"),
                    );
                    return format!(
                        "suppose {peg} were {any}. {way}Then {clash} So {peg} is not {any}."
                    );
                }
                let (supposed, so) =
                    (self.claims(&[*claim]).replace(" is ", " were "), self.claims(claims));
                let leaves = self.leaves(before, &[*claim]).unwrap_or_default();
                return format!("suppose {supposed}.{leaves} {way}Then {clash} So {so}.");
            }
        };
        format!("{because}, so {}.", self.claims(claims))
    }

    fn comparison(
        &self,
        rows: [usize; 2],
        by_blacks: bool,
        differing: usize,
        [for_first, for_second]: [&[Claim]; 2],
    ) -> String {
        let [first, second] = rows.map(|row| row + 1);
        let [ours, theirs] = rows.map(|row| count_of(self.rows[row], by_blacks));
        let gap = |ahead, by| {
            format!("row {ahead} has {}", self.amount(by, by_blacks).replacen(' ', " more ", 1))
        };
        let lead = match ours.cmp(&theirs) {
            std::cmp::Ordering::Greater => gap(first, ours - theirs),
            std::cmp::Ordering::Less => gap(second, theirs - ours),
            std::cmp::Ordering::Equal => format!("both have {}", self.amount(ours, by_blacks)),
        };
        let [one, other] = rows.map(|row| self.rows[row].code);
        let how = if by_blacks {
            let pegs = one.pegs().iter().zip(other.pegs()).positions(|(a, b)| a != b).collect_vec();
            format!(
                "{} differ {}in {}",
                numbered("row", &[rows[0].min(rows[1]), rows[0].max(rows[1])]),
                if differing < self.rules.pegs() { "only " } else { "" },
                self.pegs(&pegs)
            )
        } else {
            let beyond = |this: Code, that: Code| {
                let extra = self.rules.palette().flat_map(|color| {
                    (that.count(color) + 1..=this.count(color))
                        .map(move |times| Claim::AtLeast { times, color })
                });
                self.parts(&extra.collect_vec())
            };
            format!(
                "row {first} has {} where row {second} has {}",
                beyond(one, other),
                beyond(other, one)
            )
        };
        let limit = match for_first.len() {
            all if all == differing => None,
            0 => Some(format!("none of row {first}'s can be right there")),
            _ => {
                Some(format!("of row {first}'s only {} can be right there", self.parts(for_first)))
            }
        };
        let sure = (!for_second.is_empty())
            .then(|| format!("row {second} has {} right", self.parts(for_second)));
        match limit.into_iter().chain(sure).join(", and ") {
            none if none.is_empty() => format!("{how}, and {lead}"),
            known => format!("{how}, and {lead}. {}", capitalized(known)),
        }
    }

    /// The parts of a row that some claims are of: "peg 2", or "red and a second green".
    fn parts(&self, claims: &[Claim]) -> String {
        let part = |claim: &Claim| match *claim {
            Claim::AtLeast { times: times @ 2.., color } => format!(
                "a {} {}",
                ["second", "third", "fourth", "fifth", "sixth"][times - 2],
                self.name(color)
            ),
            Claim::AtLeast { color, .. } | Claim::AtMost { color, .. } => self.name(color),
            Claim::Is { peg, .. } | Claim::IsNot { peg, .. } => self.pegs(&[peg]),
        };
        listed(claims.iter().map(part), "and")
    }

    fn clash(&self, clash: &Clash) -> String {
        let has = |row: usize, by_blacks| {
            number(count_of(self.rows[row], by_blacks)).replace("no", "none")
        };
        match *clash {
            Clash::TooMany { row, by_blacks, would } => format!(
                "row {} would have {}, and it has {}.",
                row + 1,
                self.amount(would, by_blacks),
                has(row, by_blacks)
            ),
            Clash::TooFew { row, by_blacks, could } => {
                let only = if could > 0 { "only " } else { "" };
                format!(
                    "row {} could have {only}{}, and it has {}.",
                    row + 1,
                    self.amount(could, by_blacks),
                    has(row, by_blacks)
                )
            }
            Clash::NoColorFor { peg } => {
                format!("no {} would be left for {}.", self.rules.noun(), self.pegs(&[peg]))
            }
            Clash::NoRoomFor { color, most: 0, .. } => {
                format!("no place would be left for {}, which must be in.", self.name(color))
            }
            Clash::NoRoomFor { color, least, most } => format!(
                "{} could be there only {}, and must be there {}.",
                self.name(color),
                often(most),
                often(least)
            ),
            Clash::Cases { codes: 0, .. } | Clash::Cases { row: None, .. } => {
                "the pegs could not all be filled as is known.".into()
            }
            Clash::Cases { ref others, ref few, codes, row: Some(row), ref scores } => {
                let spelling = self.spelling;
                let left = if few.is_empty() {
                    format!("{} codes", thousands(codes))
                } else {
                    listed(few.iter().map(|&code| spelling.code(code)), "and")
                };
                let by = if others.is_empty() {
                    "what is known".into()
                } else {
                    numbered("row", others)
                };
                let Row { black, white, .. } = self.rows[row];
                let said = |score: Score| match white {
                    Some(_) => self.score(score),
                    None => self.amount(score.black.into(), true),
                };
                let would = listed(scores.iter().map(|&it| said(it)), "or");
                let got = said(Score { black, white: white.unwrap_or(0) });
                format!(
                    "{by} would leave only {left}, for which row {} would score {would}, and it scored {got}.",
                    row + 1
                )
            }
        }
    }

    fn score(&self, score: Score) -> String {
        if self.rules.digits {
            format!("{} in place with {} elsewhere", score.black, score.white)
        } else {
            self.spelling.score(score)
        }
    }
}

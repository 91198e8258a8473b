//! One step, told in full: what the row says, what was known, and what follows.

use itertools::{Itertools, chain};

use super::names::{self, Names, often};
use super::number;
use crate::app::mastermind::{Clash, Fact, Inference, Knowledge, Reason, Row, Tally};
use crate::ui::words::{Phrase, Thing, phrase};

pub struct Speaker<'a> {
    pub names: Names<'a>,
    pub rows: &'a [Row],
}

/// Each gets its capital and its full stop. Those that are empty are passed over.
fn sentences(all: impl IntoIterator<Item = Phrase>) -> Phrase {
    let sentence = |said: Phrase| {
        // Straight after a full stop, a digit would look like a decimal.
        let is_digit = said.parts()[0].text.starts_with(|it: char| it.is_ascii_digit());
        (Phrase::from(if is_digit { "the " } else { "" }) + said + ".").capitalized()
    };
    Phrase::joined(all.into_iter().filter(|it| !it.is_empty()).map(sentence), " ")
}

fn term(tally: Tally) -> &'static str {
    if tally == Tally::InCode { "in the code" } else { "in place" }
}

/// "two in place", "nothing in the code".
fn amount(count: usize, tally: Tally) -> String {
    format!("{} {}", if count == 0 { "nothing".into() } else { number(count) }, term(tally))
}

fn row(nth: usize) -> Phrase {
    names::rows(&[nth])
}

impl Speaker<'_> {
    pub fn tell(&self, step: &Inference, is_supposed: bool) -> Phrase {
        let Inference { reason, found, before, .. } = step;
        let said = match reason {
            _ if found.is_empty() => return sentences(self.why(step)) + " So no code fits.",
            Reason::Refuted(fact, links, clash) => {
                let supposed = [fact.opposite()];
                let start = [
                    self.statement("suppose ", before, &supposed),
                    self.leaves(before, &supposed, true),
                ];
                let so = [
                    self.statement("so in fact ", before, found),
                    self.leaves(before, found, false),
                ];
                let links = links.iter().map(|link| self.tell(link, true));
                let end = sentences(chain(self.clash(clash, before), so));
                return Phrase::joined(chain!([sentences(start)], links, [end]), " ");
            }
            _ if step.is_sweeping() => {
                format!("so none of its {}s stands where the row has it", before.rules.noun())
                    .into()
            }
            _ => self.statement(if is_supposed { "then " } else { "so " }, before, found),
        };
        sentences(chain(self.why(step), [said, self.leaves(before, found, is_supposed)]))
    }

    fn statement(&self, lead: &str, known: &Knowledge, facts: &[Fact]) -> Phrase {
        let mut said = known.clauses(facts).iter().map(|it| self.names.clause(it)).collect_vec();
        let last = said.pop().unwrap_or_default();
        Phrase::from(lead) + Phrase::joined([Phrase::joined(said, ", "), last], ", and ")
    }

    /// What some new facts settle in passing, if anything.
    fn leaves(&self, before: &Knowledge, found: &[Fact], is_supposed: bool) -> Phrase {
        let (settled, homeless): (Vec<_>, Vec<_>) =
            before.left_by(found, is_supposed).into_iter().partition(|fact| fact.peg().is_some());
        let seat = self.names.seat();
        let left = chain(
            (!settled.is_empty())
                .then(|| Phrase::from("only ") + self.names.parts(&settled, "and")),
            (!homeless.is_empty())
                .then(|| phrase!("no {seat} for {them}", them = self.names.parts(&homeless, "or"))),
        );
        match (before.with(found.iter().copied()).code(), Phrase::list(left, "and")) {
            (_, nothing) if nothing.is_empty() => nothing,
            (Some(code), _) if !is_supposed && settled.len() > 1 => {
                let written =
                    Thing::Code(before.rules, code).called(self.names.spelling.code(code));
                Phrase::from("that leaves only the code ") + written
            }
            (_, left) => Phrase::from("that leaves ") + left,
        }
    }

    fn scored(&self, nth: usize, tally: Tally) -> usize {
        tally.of(self.rows[nth]).unwrap_or_default()
    }

    fn has(&self, nth: usize, tally: Tally) -> Phrase {
        row(nth) + " has " + amount(self.scored(nth, tally), tally)
    }

    fn has_no_white(&self, nth: usize) -> Phrase {
        let all = ["and it is", "both", "all"][self.scored(nth, Tally::InCode).clamp(1, 3) - 1];
        self.has(nth, Tally::InCode) + format!(", {all} in place")
    }

    /// What the marks show, a sentence for each kind.
    fn cited(&self, Inference { given, before, .. }: &Inference) -> Vec<Phrase> {
        let cite = |clause: &Vec<Fact>| match clause[0] {
            fact @ Fact::AtMost(_, times @ ..6) if before.is_cramped(fact) => {
                let colors =
                    Phrase::list(clause.iter().map(|it| self.names.color(it.color())), "or");
                let (seat, nth) = (self.names.seat(), names::ORDINALS[times]);
                phrase!("no {seat} is left for a {nth} {colors}", colors = colors)
            }
            Fact::AtMost(_, 1) if !before.rules.repeats() => {
                self.names.colors(clause) + " cannot repeat in this game"
            }
            _ => self.names.clause(clause),
        };
        before.clauses(given).iter().map(cite).collect()
    }

    /// How much of a total some parts are known to make up.
    fn accounted(&self, parts: &[Fact], total: usize) -> Phrase {
        let share = if parts.len() == total { "that".into() } else { number(parts.len()) };
        match parts.len() {
            0 => Phrase::default(),
            1 => self.names.share(parts) + " accounts for " + share,
            _ => self.names.share(parts) + " account for " + share,
        }
    }

    /// The sentences on the room that some rows leave in the code, and how much that is.
    fn room(&self, rows: &[usize]) -> (Vec<Phrase>, usize) {
        let scored = rows.iter().map(|&nth| self.scored(nth, Tally::InCode)).sum();
        let (room, noun) = (self.names.rules.pegs() - scored, self.names.rules.noun());
        let (mut said, misses) = match *rows {
            [a, b] => {
                let is_shared = |&color| self.rows[b].code.count(color) > 0;
                let overlap = self.rows[a].code.pegs().iter().any(is_shared);
                let open = if overlap { " still possible" } else { "" };
                let together = format!("together they have {}", amount(scored, Tally::InCode));
                (
                    vec![names::rows(rows) + format!(" share no {noun}{open}"), together.into()],
                    "they miss",
                )
            }
            _ => (vec![self.has(rows[0], Tally::InCode)], "it misses"),
        };
        let part = if self.names.spelling.is_digits() { "digit" } else { "peg" };
        said.push(match room {
            0 => "that leaves no room for anything else".into(),
            1 => format!("so {misses} one {part} of the code").into(),
            _ => format!("so {misses} {} {part}s of the code", number(room)).into(),
        });
        (said, room)
    }

    fn why(
        &self,
        step @ Inference { reason, given, found, before, .. }: &Inference,
    ) -> Vec<Phrase> {
        let (names, cited) = (&self.names, self.cited(step));
        let around = |first, last| chain!([first], cited.clone(), [last]).collect();
        match *reason {
            Reason::Nothing(nth, tally) => vec![self.has(nth, tally)],
            Reason::UsedUp(nth, tally) => {
                let mut said =
                    vec![self.has(nth, tally), self.accounted(given, self.scored(nth, tally))];
                if given.len() < self.scored(nth, tally) || found.iter().any(|it| it.is_bound()) {
                    let more = found.iter().map(|fact| fact.opposite()).collect_vec();
                    said.push(names.parts(&more, "or") + " would make too many");
                }
                said
            }
            Reason::JustEnough(nth, tally @ Tally::InPlace) => {
                let only = phrase!(
                    "of this row, only {it} can still be in place",
                    it = names.share(given)
                );
                vec![self.has(nth, tally), only]
            }
            Reason::JustEnough(nth, tally) => {
                let rest = match self.scored(nth, tally) {
                    _ if given.is_empty() => "that is all of them".into(),
                    left => format!("its other {} must count", number(left)),
                };
                around(self.has(nth, tally), rest.into())
            }
            Reason::Needed(nth, color) => {
                let others = self.scored(nth, Tally::InCode) - step.after.least(color);
                let most =
                    if others == 0 { "none".into() } else { format!("only {}", number(others)) };
                let without = phrase!("without {it} it could have {most}", it = names.color(color));
                around(self.has(nth, Tally::InCode), without)
            }
            Reason::Barred(nth) => {
                let is = if given.len() == 1 { " is" } else { " are" };
                vec![self.has_no_white(nth), names.parts(given, "and") + is + " already ruled out"]
            }
            Reason::Anchored(nth) => around(self.has_no_white(nth), Phrase::default()),
            Reason::Confined(nth, color) => {
                let pegs = self.rows[nth].code.pegs().iter().positions(|&it| it == color);
                let has = Phrase::from("it has ") + names.placed(color, &pegs.collect_vec(), "and");
                let away = phrase!(
                    "elsewhere, {it} would count but not be in place",
                    it = names.color(color)
                );
                chain!([self.has_no_white(nth), has], cited, [away]).collect()
            }
            Reason::OnlyPegs(color) => {
                let pegs = names.pegs(&before.pegs_of(color).collect_vec(), "and");
                around(
                    Phrase::default(),
                    phrase!("only {pegs} can still be {it}", pegs = pegs, it = names.color(color)),
                )
            }
            Reason::AllPlaced(_) => cited,
            Reason::Full => {
                let room = match names.rules.pegs() - given.len() {
                    0 => "that leaves no room for anything else".into(),
                    room => format!("that leaves room for only {} more", number(room)),
                };
                vec![Phrase::from("the code has ") + names.parts(given, "and"), room.into()]
            }
            Reason::Filling(color) => around(
                Phrase::default(),
                phrase!("only {it} is left to fill the rest of the code", it = names.color(color)),
            ),
            Reason::Crowded(ref rows) => {
                let (said, room) = self.room(rows);
                let more = found.iter().map(|fact| fact.opposite()).collect_vec();
                let they = if rows.len() == 1 { "it" } else { "they" };
                let worse = found.iter().any(|it| it.is_bound()).then(|| {
                    phrase!("with {more} {they} would miss more", more = names.parts(&more, "or"))
                });
                chain!(said, [self.accounted(given, room)], worse).collect()
            }
            Reason::Leftover(ref rows) => {
                let is_held =
                    rows.iter().any(|&nth| self.rows[nth].code.count(found[0].color()) > 0);
                let more = if is_held { "another " } else { "" };
                let only = phrase!("only {more}{it} is left for that", it = names.colors(found));
                chain(self.room(rows).0, [only]).collect()
            }
            Reason::Compare(rows @ [a, b], tally, ref only) => {
                let is_level = self.scored(a, tally) == self.scored(b, tally);
                let them = if given.is_empty() { "those all" } else { "the rest" };
                let link = match only[0].len() {
                    1 if tally == Tally::InPlace && is_level => {
                        "a match there would make them differ".into()
                    }
                    2.. if only[0].iter().all(|part| before.holds(part.opposite())) => {
                        phrase!(
                            "that works out only if none of those count for {b} either",
                            b = row(b)
                        )
                    }
                    2.. if step.is_intricate() => phrase!(
                        "that works out only if {them} count for {a}, and not for {b}",
                        a = row(a),
                        b = row(b),
                    ),
                    _ => Phrase::default(),
                };
                let is_all_or_none = only[0].len() == 1 && step.is_intricate();
                let pair = is_all_or_none.then(|| "so both of those count, or neither".into());
                chain!(self.comparison(rows, tally, only), pair, cited, [link]).collect()
            }
            Reason::Search(ref rows, _) => {
                let (allow, them) =
                    if rows.len() == 1 { ("allows", "it") } else { ("allow", "them") };
                let tried = format!("every remaining code must be tried against {them}");
                vec![names::rows(rows) + format!(" {allow} no short step"), tried.into()]
            }
            Reason::Refuted(_, _, ref clash) | Reason::Impossible(ref clash) => {
                self.clash(clash, before).into()
            }
        }
    }

    fn comparison(
        &self,
        [a, b]: [usize; 2],
        tally: Tally,
        [ours, theirs]: &[Vec<Fact>; 2],
    ) -> [Phrase; 2] {
        let (names, noun) = (&self.names, self.names.rules.noun());
        let difference = match tally {
            Tally::InCode => phrase!(
                "{a} has {b}'s {noun}s, with {ours} instead of {theirs}",
                a = row(a),
                b = row(b),
                ours = names.parts(ours, "and"),
                theirs = names.parts(theirs, "and"),
            ),
            Tally::InPlace => {
                let pegs = ours.iter().filter_map(|part| part.peg()).collect_vec();
                names::rows(&[a.min(b), a.max(b)]) + " differ only at " + names.pegs(&pegs, "and")
            }
        };
        let gap = match [a, b].map(|nth| self.scored(nth, tally)) {
            [first, second] if first == second => {
                format!("both have {}", amount(first, tally)).into()
            }
            [first, second] => {
                let more = format!(" has {} more {}", number(first.abs_diff(second)), term(tally));
                row(if first > second { a } else { b }) + more
            }
        };
        [difference, gap]
    }

    /// What breaks, and how.
    fn clash(&self, clash: &Clash, before: &Knowledge) -> [Phrase; 2] {
        let (names, breaks) = (&self.names, |nth| phrase!("now {row} breaks", row = row(nth)));
        let lost = clash.lost_since(before);
        match *clash {
            Clash::TooFew(nth, tally, [ref left, _]) if !lost.is_empty() => {
                let needed = amount(self.scored(nth, tally), tally);
                let left = if left.is_empty() {
                    "none".into()
                } else {
                    format!("only {}", number(left.len()))
                };
                let how = phrase!(
                    "it has {needed}, but without {lost} it could have {left}",
                    lost = names.share(&lost)
                );
                [breaks(nth), how]
            }
            Clash::TooMany(nth, tally, ref parts) | Clash::TooFew(nth, tally, [ref parts, _]) => {
                let would = match parts.len() {
                    0 => "would have none".into(),
                    few if few < self.scored(nth, tally) => {
                        format!("could have only {}", number(few))
                    }
                    many => format!("would have {}", number(many)),
                };
                let how = format!("it has {}, but {would}", amount(self.scored(nth, tally), tally));
                [breaks(nth), Phrase::joined([how.into(), names.share(parts)], ": ")]
            }
            Clash::Adrift(nth, color) => [
                breaks(nth),
                phrase!(
                    "all that it scored is in place, but {it} would be in the code and not in place",
                    it = names.color(color)
                ),
            ],
            Clash::NoColor(peg) => [
                phrase!("but then nothing is left for {peg}", peg = names.pegs(&[peg], "and")),
                Phrase::default(),
            ],
            Clash::NoRoom(color, least, most) => {
                let needed = names.clause(&[Fact::AtLeast(color, least)]);
                if most == 0 {
                    let none = format!(", and has no {} left", names.seat());
                    return [Phrase::from("but ") + needed + none, Phrase::default()];
                }
                [needed, format!("but it could be in the code only {}", often(most)).into()]
            }
            Clash::Overfull(ref parts) => [
                Phrase::from("the code would need ") + names.parts(parts, "and"),
                format!("but it has room for only {}", number(names.rules.pegs())).into(),
            ],
        }
    }
}

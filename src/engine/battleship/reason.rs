//! Why a shot has its grade. Each reason is given only where its condition holds.

use super::odds::NOISE;
use super::review::Judged;
use crate::engine::{Grade, Slip};
use crate::games::battleship::{Chart, Ship, Square, Squares};

/// "The better square" is the one that the shot is measured against.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    Hinted,
    /// The rest of the salvo covered every square that could hold a ship.
    Spare,
    /// Every square that could hold a ship was as likely.
    Even,
    /// No square was likelier, as far as the odds can tell.
    Likeliest,
    /// Only other squares of the same salvo were likelier.
    LikeliestLeft,
    /// It was about the best search, while a wound waited.
    GoodSearch,
    NearlyLikeliest,
    TouchesWreck,
    NoRoom,
    /// It is at the side of a line of hits, and the better square carries that line on.
    OffTheLine,
    /// Both squares are next to one wound, and a ship through it has more ways to the better one.
    TighterSide(Ways),
    /// The better square is next to this hit, which is of another wound.
    OtherWound(Square),
    /// One ship can cover this hit and the better square, and none a hit and this square.
    OutOfReach(Square),
    /// The edge takes away more of the ways than misses and wrecks do.
    NearEdge(Ways),
    NearMisses(Ways),
    /// No one ship tells why: the cause is in how they all fit together.
    LessLikely,
}

/// In how many ways a ship of some length fits over the square played, and over the better one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ways {
    pub length: usize,
    pub own: usize,
    pub better: usize,
}

impl Judged {
    pub fn reason(&self) -> Reason {
        let (verdict, noise) = (self.verdict(), if self.odds.is_exact() { 0.0 } else { NOISE });
        let most = self.odds.likeliest_of(Squares::ALL).map_or(0.0, |(_, chance)| chance);
        match verdict.grade {
            Grade::Hinted => Reason::Hinted,
            Grade::Loose | Grade::Costly => self.fault(),
            _ if self.chance == 0.0 => Reason::Spare,
            _ if verdict.loss.is_none() => Reason::Even,
            _ if self.par != self.best => Reason::GoodSearch,
            _ if self.par != self.shot.square => Reason::NearlyLikeliest,
            _ if self.chance + noise < most => Reason::LikeliestLeft,
            _ => Reason::Likeliest,
        }
    }

    /// What is wrong with the shot, if it is taken for a mistake.
    pub(super) fn fault(&self) -> Reason {
        let (chart, own, better) = (&self.chart, self.shot.square, self.par);
        let [own_wound, better_wound] = [own, better].map(|square| wound_beside(chart, square));
        let is_flank = |square| flanks(own_wound).contains(square);
        let reason = if self.chance == 0.0 {
            Some(if chart.open().contains(own) { Reason::NoRoom } else { Reason::TouchesWreck })
        } else if own_wound.is_empty() {
            self.fault_of_search()
        } else if !own_wound.meets(better_wound) {
            (better_wound & Squares::from(better).neighbours())
                .iter()
                .next()
                .map(Reason::OtherWound)
        } else if is_flank(own) && line_ends(own_wound).contains(better) {
            Some(Reason::OffTheLine)
        } else {
            self.ways(|berth| berth.meets(own_wound)).map(Reason::TighterSide)
        };
        reason.unwrap_or(Reason::LessLikely)
    }

    fn fault_of_search(&self) -> Option<Reason> {
        let (chart, own, better) = (&self.chart, self.shot.square, self.par);
        let hit_in_reach = |square| {
            let mut all =
                chart.afloat().into_iter().flat_map(|length| berths(chart, length, square));
            all.find_map(|berth| (berth & chart.wounds()).iter().next())
        };
        if let (None, Some(hit)) = (hit_in_reach(own), hit_in_reach(better)) {
            return Some(Reason::OutOfReach(hit));
        }
        let (ways, empty) = (self.ways(|_| true)?, Chart::new(chart.rules));
        let [ours, theirs] = [own, better].map(|it| berths(&empty, ways.length, it).count());
        let is_edge = 2 * theirs.saturating_sub(ours) > ways.better - ways.own;
        Some(if is_edge { Reason::NearEdge(ways) } else { Reason::NearMisses(ways) })
    }

    /// Of the longest ship that favours the better square, provided that the fleet as a whole does.
    fn ways(&self, counts: impl Fn(Squares) -> bool) -> Option<Ways> {
        let of_length = |length| {
            let [own, better] = [self.shot.square, self.par]
                .map(|square| berths(&self.chart, length, square).filter(|&it| counts(it)).count());
            Ways { length, own, better }
        };
        let all = Vec::from_iter(self.chart.afloat().into_iter().map(of_length));
        let total = |side: fn(&Ways) -> usize| all.iter().map(side).sum::<usize>();
        let longest = all.iter().copied().find(|ways| ways.better > ways.own);
        longest.filter(|_| total(|it| it.better) > total(|it| it.own))
    }
}

impl Reason {
    pub(super) fn slip(self) -> Slip {
        match self {
            Self::TouchesWreck | Self::NoRoom => Slip::NoRoom,
            Self::OffTheLine => Slip::OffTheLine,
            Self::TighterSide(_) => Slip::TighterSide,
            Self::NearEdge(_) => Slip::NearEdge,
            Self::NearMisses(_) => Slip::NearMisses,
            _ => Slip::LessLikely,
        }
    }
}

/// The ways in which one ship, taken alone, fits over a square.
fn berths(chart: &Chart, length: usize, square: Square) -> impl Iterator<Item = Squares> + use<> {
    let (rules, wounds) = (chart.rules, chart.wounds());
    let water = chart.open() | wounds;
    Ship::berths(length, rules.side()).iter().map(|&(_, berth)| berth).filter(move |&berth| {
        berth.contains(square) && berth.within(water) && !(rules.claim(berth) - berth).meets(wounds)
    })
}

/// The hits on ships afloat that are next to a square, and those that are joined to them.
fn wound_beside(chart: &Chart, square: Square) -> Squares {
    let grow = |hits: Squares| (hits | hits.neighbours()) & chart.wounds();
    let mut wound = grow(square.into());
    while grow(wound) != wound {
        wound = grow(wound);
    }
    wound
}

fn flanks(wound: Squares) -> Squares {
    (wound & wound.beside()).above_and_below() | (wound & wound.above_and_below()).beside()
}

fn line_ends(wound: Squares) -> Squares {
    (wound & wound.beside()).beside() | (wound & wound.above_and_below()).above_and_below()
}

#[cfg(test)]
mod tests {
    use itertools::{Itertools, iproduct};

    use super::super::Odds;
    use super::super::tests::shot_at_random;
    use super::*;
    use crate::games::Seat;
    use crate::games::battleship::{Answer, Lineup, Rules, Shot};

    /// The same as [`berths`], square by square.
    fn placings(chart: &Chart, length: usize, over: Square) -> Vec<Vec<Square>> {
        let is_water = |square| chart.open().contains(square) || chart.wounds().contains(square);
        let laid =
            iproduct!([(0, 1), (1, 0)], 0..length as isize).filter_map(|((down, right), back)| {
                let nth = |nth| over.step(down * (nth - back), right * (nth - back));
                (0..length as isize).map(|at| nth(at).filter(|&it| is_water(it))).collect()
            });
        let touches = |ship: &Vec<Square>| {
            iproduct!(ship, chart.wounds().iter()).any(|(part, hit)| {
                let apart =
                    part.row().abs_diff(hit.row()).max(part.column().abs_diff(hit.column()));
                apart == 1 && !ship.contains(&hit)
            })
        };
        laid.filter(|ship| !(chart.rules.no_touch && touches(ship))).dedup().collect()
    }

    fn is_next_to(one: Square, other: Square) -> bool {
        one.row().abs_diff(other.row()) + one.column().abs_diff(other.column()) == 1
    }

    fn holds(judged: &Judged, salvo: Squares) -> bool {
        let Judged { chart, odds, chance, par, par_chance, .. } = judged;
        let (own, hits) = (judged.shot.square, chart.wounds());
        let chances = || chart.untried().iter().map(|square| (square, odds.of(square).unwrap()));
        let likelier = || chances().filter(|(_, other)| other > chance).map(|(square, _)| square);
        let ships = |over| chart.afloat().into_iter().flat_map(move |it| placings(chart, it, over));
        let counted = |ways: Ways| [own, *par].map(|it| placings(chart, ways.length, it).len());
        let is_true =
            |ways: Ways| counted(ways) == [ways.own, ways.better] && ways.own < ways.better;
        let side = chart.rules.side();
        let to_edge = |it: Square| [it.row(), it.column()].map(|at| at.min(side - 1 - at));
        let by_a_hit = |square| hits.iter().any(|hit| is_next_to(hit, square));
        match judged.reason() {
            Reason::Hinted => judged.hinted,
            Reason::Spare => chances().all(|(square, it)| it == 0.0 || salvo.contains(square)),
            Reason::Even => chances().all(|(_, other)| other == 0.0 || other == *chance),
            Reason::Likeliest => likelier().count() == 0,
            Reason::LikeliestLeft => {
                likelier().count() > 0 && likelier().all(|it| salvo.contains(it))
            }
            Reason::GoodSearch => !hits.is_empty() && !by_a_hit(own) && *chance >= 0.7 * par_chance,
            Reason::NearlyLikeliest => (0.7 * par_chance..*par_chance).contains(chance),
            Reason::TouchesWreck => {
                chart.wrecks().with_surroundings().contains(own) && *chance == 0.0
            }
            Reason::NoRoom => *chance == 0.0,
            Reason::OffTheLine => hits.iter().permutations(2).any(|pair| {
                let is_across = (pair[0].row() == pair[1].row()) != (pair[0].row() == own.row());
                is_next_to(pair[0], pair[1]) && is_next_to(pair[0], own) && is_across
            }),
            Reason::TighterSide(ways) => {
                by_a_hit(own)
                    && by_a_hit(*par)
                    && ways.own < ways.better
                    && ways.better <= counted(ways)[1]
            }
            Reason::OtherWound(hit) => {
                is_next_to(hit, *par) && !is_next_to(hit, own) && by_a_hit(own)
            }
            Reason::OutOfReach(hit) => {
                hits.contains(hit)
                    && ships(*par).any(|ship| ship.contains(&hit))
                    && !ships(own).flatten().any(|part| hits.contains(part))
            }
            Reason::NearEdge(ways) => {
                let room =
                    |it| to_edge(it).map(|gap| gap.min(ways.length - 1)).iter().sum::<usize>();
                is_true(ways) && room(own) < room(*par)
            }
            Reason::NearMisses(ways) => {
                is_true(ways)
                    && ways.own < placings(&Chart::new(chart.rules), ways.length, own).len()
            }
            Reason::LessLikely => *chance <= 0.7 * par_chance,
        }
    }

    #[test]
    fn every_reason_is_true_of_its_position() {
        let mut given = Vec::new();
        for (seed, no_touch) in iproduct!(0..120, [false, true]) {
            let rules = Rules { lineup: Lineup::THREE, no_touch, size: 7.try_into().unwrap() };
            let chart = shot_at_random(rules, seed, seed as usize % 40);
            if chart.all_sunk() {
                continue;
            }
            let odds = Odds::in_game(&chart, usize::MAX);
            let likeliest = Squares::from_iter(odds.volley(3).squares().iter().copied());
            for (square, salvo) in iproduct!(chart.untried().iter(), [Squares::NONE, likeliest]) {
                let shot = Shot { by: Seat::First, turn: 0, square, result: Answer::Miss };
                let judged = Judged::new(&chart, &odds, shot, salvo, false);
                assert!(holds(&judged, salvo), "{:?} for {square} in {chart:?}", judged.reason());
                given.push(std::mem::discriminant(&judged.reason()));
            }
        }
        assert!(given.len() > 10_000);
        assert_eq!(given.iter().unique().count(), 15, "all but the hint's are met");
    }
}

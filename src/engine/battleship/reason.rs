//! Why a shot has its grade. Each reason is given only where its condition holds.

use itertools::Itertools;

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
    /// It is at the side of one straight line of hits, and the ship of that line can reach the better square.
    OffTheLine,
    /// Both squares are next to one wound, and a ship through it has more ways to the better one.
    TighterSide(Ways),
    /// The better square is next to this hit, which is of another wound.
    OtherWound(Square),
    /// One ship can cover this hit and the better square, and none a hit and this square.
    OutOfReach(Square),
    /// With no edge it would be nearer to the better square than with no misses and wrecks.
    NearEdge(Ways),
    /// It is the other way round.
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
        let reason = if self.chance == 0.0 {
            Some(if chart.open().contains(own) { Reason::NoRoom } else { Reason::TouchesWreck })
        } else if own_wound.is_empty() {
            self.fault_of_search()
        } else if !own_wound.meets(better_wound) {
            (better_wound & Squares::from(better).neighbours())
                .iter()
                .next()
                .map(Reason::OtherWound)
        } else if self.is_off_the_line(own_wound) {
            Some(Reason::OffTheLine)
        } else {
            let through_wound = self.ways(|length, square| {
                berths(chart, length, square).filter(|berth| berth.meets(own_wound)).count()
            });
            let longest = through_wound.iter().find(|ways| ways.better > ways.own);
            longest
                .filter(|_| self.is_explained_by(&through_wound))
                .copied()
                .map(Reason::TighterSide)
        };
        reason.unwrap_or(Reason::LessLikely)
    }

    /// Hits in a corner or a T are of several ships, and so have no line.
    fn is_off_the_line(&self, wound: Squares) -> bool {
        let chart = &self.chart;
        let mut ships = chart.afloat().into_iter().flat_map(|it| berths(chart, it, self.par));
        ships.any(|ship| wound.within(ship)) && flanks(wound).contains(self.shot.square)
    }

    fn fault_of_search(&self) -> Option<Reason> {
        let chart = &self.chart;
        let hit_in_reach = |square| {
            let mut all =
                chart.afloat().into_iter().flat_map(|length| berths(chart, length, square));
            all.find_map(|berth| (berth & chart.wounds()).iter().next())
        };
        let by_reach = match (hit_in_reach(self.shot.square), hit_in_reach(self.par)) {
            (None, Some(hit)) => Some(Reason::OutOfReach(hit)),
            _ => None,
        };
        self.lack_of_room().or(by_reach)
    }

    /// Takes the edge away, and then the misses and wrecks, and blames whichever helps the more.
    fn lack_of_room(&self) -> Option<Reason> {
        let (chart, empty) = (&self.chart, Chart::new(self.chart.rules));
        let ways_on = |chart| self.ways(|length, square| berths(chart, length, square).count());
        let as_it_is = ways_on(chart);
        // Ways that lead through a hit are the wound's doing.
        let unwounded = self.ways(|length, square| {
            berths(chart, length, square).filter(|berth| !berth.meets(chart.wounds())).count()
        });
        (self.is_explained_by(&as_it_is) && self.is_explained_by(&unwounded)).then_some(())?;
        let cleared = Chart { hits: chart.wounds(), ..empty.clone() };
        let without_misses = ways_on(&cleared);
        let without_edge = self.ways(|length, square| ways_past_the_edge(chart, length, square));

        // The ship that is named must be one that the cause holds back.
        let helped = |without: &[Ways], nth: usize| {
            let ways = as_it_is[nth];
            share(without) > share(&as_it_is) && ways.own < ways.better.min(without[nth].own)
        };
        let mut nearer_the_edge = ways_on(&empty).into_iter().positions(|it| it.own < it.better);
        let by_edge = nearer_the_edge.find(|&nth| helped(&without_edge, nth));
        let by_misses = (0..as_it_is.len()).find(|&nth| helped(&without_misses, nth));
        match by_edge {
            Some(nth) if share(&without_edge) > share(&without_misses) => {
                Some(Reason::NearEdge(as_it_is[nth]))
            }
            _ => by_misses.map(|nth| Reason::NearMisses(as_it_is[nth])),
        }
    }

    /// For each ship afloat, from the longest, given a count for a length and a square.
    fn ways(&self, count: impl Fn(usize, Square) -> usize) -> Vec<Ways> {
        let of_length = |length| Ways {
            length,
            own: count(length, self.shot.square),
            better: count(length, self.par),
        };
        self.chart.afloat().into_iter().map(of_length).collect()
    }

    /// Whether these counts make up at least half of what the shot lost.
    fn is_explained_by(&self, ways: &[Ways]) -> bool {
        2.0 * (1.0 - share(ways)) >= 1.0 - self.chance / self.par_chance
    }
}

/// The ways over the square played, as a share of those over the better one.
fn share(ways: &[Ways]) -> f64 {
    let total = |side: fn(&Ways) -> usize| ways.iter().map(side).sum::<usize>() as f64;
    total(|it| it.own) / total(|it| it.better)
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
    let has_room = has_room(chart);
    let all = Ship::berths(length, chart.rules.side()).iter().map(|&(_, berth)| berth);
    all.filter(move |&berth| berth.contains(square) && has_room(berth))
}

/// How many there would be if open water went on past the edge.
fn ways_past_the_edge(chart: &Chart, length: usize, square: Square) -> usize {
    let (has_room, length) = (has_room(chart), length as isize);
    let headings = [(0, 1), (1, 0)].into_iter().take(if length == 1 { 1 } else { 2 });
    let on_the_grid = |((down, right), back): ((isize, isize), isize)| {
        let squares = (-back..length - back).filter_map(|nth| square.step(down * nth, right * nth));
        squares.collect::<Squares>() & chart.rules.grid()
    };
    headings.cartesian_product(0..length).map(on_the_grid).filter(|&part| has_room(part)).count()
}

fn has_room(chart: &Chart) -> impl Fn(Squares) -> bool + use<> {
    let (rules, wounds) = (chart.rules, chart.wounds());
    let water = chart.open() | wounds;
    move |ship| ship.within(water) && !(rules.claim(ship) - ship).meets(wounds)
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

#[cfg(test)]
mod tests {
    use itertools::{Itertools, iproduct};

    use super::super::Odds;
    use super::super::count::count;
    use super::super::tests::shot_at_random;
    use super::super::waters::{Berth, Waters};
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

    fn reason_for(rules: Rules, clues: &str, shot: &str) -> Reason {
        let mut chart = Chart::new(rules);
        clues.split(' ').for_each(|clue| chart.note_clue(clue.parse().unwrap()));
        Judged::unfired(&chart, shot.parse().unwrap()).reason()
    }

    fn quick() -> Rules {
        Rules { size: 7.try_into().unwrap(), ..Rules::of(Lineup::THREE) }
    }

    #[test]
    fn misses_are_not_taken_for_the_edge_nor_two_ships_for_a_line() {
        for lineup in [Lineup::FIVE, Lineup::TEN] {
            let reason = reason_for(Rules::of(lineup), "H2=miss J2=miss I3=miss", "I2");
            assert!(matches!(reason, Reason::NearMisses(_)), "{reason:?}");
        }
        assert!(matches!(reason_for(quick(), "F6=miss", "A1"), Reason::NearEdge(_)));
        assert_ne!(reason_for(quick(), "D3-F3=hit E2=hit", "F2"), Reason::OffTheLine);
        assert_eq!(reason_for(quick(), "D3-F3=hit", "F2"), Reason::OffTheLine);
    }

    /// One square's chance as a share of another's, over the whole fleets that use only some berths.
    fn recount(
        chart: &Chart,
        ships: Vec<usize>,
        squares: [Square; 2],
        keep: &dyn Fn(Squares) -> bool,
    ) -> f64 {
        let has_room = Waters::has_room(chart);
        let waters =
            Waters::with_berths(chart, ships, |it: &Berth| has_room(it) && keep(it.squares));
        let using = count(&waters, usize::MAX).unwrap().count.using;
        let fleets = waters.spread(using.into_iter().map(|fleets| fleets as f64));
        fleets[squares[0].index()] / fleets[squares[1].index()]
    }

    /// How the shot stands beside the better square, with the cause that it is given and without.
    fn with_and_without_its_cause(judged: &Judged) -> Option<[f64; 2]> {
        let (chart, own, par) = (&judged.chart, judged.shot.square, judged.par);
        let (squares, wounds) = ([own, par], chart.wounds());
        let as_it_is = judged.chance / judged.par_chance;
        // Room matters to the search for new ships, so wounded ones are kept off both squares.
        let searching = |board: &Chart, squares: [Square; 2]| {
            let both: Squares = squares.into_iter().collect();
            let keep = |ship: Squares| !(ship.meets(both) && ship.meets(board.wounds()));
            recount(board, chart.afloat(), squares, &keep)
        };
        let blocked = chart.rules.grid() - chart.open() - wounds;
        Some(match judged.reason() {
            Reason::NearMisses(_) => {
                let is_in_line = |it: &Square| it.row() == own.row() || it.column() == own.column();
                let misses = blocked.iter().filter(|it| !is_in_line(it)).collect();
                let cleared = Chart { misses, hits: wounds, ..Chart::new(chart.rules) };
                [searching(chart, squares), searching(&cleared, squares)]
            }
            Reason::NearEdge(_) => {
                // The largest grid has room for three more lines beyond the two nearest edges.
                let shift = |at: usize| if at <= 3 { 3 } else { 0 };
                let moved = |it: Square| it.step(shift(own.row()), shift(own.column())).unwrap();
                let wider = Chart {
                    misses: blocked.iter().map(moved).collect(),
                    hits: wounds.iter().map(moved).collect(),
                    ..Chart::new(Rules { size: Default::default(), ..chart.rules })
                };
                [searching(chart, squares), searching(&wider, squares.map(moved))]
            }
            Reason::OffTheLine => {
                let line = wound_beside(chart, own);
                [as_it_is, recount(chart, chart.afloat(), squares, &|it| (it & line).len() < 2)]
            }
            Reason::OutOfReach(_) | Reason::OtherWound(_) | Reason::TighterSide(_) => {
                let keep = |ship: Squares| !(ship.contains(par) && ship.meets(wounds));
                [as_it_is, recount(chart, chart.afloat(), squares, &keep)]
            }
            _ => return None,
        })
    }

    #[test]
    fn a_shot_is_better_without_the_cause_that_it_is_given() {
        let (mut causes, mut unhelped) = (Vec::new(), Vec::new());
        for (seed, no_touch) in iproduct!(0..40, [false, true]) {
            let chart = shot_at_random(Rules { no_touch, ..quick() }, seed, seed as usize % 25);
            let odds = Odds::in_game(&chart, usize::MAX);
            for square in chart.untried().iter() {
                let shot = Shot { by: Seat::First, turn: 0, square, result: Answer::Miss };
                let judged = Judged::new(&chart, &odds, shot, Squares::NONE, false);
                let Some([with, without]) = with_and_without_its_cause(&judged) else { continue };
                causes.push(std::mem::discriminant(&judged.reason()));
                unhelped.extend((without <= with).then(|| (seed, square, judged.reason())));
            }
        }
        // A reason counts each ship alone, and now and then the ships get in each other's way.
        assert!(300 * unhelped.len() < causes.len(), "{unhelped:?}");
        assert!(causes.len() > 1000 && causes.iter().unique().count() == 6);
    }
}

use itertools::Itertools;

use super::*;
use crate::util::dice::Dice;

const FIVE: Rules = Rules::of(Lineup::FIVE);

fn square(text: &str) -> Square {
    text.parse().unwrap()
}

fn ship(text: &str) -> Ship {
    text.parse().unwrap()
}

fn game(shoot_again: bool) -> Battleship {
    let fleet = Fleet::read(FIVE, "A1-A5 B1-B4 C1-C3 D1-D3 E1-E2").unwrap();
    let terms = Terms { rules: FIVE, shoot_again, ..Default::default() };
    let (player, computer) = (fleet.clone(), fleet);
    Battleship::new(Setup {
        terms,
        name: Name::default(),
        player,
        computer,
        opponent_seed: 0,
        memory: Default::default(),
        friend: None,
        sender: None,
    })
}

fn fire(game: &mut Battleship, squares: &str) -> Vec<(Seat, Answer)> {
    let fire = |text| {
        let shot = game.judge(square(text).into()).unwrap();
        game.apply(&shot);
        game.shots.last().map(|shot| (shot.by, shot.result)).unwrap()
    };
    squares.split(' ').map(fire).collect()
}

#[test]
fn every_way_of_typing_a_square() {
    for text in ["B7", "b7", "b 7", "7b", "B,7", " 7, B ", "Ｂ７"] {
        assert_eq!(text.parse(), Ok(Square::at(6, 1).unwrap()), "{text}");
    }
}

#[test]
fn a_bad_square_is_told_why() {
    let why = |text: &str| text.parse::<Square>().unwrap_err();
    assert_eq!(why("K1"), BadSquare::Column('K', 'J'));
    assert_eq!(why("A0"), BadSquare::Row("0".into(), 10));
    assert_eq!(why("A11"), BadSquare::Row("11".into(), 10));
    for text in ["abc5", "a", "5", "a1 0", "a+1", "é1", ""] {
        assert!(matches!(why(text), BadSquare::Notation(_)), "{text}");
    }
}

#[test]
fn every_way_of_typing_a_ship() {
    for text in ["A1-A4", "a4 a1", "a1 down", "a1 v", "a 1 - a 4", "1a,4a", "a1 to a4"] {
        assert_eq!(Ship::read(text, Some(4), SIDE).unwrap().to_string(), "A1-A4", "{text}");
    }
    for text in ["a1 across", "A1 H", "d1-a1"] {
        assert_eq!(Ship::read(text, Some(4), SIDE).unwrap().to_string(), "A1-D1", "{text}");
    }
    assert!(matches!(Ship::read("d7 down", Some(3), 7), Err(BadShip::OffTheEdge { .. })));
    assert_eq!(Ship::read("j10", Some(1), SIDE).unwrap().to_string(), "J10");
}

#[test]
fn a_bad_ship_is_told_why() {
    let mut dock = Dock::new(Rules { no_touch: true, ..FIVE });
    dock.place(ship("A1-A5")).unwrap();
    for (text, why) in [
        ("h1 across", "off the edge"),
        ("h1-k1", "off the edge"),
        ("c1-f4", "diagonal"),
        ("c1-c3", "wrong length"),
        ("a5 across", "overlaps"),
        ("b6 across", "touches"),
        ("c1 sideways", "not a ship"),
    ] {
        let ship = Ship::read(text, Some(4), SIDE).map_err(BadFleet::from);
        let error = ship.and_then(|ship| dock.check(ship)).unwrap_err();
        assert!(error.to_string().contains(why), "{text}: {error}");
    }
}

#[test]
fn neighbours_do_not_wrap_round_the_edge() {
    let around = |text| Squares::from(square(text)).with_surroundings().iter().join(" ");
    assert_eq!(around("J1"), "I1 J1 I2 J2");
    assert_eq!(around("A10"), "A9 B9 A10 B10");
    assert_eq!(around("J10"), "I9 J9 I10 J10");
}

#[test]
fn auto_keeps_the_ships_already_placed() {
    let rules = Rules { no_touch: true, ..Rules::default() };
    let mut dock = Dock::new(rules);
    dock.place(ship("C3-F3")).unwrap();
    dock.place(ship("E6-E8")).unwrap();
    let fleet = dock.complete(&mut Dice::new("test", "auto")).unwrap();
    assert_eq!(fleet.ships()[..2], *dock.ships());
    assert_eq!(Fleet::new(rules, fleet.ships()), Ok(fleet));
}

/// Placed ship by ship, the first would be on the border in 28 of its 140 berths. In a uniform
/// fleet it is there far more often, since that leaves more room for the others.
#[test]
fn dealing_is_not_ship_by_ship() {
    let rules = Rules { no_touch: true, ..Rules::default() };
    let mut dice = Dice::new("test", "uniform");
    let inner = Square::all().filter(|s| [s.row(), s.column()].iter().all(|n| (1..9).contains(n)));
    let inner: Squares = inner.collect();
    let on_border = |fleet: &Fleet| !fleet.ships()[0].squares().meets(inner);
    let count = (0..300).map(|_| Fleet::deal(rules, &mut dice)).filter(on_border).count();
    assert!(count > 110, "{count} of 300");
}

#[test]
fn sides_alternate_and_a_sunk_ship_is_named() {
    use {Answer::*, Seat::*};
    let mut game = game(false);
    let told = fire(&mut game, "E1 J1 E2");
    assert_eq!(told, [(First, Hit), (Second, Miss), (First, Sunk(ship("E1-E2")))]);
    assert_eq!(game.judge(square("J1").into()), Err(Illegal::Tried(square("J1"))));
    assert_eq!(game.moves(), 2);
}

#[test]
fn under_shoot_again_only_a_miss_ends_the_turn() {
    use Seat::*;
    let told = fire(&mut game(true), "E1 E2 J1 A1 J1 J2");
    let sides = told.iter().map(|(side, _)| *side).collect_vec();
    assert_eq!(sides, [First, First, First, Second, Second, First]);
}

#[test]
fn a_salvo_has_a_shot_for_each_ship_afloat_and_is_refused_whole() {
    let mut game = game(false);
    game.setup.terms.salvo = true;
    let mut fire = |text| {
        let fired =
            game.read(text).and_then(|volley| game.judge(volley)).map_err(|it| it.to_string())?;
        game.apply(&fired);
        Ok::<_, String>(fired.shots().map(|(_, answer)| answer.to_string()).join(" "))
    };
    assert!(fire("e1 e2 j1 j2 k3").unwrap_err().contains("no column K"));
    assert!(fire("e1 e2 j1 j2 e1").unwrap_err().contains("E1 is named twice"));
    assert_eq!(fire("e1, e2 j1 j 2 3j").unwrap(), "hit sunk miss miss miss");
    assert!(fire("j1 j2 j3 j4 j5").unwrap_err().contains("takes 4 squares"));
    assert_eq!(fire("j1 j2 j3 a1").unwrap(), "miss miss miss hit");
}

#[test]
fn a_fleet_is_its_lengths_in_any_order() {
    assert_eq!("2,3,5,3,4".parse(), Ok(Lineup::FIVE));
    assert_eq!("2,4,3,3".parse::<Lineup>().unwrap().to_string(), "4,3,3,2");
    assert!(
        ["", "6", "0", "a", "1,1,1,1,1,1,1,1,1,1,1"].iter().all(|it| it.parse::<Lineup>().is_err())
    );
}

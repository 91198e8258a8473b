use itertools::iproduct;
use strum::VariantArray;

use super::*;
use crate::app::Difficulty;
use crate::app::mastermind::{Guess, Technique};
use crate::engine::mastermind::Space;
use crate::engine::mastermind::reasoning::{Reasoning, deal};
use crate::ui::words::Thing;
use crate::util::dice::Dice;

fn words(phrase: &Phrase) -> usize {
    phrase.to_string().split(' ').count()
}

fn rows_named(phrase: &Phrase) -> Vec<usize> {
    let rows =
        phrase.things().filter_map(|it| if let Thing::Row(row) = it { Some(row) } else { None });
    rows.sorted().dedup().collect()
}

#[test]
fn a_dealt_step_is_brief_in_colours_and_in_digits() {
    let boards = [Rules::default(), Rules::LOCK, Rules::new(5, 6, false).unwrap()].map(Space::new);
    for (space, &level, seed) in iproduct!(&boards, Difficulty::VARIANTS, 0..30) {
        let (rows, _) = deal(space, level, &mut Dice::nth("words", seed, 0)).unwrap();
        let Reasoning { rows, steps, .. } = Reasoning::new(space, &rows);
        for (step, spelling) in iproduct!(&steps, [Spelling::Letters, Spelling::Digits]) {
            let text = explanation_in(&spelling, &rows, step);
            assert!(words(&text) <= if step.supposes() { 70 } else { 40 }, "{text}");
        }
    }
}

#[test]
fn any_step_names_its_rows_keeps_to_the_terms_and_is_no_longer_than_the_engine_reckons() {
    let boards = [Rules::default(), Rules::LOCK, Rules::new(5, 6, false).unwrap()].map(Space::new);
    for (space, seed) in iproduct!(&boards, 0..200) {
        let (rules, dice) = (space.rules, &mut Dice::nth("words", seed, 0));
        let secrets = [rules.deal(dice), rules.deal(dice)];
        let row = |nth| {
            let code = rules.deal(dice);
            Guess::new(code, code.score(secrets[usize::from(nth == 0 && seed % 4 == 0)]))
        };
        let Reasoning { rows, steps, .. } =
            Reasoning::new(space, &(0..=seed % 7).map(row).collect_vec());
        for (step, spelling) in iproduct!(&steps, [Spelling::Letters, Spelling::Digits]) {
            let (text, pointer) = (explanation_in(&spelling, &rows, step), pointer(rules, step));
            assert!(words(&text) <= step.length(), "{} {text}", step.length());
            assert!(!text.to_string().contains("right"), "{text}");
            assert_eq!([rows_named(&text), rows_named(&pointer)], [&step.rows[..]; 2], "{text}");
            assert!(pointer.things().all(|thing| matches!(thing, Thing::Row(_))));
        }
    }
}

#[test]
fn a_wrong_mark_is_first_pointed_at_and_then_named() {
    let marks = Mark::read(Rules::default(), "-r1 -r3 +r").unwrap().unwrap();
    assert_eq!(
        wrong_marks(Rules::default(), &marks).map(|it| it.to_string()),
        [
            "The rows do not bear out some of your marks. Check those for red.",
            "The rows do not rule out red at peg 1 or 3. The rows do not show that red is in the code."
        ]
    );
}

#[test]
fn a_technique_is_typed_as_it_is_called_and_its_idea_is_two_sentences() {
    for &technique in Technique::VARIANTS {
        assert_eq!(title(technique).to_lowercase().replace(' ', "-"), technique.to_string());
        assert_eq!(idea(technique).matches('.').count(), 2);
    }
}

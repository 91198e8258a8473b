use itertools::Itertools;

use super::pegs::code;
use super::{Column, Phrase, Words, count, phrase, reasoning, review, thousands};
use crate::app::mastermind::{
    Advice, Brought, Code, Guess, Judged, Review, Rules, Score, Spelling, Strategy, Terms, View,
};
use crate::app::{Mastermind, Status};
use crate::util::plain::printable;

pub const GUESSES: [&str; 2] = ["guess", "guesses"];
const SKETCH_ROWS: usize = 12;

impl Words for Mastermind {
    const CHART: &'static str = "Codes possible before each guess";
    const FIGURES: &'static str = "Par is what perfect play takes on average. Lost is how many more guesses one takes on average than the best, and Luck how many its score saved. ~ marks an estimate.";

    fn moves_are(_: Terms) -> [&'static str; 2] {
        GUESSES
    }

    fn rules(Terms { rules, tries }: Terms) -> String {
        let size = format!("{} pegs, {} {}s", rules.pegs(), rules.colors(), rules.noun());
        let distinct = (!rules.repeats()).then(|| "no repeats".to_owned());
        let tries = tries.map(|tries| count(tries.into(), ["try", "tries"]));
        [Some(size), distinct, tries].iter().flatten().join(", ")
    }

    fn aim(view: &View) -> String {
        let rules = view.terms.rules;
        let repeats = match (rules.repeats(), rules.noun()) {
            (true, noun) => format!("{noun}s may repeat"),
            (false, noun) => format!("no {noun} repeats"),
        };
        format!("Find the secret row of {} pegs; {repeats}.", rules.pegs())
    }

    fn ending(view: &View) -> Option<String> {
        let secret = spaced(view.terms.rules, view.secret?);
        let guesses = count(view.guesses.len(), GUESSES);
        let [cheer, who] = super::subject(view.player.as_ref());
        Some(match view.status {
            Status::Won => format!("{cheer}{who} found the secret in {guesses}."),
            Status::Lost => format!("{who} lost: no tries are left. The secret was {secret}."),
            _ => format!("{who} resigned after {guesses}. The secret was {secret}."),
        })
    }

    fn sketch(view: &View) -> Vec<String> {
        let row = |guess: &Guess| {
            let keys = guess.score().keys().map(|key| if key == 'K' { '●' } else { '○' });
            keys.pad_using(view.terms.rules.pegs(), |_| '·').join(" ")
        };
        let skipped = view.guesses.len().saturating_sub(SKETCH_ROWS);
        let gap = (skipped > 0).then(|| "…".to_owned());
        gap.into_iter().chain(view.guesses[skipped..].iter().map(row)).collect()
    }

    /// A moon for each guess, as full as its score.
    fn emoji(view: &View) -> String {
        let moon = |guess: &Guess| match usize::from(2 * guess.black + guess.white) {
            _ if guess.wins() => "🎯",
            keys => ["🌑", "🌘", "🌗", "🌖"][(2 * keys).div_ceil(view.terms.rules.pegs()).min(3)],
        };
        view.guesses.iter().tail(SKETCH_ROWS).map(moon).collect()
    }

    fn last_move(view: &View) -> String {
        let spelling = view.terms.rules.spelling();
        let keys = |guess: &Guess| {
            spelling.keys(guess.score()).map(|(key, _)| key).pad_using(1, |_| '-').join("")
        };
        view.guesses
            .last()
            .map(|guess| format!("{}  {}", spelling.code(guess.code), keys(guess)))
            .unwrap_or_default()
    }

    fn why(review: &Review, turn: usize) -> Phrase {
        review::mastermind::why(review, turn)
    }

    fn why_now(review: &Review) -> Phrase {
        review::mastermind::reason(&review.moves[0], &review.rows)
    }

    fn columns(review: &Review) -> Vec<Column> {
        let bits = |judged: &Judged| (2.0 * judged.before as f64).log2();
        let most = review.moves.first().map_or(1.0, bits);
        let column = |judged: &Judged| Column {
            height: bits(judged) / most,
            reach: 0.0,
            label: super::briefly(judged.before),
        };
        review.moves.iter().map(column).collect()
    }

    fn figures(review: &Review, turn: usize) -> Vec<(&'static str, String)> {
        let judged @ &Judged { rules, before, after, best, .. } = &review.moves[turn];
        let ([loss, luck], codes) = (
            review::mastermind::loss_and_luck(judged),
            format!("{} → {}", thousands(before), thousands(after)),
        );
        vec![("Codes", codes), ("Best", rules.write(best)), ("Lost", loss), ("Luck", luck)]
    }

    fn summary(review: &Review) -> Vec<String> {
        review::mastermind::summary(review)
    }

    fn nudge(advice: &Advice) -> String {
        possible(advice)
    }

    fn hint(_: &View, advice: &Advice) -> Phrase {
        phrase!("Try {guess}. ", guess = code(advice.rules, advice.guess))
            + reason_and_figures(advice).0
    }

    fn hint_figures(advice: &Advice) -> Option<String> {
        reason_and_figures(advice).1
    }
}

/// What heads a peg's line among the marks. Beside digits, a number would be confusing.
pub fn peg_label(rules: Rules, peg: usize) -> String {
    let ordinal = ["1st", "2nd", "3rd", "4th", "5th", "6th"][peg];
    if rules.digits { ordinal.into() } else { format!("Peg {}", peg + 1) }
}

pub fn spaced(rules: Rules, code: Code) -> String {
    rules.write(code).chars().join(" ")
}

/// A score in words, as it would be read aloud.
pub fn scored(rules: Rules, score: Score) -> String {
    match rules.spelling() {
        Spelling::BullsAndCows => Spelling::BullsAndCows.score(score),
        _ => format!("{} black, {} white", score.black, score.white),
    }
}

/// What a score means.
pub fn score(spelling: &Spelling) -> &'static str {
    match spelling {
        Spelling::BullsAndCows => {
            "Each bull (B) or cow (C) is a digit in the code; a bull is in place."
        }
        Spelling::Digits => "Each K (black) or W (white) is a digit in the code; a K is in place.",
        _ => "Each K (black) or W (white) is a colour in the code; a K is in place.",
    }
}

/// One scored guess, whose keys stand beside pegs that did not earn them. Each line has what heads it.
#[cfg(any(test, target_family = "wasm"))]
pub fn example() -> Option<[[Phrase; 2]; 4]> {
    use super::pegs::{color, keys};
    let rules = Rules::default();
    let (secret, guess) = (rules.read("royg").ok()?, rules.read("bvog").ok()?);
    let (key, peg) =
        (|black, white| keys(rules, Score { black, white }), |at| color(rules, guess.pegs()[at]));
    Some([
        ["Secret".into(), code(rules, secret)],
        ["Guess".into(), code(rules, guess) + " gets " + keys(rules, guess.score(secret))],
        [key(1, 0), phrase!("A black key: {peg} is in the right place.", peg = peg(3))],
        [key(0, 1), phrase!("A white key: {peg} is in the secret, but elsewhere.", peg = peg(2))],
    ])
}

#[cfg(any(test, target_family = "wasm"))]
pub const KEYS_HAVE_NO_ORDER: &str = "Where a key stands says nothing about which peg earned it.";

/// A guess and its score, which are drawn, and are read aloud in these words.
#[cfg(any(test, target_family = "wasm"))]
pub fn aloud(rules: Rules, guess: &Guess) -> [Phrase; 2] {
    use super::Thing;
    [
        Thing::Code(rules, guess.code).called(spaced(rules, guess.code)),
        Thing::Score(rules, guess.score()).called(scored(rules, guess.score())),
    ]
}

/// A score as a lock's row says it.
pub fn score_in_words(Score { black, white }: Score) -> String {
    let [all, in_place] = [black + white, black].map(|it| reasoning::number(it.into()));
    let digits = if black + white > 1 { "digits are" } else { "digit is" };
    match (black, white) {
        (0, 0) => "no digit is in the code".into(),
        (_, 0) => format!("{all} {digits} in the code, and in place"),
        (0, _) => format!("{all} {digits} in the code, but not in place"),
        _ => format!("{all} {digits} in the code, {in_place} of them in place"),
    }
}

/// For each line that gave its score in words: the line, and how it was read.
pub fn readings(brought: &Brought) -> Vec<[String; 2]> {
    let reading = |(line, row): &(String, Guess)| {
        let code = brought.spelling.code(row.code);
        [
            printable(line),
            format!("{code}={},{}: {}", row.black, row.white, score_in_words(row.score())),
        ]
    };
    brought.worded.iter().map(reading).collect()
}

pub fn broken(guesses: usize) -> String {
    format!("Your secret is found, in {}.", count(guesses, GUESSES))
}

pub fn possible(advice: &Advice) -> String {
    format!("{} possible.", count(advice.possible, ["code is", "codes are"]))
}

/// Why the advice is good, and how sure that is.
pub fn reason(advice: &Advice) -> String {
    let (reason, figures) = reason_and_figures(advice);
    [reason].into_iter().chain(figures).join(" ")
}

fn reason_and_figures(advice: &Advice) -> (String, Option<String>) {
    let &Advice { possible, strategy, exact, expected, probe, scores, worst, .. } = advice;
    if possible == 1 {
        return ("It is the only code that fits every score.".into(), None);
    }
    if advice.last_try {
        let chance = thousands(possible);
        return (
            format!("On your last try, each possible code has the same chance: 1 in {chance}."),
            None,
        );
    }
    let kind = match strategy {
        _ if !probe => "It could be the secret.",
        Strategy::Knuth => {
            "It is a probe: it cannot be the secret, but its worst case is better than that of any code that can."
        }
        _ if exact => {
            "It is a probe: it cannot be the secret, but it tells you so much more that you finish sooner than with any code that can."
        }
        _ => {
            "It is a probe: it cannot be the secret, but it should tell you more than a code that can."
        }
    };
    let split = match worst {
        1 => "Its score will tell which code it is.".to_owned(),
        _ => format!(
            "It can get {scores} different scores, and the worst leaves {} codes.",
            thousands(worst)
        ),
    };
    let mean = expected
        .map(|mean| format!("On average you finish in {mean:.2} guesses, this one included. "));
    let proof = match strategy {
        _ if exact => "No guess does better.",
        Strategy::Knuth => "This is Knuth's rule, which minds only the worst case.",
        _ => "This is an estimate: there is too much to search for a proof.",
    };
    (kind.into(), Some(format!("{split} {}{proof}", mean.unwrap_or_default())))
}

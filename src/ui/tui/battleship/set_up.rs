//! The questions before a game of Battleship.

use strum::VariantArray;

use super::placing::Harbour;
use crate::app::start::{self, Dealer, Orders, Placing};
use crate::games::AnyGame;
use crate::games::battleship::{Fleet, Level, Lineup, Terms};
use crate::saves::Source;
use crate::ui::tui::form::{Edit, Field, Form, cycle, yes_or_no};
use crate::ui::tui::play;
use crate::ui::tui::screen::{Context, Opened, Screen};
use crate::util::plain::Name;

struct Choices {
    terms: Terms,
    name: String,
    placing: Placing,
    /// Whether an auto fleet was ordered, and so needs no approval.
    ordered: bool,
    source: Source,
}

/// Asks for everything, offering the last rules used.
pub fn offer(context: &Context) -> Box<dyn Screen> {
    let (terms, name) = last_used(context);
    let choices = Choices {
        terms,
        name: name.to_string(),
        placing: Placing::Auto,
        ordered: false,
        source: Source::Random,
    };
    let fields = rules().into_iter().chain([PLACING, NAME]).collect();
    Box::new(Form::new("New Battleship", choices, fields, launch))
}

/// Asks what the orders leave open; or opens a daily already begun.
pub fn begin(context: &Context, orders: Orders, source: Source) -> Opened {
    let Orders { terms, name, placing, .. } = orders;
    if let Some(save) = start::begun(&context.folder, &source, AnyGame::Battleship(terms))? {
        return play::open(save.place);
    }
    let open = [name.is_none().then_some(NAME), placing.is_none().then_some(PLACING)];
    let fields: Vec<_> = open.into_iter().flatten().collect();
    let name = name.unwrap_or_else(|| last_used(context).1).to_string();
    let choices = Choices {
        terms,
        name,
        placing: placing.unwrap_or(Placing::Auto),
        ordered: placing == Some(Placing::Auto),
        source,
    };
    if fields.is_empty() {
        launch(&choices, context)
    } else {
        Ok(Box::new(Form::new("New Battleship", choices, fields, launch)))
    }
}

fn last_used(context: &Context) -> (Terms, Name) {
    let last = start::last_used(&context.folder, |log| match log {
        AnyGame::Battleship(log) => Some((log.state().terms(), log.state().view().name)),
        AnyGame::Mastermind(_) => None,
    });
    last.unwrap_or_default()
}

fn launch(choices: &Choices, context: &Context) -> Opened {
    let (terms, name) = (choices.terms, choices.name.trim().parse().unwrap_or_default());
    if !choices.ordered {
        return Ok(Box::new(Harbour::new(terms, name, choices.source.clone(), choices.placing)));
    }
    let dealer = Dealer::new(choices.source.clone());
    let fleet = Fleet::deal(terms.rules, &mut dealer.player_dice());
    play::open(dealer.battleship(&context.folder, terms, name, fleet)?)
}

const NAME: Field<Choices> = Field {
    label: "Your name",
    about: "It stands above your fleet.",
    show: |choices| choices.name.clone(),
    edit: Edit::Text(|choices, key| match key {
        Some(key) if format!("{}{key}", choices.name).parse::<Name>().is_ok() => {
            choices.name.push(key)
        }
        Some(_) => {}
        None => drop(choices.name.pop()),
    }),
};

const PLACING: Field<Choices> = Field {
    label: "Set-up",
    about: "Auto deals you a fleet, which you can shuffle or change. Custom lets you place each ship.",
    show: |choices| choices.placing.to_string(),
    edit: Edit::Step(|choices, step| {
        choices.placing = cycle(Placing::VARIANTS, choices.placing, step)
    }),
};

fn rules() -> [Field<Choices>; 4] {
    [
        Field {
            label: "Opponent",
            about: "Classic hunts at random and finishes what it wounds. Expert plays the odds, and never peeks.",
            show: |choices| choices.terms.level.to_string(),
            edit: Edit::Step(|choices, step| {
                choices.terms.level = cycle(Level::VARIANTS, choices.terms.level, step)
            }),
        },
        Field {
            label: "Fleet",
            about: "Ten ships (4 3 3 2 2 2 1 1 1 1), where finding the smallest is luck; or five (5 4 3 3 2), which reward skill more.",
            show: |choices| format!("{} ships", choices.terms.rules.lineup),
            edit: Edit::Step(|choices, step| {
                choices.terms.rules.lineup =
                    cycle(Lineup::VARIANTS, choices.terms.rules.lineup, step)
            }),
        },
        Field {
            label: "Ships may touch",
            about: "If they may not, a sunk ship rules out every square around it.",
            show: |choices| yes_or_no(!choices.terms.rules.no_touch),
            edit: Edit::Step(|choices, _| choices.terms.rules.no_touch ^= true),
        },
        Field {
            label: "Shoot again",
            about: "Whether a side that hits fires again.",
            show: |choices| yes_or_no(choices.terms.shoot_again),
            edit: Edit::Step(|choices, _| choices.terms.shoot_again ^= true),
        },
    ]
}

//! The two frames that a screen can have, and the small things in them. A field whose name says
//! HTML must have come from a template; all else is escaped.

use anyhow::Result;
use askama::Template;

use super::address;
use super::screen::{Context, Page, Screen};
use crate::app::{Activity, NextStep, Tick};
use crate::ui::html::drawn;
use crate::ui::words::{Remark, Tone, capitalized, grade};
use crate::util::plain::printable;

/// A board, the news of it and its controls, which together fill the window.
#[derive(Template, Default)]
#[template(ext = "html", source = r#"{% include "src/ui/web/templates/stage.html" %}"#)]
pub struct Stage {
    pub class: &'static str,
    pub title: String,
    pub subtitle: String,
    /// A button at the end of the title bar.
    pub corner: Option<Button>,
    pub board_html: String,
    pub remarks: Vec<Remark>,
    /// For beneath the remarks, and for above the buttons.
    pub news_html: String,
    pub controls_html: String,
    /// A row each.
    pub buttons: Vec<Vec<Button>>,
}

/// A page to scroll through, with any buttons held at its foot.
#[derive(Template, Default)]
#[template(ext = "html", source = r#"{% include "src/ui/web/templates/sheet.html" %}"#)]
pub struct Sheet {
    pub title: String,
    pub paragraphs: Vec<String>,
    pub body_html: String,
    pub buttons: Vec<Button>,
}

/// A row of large figures, each with its name.
#[derive(Template)]
#[template(
    ext = "html",
    source = r#"<dl class="figures">{% for (name, figure) in self.0 %}<div><dt>{{ name }}</dt><dd>{{ figure }}</dd></div>{% endfor %}</dl>"#
)]
pub struct Figures(pub Vec<(&'static str, String)>);

#[derive(Template, Clone)]
#[template(ext = "html", source = r#"{% include "src/ui/web/templates/button.html" %}"#)]
pub struct Button {
    label: String,
    does: Does,
    is_primary: bool,
    is_enabled: bool,
    is_repeatable: bool,
    /// For one of several choices: whether it is the chosen one.
    is_pressed: Option<bool>,
}

#[derive(Clone)]
enum Does {
    Request(String),
    Visit(String),
    /// The script hands this message to the share sheet, or copies it.
    Send(String),
    Copy(String),
}

impl Stage {
    pub fn page(self) -> Result<Page> {
        Ok(Page { html: self.render()?, title: self.title })
    }
}

impl Sheet {
    pub fn page(self) -> Result<Page> {
        Ok(Page { html: self.render()?, title: self.title })
    }
}

impl Button {
    pub fn new(label: impl Into<String>, request: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            does: Does::Request(request.into()),
            is_primary: false,
            is_enabled: true,
            is_repeatable: false,
            is_pressed: None,
        }
    }

    pub fn link(label: impl Into<String>, address: impl Into<String>) -> Self {
        Self { does: Does::Visit(address.into()), ..Self::new(label, "") }
    }

    pub fn to(label: &str, activity: &Activity) -> Option<Self> {
        Some(Self::link(label, address::of(activity)?))
    }

    pub fn send(label: impl Into<String>, message: String) -> Self {
        Self { does: Does::Send(message), ..Self::new(label, "") }
    }

    pub fn copy(message: String) -> Self {
        Self { does: Does::Copy(message), ..Self::new("Copy", "") }
    }

    pub fn primary(self) -> Self {
        Self { is_primary: true, ..self }
    }

    /// Two quick taps on this count as two. On any other button they count as one.
    pub fn repeatable(self) -> Self {
        Self { is_repeatable: true, ..self }
    }

    pub fn pressed(self, is_pressed: bool) -> Self {
        Self { is_pressed: Some(is_pressed), ..self }
    }

    pub fn only_if(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }
}

/// The style shows this only where the script has found that storage is not persistent, and then seldom.
pub const AT_RISK_HTML: &str = include_str!("templates/at_risk.html");

/// What is being typed, why the last request came to nothing, and whether a draft was resumed.
pub fn overlay(typed: &str, trouble: Option<&str>, is_resumed: bool) -> String {
    #[derive(Template)]
    #[template(
        ext = "html",
        source = r#"<div class="overlay"><div role="alert">{% if let Some(trouble) = trouble %}<p class="trouble">{{ trouble }}</p>{% endif %}{% if is_resumed %}<p class="resumed">As you left it. <button data-do="start-over">Start over</button></p>{% endif %}</div>{% if !typed.is_empty() %}<p class="typed" aria-hidden="true">{{ typed }}</p>{% endif %}</div>"#
    )]
    struct Overlay<'a> {
        typed: &'a str,
        trouble: Option<&'a str>,
        is_resumed: bool,
    }
    Overlay { typed, trouble, is_resumed }.to_string()
}

pub fn reason(error: &anyhow::Error) -> String {
    capitalized(printable(format_args!("{error:#}")).trim_end_matches('.')) + "."
}

/// A screen that only says something.
#[derive(Default)]
pub struct Note {
    title: &'static str,
    text: String,
    next: Option<NextStep>,
}

impl Note {
    pub fn new(title: &'static str, text: &str, next: Option<NextStep>) -> Self {
        Self { title, text: text.into(), next }
    }

    pub fn of_error(error: &anyhow::Error) -> Self {
        Self { title: "That could not be done", text: reason(error), next: NextStep::after(error) }
    }
}

impl Screen for Note {
    fn page(&self, _: &Context) -> Result<Page> {
        let next = self.next.iter().filter_map(|next| Button::to(next.lead, &next.activity));
        let buttons = next.chain([Button::link("To the menu", address::HOME)]).collect();
        Sheet {
            title: self.title.into(),
            paragraphs: vec![self.text.clone()],
            buttons,
            ..Sheet::default()
        }
        .page()
    }
}

type Work = Box<dyn FnOnce(&Context, Tick) -> Result<Page>>;

/// A page that takes a review to make. The script moves the bar on at each tick.
pub struct Slow {
    work: Option<Work>,
    page: Page,
}

impl Slow {
    pub fn new(
        ticks: usize,
        work: impl FnOnce(&Context, Tick) -> Result<Page> + 'static,
    ) -> Result<Self> {
        let sheet =
            Sheet { title: "Reviewing".into(), body_html: progress(0, ticks), ..Sheet::default() };
        Ok(Self { work: Some(Box::new(work)), page: sheet.page()? })
    }
}

pub fn progress(done: usize, of: usize) -> String {
    format!(r#"<progress aria-label="Reviewing" value="{done}" max="{}"></progress>"#, of.max(1))
}

impl Screen for Slow {
    fn page(&self, _: &Context) -> Result<Page> {
        Ok(Page { title: self.page.title.clone(), html: self.page.html.clone() })
    }

    fn is_busy(&self) -> bool {
        self.work.is_some()
    }

    fn work(&mut self, context: &Context, tick: Tick) -> Result<()> {
        self.work.take().map_or(Ok(()), |work| work(context, tick).map(|page| self.page = page))
    }
}

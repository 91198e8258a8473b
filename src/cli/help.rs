//! The top-level help, with its commands in groups. Clap lists them only as one.

use clap::{Command, CommandFactory};
use itertools::Itertools;

use super::args::Cli;

const GROUPS: [(&str, &[&str]); 5] = [
    ("Play", &["mastermind", "battleship", "puzzle", "learn", "resume"]),
    ("Improve", &["review", "retry", "train", "stats", "solve"]),
    ("With a friend", &["open", "friends", "share", "compare", "name"]),
    ("Your saves", &["list", "replay", "export", "import", "delete"]),
    ("More", &["arena", "completions", "man"]),
];

pub fn command() -> Command {
    let command = Cli::command();
    let (header, literal) =
        (*command.get_styles().get_header(), *command.get_styles().get_literal());
    let line = |name: &&str| {
        let about = command.find_subcommand(name).and_then(Command::get_about);
        format!(
            "  {literal}{name:<12}{literal:#} {}",
            about.map(ToString::to_string).unwrap_or_default()
        )
    };
    let groups = GROUPS.map(|(title, names)| {
        format!("{header}{title}:{header:#}\n{}\n", names.iter().map(line).join("\n"))
    });
    let template = format!(
        "{{about}}\n\n{{usage-heading}} {{usage}}\n\n{}\n{header}Options:{header:#}\n{{options}}{{after-help}}",
        groups.join("\n")
    );
    command.help_template(template)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_is_in_one_group() {
        let grouped = GROUPS.iter().flat_map(|(_, names)| names.iter().copied()).sorted();
        itertools::assert_equal(
            grouped,
            command().get_subcommands().map(Command::get_name).sorted(),
        );
    }
}

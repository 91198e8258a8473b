//! The real binary, as a player or a script meets it.

#![allow(clippy::unwrap_used, reason = "a test's helpers may panic as tests do")]

#[macro_use]
mod home;
#[cfg(unix)]
mod pty;

#[cfg(unix)]
mod ascii;
mod backups;
mod coaching;
mod dailies;
mod damage;
mod durability;
mod engines;
mod explain;
mod fixtures;
mod fleet_puzzles;
mod friends;
#[cfg(unix)]
mod full_screen;
mod learning;
mod limits;
mod merging;
#[cfg(target_os = "linux")]
mod odd_disks;
#[cfg(unix)]
mod picture;
mod playing;
mod puzzles;
mod rival;
#[cfg(unix)]
mod screens;
mod tables;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod terminal_faults;
mod web_page;
mod windows;

//! The front ends, which only draw and ask, and what they share.

#[cfg(not(target_family = "wasm"))]
pub mod ascii;
pub mod html;
#[cfg(not(target_family = "wasm"))]
pub mod look;
pub mod message;
#[cfg(not(target_family = "wasm"))]
pub mod terminal;
#[cfg(not(target_family = "wasm"))]
pub mod text;
#[cfg(not(target_family = "wasm"))]
pub mod tui;
#[cfg(target_family = "wasm")]
pub mod web;
pub mod words;

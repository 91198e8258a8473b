//! The front ends, which only draw and ask, and what they share.

#[cfg(not(target_family = "wasm"))]
pub mod ascii;
pub mod html;
#[cfg(not(target_family = "wasm"))]
pub mod look;
pub mod message;
pub mod models;
#[cfg(not(target_family = "wasm"))]
pub mod terminal;
#[cfg(not(target_family = "wasm"))]
pub mod text;
#[cfg(not(target_family = "wasm"))]
pub mod tui;
#[cfg(any(test, target_family = "wasm"))]
pub mod web;
pub mod words;

//! The screens that are about a friend.

mod hand_over;
mod message;
mod note;
mod paste;

pub use hand_over::HandOverScreen;
pub use message::MessageScreen;
pub use note::NoteScreen;
pub use paste::PasteScreen;

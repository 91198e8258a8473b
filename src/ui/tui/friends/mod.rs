//! The screens that are about a friend.

mod hand_over;
mod listing;
mod message;
mod name;
mod note;
mod paste;

pub use hand_over::HandOverScreen;
pub use listing::ListingScreen;
pub use message::MessageScreen;
pub use name::NameScreen;
pub use note::NoteScreen;
pub use paste::PasteScreen;

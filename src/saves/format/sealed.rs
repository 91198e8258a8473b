//! Masks a secret so that a glance at a save spoils nothing. It does not stop a cheat: the key
//! is the salt, which stands beside the secret.

use std::fmt::Display;

use data_encoding::HEXLOWER_PERMISSIVE;
use serde::{Deserialize, Serialize};

use crate::util::dice::Dice;

const SALT: usize = 8;
const CHECK: usize = 4;
/// Padding to a multiple of this hides how many ships lie in row 10.
const BLOCK: usize = 20;

/// In hex: the salt, then the masked check and text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sealed(pub(in crate::saves) String);

impl Sealed {
    pub fn new(secret: impl Display, dice: &mut Dice) -> Self {
        let salt: [u8; SALT] = dice.roll().to_le_bytes();
        let mut text = secret.to_string().into_bytes();
        text.resize(text.len().next_multiple_of(BLOCK), b' ');
        Self(
            HEXLOWER_PERMISSIVE
                .encode(&[&salt[..], &mask(&salt, &[&check(&text), &text[..]].concat())].concat()),
        )
    }

    /// The secret, unless the seal was garbled.
    pub fn open(&self) -> Option<String> {
        let bytes = HEXLOWER_PERMISSIVE.decode(self.0.as_bytes()).ok()?;
        let (salt, masked) = bytes.split_at_checked(SALT)?;
        let unmasked = mask(salt, masked);
        let (sum, text) = unmasked.split_at_checked(CHECK)?;
        (sum == check(text)).then(|| String::from_utf8_lossy(text).trim().to_owned())
    }
}

fn mask(salt: &[u8], bytes: &[u8]) -> Vec<u8> {
    let mut dice = Dice::new("seal", salt);
    bytes.iter().map(|byte| byte ^ dice.roll() as u8).collect()
}

/// Without this, a slip in an editor could turn one legal secret into another, unseen.
fn check(text: &[u8]) -> [u8; CHECK] {
    (Dice::new("seal check", text).roll() as u32).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seal_opens_whole_or_not_at_all() {
        let dice = &mut Dice::new("test", []);
        let sealed = Sealed::new("yovy", dice);
        assert_eq!(sealed.open().as_deref(), Some("yovy"));
        assert_ne!(sealed, Sealed::new("yovy", dice));
        for (at, digit) in sealed.0.char_indices() {
            let mut garbled = sealed.clone();
            garbled.0.replace_range(at..=at, if digit == '0' { "1" } else { "0" });
            assert_eq!(garbled.open(), None);
        }
    }
}

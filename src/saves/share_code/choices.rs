//! A run of choices as one number. Each is a digit whose base is how many options it had, so none
//! takes more room than it must.

use num_bigint::BigUint;
use num_integer::Integer;

use crate::util::plain::Name;

/// A name has up to 40 characters, of up to 4 bytes.
const NAME_BYTES: usize = 161;

#[derive(Default)]
pub struct Writer(Vec<(usize, usize)>);

pub struct Reader(BigUint);

impl Writer {
    pub fn below(&mut self, options: usize, chosen: usize) {
        self.0.push((options, chosen));
    }

    pub fn flag(&mut self, is_on: bool) {
        self.below(2, is_on.into());
    }

    /// It must be one of them.
    pub fn one_of<T: PartialEq>(&mut self, options: &[T], chosen: T) {
        self.below(
            options.len(),
            options.iter().position(|it| *it == chosen).expect("it is an option"),
        );
    }

    pub fn name(&mut self, name: Option<&Name>) {
        let text = name.map(Name::to_string).unwrap_or_default();
        self.below(NAME_BYTES, text.len());
        text.bytes().for_each(|byte| self.below(256, byte.into()));
    }

    pub fn maybe<T>(&mut self, value: Option<T>, pack: impl FnOnce(&mut Self, T)) {
        self.flag(value.is_some());
        if let Some(value) = value {
            pack(self, value);
        }
    }

    pub fn finish(self) -> Vec<u8> {
        let digits = self.0.into_iter().rev();
        digits.fold(BigUint::ZERO, |number, (base, digit)| number * base + digit).to_bytes_le()
    }
}

impl Reader {
    pub fn new(bytes: &[u8]) -> Self {
        Self(BigUint::from_bytes_le(bytes))
    }

    pub fn below(&mut self, options: usize) -> usize {
        let (rest, digit) = self.0.div_rem(&options.max(1).into());
        self.0 = rest;
        digit.try_into().unwrap_or_default()
    }

    pub fn flag(&mut self) -> bool {
        self.below(2) == 1
    }

    pub fn one_of<T: Copy>(&mut self, options: &[T]) -> Option<T> {
        options.get(self.below(options.len())).copied()
    }

    /// The outer `None` is for bytes that are no name.
    pub fn name(&mut self) -> Option<Option<Name>> {
        let bytes = (0..self.below(NAME_BYTES)).map(|_| self.below(256) as u8).collect();
        let text = String::from_utf8(bytes).ok()?;
        if text.is_empty() { Some(None) } else { text.parse().ok().map(Some) }
    }

    /// The outer `None` is for a value that is there, and cannot be read.
    pub fn maybe<T>(&mut self, unpack: impl FnOnce(&mut Self) -> Option<T>) -> Option<Option<T>> {
        if self.flag() { unpack(self).map(Some) } else { Some(None) }
    }

    pub fn is_spent(&self) -> bool {
        self.0 == BigUint::ZERO
    }
}

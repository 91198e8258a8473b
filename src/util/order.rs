//! A stable sort that is compiled once. The standard one is copied for each closure that it is
//! given, and those copies would be a twentieth of the browser app.

use std::cmp::Ordering;
use std::vec;

use itertools::Itertools;

pub trait InOrder: Iterator + Sized {
    fn in_order_by(
        self,
        compare: impl Fn(&Self::Item, &Self::Item) -> Ordering,
    ) -> vec::IntoIter<Self::Item> {
        let items = self.collect_vec();
        let order = order(items.len(), &|a, b| compare(&items[a], &items[b]));
        arranged(items, order)
    }

    /// Each key is worked out once.
    fn in_order_of<K: Ord>(self, key: impl FnMut(&Self::Item) -> K) -> vec::IntoIter<Self::Item> {
        let items = self.collect_vec();
        let keys = items.iter().map(key).collect_vec();
        arranged(items, order(keys.len(), &|a, b| keys[a].cmp(&keys[b])))
    }
}

impl<I: Iterator> InOrder for I {}

#[inline(never)]
fn order(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    (0..length).sorted_by(|&a, &b| compare(a, b)).collect()
}

fn arranged<T>(items: Vec<T>, order: Vec<usize>) -> vec::IntoIter<T> {
    let mut items = items.into_iter().map(Some).collect_vec();
    order.into_iter().filter_map(|at| items[at].take()).collect_vec().into_iter()
}

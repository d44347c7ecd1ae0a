//! Slots of a production that come once or more, and what all accepted lists have had in common.

use std::ops::Range;

use itertools::Itertools;

use crate::shape::{Gap, Repeat, Walk};
use crate::terminal::Terminal;

#[derive(Clone, Debug)]
pub struct List {
    pub slots: Range<usize>,
    pub joint: String,
    common: Option<Common>,
}

#[derive(Clone, Debug, PartialEq)]
struct Common {
    fewest: usize,
    most: usize,
    /// The slots in which no token came twice.
    distinct: Vec<usize>,
    /// The slots whose numbers always had the same sum, with that sum.
    totals: Vec<(usize, i32)>,
}

impl List {
    pub fn new(slots: Range<usize>, joint: &str) -> Self {
        Self { slots, joint: joint.to_owned(), common: None }
    }

    /// Takes in an accepted action, and says whether it differs from all before it.
    pub fn record(&mut self, walk: &Walk<String>) -> bool {
        let column = |slot| walk.iter().filter(move |step| step.0 == slot).map(|step| &step.1);
        let total = |slot| {
            let sum: Option<i32> =
                column(slot).map(|it| it.parse::<u16>().map(i32::from).ok()).sum();
            Some((slot, sum?))
        };
        let length = column(self.slots.start).count();
        let mut common = Common {
            fewest: length,
            most: length,
            distinct: self.slots.clone().filter(|&slot| column(slot).all_unique()).collect(),
            totals: self.slots.clone().filter_map(total).collect(),
        };
        if let Some(old) = &self.common {
            (common.fewest, common.most) = (length.min(old.fewest), length.max(old.most));
            common.distinct.retain(|it| old.distinct.contains(it));
            common.totals.retain(|it| old.totals.contains(it));
        }
        let old = self.common.replace(common);
        old != self.common
    }

    pub fn repeat(&self, joint: Option<&Gap>, terminals: &[Terminal]) -> Repeat {
        let common = self.common.as_ref().expect("a production starts from an accepted action");
        Repeat {
            slots: self.slots.clone(),
            joint: joint.cloned().unwrap_or_else(|| Gap::exactly(&self.joint)),
            lengths: common.fewest..=common.most,
            distinct: common.distinct.clone(),
            total: common.totals.iter().copied().find(|it| terminals[it.0].is_numeric()),
        }
    }
}

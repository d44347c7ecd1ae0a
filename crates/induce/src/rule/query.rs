//! Asking a relation for its rows that hold given words.

use super::{Symbol, Value};
use crate::parser::{FieldKind, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Query {
    pub relation: usize,
    /// A bit for each field that has a key. A field that is a list must have the key in it.
    pub keyed: u32,
    pub pick: Pick,
}

/// What is wanted of the rows that match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pick {
    Exists,
    Count,
    /// One field of the last.
    Last(usize),
    /// One field of each, as one list.
    All(usize),
}

impl Query {
    pub fn keyed_fields(self) -> impl Iterator<Item = usize> + Clone {
        let rests = std::iter::successors(Some(self.keyed), |it| Some(it & it.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
    }

    pub fn answer(self, state: &State<'_>, keys: &[Value]) -> Value {
        let matches = |row: &&Vec<Value>| {
            self.keyed_fields().zip(keys).all(|(field, key)| match &row[field] {
                Value::Symbol(word) => word == key.symbol(),
                list => list.list().contains(key),
            })
        };
        let mut rows = state.rows(self.relation).iter().filter(matches);
        match self.pick {
            Pick::Exists => rows.next().is_some().into(),
            Pick::Count => rows.count().into(),
            Pick::All(field) => rows.flat_map(|row| row[field].members()).cloned().collect(),
            Pick::Last(field) => match rows.next_back() {
                Some(row) => row[field].clone(),
                None if state.parser.relations[self.relation].fields[field] == FieldKind::List => {
                    Value::List(Default::default())
                }
                None => Symbol::default().into(),
            },
        }
    }
}

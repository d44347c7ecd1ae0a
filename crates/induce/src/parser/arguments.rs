//! The arguments of a move that name nothing on the board: numbers, words and lists of them.

use harnesser_grammar::{Domain, Shape};
use itertools::Itertools;

use super::grounding::Argument;

/// The arguments for the `free` slots of `shape`, which come once, and for all that repeat.
pub fn off_the_board(shape: &Shape, free: &[usize]) -> Vec<Argument> {
    let mut arguments = Vec::new();
    for name in names(shape, (0..shape.slots.len()).filter(|&slot| shape.repeat_of(slot).is_none()))
    {
        let choices = name
            .iter()
            .copied()
            .filter(|&slot| shape.slots[slot].keyword().is_none())
            .collect_vec();
        if name.len() == 2 && !choices.is_empty() && choices.iter().all(|slot| free.contains(slot))
        {
            arguments.push(Argument::Word(name));
        }
        arguments.extend(choices.into_iter().filter(|slot| free.contains(slot)).map(|slot| {
            match shape.slots[slot].domain {
                Domain::Numbers(_) => Argument::Number(slot),
                Domain::Decimals(_) => Argument::Decimal(slot),
                Domain::Letters { .. } | Domain::Words { .. } => Argument::Word(vec![slot]),
            }
        }));
    }
    for repeat in &shape.repeats {
        let whole = repeat.slots.clone().collect_vec();
        let singles = whole.iter().map(|&slot| vec![slot]);
        let columns =
            [whole.clone()].into_iter().chain(names(shape, repeat.slots.clone())).chain(singles);
        for slots in columns.unique() {
            match slots[..] {
                [slot] if shape.slots[slot].is_numeric() => arguments.push(Argument::Numbers(slot)),
                [slot] if shape.slots[slot].keyword().is_some() && whole.len() > 1 => {}
                _ => arguments.push(Argument::Words(slots)),
            }
        }
    }
    arguments
}

/// `slots` in groups that are written as one name, as those of `7H` and `b2` are.
fn names(shape: &Shape, slots: impl Iterator<Item = usize>) -> Vec<Vec<usize>> {
    let is_mark = |slot: usize| matches!(&shape.slots[slot].domain, Domain::Words { words, .. } if words.iter().all(|it| it.is_ascii() && !it.contains(char::is_alphanumeric)));
    let touches =
        |&a: &usize, &b: &usize| b == a + 1 && shape.gaps[b].usual.is_empty() && !is_mark(b);
    slots.collect_vec().chunk_by(touches).map(<[_]>::to_vec).collect()
}

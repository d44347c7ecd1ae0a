//! Amounts whose limit the position sets. A list has to follow it past the values met in learning.

use itertools::Itertools;

use super::File;
use super::source::function;
use crate::parser::Argument;
use crate::rule::{Expr, ops};

/// The arguments that `expr` adds up, if it is no more than that.
fn summands(expr: &Expr) -> Option<Vec<usize>> {
    match expr {
        Expr::Argument(index) => Some(vec![*index]),
        Expr::Call(op, parts) if **op == ops::PLUS => {
            parts.iter().map(summands).reduce(|a, b| Some([a?, b?].concat()))?
        }
        _ => None,
    }
}

/// What `test` keeps the argument from exceeding.
fn limit_in(test: &Expr, argument: usize) -> Option<&Expr> {
    let Expr::Call(op, operands) = test else { return None };
    let [a, b] = &operands[..] else { return None };
    let limits = |low: &Expr, high: &Expr| {
        summands(low).is_some_and(|all| all.contains(&argument))
            && !high.contains(&|it| *it == Expr::Argument(argument))
    };
    let is_any = |these: [&ops::Op; 2]| these.contains(op);
    if is_any([&ops::EQUAL, &ops::AT_MOST]) && limits(a, b) {
        Some(b)
    } else {
        (is_any([&ops::EQUAL, &ops::OVER]) && limits(b, a)).then_some(a)
    }
}

impl File<'_> {
    /// The limits on the amount in `slot`, unless one of them is the same in every position.
    fn limits(&self, kind: usize, slot: usize) -> Vec<Expr> {
        let is_amount = |it: &Argument| matches!(it, Argument::Number(at) | Argument::Decimal(at) if *at == slot);
        let Some(argument) = self.parser().kinds[kind].iter().position(is_amount) else {
            return Vec::new();
        };
        let rule = self.names.rules[kind].ordinary();
        let limits = rule.parts().iter().filter_map(|test| limit_in(test, argument));
        let (moving, others): (Vec<_>, Vec<_>) = limits.cloned().partition(Expr::uses_position);
        if others.iter().any(|it| matches!(it, Expr::Constant(_))) { Vec::new() } else { moving }
    }

    /// Whether `legal_actions` may take the amount in `slot` past its listed range.
    pub(super) fn stretches(&self, kind: usize, slot: usize) -> bool {
        self.is_listable() && !self.limits(kind, slot).is_empty()
    }

    /// A function that says how far past their listed ranges amounts can go, if any can.
    pub(super) fn stretch(&self) -> Option<String> {
        let needs = self.listed_kinds().flat_map(|kind| self.needs(kind)).collect_vec();
        let body = [vec!["needed = [0]".to_owned()], needs, vec!["return max(needed)".to_owned()]];
        let purpose = "How much larger than usual an amount can be in this position.";
        let signature = format!("def {}", self.stretching());
        (!body[1].is_empty()).then(|| function(&signature, purpose, &body.concat()))
    }

    pub(super) fn stretching(&self) -> String {
        format!("stretch({})", self.context().join(", "))
    }

    fn needs(&self, kind: usize) -> Vec<String> {
        let slots = self.parser().space.shapes[kind].choices();
        let ends = slots
            .filter(|&slot| self.stretches(kind, slot))
            .map(|slot| (self.limits(kind, slot), *self.listed_range(kind, slot).end()));
        // Of amounts that share their limits, the one with the shortest range decides.
        let ends =
            ends.coalesce(|a, b| if a.0 == b.0 { Ok((a.0, a.1.min(b.1))) } else { Err((a, b)) });
        let need = |(limits, end): (Vec<Expr>, i32)| {
            let each = limits.iter().map(|it| self.names.python(kind, it)).join(", ");
            let least = if limits.len() > 1 { format!("min({each})") } else { each };
            if !limits.iter().any(|it| it.contains(&|part| matches!(part, Expr::Argument(_)))) {
                return format!("needed.append({least} - {end})");
            }
            let (side, suffix) = (self.side().1, self.names.suffix(kind));
            format!(
                "moves = [move for _, rule, move in all_moves({side}) if rule is allows{suffix}]\n\
                 needed += [{least} - {end} for {} in moves]",
                self.names.arguments(kind).join(", ")
            )
        };
        ends.map(need).collect()
    }
}

//! Lists. A word that is not there is the empty one.

use itertools::Itertools;

use super::Binding::Comparison;
use super::Python::{Function, Infix, Inline};
use super::number;
use crate::rule::{Symbol, Value};

super::ops! {
    LISTS reads Nothing;
    AMONG = among(a: T, values: [T]) -> truth, "{0} is among {1}", Infix("in", Comparison),
        |x, _| x[1].list().contains(&x[0]).into();
    NOT_AMONG = not_among(a: T, values: [T]) -> truth, "{0} is not among {1}", Infix("not in", Comparison),
        |x, _| (!x[1].list().contains(&x[0])).into();
    WITHIN = within(some: [T], values: [T]) -> truth, "all of {0} are among {1}",
        Function("return set(some) <= set(values)"),
        |x, _| x[0].list().iter().all(|item| x[1].list().contains(item)).into();
    LENGTH = len(values: [T]) -> number, "the number of {0}", Inline("len({0})"),
        |x, _| x[0].list().len().into();
    DISTINCT = distinct(values: [T]) -> number, "the number of different values in {0}",
        Inline("len(set({0}))"), |x, _| x[0].list().iter().unique().count().into();
    ALL_DIFFERENT = all_different(values: [T]) -> truth, "all of {0} differ",
        Function("return len(set(values)) == len(values)"),
        |x, _| x[0].list().iter().all_unique().into();
    OCCURRENCES = occurrences(values: [T], a: T) -> number, "how often {1} is among {0}",
        Inline("{0}.count({1})"), |x, _| x[0].list().iter().filter(|it| **it == x[1]).count().into();
    IN_PLACE = in_place(ours: [T], theirs: [T]) -> number, "the places at which {0} and {1} agree",
        Function("return sum(a == b for a, b in zip(ours, theirs, strict=False))"),
        |x, _| x[0].list().iter().zip(x[1].list()).filter(|(a, b)| a == b).count().into();
    IN_COMMON = in_common(ours: [T], theirs: [T]) -> number, "the items that {0} and {1} share",
        Function("return sum(min(ours.count(each), theirs.count(each)) for each in set(ours))"),
        |x, _| {
            let shared = |it: &Value| x.iter().map(|list| list.list().iter().filter(|each| *each == it).count()).min();
            x[0].list().iter().unique().filter_map(shared).sum::<usize>().into()
        };

    SUM = sum(values: [number]) -> number, "the sum of {0}", Inline("sum({0})"),
        |x, _| x[0].list().iter().map(Value::number).sum::<i64>().into();
    LARGEST = max(values: [number]) -> number, "the largest of {0}", Inline("max({0}, default=0)"),
        |x, _| x[0].list().iter().map(Value::number).max().unwrap_or(0).into();
    SMALLEST = min(values: [number]) -> number, "the smallest of {0}", Inline("min({0}, default=0)"),
        |x, _| x[0].list().iter().map(Value::number).min().unwrap_or(0).into();
    COUNT_OVER = count_over(values: [number], limit: number) -> number, "how many of {0} are over {1}",
        Function("return sum(value > limit for value in values)"),
        |x, _| x[0].list().iter().filter(|it| it.number() > x[1].number()).count().into();
    COUNT_UNDER = count_under(values: [number], limit: number) -> number, "how many of {0} are under {1}",
        Function("return sum(value < limit for value in values)"),
        |x, _| x[0].list().iter().filter(|it| it.number() < x[1].number()).count().into();
    NUMBERS = numbers(tokens: [word]) -> [number], "{0}", Function("return [*map(number, tokens)]"),
        |x, _| x[0].list().iter().map(number).collect();

    ITEM = item(tokens: [word], index: number) -> word, "item {1} of {0}",
        Function(r#"return tokens[index] if 0 <= index < len(tokens) else """#),
        |x, _| item(&x[0], x[1].number());
    LAST = last(tokens: [word]) -> word, "the last of {0}",
        Function(r#"return tokens[-1] if tokens else """#),
        |x, _| item(&x[0], x[0].list().len() as i64 - 1);
    PLACE = place(tokens: [word], token: word) -> number, "the place of {1} in {0}",
        Function("return tokens.index(token) if token in tokens else -9"),
        |x, _| x[0].list().iter().position(|it| *it == x[1]).map_or(-9, |at| at as i64).into();
    BESIDE = beside(tokens: [word], token: word, offset: number) -> word, "the item {2} on from {1} in {0}",
        Function(r#"return item(tokens, tokens.index(token) + offset) if token in tokens else """#), |x, _| {
            let place = x[0].list().iter().position(|it| *it == x[1]);
            item(&x[0], place.map_or(-1, |at| at as i64 + x[2].number()))
        };
    WITH = with(tokens: [word], token: word) -> [word], "{0} followed by {1}", Inline("[*{0}, {1}]"),
        |x, _| x[0].list().iter().chain(&x[1..2]).cloned().collect();
    ALL_BUT_LAST = all_but_last(tokens: [word]) -> [word], "all but the last of {0}", Inline("{0}[:-1]"),
        |x, _| x[0].list().iter().dropping_back(1).cloned().collect();
    AMENDED = amended(tokens: [word], index: number, token: word) -> [word], "{0} with {2} as item {1}",
        Function("return [token if at == index else old for at, old in enumerate(tokens)]"), |x, _| {
            let items = (0..).zip(x[0].list());
            items.map(|(at, item)| if at == x[1].number() { &x[2] } else { item }).cloned().collect()
        };
    WITHOUT = without(tokens: [word], token: content) -> [word], "{0} but for {1}",
        Function("return [each for each in tokens if each != token]"),
        |x, _| x[0].list().iter().filter(|it| **it != x[1]).cloned().collect();
    PADDED = padded(tokens: [word], length: positive, token: word) -> [word], "{0}, and then {2}",
        Function("return tokens + [token] * (length - len(tokens))"), |x, _| {
            x[0].list().iter().pad_using(x[1].number() as usize, |_| &x[2]).cloned().collect()
        };
    RUNS = runs(tokens: [word], longest: positive) -> [[word]], "the runs of up to {1} alike in {0}",
        Function("found = []
for token in tokens:
    if found and found[-1][0] == token and len(found[-1]) < longest:
        found[-1].append(token)
    else:
        found.append([token])
return found"), |x, _| {
            let runs = x[0].list().chunk_by(|a, b| a == b).flat_map(|it| it.chunks(x[1].number() as usize));
            runs.map(|run| Value::List(run.into())).collect()
        };
    SPLIT = split(symbol: content) -> [word], "{0}", Function(r#"return (symbol or "").split()"#),
        |x, _| x[0].as_str().split_whitespace().map(Value::text).collect();
    JOINED = joined(tokens: [word]) -> word, "{0}", Inline(r#"" ".join({0})"#),
        |x, _| Value::text(&x[0].list().iter().map(Value::as_str).join(" "));
    CHARACTERS = characters(token: word) -> [word], "the characters of {0}", Inline("list({0})"),
        |x, _| x[0].as_str().matches(|_| true).map(Value::text).collect();
}

fn item(list: &Value, index: i64) -> Value {
    list.list().get(index as usize).cloned().unwrap_or(Symbol::default().into())
}

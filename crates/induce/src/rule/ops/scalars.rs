//! Comparisons, arithmetic and words. A `content` is a word, or what lies off the board.

use std::sync::LazyLock;

use regex::Regex;

use super::Binding::{Comparison, Product, Sum};
use super::Python::{Cached, Function, Infix, Inline};
use crate::rule::Value;

super::ops! {
    SCALARS reads Nothing;
    EQUAL = equal(a: T, b: T) -> truth, "{0} is {1}", Infix("==", Comparison),
        |x, _| (x[0] == x[1]).into();
    UNEQUAL = unequal(a: T, b: T) -> truth, "{0} is not {1}", Infix("!=", Comparison),
        |x, _| (x[0] != x[1]).into();
    AT_MOST = at_most(a: number, b: number) -> truth, "{0} is at most {1}", Infix("<=", Comparison),
        |x, _| (x[0].number() <= x[1].number()).into();
    OVER = over(a: number, b: number) -> truth, "{0} is over {1}", Infix(">", Comparison),
        |x, _| (x[0].number() > x[1].number()).into();
    CHOOSE = choose(test: truth, a: T, b: T) -> T, "{1} if {0}, and otherwise {2}",
        Inline("({1} if {0} else {2})"),
        |x, _| x[if x[0].truth() { 1 } else { 2 }].clone();

    PLUS = plus(a: number, b: number) -> number, "{0} plus {1}", Infix("+", Sum),
        |x, _| x[0].number().saturating_add(x[1].number()).into();
    MINUS = minus(a: number, b: number) -> number, "{0} minus {1}", Infix("-", Sum),
        |x, _| x[0].number().saturating_sub(x[1].number()).into();
    TIMES = times(a: number, b: number) -> number, "{0} times {1}", Infix("*", Product),
        |x, _| x[0].number().saturating_mul(x[1].number()).into();
    REMAINDER = remainder(a: number, b: positive) -> number, "{0} modulo {1}", Infix("%", Product),
        |x, _| x[0].number().rem_euclid(x[1].number()).into();
    FLOOR = floor(a: number, b: positive) -> number, "{0} over {1} rounded down", Infix("//", Product),
        |x, _| x[0].number().div_euclid(x[1].number()).into();
    CEILING = ceiling(value: number, unit: positive) -> number, "{0} over {1} rounded up",
        Function("return -(-value // unit)"),
        |x, _| (-(-x[0].number()).div_euclid(x[1].number())).into();
    DIVIDES = divides(divisor: number, multiple: number) -> truth, "{0} divides {1}",
        Function("return divisor != 0 and multiple % divisor == 0"),
        |x, _| (x[1].number().checked_rem(x[0].number()) == Some(0)).into();
    ABS = abs(a: number) -> number, "the size of {0}", Inline("abs({0})"),
        |x, _| x[0].number().saturating_abs().into();

    NUMBER = number(token: content) -> number, "{0}",
        Cached(r#"return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0"#),
        |x, _| number(&x[0]).into();
    TEXT = text(n: number) -> word, "{0}", Inline("str({0})"), |x, _| {
        static SMALL: LazyLock<Vec<Value>> =
            LazyLock::new(|| (0..1000).map(|n| Value::text(&n.to_string())).collect());
        let small = SMALL.get(x[0].number() as usize).cloned();
        small.unwrap_or_else(|| Value::text(&x[0].number().to_string()))
    };
    LOWER = lower(token: word) -> word, "{0}", Inline("{0}.lower()"),
        |x, _| Value::text(&x[0].as_str().to_lowercase());
    UPPER = upper(token: word) -> word, "{0}", Inline("{0}.upper()"),
        |x, _| Value::text(&x[0].as_str().to_uppercase());
    LETTER = letter(token: letter) -> number, "the place of {0} in the alphabet",
        Function(r#"return ord(token.lower()) - ord("a")"#),
        |x, _| (i64::from(x[0].as_str().as_bytes()[0].to_ascii_lowercase()) - i64::from(b'a')).into();
    HALF = half(token: word, which: bit) -> word, "half {1} of {0}",
        Cached(r#"pieces = re.findall(r"[0-9]+|[a-z]+|[^-_ 0-9a-z\ufe0f]", token)
return ((pieces[0], pieces[-1]) if len(pieces) > 1 else (token[:-1], token[-1:]))[which]"#),
        |x, _| Value::text(halves(x[0].as_str())[x[1].number() as usize]);
    RANK = rank(token: word) -> number, "the rank of {0}",
        Function(r#"return {"t": 10, "j": 11, "q": 12, "k": 13, "a": 14}.get(token) or number(token)"#),
        |x, _| {
            let face = ["t", "j", "q", "k", "a"].iter().position(|it| *it == x[0].as_str());
            face.map_or_else(|| number(&x[0]), |face| 10 + face as i64).into()
        };
    PART = part(symbol: content, which: bit) -> word, "word {1} of {0}",
        Function(r#"return item((symbol or "").lower().split(" "), which)"#), |x, _| {
            let word = x[0].as_str().split(' ').nth(x[1].number() as usize);
            Value::text(&word.unwrap_or("").to_lowercase())
        };
    SWAPPED = swapped(symbol: content) -> content, "the other side's {0}",
        Cached(r#"whose, space, kind = (symbol or "").partition(" ")
opposites = {"my": "their", "their": "my"} if space else {"mine": "theirs", "theirs": "mine"}
return symbol and opposites.get(whose, whose) + space + kind"#),
        |x, _| x[0].symbol().swapped().into();
}

pub fn number(token: &Value) -> i64 {
    let token = token.as_str();
    let digits = token.strip_prefix('-').unwrap_or(token);
    let plain = digits.len() <= 12 && digits.bytes().all(|byte| byte.is_ascii_digit());
    if plain { token.parse().unwrap_or(0) } else { 0 }
}

/// The first and last parts of a token: `10h`, `r3` and `7 of spades` all have two.
fn halves(token: &str) -> [&str; 2] {
    static PIECES: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"[0-9]+|[a-z]+|[^-_ 0-9a-z\u{fe0f}]").expect("a fixed pattern")
    });
    let mut pieces = PIECES.find_iter(token).map(|piece| piece.as_str());
    let last = token.char_indices().last().map_or(0, |last| last.0);
    pieces.next().zip(pieces.last()).unwrap_or(token.split_at(last)).into()
}

//! How numbers are written in one place of an action: signs, decimal places and leading zeros.

use std::fmt::Write as _;

use itertools::Itertools;

/// Decimals are held in thousandths at the finest.
const MOST_PLACES: usize = 3;
/// A game that takes this many decimal places is taken to take any number of them.
const ANY_PLACES: usize = 5;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Numeral {
    pub minus: bool,
    /// Whether a positive number may have a plus sign, and whether it may have none.
    pub plus: bool,
    pub needs_plus: bool,
    /// Whether zero is written `+0`.
    signs_zero: bool,
    /// The fewest digits before the point, made up with zeros.
    width: usize,
    pub leading_zeros: bool,
    /// The fewest and the most digits after a point. Zero for whole numbers.
    places: (usize, usize),
    needs_point: bool,
    pub trailing_zeros: bool,
}

/// A number's sign, its digits before the point and those after.
fn parts(token: &str) -> (&str, &str, &str) {
    let (sign, digits) = token.split_at(usize::from(token.starts_with(['-', '+'])));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    (sign, whole, fraction)
}

impl Numeral {
    /// The narrowest way of writing that covers `tokens`.
    pub fn of<'a>(tokens: impl IntoIterator<Item = &'a String>) -> Self {
        let all = tokens.into_iter().map(|token| parts(token)).collect_vec();
        let is_zero =
            |it: &&(&str, &str, &str)| it.1.bytes().chain(it.2.bytes()).all(|b| b == b'0');
        let (zeros, others): (Vec<&(_, _, _)>, Vec<_>) = all.iter().partition(is_zero);
        let plus = all.iter().any(|it| it.0 == "+");
        let is_padded = all.iter().any(|it| it.1.len() > 1 && it.1.starts_with('0'));
        let shortest = all.iter().map(|it| it.1.len()).min().unwrap_or(1);
        let fractions = all.iter().map(|it| it.2.len()).filter(|&places| places > 0);
        let places = fractions.minmax().into_option().unwrap_or_default();
        Self {
            minus: all.iter().any(|it| it.0 == "-"),
            plus,
            needs_plus: plus && others.iter().all(|it| !it.0.is_empty()),
            signs_zero: !zeros.is_empty() && zeros.iter().all(|it| it.0 == "+"),
            width: if is_padded { shortest } else { 1 },
            leading_zeros: false,
            places,
            needs_point: all.iter().all(|it| !it.2.is_empty()),
            trailing_zeros: all.iter().any(|it| it.2.ends_with('0')),
        }
    }

    pub fn is_decimal(&self) -> bool {
        self.places.1 > 0
    }

    /// Whether there are more numbers between two others than values tell apart.
    pub fn is_dense(&self) -> bool {
        self.places.1 > MOST_PLACES
    }

    /// The value that stands for one.
    pub fn unit(&self) -> i32 {
        10_i32.pow(self.places.1.min(MOST_PLACES) as u32)
    }

    /// Places past the last that is held only keep the value from being whole.
    pub fn read(&self, token: &str) -> Option<i32> {
        let ((sign, whole, fraction), held) = (parts(token), self.places.1.min(MOST_PLACES));
        let (kept, rest) = fraction.split_at(fraction.len().min(held));
        let mut size: i32 = format!("{whole}{kept:0<held$}").parse().ok()?;
        size += i32::from(size % self.unit() == 0 && rest.contains(|digit| digit != '0'));
        Some(if sign == "-" { -size } else { size })
    }

    pub fn write(&self, value: i32, text: &mut String) {
        if value >= 0 && self.width <= 1 && !self.needs_plus && !self.is_decimal() {
            return text.push_str(itoa::Buffer::new().format(value));
        }
        let sign = match value {
            ..0 => "-",
            0 if self.signs_zero => "+",
            1.. if self.needs_plus => "+",
            _ => "",
        };
        let (whole, fraction) = (value.abs() / self.unit(), value.abs() % self.unit());
        let _ = write!(text, "{sign}{whole:0width$}", width = self.width);
        if fraction > 0 || self.needs_point && self.is_decimal() {
            let digits = format!("{fraction:0held$}", held = self.places.1.min(MOST_PLACES));
            let _ = write!(text, ".{:0<1$}", digits.trim_end_matches('0'), self.places.0);
        }
    }

    /// The Python that writes the value `name` as [`Self::write`] does.
    pub fn python(&self, name: &str) -> String {
        let mut options = vec![name.to_owned()];
        if self.is_decimal() {
            options.push(format!("unit={}", self.unit()));
            options.push(format!("places={}", self.places.0));
            options.extend(self.needs_point.then(|| "point=1".to_owned()));
        }
        options.extend((self.width > 1).then(|| format!("width={}", self.width)));
        options.extend(self.needs_plus.then(|| format!("plus={}", u8::from(!self.signs_zero))));
        if options.len() == 1 {
            name.to_owned()
        } else {
            format!("numeral({})", options.join(", "))
        }
    }

    /// Matches in Rust and Python alike, and captures nothing.
    pub fn pattern(&self) -> String {
        let signs = match (self.minus, self.plus) {
            (true, true) => "[-+]",
            (true, false) => "-",
            (false, true) => r"\+",
            (false, false) => "",
        };
        let sign = format!("{signs}{}", if self.needs_plus || signs.is_empty() { "" } else { "?" });
        let zero = if self.signs_zero { r"\+0" } else { "0" };
        let (whole, integer) = match (self.width, self.leading_zeros) {
            (2.., _) => (format!(r"\d{{{}}}", self.width), None),
            (_, true) if signs.is_empty() => (r"\d+".to_owned(), None),
            (_, true) => (r"\d+".to_owned(), Some(format!(r"{zero}|{sign}0*[1-9]\d*"))),
            (_, false) => (r"(?:0|[1-9]\d*)".to_owned(), Some(format!(r"{zero}|{sign}[1-9]\d*"))),
        };
        let integer = integer.unwrap_or_else(|| format!("{sign}{whole}"));
        let count = |less: usize| match (self.places.0.saturating_sub(less), self.places.1) {
            (0, ANY_PLACES..) => r"\d*".to_owned(),
            (1, ANY_PLACES..) => r"\d+".to_owned(),
            (fewest, ANY_PLACES..) => format!(r"\d{{{fewest},}}"),
            (fewest, most) if fewest + less == most => r"\d".repeat(fewest),
            (fewest, most) => format!(r"\d{{{fewest},{}}}", most - less),
        };
        if !self.is_decimal() {
            return integer;
        }
        let pads = self.trailing_zeros || self.places.0 > 1 || self.needs_point;
        let fraction = if pads { count(0) } else { count(1) + "[1-9]" };
        match () {
            () if self.needs_point => format!(r"{sign}{whole}\.{fraction}"),
            () if signs.is_empty() => format!(r"{whole}(?:\.{fraction})?"),
            () => format!(r"{sign}{whole}\.{fraction}|{integer}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use regex::Regex;

    use super::*;

    #[test]
    fn a_numeral_writes_what_it_was_shown_and_matches_no_other_spelling() {
        for (shown, unseen, others) in [
            ("7 12", "30", "07 -1 1.5 +7"),
            ("12 3.25 0.50", "8.10", "3.5 3.125 3."),
            ("-1.5 0 2 0.5", "-0.5", "2.0 -0 0.25"),
            ("+3 -2 0", "+11", "3 +0"),
            ("07 23", "00", "7 123"),
            ("1.0 2.5", "3.0", "3 2.50"),
        ] {
            let shown = shown.split(' ').map(String::from).collect_vec();
            let numeral = Numeral::of(&shown);
            let pattern = Regex::new(&format!("^(?:{})$", numeral.pattern())).unwrap();
            for token in shown.iter().map(String::as_str).chain([unseen]) {
                let mut written = String::new();
                numeral.write(numeral.read(token).unwrap(), &mut written);
                assert!(
                    written == token && pattern.is_match(token),
                    "{token}: {written} {pattern}"
                );
            }
            assert_eq!(others.split(' ').find(|token| pattern.is_match(token)), None, "{pattern}");
        }
    }
}

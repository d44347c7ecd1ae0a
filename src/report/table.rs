//! Tables, for the page, the terminal, papers and spreadsheets.

use std::fmt;

use harnesser_base::Estimate;
use harnesser_base::text::printable;
use itertools::Itertools;
use serde::Serialize;

/// It displays as Markdown, lined up so that it reads in a terminal too.
#[derive(Serialize)]
pub struct Table {
    pub title: &'static str,
    pub header: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Serialize)]
pub struct Cell {
    text: String,
    #[serde(flatten)]
    look: Look,
}

#[derive(Serialize)]
#[serde(tag = "look", rename_all = "lowercase")]
enum Look {
    Text,
    Number,
    Status,
    Remark,
    Link {
        href: String,
    },
    /// Places along a bar, from 0 to 100.
    Interval {
        mean: f64,
        low: f64,
        high: f64,
        zero: f64,
    },
}

impl Cell {
    pub fn text(text: &str) -> Self {
        Self { text: printable(text), look: Look::Text }
    }

    pub fn number(number: impl fmt::Display) -> Self {
        Self { text: number.to_string(), look: Look::Number }
    }

    pub fn status(status: &str) -> Self {
        Self { look: Look::Status, ..Self::text(status) }
    }

    /// On the page it has a line of its own below its row, and needs no heading.
    pub fn remark(text: &str) -> Self {
        Self { look: Look::Remark, ..Self::text(text) }
    }

    /// `href` is relative to the page.
    pub fn link(text: &str, href: String) -> Self {
        Self { look: Look::Link { href }, ..Self::text(text) }
    }

    /// The same cell, with any `caveat` after its text.
    pub fn noting(self, caveat: Option<String>) -> Self {
        let text = caveat.iter().fold(self.text, |text, caveat| format!("{text}; {caveat}"));
        Self { text, ..self }
    }

    /// Empty where nothing was counted.
    pub fn share(share: Option<Estimate>) -> Self {
        share.map_or(Self::text(""), |share| Self::interval(share, []))
    }

    /// Drawn on a scale that holds zero, one and all of `peers`.
    pub fn interval(estimate: Estimate, peers: impl IntoIterator<Item = Estimate>) -> Self {
        let ends = |it: Estimate| [it.low.unwrap_or(it.mean), it.high.unwrap_or(it.mean)];
        let values = peers.into_iter().chain([estimate]).flat_map(ends);
        let (least, most) = values.fold((0.0, 1.0), |(a, b), it| (it.min(a), it.max(b)));
        let place = |value: f64| (1000.0 * (value - least) / (most - least)).round() / 10.0;
        let ([low, high], mean, zero) =
            (ends(estimate).map(place), place(estimate.mean), place(0.0));
        Self { text: estimate.to_string(), look: Look::Interval { mean, low, high, zero } }
    }
}

impl Table {
    pub fn new(
        title: &'static str,
        header: &[&str],
        rows: impl Iterator<Item = Vec<Cell>>,
    ) -> Self {
        Self {
            title,
            header: header.iter().map(|&it| it.to_owned()).collect(),
            rows: rows.collect(),
        }
    }

    /// For a Markdown file, where no text may turn into markup. `notes` go below it.
    pub fn to_markdown(&self, notes: &[String]) -> String {
        let inert = |text: &str| {
            let escaped = |c| r"\`*_[]<>&|~$".contains(c).then_some('\\').into_iter().chain([c]);
            text.chars().flat_map(escaped).collect::<String>()
        };
        let notes = notes.iter().map(|note| format!("- {}\n", inert(note))).join("");
        format!("{}{}{notes}", self.lined_up(inert), if notes.is_empty() { "" } else { "\n" })
    }

    /// A `tabular` with booktabs' rules. Rows that begin alike form a group, which is named once.
    pub fn to_latex(&self) -> String {
        let is_number = |cell: &Cell| matches!(cell.look, Look::Number | Look::Interval { .. });
        let column =
            |at: usize| if self.rows.iter().any(|row| is_number(&row[at])) { 'r' } else { 'l' };
        let columns: String = (0..self.header.len()).map(column).collect();
        let header = self.header.iter().map(|it| latex(it)).join(" & ");
        let mut text = format!("\\begin{{tabular}}{{{columns}}}\n\\toprule\n{header} \\\\\n");
        for group in self.rows.chunk_by(|a, b| a[0].text == b[0].text) {
            text += "\\midrule\n";
            for (at, row) in group.iter().enumerate() {
                let cell = |(column, cell): (usize, &Cell)| match column {
                    0 if at > 0 => String::new(),
                    _ if is_number(cell) => latex(&cell.text).replace('-', "$-$"),
                    _ => latex(&cell.text),
                };
                text += &format!("{} \\\\\n", row.iter().enumerate().map(cell).join(" & "));
            }
        }
        text + "\\bottomrule\n\\end{tabular}\n"
    }

    fn lined_up(&self, escape: impl Fn(&str) -> String) -> String {
        let texts = |row: &Vec<Cell>| row.iter().map(|it| escape(&it.text)).collect();
        let mut rows =
            [self.header.clone()].into_iter().chain(self.rows.iter().map(texts)).collect_vec();
        let width =
            |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
        let widths = (0..self.header.len()).map(width).collect_vec();
        rows.insert(1, widths.iter().map(|&width| "-".repeat(width)).collect());
        let line = |row: &Vec<String>| {
            let cells = row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}"));
            format!("| {} |\n", cells.format(" | "))
        };
        rows.iter().map(line).collect()
    }
}

impl fmt::Display for Table {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.lined_up(|text| text.replace('|', r"\|")))
    }
}

fn latex(text: &str) -> String {
    let escaped = |c| match c {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        '\\' => r"\textbackslash{}".into(),
        '^' => r"\textasciicircum{}".into(),
        '~' => r"\textasciitilde{}".into(),
        '<' => r"\textless{}".into(),
        '>' => r"\textgreater{}".into(),
        '|' => r"\textbar{}".into(),
        '`' => r"\textasciigrave{}".into(),
        // The rule or the line break before a row would take these for its own arguments.
        '[' | '*' => format!("{{{c}}}"),
        _ => c.into(),
    };
    // Twice, since three hyphens hold two pairs. Each would be set as a dash.
    text.chars().map(escaped).join("").replace("--", "-{}-").replace("--", "-{}-")
}

/// A cell that a spreadsheet would take for a formula gets an apostrophe, which marks it as text.
pub fn csv(header: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let inert = |cell: String| {
        let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']);
        if is_formula && !cell.parse().is_ok_and(f64::is_finite) {
            format!("'{cell}")
        } else {
            cell
        }
    };
    let mut writer = csv::Writer::from_writer(Vec::new());
    let header = header.iter().map(|&it| it.to_owned()).collect();
    for row in std::iter::once::<Vec<String>>(header).chain(rows) {
        writer.write_record(row.into_iter().map(inert)).expect("each row is as long as the header");
    }
    String::from_utf8_lossy(&writer.into_inner().expect("it is in memory")).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text_in_a_spreadsheet_and_numbers_stay_numbers() {
        let cells = ["=1+1", " @SUM(A1)", "-2+3", "+inf", "-0.5", "a\r=b,\"c\""];
        let written = csv(&["cell"], cells.iter().map(|&cell| vec![cell.to_owned()]));
        assert_eq!(written, "cell\n'=1+1\n' @SUM(A1)\n'-2+3\n'+inf\n-0.5\n\"a\r=b,\"\"c\"\"\"\n");
    }

    #[test]
    fn an_interval_is_placed_on_its_columns_scale() {
        let estimate = |low, mean, high| Estimate { mean, low: Some(low), high: Some(high) };
        let cell = Cell::interval(estimate(0.0, 0.5, 1.0), [estimate(-3.0, -2.0, -1.0)]);
        assert!(matches!(
            cell.look,
            Look::Interval { low: 75.0, mean: 87.5, high: 100.0, zero: 75.0 }
        ));
    }
}

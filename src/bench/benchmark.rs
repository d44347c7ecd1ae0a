//! A benchmark's results, as one table in several formats, a figure and a page.

use std::fmt;

use harnesser_base::Estimate;
use harnesser_base::text::{count, printable};
use indicatif::HumanCount;
use itertools::{Itertools, chain};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::job::{ARENA, OPPONENT};
use super::outcome::{ALL_GAMES, Outcome, Row, Status, overall};
use super::rating::ANCHOR;
use crate::report::{Cell, Chart, Figure, Page, Series, Table, Tile, Transcripts, csv};
use crate::store::{REPORT, folder_name};

const LEGEND: &str = "Brackets, bars and whiskers are 95% intervals. A score is the mean reward \
    against random play, or alone, on a scale from the game's lowest reward (0) to its highest (1). \
    A rating is in Elo points above random play. The other columns count all of an agent's matches.";
const COLUMNS: &str = "game,agent,matches,score,score_low,score_high,reward,reward_low,\
    reward_high,rating,rating_low,rating_high,moves,illegal_moves,legal_rate,first_try_legal,\
    first_try_legal_low,first_try_legal_high,illegal_tries,fallbacks,tokens,cost,seconds_per_move";

/// It displays as the command's text.
#[derive(Serialize, Deserialize)]
pub struct Benchmark {
    pub schema: u32,
    pub agents: Vec<String>,
    pub games: Vec<Outcome>,
}

impl Benchmark {
    pub fn is_complete(&self) -> bool {
        self.games.iter().all(|game| game.status() == Status::Complete)
    }

    fn rows(&self) -> Vec<Row> {
        let own = self.games.iter().flat_map(|game| game.rows.clone());
        own.chain(overall(&self.agents, &self.games).0).collect()
    }

    /// The files that hold the table and the figure, by name.
    pub fn exports(&self) -> [(&'static str, String); 4] {
        let (rows, notes) = (self.rows(), self.notes());
        let table = table(&rows, Cell::text);
        let remarks = notes.iter().map(|note| format!("% {note}\n")).join("");
        [
            ("table.csv", to_csv(&rows)),
            ("table.md", table.to_markdown(&notes)),
            (
                "table.tex",
                format!("% Needs \\usepackage{{booktabs}}.\n{remarks}{}", table.to_latex()),
            ),
            ("figure.svg", self.figure(&rows).to_svg()),
        ]
    }

    pub fn to_json(&self) -> Value {
        let game = |game: &Outcome| {
            let Outcome { game: id, problems, notes, .. } = game;
            json!({ "game": id, "status": game.status().to_string(), "problems": problems, "notes": notes })
        };
        let mut rows = json!(self.rows());
        for row in rows.as_array_mut().into_iter().flatten().filter_map(Value::as_object_mut) {
            row.remove("player");
        }
        let games = self.games.iter().map(game).collect_vec();
        json!({ "schema": self.schema, "rows": rows, "games": games })
    }

    pub fn page<'a>(&self, matches: impl IntoIterator<Item = &'a Transcripts>) -> Page {
        let rows = self.rows();
        let total = |count: fn(&Row) -> u64| {
            self.games.iter().flat_map(|game| &game.rows).map(count).sum::<u64>()
        };
        let failed = self.games.iter().filter(|game| !game.problems.is_empty()).count();
        let tiles = [
            Tile::count("games", self.games.len() as u64),
            Tile::errors("with problems", failed as u64),
            Tile::count("moves", total(|it| it.moves)),
            Tile::errors("illegal moves", total(|it| it.illegal_moves)),
            Tile::count("model tokens", total(|it| it.tokens)),
        ];
        let link = |game: &str| match game {
            ALL_GAMES => Cell::text(game),
            _ => Cell::link(game, format!("{}/{ARENA}/{REPORT}", folder_name(game))),
        };
        Page::of_tables("Benchmark", &self.notes(), &tiles, &[table(&rows, link)], LEGEND)
            .with_figure(&self.figure(&rows))
            .with_matches(matches, Some(OPPONENT))
    }

    /// Each is fit for one line. Problems come first.
    fn notes(&self) -> Vec<String> {
        let of_games = |lines: fn(&Outcome) -> Vec<String>| {
            let named = move |game: &Outcome| {
                let label = match game.status() {
                    Status::Error => format!("{} failed", game.game),
                    _ => game.game.clone(),
                };
                lines(game).into_iter().map(move |line| format!("{label}: {line}"))
            };
            self.games.iter().flat_map(named)
        };
        let pending = self.games.iter().filter(|game| game.status() == Status::Pending).count();
        let pending = (pending > 0).then(|| {
            format!(
                "Still to be played: {}. The same command resumes.",
                count(pending as u64, "game")
            )
        });
        let shared = overall(&self.agents, &self.games).1.len();
        let scope = (shared < self.games.len()).then(|| {
            let all = self.games.len();
            format!("The rows for {ALL_GAMES} cover {shared} of {all}: those that every agent in them played.")
        });
        let notes = chain!(
            of_games(|it| it.problems.clone()),
            pending,
            scope,
            of_games(|it| it.notes.clone())
        );
        notes.map(|note| printable(&note)).collect()
    }

    fn figure(&self, rows: &[Row]) -> Figure {
        let panels = rows.iter().map(|row| row.game.clone()).dedup().collect_vec();
        let is_alone = panels.len() == 2 && panels[1] == ALL_GAMES;
        let panels = if is_alone { panels[..1].to_vec() } else { panels };
        let chart = |title, is_percent, value: fn(&Row) -> Option<Estimate>| {
            let bar = |game: &String, agent: &String| {
                rows.iter().find(|row| row.game == *game && row.agent == *agent).and_then(value)
            };
            let bars = |game| self.agents.iter().map(|agent| bar(game, agent)).collect();
            Chart { title, is_percent, bars: panels.iter().map(bars).collect() }
        };
        let score = chart("Normalised score, with 95% intervals", false, |row| row.score);
        let legal = chart("Legal moves", true, |row| {
            row.legal_rate.map(|mean| Estimate { mean, low: None, high: None })
        });
        let has_illegal = rows.iter().any(|row| row.illegal_moves > 0);
        let series = |name: &String| Series {
            name: name.clone(),
            is_baseline: rows.iter().any(|row| row.agent == *name && row.player == ANCHOR),
        };
        Figure {
            charts: chain([score], has_illegal.then_some(legal)).collect(),
            series: self.agents.iter().map(series).collect(),
            panels,
        }
    }
}

impl fmt::Display for Benchmark {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (games, agents) = (self.games.len() as u64, self.agents.len() as u64);
        let (games, agents) = (count(games, "game"), count(agents, "agent"));
        writeln!(out, "{agents} on {games}, with 95% intervals in brackets\n")?;
        write!(out, "{}", table(&self.rows(), Cell::text))?;
        let notes = self.notes();
        if !notes.is_empty() {
            writeln!(out)?;
        }
        notes.iter().try_for_each(|note| writeln!(out, "- {note}"))
    }
}

/// Its heading, whether it is shown, and its cell for a row.
type Column<'a> = (&'static str, bool, &'a dyn Fn(&Row) -> Cell);

/// A column that would say nothing is left out.
fn table(rows: &[Row], game: impl Fn(&str) -> Cell) -> Table {
    let any = |test: fn(&Row) -> bool| rows.iter().any(test);
    let figure = |text: Option<String>| Cell::number(text.unwrap_or_default());
    // Rounded down, so that 100% means all.
    let percent = |share: Option<f64>| {
        figure(share.map(|it| format!("{:.1}%", (1000.0 * it + 1e-9).floor() / 10.0)))
    };
    let columns: [Column<'_>; 10] = [
        ("game", true, &|row| game(&row.game)),
        ("agent", true, &|row| Cell::text(&row.agent)),
        ("matches", true, &|row| Cell::number(HumanCount(row.matches))),
        ("score", true, &|row| Cell::share(row.score)),
        ("rating", any(|row| row.rating.is_some()), &|row| {
            figure(row.rating.map(|it| format!("{it:.0}")))
        }),
        ("legal", true, &|row| percent(row.legal_rate)),
        ("at first try", any(|row| row.first_try_legal.is_some()), &|row| {
            percent(row.first_try_legal.map(|it| it.mean))
        }),
        ("fallbacks", any(|row| row.fallbacks > 0), &|row| {
            percent((row.fallbacks > 0).then(|| row.fallbacks as f64 / row.moves as f64))
        }),
        ("tokens", true, &|row| Cell::number(HumanCount(row.tokens))),
        ("cost", any(|row| row.cost > Some(0.0)), &|row| {
            figure(row.cost.map(|it| format!("{it:.4}")))
        }),
    ];
    let shown = columns.iter().filter(|column| column.1).collect_vec();
    let cells = |row| shown.iter().map(|column| column.2(row)).collect();
    Table::new("Results", &shown.iter().map(|it| it.0).collect_vec(), rows.iter().map(cells))
}

/// The columns are those of the JSON rows, with an estimate's ends in `_low` and `_high`.
fn to_csv(rows: &[Row]) -> String {
    let cell = |row: &Value, column: &str| {
        let value = match column.rsplit_once('_') {
            Some((name, end @ ("low" | "high"))) => &row[name][end],
            _ => row[column].get("mean").unwrap_or(&row[column]),
        };
        match value {
            Value::Null => String::new(),
            Value::String(text) => text.clone(),
            number => number.to_string(),
        }
    };
    let header = COLUMNS.split(',').collect_vec();
    let cells = |row: Value| header.iter().map(|column| cell(&row, column)).collect();
    csv(&header, rows.iter().map(|row| cells(json!(row))))
}

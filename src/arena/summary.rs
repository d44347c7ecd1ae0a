//! An arena's results as text, as a page, and as a table of its matches.

use std::fmt;

use harnesser_base::text::{count, printable};
use harnesser_verify::VERDICT_VERSION;
use itertools::{Itertools, chain};
use serde_json::json;

use super::standings::{Comparison, Performance, Played, Standings};
use crate::report::{Cell, Page, Table, Tile, csv};

const LEGEND: &str = "Brackets and bars are 95% intervals, and the upright line is zero. One agent \
    does better only if the interval of the paired difference leaves zero out.";

impl fmt::Display for Standings {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let matches = if self.matches == 1 { "match" } else { "matches" };
        let game = printable(&self.game);
        writeln!(out, "{game}: {} {matches}, with 95% intervals in brackets", self.matches)?;
        self.tables().iter().try_for_each(|table| write!(out, "\n{table}"))?;
        let notes = self.notes();
        if !notes.is_empty() {
            writeln!(out)?;
        }
        notes.iter().try_for_each(|note| writeln!(out, "- {}", printable(note)))
    }
}

impl Standings {
    pub fn page(&self) -> Page {
        let total = |count: fn(&Performance) -> u64| self.agents.iter().map(count).sum();
        let tiles = [
            Tile::count("matches", self.matches),
            Tile::count("moves", total(|it| it.moves)),
            Tile::errors("illegal moves", total(|it| it.illegal_moves)),
            Tile::count("model tokens", total(|it| it.tokens)),
        ];
        let title = format!("Arena: {}", self.game);
        Page::of_tables(&title, &self.notes(), &tiles, &self.tables(), LEGEND)
            .with_matches(&self.shown, None)
    }

    fn compared(&self) -> impl Iterator<Item = &Comparison> {
        self.pairs.iter().filter(|it| it.wins + it.draws + it.losses > 0)
    }

    fn tables(&self) -> Vec<Table> {
        let has_model = self.agents.iter().any(|it| it.first_try_legal.is_some());
        let header =
            ["agent", "mean reward", "moves", "illegal", "fallbacks", "tokens", "ms a move"];
        let header = chain!(header, has_model.then_some("legal at the first try")).collect_vec();
        let row = |it: &Performance| {
            let reward = match it.matches {
                0 => Cell::text("none"),
                _ => Cell::interval(it.reward, self.agents.iter().map(|it| it.reward))
                    .noting(it.aid()),
            };
            let counts = [it.moves, it.illegal_moves, it.fallbacks, it.tokens].map(Cell::number);
            let time = Cell::number(format!("{:.1}", 1000.0 * it.seconds_per_move));
            let first_try = has_model.then(|| Cell::share(it.first_try_legal));
            chain!([Cell::text(&it.name), reward], counts, [time], first_try).collect()
        };
        let agents = Table::new("Agents", &header, self.agents.iter().map(row));

        let beside = if self.players == 1 { "on the same deals as" } else { "against" };
        let header = ["agent", beside, "won", "drawn", "lost", "win rate", "paired difference"];
        let row = |it: &Comparison| {
            let names = [Cell::text(&it.agent), Cell::text(&it.other)];
            let counts = [it.wins, it.draws, it.losses].map(Cell::number);
            let difference = Cell::interval(it.difference, self.compared().map(|it| it.difference));
            chain!(names, counts, [Cell::interval(it.win_rate, []), difference]).collect()
        };
        let pairs = Table::new("Pairs", &header, self.compared().map(row));

        let header = ["agent", "no move found", "cut off", "illegal"];
        let misses = |it: &Performance| [it.no_move, it.cut_off, it.illegal_tries];
        let row = |it: &Performance| {
            chain!([Cell::text(&it.name)], misses(it).map(Cell::number)).collect()
        };
        let rows = self.agents.iter().filter(|it| misses(it) != [0; 3]).map(row);
        [agents, pairs, Table::new("Failed tries", &header, rows)]
            .into_iter()
            .filter(|table| !table.rows.is_empty())
            .collect()
    }

    fn notes(&self) -> Vec<String> {
        self.compared().map(finding).chain(self.caveats()).chain(self.gaps()).collect()
    }

    /// What a reader of the figures should know.
    pub(crate) fn caveats(&self) -> Vec<String> {
        let faulty = self.agents.iter().filter(|agent| agent.faults > 0);
        let mut warnings = faulty
            .map(|it| {
                let (name, moves) = (&it.name, count(it.faults, "move"));
                let how = it.first_fault.as_deref().unwrap_or("the transcripts say how");
                format!("The harness of {name} failed on {moves}: {}.", how.trim_end_matches('.'))
            })
            .collect_vec();
        warnings.extend(self.agents.iter().filter(|it| it.cut_off > 0).map(|it| {
            let (name, cut) = (&it.name, it.cut_off);
            format!("{cut} of the replies of {name} were cut off, and held no move: raise its `max_tokens`.")
        }));
        if self.unfinished > 0 {
            warnings.push(format!(
                "{} of the matches went on too long, crashed the game or gave no reward, and count \
                 as 0 for all.",
                self.unfinished
            ));
        }
        if self.verdict_version < VERDICT_VERSION {
            warnings.push(
                "These matches are an older version's, and no longer count: the same `arena` \
                 command plays them again."
                    .into(),
            );
        }
        warnings.extend(self.outdated.iter().map(|why| format!("Played again: {why}.")));
        warnings
    }

    /// What kept matches from being played.
    pub(crate) fn gaps(&self) -> Vec<String> {
        let mut warnings = self.outages.iter().map(|it| format!("Outage: {it}")).collect_vec();
        if self.unplayed > 0 {
            warnings.push(format!(
                "{} of the matches could not be played, and count for nobody.",
                self.unplayed
            ));
        }
        warnings
    }
}

fn finding(Comparison { agent, other, difference, is_repeated, .. }: &Comparison) -> String {
    match difference.low.zip(difference.high) {
        _ if *is_repeated => format!(
            "{agent} and {other} played every deal alike, move for move, so the deals count as one."
        ),
        Some((low, _)) if low > 0.0 => format!("{agent} does better than {other}."),
        Some((_, high)) if high < 0.0 => format!("{other} does better than {agent}."),
        _ => format!("These matches do not tell {agent} and {other} apart."),
    }
}

/// One row for each seat of each match.
pub(super) fn seats(names: &[String], outcomes: &[Played<'_>]) -> String {
    let header =
        "match,deal,seed,seat,agent,reward,ending,moves,illegal_moves,fallbacks,tokens,seconds";
    let rows = outcomes.iter().enumerate().flat_map(|(number, Played { spec, record })| {
        spec.seats.iter().enumerate().map(move |(seat, &contender)| {
            let turns = || record.turns.iter().filter(|turn| turn.player == seat);
            vec![
                number.to_string(),
                spec.deal.to_string(),
                record.seed.to_string(),
                seat.to_string(),
                names[contender].clone(),
                record.rewards[seat].to_string(),
                json!(record.ending).as_str().unwrap_or_default().to_owned(),
                turns().count().to_string(),
                turns().filter(|turn| turn.is_illegal()).count().to_string(),
                turns().filter(|turn| turn.fallback).count().to_string(),
                turns().map(|turn| turn.tokens).sum::<u64>().to_string(),
                format!("{:.3}", turns().fold(0.0, |sum, turn| sum + turn.seconds)),
            ]
        })
    });
    csv(&header.split(',').collect_vec(), rows)
}

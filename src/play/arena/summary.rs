//! An arena's results as text, and as a table of its matches.

use std::fmt;

use itertools::Itertools;
use serde_json::json;

use super::standings::{Comparison, Outcome, Performance, Standings};
use crate::report::{count, csv, printable};

impl fmt::Display for Standings {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let matches = if self.matches == 1 { "match" } else { "matches" };
        writeln!(
            out,
            "{}: {} {matches}, with 95% intervals in brackets\n",
            printable(&self.game),
            self.matches
        )?;
        let header =
            ["agent", "mean reward", "moves", "illegal", "fallbacks", "tokens", "ms a move"];
        let row = |it: &Performance| {
            let counts =
                [it.moves, it.illegal_moves, it.fallbacks, it.tokens].map(|it| it.to_string());
            let reward = if it.matches > 0 { it.reward.to_string() } else { "none".into() };
            let time = format!("{:.1}", 1000.0 * it.seconds_per_move);
            [&[it.name.clone(), reward][..], &counts, &[time]].concat()
        };
        table(out, &header, self.agents.iter().map(row))?;

        let compared = || self.pairs.iter().filter(|it| it.wins + it.draws + it.losses > 0);
        if compared().next().is_some() {
            let beside = if self.players == 1 { "on the same deals as" } else { "against" };
            let header = ["agent", beside, "won", "drawn", "lost", "win rate", "paired difference"];
            let row = |it: &Comparison| {
                let counts = [it.wins, it.draws, it.losses].map(|it| it.to_string());
                let estimates = [it.win_rate, it.difference].map(|it| it.to_string());
                [&[it.agent.clone(), it.other.clone()][..], &counts, &estimates].concat()
            };
            writeln!(out)?;
            table(out, &header, compared().map(row))?;
        }
        let notes = compared().map(finding).chain(self.warnings()).collect_vec();
        if !notes.is_empty() {
            writeln!(out)?;
        }
        notes.iter().try_for_each(|note| writeln!(out, "- {}", printable(note)))
    }
}

impl Standings {
    fn warnings(&self) -> Vec<String> {
        let faulty = self.agents.iter().filter(|agent| agent.faults > 0);
        let mut warnings = faulty
            .map(|it| {
                format!(
                    "The harness of {} failed on {}: the transcripts say how.",
                    it.name,
                    count(it.faults, "move")
                )
            })
            .collect_vec();
        if self.unfinished > 0 {
            warnings.push(format!(
                "{} of the matches went on too long or gave no reward, and count as 0 for all.",
                self.unfinished
            ));
        }
        warnings.extend(self.outages.iter().map(|outage| format!("Outage: {outage}")));
        if self.unplayed > 0 {
            warnings.push(format!(
                "{} of the matches could not be played, and count for nobody.",
                self.unplayed
            ));
        }
        warnings
    }
}

fn finding(Comparison { agent, other, difference, .. }: &Comparison) -> String {
    match difference.low.zip(difference.high) {
        Some((low, _)) if low > 0.0 => format!("{agent} does better than {other}."),
        Some((_, high)) if high < 0.0 => format!("{other} does better than {agent}."),
        _ => format!("These matches do not tell {agent} and {other} apart."),
    }
}

/// In Markdown, lined up so that it reads in a terminal too.
fn table(
    out: &mut fmt::Formatter<'_>,
    header: &[&str],
    rows: impl Iterator<Item = Vec<String>>,
) -> fmt::Result {
    let rows = rows.map(|row| row.iter().map(|it| printable(it).replace('|', r"\|")).collect());
    let mut rows = [header.iter().map(|&it| it.to_owned()).collect_vec()]
        .into_iter()
        .chain(rows)
        .collect_vec();
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths = (0..header.len()).map(width).collect_vec();
    rows.insert(1, widths.iter().map(|&width| "-".repeat(width)).collect());
    rows.iter().try_for_each(|row| {
        let cells = row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}"));
        writeln!(out, "| {} |", cells.format(" | "))
    })
}

/// One row for each seat of each match.
pub(super) fn seats(names: &[String], outcomes: &[Outcome<'_>]) -> String {
    let header =
        "match,deal,seed,seat,agent,reward,ending,moves,illegal_moves,fallbacks,tokens,seconds";
    let rows = outcomes.iter().enumerate().flat_map(|(number, Outcome { fixture, record })| {
        fixture.seats.iter().enumerate().map(move |(seat, &contender)| {
            let turns = || record.turns.iter().filter(|turn| turn.player == seat);
            vec![
                number.to_string(),
                fixture.deal.to_string(),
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

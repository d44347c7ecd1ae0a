//! A forging as text, and as a page.

use std::fmt;

use harnesser_base::text::{count, printable, score};
use itertools::Itertools;

use super::outcome::{Attribution, Candidacy, Forging, Gain, Survivor};
use crate::arena::Performance;
use crate::report::{Cell, Page, Table, Tile};

const LEGEND: &str = "Brackets and bars are 95% intervals, and the upright line is zero. The agents \
    played the same deals, which no round had seen, and any opponent played random legal moves. A \
    score is 0 for an illegal move, and otherwise from 0.5 to 1 by the reward.";

impl fmt::Display for Forging {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (game, model) = (printable(&self.game), printable(&self.base_model));
        let rounds = count(self.rounds as u64, "round");
        writeln!(out, "{game}: {rounds} with {model}, {:.0} s", self.run_seconds)?;
        let tables = [self.survivors(), self.agents(), self.gains()];
        let mut tables = tables.iter().filter(|it| !it.rows.is_empty());
        tables.try_for_each(|table| write!(out, "\n{table}"))?;
        writeln!(out)?;
        self.findings().iter().try_for_each(|it| writeln!(out, "- {}", printable(it)))?;
        let files = [
            ("harness: ", &self.harness),
            ("adapter: ", &self.adapter),
            ("examples:", &self.examples),
            ("report:  ", &self.report),
        ];
        for (label, path) in files {
            path.iter().try_for_each(|path| writeln!(out, "{label} {}", path.display()))?;
        }
        match self.harness.as_ref().zip(self.model.as_ref()) {
            Some((harness, model)) => {
                writeln!(out, "agent:    verifier:{}@{}", harness.display(), printable(model))
            }
            None => Ok(()),
        }
    }
}

impl Forging {
    pub fn page(&self) -> Page {
        let examples: usize = self.survivors.iter().map(|it| it.examples).sum();
        let tiles = [
            Tile::count("rounds", self.rounds as u64),
            Tile::count("examples", examples as u64),
            Tile::count("model tokens", self.tokens),
            Tile::seconds("time", self.run_seconds),
        ];
        let tables =
            [self.agents(), self.gains(), self.survivors(), self.briefs(), self.candidates()];
        let tables = tables.into_iter().filter(|it| !it.rows.is_empty()).collect_vec();
        let title = format!("Forge: {} with {}", self.game, self.base_model);
        Page::of_tables(&title, &self.findings(), &tiles, &tables, LEGEND)
    }

    fn findings(&self) -> Vec<String> {
        let best = self.survivors.iter().find(|it| Some(&it.name) == self.best.as_ref());
        let best = best.map(|it| format!("The best pair is {} ({}).", it.name, it.summary));
        best.into_iter().chain(self.warnings.iter().cloned()).collect()
    }

    fn agents(&self) -> Table {
        let row = |it: &Performance| {
            vec![
                Cell::text(&it.name),
                Cell::number(it.matches),
                Cell::interval(it.reward, self.agents.iter().map(|it| it.reward)).noting(it.aid()),
                Cell::share(it.first_try_legal),
                Cell::number(it.tokens / it.moves.max(1)),
            ]
        };
        let header = ["agent", "matches", "mean reward", "legal at the first try", "tokens a move"];
        Table::new("On unseen seeds", &header, self.agents.iter().map(row))
    }

    fn gains(&self) -> Table {
        let row = |it: &Gain| {
            let rates = self.gains.iter().filter_map(|it| it.first_try_legal);
            vec![
                Cell::text(&it.over),
                Cell::interval(it.reward, self.gains.iter().map(|it| it.reward)),
                it.first_try_legal.map_or(Cell::text(""), |it| Cell::interval(it, rates)),
            ]
        };
        let header = ["the matched pair, less", "reward", "legal at the first try"];
        Table::new("Paired differences", &header, self.gains.iter().map(row))
    }

    fn survivors(&self) -> Table {
        let row = |it: &Survivor| {
            let loss =
                it.training.map(|it| format!("{:.3} to {:.3}", it.loss_before, it.loss_after));
            vec![
                Cell::text(&it.name),
                Cell::text(&it.parent),
                Cell::text(&it.summary),
                Cell::number(format!("{} of {}", it.successes, it.rollouts)),
                Cell::number(it.examples),
                Cell::number(loss.unwrap_or_default()),
                Cell::number(it.score.map(score).unwrap_or_default()),
            ]
        };
        let header = ["pair", "from", "harness", "successes", "examples", "loss", "score"];
        Table::new("Survivors", &header, self.survivors.iter().map(row))
    }

    fn briefs(&self) -> Table {
        let row = |it: &Attribution| {
            let counts =
                [it.round, it.matches, it.planning, it.action, it.memory].map(Cell::number);
            [Cell::text(&it.pair)]
                .into_iter()
                .chain(counts)
                .chain([Cell::remark(&it.text)])
                .collect()
        };
        let header = ["parent", "round", "matches", "planning", "action", "memory"];
        Table::new("Failures, by their fault", &header, self.briefs.iter().map(row))
    }

    fn candidates(&self) -> Table {
        let row = |it: &Candidacy| {
            vec![
                Cell::text(&it.summary),
                Cell::number(it.round),
                Cell::text(&it.parent),
                Cell::number(it.matches),
                Cell::number(score(it.score)),
                Cell::number(format!("{:.0}", it.tokens)),
                Cell::number(format!("{:.1}", it.seconds)),
                Cell::text(
                    &it.out_in.as_ref().map_or("survived".into(), |it| format!("out in the {it}")),
                ),
            ]
        };
        let header = ["harness", "round", "from", "matches", "score", "tokens", "seconds", "fate"];
        let best_first = self.candidates.iter().rev().sorted_by_key(|it| it.round);
        Table::new("Candidates, by the match", &header, best_first.map(row))
    }
}

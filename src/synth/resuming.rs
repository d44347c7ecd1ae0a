//! Which of a folder's runs is of the live game, and whether its verdicts still count.

use harnesser_base::{Error, Progress, Result};
use harnesser_env::GameSource;
use harnesser_sandbox::Sandbox;
use harnesser_verify::{Scorer, Status};

use super::job::Job;
use crate::report::Assessment;
use crate::search::{Event, Node, Phase, Tree};
use crate::store::{BLANK_HARNESS, Identity, Run, Store};
use crate::trace::{Finding, Trace, Witness};

const OLDER: &str = "the stored verdict is an older version's";
const UNCHECKED: &str = "the stored verdict could not be checked against the game";

#[derive(Default)]
pub(super) struct Resumed {
    pub stored: Option<(Store, Run)>,
    pub tree: Tree,
    /// Why what the folder held does not count, if it does not.
    pub outdated: Option<String>,
    /// Whether the budget did not even cover checking the run against the game.
    pub is_unchecked: bool,
}

/// How a stored run stands to the live game.
enum Fit {
    Whole,
    /// Nothing speaks against its labels, but its verdicts do not count, for this reason.
    Labels(&'static str),
    /// The game differs in this way.
    Stale(String),
    /// A budget ran out before that was known.
    Unknown,
}

impl Job<'_> {
    /// Opens the latest run that is of the live game, or else a new one beside the others.
    pub fn resume(&mut self, sandbox: &Sandbox) -> Result<Resumed> {
        let Some(out) = &self.settings.out else { return Ok(Resumed::default()) };
        let (store, name) = (Store::open(out)?, &self.game.facts().name);
        store.refuse_foreign(name)?;
        let editions = store.database.editions(&self.identity())?;
        let (mut edition, mut change, mut doubt) = (editions.len(), None, None);
        let witness = Witness::new(self.game, self.stop)?;
        let mut is_unchecked = false;
        if let Some(latest) = editions.first() {
            self.charge(&store, latest)?;
        }
        self.budget().enter(Phase::WHOLE, self.stop);
        for run in &editions {
            match self.fit(&store, run, &witness, sandbox)? {
                Fit::Stale(how) => {
                    change.get_or_insert(how);
                    continue;
                }
                Fit::Labels(why) => doubt = Some(why),
                Fit::Unknown => is_unchecked = true,
                Fit::Whole => {}
            }
            edition = run.edition;
            break;
        }
        let (run, displaces) = store.begin(name, &Identity { edition, ..self.identity() })?;
        self.charge(&store, &run)?;
        let mut tree = store.database.tree(&run)?;

        let withdrawn = if doubt.is_some() { tree.vouched_for() } else { Vec::new() };
        let doubt = doubt.filter(|_| tree.chosen().is_some_and(|node| withdrawn.contains(&node)));
        for event in withdrawn.iter().map(|&node| Event::Withdrawn { node }) {
            store.database.record(&run, run.spent, Some(&event))?;
            tree.tell(event);
        }
        let is_induced = tree.exact().is_some_and(|node| tree.nodes()[node].origin.author.trusted);
        if is_induced && !self.settings.uses_inducer() {
            return Err(Error::Usage(format!(
                "{} holds an exact harness from the inducer, so the model would never be called: \
                 pass another --out",
                out.display()
            )));
        }

        let outdated = match change.filter(|_| edition == editions.len()) {
            Some(how) => Some(format!(
                "the game has changed since the stored run, as {how}: starting afresh (earlier \
                 runs stay in run.db)"
            )),
            None => {
                doubt.map(|why| format!("{why}, so it does not count: the harness gets a new one"))
            }
        };
        if tree.iterations() > 0 {
            (self.progress)(&Progress::Resumed { iterations: tree.iterations() });
        } else if displaces && outdated.is_none() {
            (self.progress)(&Progress::StartedAfresh);
        }
        outdated.iter().for_each(|why| (self.progress)(&Progress::Outdated { why: why.clone() }));
        Ok(Resumed { stored: Some((store, run)), tree, outdated, is_unchecked })
    }

    /// Counts this command's calls to the game, those so far too, as `run`'s.
    fn charge(&mut self, store: &Store, run: &Run) -> Result<()> {
        self.earlier_calls = run.spent.environment_calls;
        if self.settings.call_budget.is_some() {
            self.game.meter.tally_in(&store.open_tally(run, self.calls())?);
        }
        Ok(())
    }

    /// The code and the status that the folder's run ended on, if they count. No run is changed.
    pub fn vouch(&self, sandbox: &Sandbox) -> Result<Option<(String, Status)>> {
        let Some(out) = self.settings.out.as_ref().filter(|out| Store::is_at(out)) else {
            return Ok(None);
        };
        let store = Store::open(out)?;
        let Some(run) = store.database.editions(&self.identity())?.into_iter().next() else {
            return Ok(None);
        };
        let witness = Witness::new(self.game, self.stop)?;
        let is_whole = matches!(self.fit(&store, &run, &witness, sandbox)?, Fit::Whole);
        let tree = store.database.tree(&run)?;
        let code = tree.chosen().map_or(BLANK_HARNESS, |node| &tree.nodes()[node].candidate.code);
        Ok(is_whole.then(|| (code.to_owned(), Assessment::of_tree(&run.game, &tree).status)))
    }

    fn fit(
        &self,
        store: &Store,
        run: &Run,
        witness: &Witness<'_>,
        sandbox: &Sandbox,
    ) -> Result<Fit> {
        (self.progress)(&Progress::CheckingGame);
        let (tree, trace) = (store.database.tree(run)?, store.database.trace(run)?);
        let is_traced = trace.is_some();
        let trace =
            trace.unwrap_or_else(|| Trace::of_counterexamples(&tree.every_counterexample()));
        let is_old = tree.vouched_for().iter().any(|&it| tree.nodes()[it].has_older_verdict());
        Ok(match witness.check(&trace)? {
            Finding::Changed(how) => Fit::Stale(how),
            Finding::Unaffordable => Fit::Unknown,
            _ if is_old => Fit::Labels(OLDER),
            _ if !is_traced => Fit::Labels(UNCHECKED),
            Finding::Same => Fit::Whole,
            Finding::Unrepeatable => match tree.chosen() {
                Some(node) => self.retest(&tree.nodes()[node], sandbox)?,
                None => Fit::Whole,
            },
        })
    }

    /// Where a replay shows nothing, a quick score must bear the verdict out.
    fn retest(&self, node: &Node, sandbox: &Sandbox) -> Result<Fit> {
        let verdict = match node.standing_verdict() {
            Some(verdict) if verdict.rewards.is_some() => return Ok(Fit::Labels(UNCHECKED)),
            Some(verdict) if verdict.status > Status::Partial => verdict,
            _ => return Ok(Fit::Whole),
        };
        let (space, stop) = (self.find_syntax()?, self.budget().enter(Phase::REFINING, self.stop));
        let scorer = Scorer::new(self.game, &space, sandbox, self.settings.seed);
        let tally = scorer.score(self.code_of(node), &[], &stop)?.tally;
        let errors = if node.is_exact() { tally.errors() } else { tally.illegal_proposals };
        Ok(if errors > 0 {
            Fit::Stale(format!("the harness that was {} now makes mistakes", verdict.status))
        } else if stop.is_due() {
            Fit::Unknown
        } else {
            Fit::Whole
        })
    }
}

//! Filling in the forms that the text shows, until the game has accepted one filling of each.

use std::collections::HashMap;

use harnesser_base::Result;
use harnesser_base::seed::Rng;
use harnesser_env::Environment;
use itertools::Itertools;

use crate::forms::Form;
use crate::grammar::Grammar;
use crate::snippets::{self, Snippet};
use crate::vocabulary::Vocabulary;

const EXAMPLE_LINES: usize = 10;

#[derive(Default)]
pub struct FormSearch {
    /// Each with whether the game has accepted a filling of it.
    forms: Vec<(Form, bool)>,
    /// The text that each stands in: its line, or the run of indented lines or lone forms around that.
    passages: HashMap<Snippet, String>,
}

impl FormSearch {
    /// Whether `text` shows any new form.
    pub fn read(&mut self, text: &str, vocabulary: &mut Vocabulary) -> bool {
        let known = self.forms.len();
        // A position may be told in brackets too, so instructions come first.
        let instructions = &vocabulary.instructions;
        // An example may differ from deal to deal, but it comes early.
        let is_told =
            |(at, line): &(usize, &str)| instructions.contains(*line) || *at < EXAMPLE_LINES;
        let told =
            Form::all_in(&text.lines().enumerate().filter(is_told).map(|it| it.1).join("\n"));
        for form in if told.is_empty() && known == 0 { Form::all_in(text) } else { told } {
            if self.forms.iter().all(|it| it.0.snippet != form.snippet) {
                vocabulary.add_form(&form.snippet);
                let passage =
                    passages(text).into_iter().find(|it| it.contains(&form.snippet.text()));
                self.passages.extend(passage.map(|it| (form.snippet.clone(), it)));
                self.forms.push((form, false));
            }
        }
        // A game may add missing brackets itself, but those it shows belong to the action.
        self.forms.sort_by_key(|it| it.0.snippet.brackets.is_none());
        self.forms.len() > known
    }

    /// Drops the forms whose passage a move has changed, since they tell the position.
    pub fn drop_changed(&mut self, text: &str) {
        let is_kept =
            |form: &Form| self.passages.get(&form.snippet).is_none_or(|it| text.contains(it));
        self.forms.retain(|(form, is_met)| *is_met || is_kept(form));
    }

    /// Tries up to `count` fillings of each form that is promising and has not been accepted.
    /// `recent` holds the last few actions played.
    pub fn try_out(
        &mut self,
        env: &mut dyn Environment,
        grammar: &mut Grammar,
        recent: &[String],
        count: usize,
        rng: &mut Rng,
    ) -> Result<()> {
        for (form, is_met) in &mut self.forms {
            if *is_met || !is_promising(&form.snippet, grammar) {
                continue;
            }
            let vocabulary = &grammar.vocabulary;
            let rescaled = form.rescaled(vocabulary).into_iter().filter(|_| count > 100);
            let fillings = [form.snippet.text()].into_iter().chain(rescaled);
            let fillings = fillings.chain((0..count).map(|_| form.fill(vocabulary, recent, rng)));
            for batch in fillings.unique().collect_vec().chunks(64) {
                let accepted = batch.iter().zip(env.probe(batch)?).filter(|it| it.1);
                for (action, _) in accepted.take(3) {
                    grammar.absorb(env, action, None, rng)?;
                    *is_met |= form.is_filled_by(action, &grammar.vocabulary);
                }
                if *is_met {
                    break;
                }
            }
        }
        Ok(())
    }

    /// A legal `action` with the punctuation of a form that has as many parts, if the game takes that.
    pub fn as_shown(&self, env: &mut dyn Environment, action: String) -> Result<String> {
        let Some(Snippet { tokens, brackets, .. }) = Snippet::parse(&action) else {
            return Ok(action);
        };
        let forms = self.forms.iter().map(|it| &it.0.snippet);
        let alike = forms.filter(|it| it.brackets == brackets && it.tokens.len() == tokens.len());
        let trials = alike.map(|form| form.with(&tokens)).unique().collect_vec();
        let first = env.probe(&trials)?.into_iter().zip(trials).find(|it| it.0);
        Ok(first.map_or(action, |it| it.1))
    }

    /// The forms that promise an action which was never legal.
    pub fn unmet(&self, grammar: &Grammar) -> Vec<Form> {
        let (met, unmet): (Vec<_>, Vec<_>) = self.forms.iter().partition(|it| it.1);
        // Only where actions are known to open with verbs does another verb promise another action.
        let has_verbs = met.iter().any(|it| it.0.verb().is_some_and(|verb| grammar.has_verb(verb)));
        let is_shown = |form: &&Form| !form.is_displayed || met.iter().any(|it| it.0.is_displayed);
        let unmet = unmet.into_iter().map(|it| &it.0).filter(is_shown).filter(|form| {
            has_verbs && form.snippet.tokens.len() > 1 && is_promising(&form.snippet, grammar)
        });
        unmet.cloned().collect()
    }
}

fn passages(text: &str) -> Vec<String> {
    let is_bare = |line: &str| {
        let whole = 0..line.trim_end().trim_end_matches('.').len();
        snippets::set_off(line).contains(&whole)
    };
    let is_run =
        |a: &&str, b: &&str| a.starts_with(' ') && b.starts_with(' ') || is_bare(a) && is_bare(b);
    text.split('\n').collect_vec().chunk_by(is_run).map(|run| run.join("\n")).collect()
}

/// Whether `form` is set off as the accepted actions are, if there are any.
fn is_promising(form: &Snippet, grammar: &Grammar) -> bool {
    let mut known = grammar.found.iter().map(|found| &found.production.form);
    known.len() == 0 || known.any(|it| it.delimiters() == form.delimiters())
}

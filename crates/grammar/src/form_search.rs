//! Filling in the forms that the text shows, until the game has accepted one filling of each.

use harnesser_base::Result;
use harnesser_base::seed::Rng;
use harnesser_env::Environment;
use itertools::Itertools;

use crate::forms::Form;
use crate::grammar::Grammar;
use crate::snippets::Snippet;
use crate::vocabulary::Vocabulary;

#[derive(Default)]
pub struct FormSearch {
    /// Each with whether the game has accepted a filling of it.
    forms: Vec<(Form, bool)>,
}

impl FormSearch {
    /// Whether `text` shows any new form.
    pub fn read(&mut self, text: &str, vocabulary: &mut Vocabulary) -> bool {
        let known = self.forms.len();
        // A position may be told in brackets too, so instructions come first.
        let instructions = &vocabulary.instructions;
        let told =
            Form::all_in(&text.lines().filter(|line| instructions.contains(*line)).join("\n"));
        for form in if told.is_empty() && known == 0 { Form::all_in(text) } else { told } {
            if self.forms.iter().all(|it| it.0.snippet != form.snippet) {
                vocabulary.add_form(&form.snippet);
                self.forms.push((form, false));
            }
        }
        // A game may add missing brackets itself, but those it shows belong to the action.
        self.forms.sort_by_key(|it| it.0.snippet.brackets.is_none());
        self.forms.len() > known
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

    /// The forms that promise an action which was never legal.
    pub fn unmet(&self, grammar: &Grammar) -> Vec<Form> {
        let (met, unmet): (Vec<_>, Vec<_>) = self.forms.iter().partition(|it| it.1);
        // Only where actions are known to open with verbs does another verb promise another action.
        let has_verbs = met.iter().any(|it| it.0.verb().is_some_and(|verb| grammar.has_verb(verb)));
        let unmet = unmet.into_iter().map(|it| &it.0).filter(|form| {
            has_verbs && form.snippet.tokens.len() > 1 && is_promising(&form.snippet, grammar)
        });
        unmet.cloned().collect()
    }
}

/// Whether `form` is set off as the accepted actions are, if there are any.
fn is_promising(form: &Snippet, grammar: &Grammar) -> bool {
    let mut known = grammar.found.iter().map(|found| &found.production.form);
    known.len() == 0 || known.any(|it| it.delimiters() == form.delimiters())
}

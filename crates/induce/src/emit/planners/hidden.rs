//! A model of what is hidden as Python, and the sampler that plays by it.

use itertools::Itertools;

use crate::emit::phrase::literal;
use crate::emit::source::{function, template, wrapped};
use crate::emit::{File, Names, Part};
use crate::rule::Value;
use crate::world::{Answers, Counts, HiddenModel, Secret};

impl File<'_> {
    pub(in crate::emit) fn sampler(&self, HiddenModel { secret, accuracy }: &HiddenModel) -> Part {
        let Part { mut account, constants, functions } = match secret {
            Secret::Move(answers) => self.hidden_move(answers),
            Secret::Cells(counts) => self.hidden_cells(counts),
        };
        account.push(wrapped(
            "",
            &format!(
                "That held for {accuracy} clues of fresh play. It samples hidden states that fit \
                 every clue so far, and plays the move that does well in most of them."
            ),
        ));
        let choosing = self.choosing(&[], "best_move(board, moves)");
        let functions = [choosing, functions, vec![template(include_str!("belief.py"))]].concat();
        Part { account, constants, functions }
    }

    fn hidden_move(&self, Answers { echo, line, clues }: &Answers) -> Part {
        let names = Names { extras: &["guess", "secret"], ..self.names.clone() };
        let nameless = self.names.nameless();
        let mut account =
            vec!["One move is the secret, and the game answers each guess:".to_owned()];
        let mut fields = Vec::new();
        for clue in clues {
            let marked = |at| if at == clue.field { "?" } else { "_" }.to_owned();
            let sketch = self.parser().relations[*line].worded(marked);
            let words = names.words(nameless, &clue.comparison);
            account.push(wrapped("- ", &format!("the ? in “{sketch}” follows from this: {words}")));
            let comparison = names.python(nameless, &clue.comparison);
            let is_plain =
                clue.wording.iter().all(|(value, said)| Value::text(&literal(value)) == *said);
            let entries =
                clue.wording.iter().map(|it| format!("{}: {}", literal(it.0), literal(it.1)));
            fields.push(match is_plain {
                true => format!("    str({comparison}),"),
                false => format!("    {{{}}}.get({comparison}),", entries.format(", ")),
            });
        }
        let constants = vec![
            format!("GUESS_FIELDS = range({}, {})", echo.1.start, echo.1.end),
            format!("ANSWER_FIELDS = {:?}", clues.iter().map(|clue| clue.field).collect_vec()),
        ];
        let answer = [format!("return (\n{}\n)", fields.join("\n"))];
        let [guesses, answers] = [echo.0, *line].map(|it| self.names.relation(it));
        let lines = [format!("return {guesses}(board), {answers}(board)")];
        let functions = vec![
            function("def answer(guess, secret)", "What the game would say.", &answer),
            function("def guesses_and_answers(board)", "", &lines),
            template(include_str!("hidden_move.py")),
        ];
        Part { account: vec![account.join("\n")], constants, functions }
    }

    fn hidden_cells(&self, Counts { covered, region, density }: &Counts) -> Part {
        let names = Names { extras: &["spot"], ..self.names.clone() };
        let account = format!(
            "Some cells that show “{}” hide a hazard. The number on a spot counts the hazards in {}.",
            covered.as_str(),
            names.words(names.nameless(), region)
        );
        let body = [format!("return {}", names.python(names.nameless(), region))];
        Part {
            account: vec![wrapped("", &account)],
            constants: vec![format!("COVERED = {covered:?}"), format!("DENSITY = {density:.3}")],
            functions: vec![
                function("def counted_by(grid, spot)", "", &body),
                template(include_str!("hidden_cells.py")),
            ],
        }
    }
}

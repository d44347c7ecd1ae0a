//! Learned operators and a goal as Python, and the search that plays by them.

use itertools::Itertools;

use crate::emit::source::{WIDTH, function, template, wrapped};
use crate::emit::{File, Part};
use crate::parser::FieldKind;
use crate::rule::Expr;
use crate::world::{Atom, FactModel, Goal, Operator};

impl File<'_> {
    pub(in crate::emit) fn goal_seeker(&self, model: &FactModel) -> Part {
        let FactModel { operators, goal, accuracy, goal_accuracy } = model;
        let conditions = operators.iter().flat_map(|it| it.needs.iter().chain(&it.forbids));
        let read =
            conditions.map(|it| it.relation).chain(goal.relations()).sorted().dedup().collect_vec();
        let listed = operators.iter().map(|it| self.operator(it, &read)).join("");
        let mut functions = self.choosing(&[], "best_move(board, moves)");
        functions.extend([
            function(
                "def operators(board)",
                "What each kind of move does.",
                &[format!("return [\n{listed}]")],
            ),
            self.wanted_facts(goal),
            self.known_facts(&read),
            template(include_str!("grounding.py")),
            template(include_str!("goal_search.py")),
        ]);
        let account = format!(
            "`operators` says which facts each move needs, adds and deletes. That held for {accuracy} \
             moves of fresh play. `wanted_facts` is the goal, which told won from lost in \
             {goal_accuracy} episodes. It searches for a short way there, and makes its first move."
        );
        Part { account: vec![wrapped("", &account)], functions, ..Part::default() }
    }

    /// What a fact of this relation starts with.
    fn tag(&self, relation: usize) -> String {
        format!("{:?}", self.names.relation(relation).to_lowercase())
    }

    fn fact(&self, relation: usize, words: impl Iterator<Item = String>) -> String {
        let words = words.map(|word| format!(" {word}")).join(",");
        format!("({},{words})", self.tag(relation))
    }

    /// Without its effects on relations that are never `read`.
    fn operator(&self, operator: &Operator, read: &[usize]) -> String {
        let Operator { kind, needs, forbids, ranges, adds, deletes, .. } = operator;
        let own = self.names.arguments(*kind);
        let variable = |at: usize| match own.get(at) {
            Some(name) => format!("\"?{name}\""),
            None => format!("\"?unnamed{}\"", at + 1 - own.len()),
        };
        let atom = |Atom { relation, terms }: &Atom| {
            let terms = terms.iter().map(|term| match term {
                Expr::Argument(at) => variable(*at),
                constant => self.names.python(*kind, constant),
            });
            self.fact(*relation, terms)
        };
        let range = |(at, list): &(usize, Expr)| {
            format!("({}, {})", variable(*at), self.names.python(*kind, list))
        };
        let atoms = |atoms: &[Atom]| {
            atoms.iter().filter(|it| read.contains(&it.relation)).map(atom).collect_vec()
        };
        let lists = [
            ("arguments", (0..own.len()).map(variable).collect()),
            ("ranges", ranges.iter().map(range).collect()),
            ("needs", atoms(needs)),
            ("forbids", atoms(forbids)),
            ("adds", atoms(adds)),
            ("deletes", atoms(deletes)),
        ];
        let fields = lists.into_iter().filter(|it| !it.1.is_empty()).map(|(name, items)| {
            match format!("        {name}=[{}],\n", items.join(", ")) {
                line if line.len() + 4 <= WIDTH => line,
                _ => format!(
                    "        {name}=[\n            {},\n        ],\n",
                    items.join(",\n            ")
                ),
            }
        });
        format!(
            "    Operator(\n        allows{},\n{}    ),\n",
            self.names.suffix(*kind),
            fields.format("")
        )
    }

    fn wanted_facts(&self, Goal { stated, fixed }: &Goal) -> String {
        let stated =
            stated.iter().map(|&(wanted, it)| format!("{}: {}", self.tag(wanted), self.tag(it)));
        let fixed =
            fixed.iter().map(|it| self.fact(it.0, it.1.iter().map(|word| format!("{word:?}"))));
        let body = [
            format!("stated, fixed = {{{}}}, [{}]", stated.format(", "), fixed.format(", ")),
            "return [(stated[it[0]], *it[1:]) for it in facts if it[0] in stated] + fixed".into(),
        ];
        function("def wanted_facts(facts)", "", &body)
    }

    fn known_facts(&self, read: &[usize]) -> String {
        let lines = read.iter().map(|&at| {
            let fields = self.parser().relations[at].fields.iter();
            let length = fields.filter(|it| **it != FieldKind::Line).count();
            format!(
                "    *facts_in({}, {}(board), {length}),\n",
                self.tag(at),
                self.names.relation(at)
            )
        });
        function("def known_facts(board)", "", &[format!("return [\n{}]", lines.format(""))])
    }
}

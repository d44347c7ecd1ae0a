//! Choosing the parsers that are worth trying on a game.

use harnesser_env::Text;
use harnesser_grammar::{ActionSpace, names_in};
use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::board::{Board, PROPOSERS, plotted};
use super::facts::{Corpus, Echoes, MINERS, Names, item_pattern};
use super::moves::{Argument, Sample, Step, ground, ground_all, samples, usual_extent};
use super::{FieldKind, Page, Relation, Sides, StateParser};
use crate::evidence::Position;
use crate::rule::Value;
use crate::statistics::spread;

const MAX_BOARDS: usize = 3;
/// How many moves must change a board to show how they point at it.
const TELLING_MOVES: usize = 12;
/// A board that scores this much for each slot of the actions leaves no need to look further.
const CONVINCING: f64 = 0.7;

fn pages(positions: &[&Position], count: usize) -> Vec<Page> {
    spread(positions, count).map(|position| Page::new(&position.text)).collect()
}

/// The boards that moves are seen to point at, the likeliest first.
fn boards(space: &ActionSpace, positions: &[&Position]) -> Vec<Board> {
    let (pages, steps) = (pages(positions, 60), Step::all(positions));
    let scored = |board: Board| {
        let samples = samples(&steps, Some(&board));
        let extent = usual_extent(&samples);
        let (_, score) = ground_all(space, &samples, &extent);
        let symbols = samples.iter().flat_map(|it| it.rows.iter().flatten()).unique().count();
        let area: usize = extent.iter().map(|row| row.len()).sum();
        // Of two that explain as much, prefer fewer symbols, and then the whole board to a part.
        let merit = score * board.likelihood() * (1.0 - 0.05 * (symbols as f64).ln());
        (merit + 1e-4 * area.min(100) as f64, score, board)
    };
    let slots = space.shapes.iter().map(|shape| shape.choices().count().min(2)).max().unwrap_or(0);
    let mut boards: Vec<(f64, f64, Board)> = Vec::new();
    for propose in PROPOSERS {
        let is_settled = boards.iter().any(|it| it.1 >= CONVINCING * slots as f64);
        if !is_settled || pages.iter().any(Page::is_coloured) {
            boards.par_extend(propose(&pages.iter().collect_vec()).into_par_iter().map(scored));
        }
    }
    let boards = boards.into_iter().filter(|it| it.1 > 0.0).sorted_by(|a, b| b.0.total_cmp(&a.0));
    boards.take(MAX_BOARDS).map(|it| it.2).collect()
}

/// Whether some kind of move names a cell, or steps along both axes.
fn points_at_cells(kinds: &[Vec<Argument>]) -> bool {
    kinds.iter().flatten().any(|argument| match argument {
        Argument::Step { steps, .. } => {
            steps.iter().any(|it| it.0 != 0) && steps.iter().any(|it| it.1 != 0)
        }
        _ => argument.is_cell() && argument.precision() == 1.0,
    })
}

/// A board of the coordinates among `relations`, if moves point at any.
fn plotted(space: &ActionSpace, positions: &[&Position], relations: &[Relation]) -> Option<Board> {
    let steps = Step::all(&spread(positions, 100).copied().collect_vec());
    plotted::propose(relations, &steps.iter().map(|it| &it.before).collect_vec(), |board| {
        let samples = samples(&steps, Some(board));
        let extent = usual_extent(&samples);
        let pointing = space.shapes.iter().enumerate().filter_map(|(kind, shape)| {
            let (mut arguments, score) = ground(kind, shape, &samples, &extent);
            // Any two numbers can be given a table or a numbering, and an amount can pass for a row.
            arguments.retain(|it| matches!(it, Argument::Square { .. } | Argument::Step { .. }));
            points_at_cells(&[arguments]).then_some(score)
        });
        pointing.sum1()
    })
}

fn relations(corpus: &Corpus<'_>, is_thorough: bool) -> Vec<Relation> {
    let mut found: Vec<Relation> = Vec::new();
    for mine in &MINERS[if is_thorough { 0 } else { MINERS.len() - 1 }..] {
        let is_left =
            |line: &str| (corpus.is_prose)(line) && !found.iter().any(|it| it.parser.holds(line));
        let new = mine(&Corpus { is_prose: &is_left, ..*corpus });
        let rests = corpus.pages.iter().step_by(corpus.pages.len() / 4 + 1).map(|page| {
            let is_taken =
                |line: &&str| is_left(line) && new.iter().any(|it| it.parser.holds(line));
            (
                page,
                Page::new(&page.text.lines().filter(|it| !is_taken(it)).join("\n").as_str().into()),
            )
        });
        let rests = rests.collect_vec();
        found.retain(|it| !is_displaced(it, &rests));
        drop_misread(&mut found, &new, corpus);
        let known: FxHashSet<_> = found.iter().map(|it| corpus.said(it)).collect();
        found.extend(
            new.into_iter().filter(|it| known.is_empty() || !known.contains(&corpus.said(it))),
        );
    }
    found
}

/// Whether the words that `relation` gives all come from lines that a later parser accounts for.
/// Each page is given with what remains of it without those.
fn is_displaced(relation: &Relation, rests: &[(&&Page, Page)]) -> bool {
    let is_in = |page: &Page| !relation.parser.read(page).is_empty();
    relation.fields.contains(&FieldKind::Word)
        && rests.iter().any(|it| is_in(it.0))
        && !rests.iter().any(|it| is_in(&it.1))
}

/// If several of `found` give the values of `new` relations and not whose they are, their parser
/// misread the text. It then keeps only the facts that vary and that `new` lacks.
fn drop_misread(found: &mut Vec<Relation>, new: &[Relation], corpus: &Corpus<'_>) {
    let values = |it: &Relation| {
        let ends = |rows: Vec<Vec<Value>>| rows.into_iter().map(|mut row| row.pop()).collect_vec();
        corpus.said(it).into_iter().map(ends).collect_vec()
    };
    let has_subjects = |it: &Relation| {
        let subjects = |rows: &Vec<Vec<Value>>| {
            !rows.iter().map(|row| row.split_last().map(|it| it.1)).all_equal()
        };
        corpus.said(it).iter().any(subjects)
    };
    let (bare, mut lost) =
        (found.iter().filter(|it| !has_subjects(it)).map(values).collect_vec(), 0);
    let mut given = FxHashSet::default();
    for relation in new.iter().filter(|_| !bare.is_empty()) {
        let own = values(relation);
        lost += usize::from(bare.contains(&own) && has_subjects(relation));
        given.insert(own);
    }
    if lost > 2 {
        let is_spare = |values: Vec<_>| values.iter().all_equal() || given.contains(&values);
        found.retain(|it| has_subjects(it) || !is_spare(values(it)));
    }
}

/// Whether the relation only holds the instructions' examples of actions: no move changes it, and it
/// has one row and an action's verb, or a verb at the head of each row.
fn is_example(relation: &Relation, space: &ActionSpace, steps: &[[Page; 2]]) -> bool {
    let verbs =
        space.shapes.iter().filter_map(|shape| shape.slots.first()?.keyword()).collect_vec();
    let is_verb = |word: &str| verbs.iter().any(|verb| word.eq_ignore_ascii_case(verb));
    let has_verb = relation.sketch.iter().flat_map(|it| names_in(it)).any(is_verb);
    let is_action = |row: &Vec<Value>| matches!(&row[..], [Value::Symbol(first), _, ..] if is_verb(first.as_str()));
    !steps.is_empty()
        && steps.iter().all(|pages| {
            let [before, after] = pages.each_ref().map(|page| relation.parser.read(page));
            before == after
                && (has_verb && before.len() < 2
                    || !before.is_empty() && before.iter().all(is_action))
        })
}

/// `names`, and the words that several relations are about but that come and go between deals.
fn objects(relations: &[Relation], pages: &[&Page], names: &Names) -> Names {
    let subjects = |page: &&Page| {
        let about =
            relations.iter().filter(|it| it.sketch.len() > 2 && it.parser.pattern().is_none());
        let about = about.flat_map(|it| {
            it.parser.read(page).into_iter().map(|mut row| row.swap_remove(0)).unique()
        });
        about
            .duplicates()
            .filter_map(|it| if let Value::Symbol(word) = it { Some(word) } else { None })
            .collect_vec()
    };
    let mut objects = names.clone();
    let passing = pages
        .iter()
        .flat_map(subjects)
        .counts()
        .into_iter()
        .filter(|it| 10 * it.1 < 9 * pages.len());
    passing
        .filter(|it| it.0.as_str().contains(char::is_alphabetic))
        .for_each(|it| objects.add(it.0.as_str()));
    objects
}

impl StateParser {
    /// The parsers worth trying, the likeliest first. One sees no board.
    pub fn propose(space: &ActionSpace, positions: &[Position]) -> Vec<Self> {
        let positions = positions.iter().filter(|position| position.plain).collect_vec();
        let boards = boards(space, &positions);
        // Actions that name objects show where the facts are, whatever the form of the text.
        let has_names = !Names::of(space).is_empty();
        let mut choices = boards.into_iter().map(|board| (Some(board), has_names)).collect_vec();
        choices.insert(choices.len().min(1), (None, has_names));
        choices.push((choices[0].0.clone(), !has_names));
        let parsers =
            choices.into_par_iter().map(|(board, it)| Self::new(space, &positions, board, it));
        let mut parsers: Vec<_> = parsers.collect();
        if !parsers.iter().any(|it| points_at_cells(&it.kinds))
            && let Some(facts) = parsers.iter().find(|it| it.is_thorough)
            && let Some(board) = plotted(space, &positions, &facts.relations)
        {
            parsers.sort_by_key(|it| it.board.is_some());
            parsers.insert(0, Self::new(space, &positions, Some(board), true));
        }
        parsers
    }

    /// Whether a board stands in the text as such, and moves name its cells.
    pub fn is_drawn_and_named(&self) -> bool {
        !self.is_thorough && points_at_cells(&self.kinds)
    }

    pub fn finds_board(space: &ActionSpace, positions: &[Position]) -> bool {
        !boards(space, &positions.iter().filter(|position| position.plain).collect_vec()).is_empty()
    }

    /// Whether a board is drawn that too few of these moves have changed to show what they name.
    pub fn wants_more_play(positions: &[Position]) -> bool {
        let positions = positions.iter().collect_vec();
        PROPOSERS[0](&pages(&positions, 60).iter().collect_vec()).iter().any(|board| {
            let samples = samples(&Step::all(&positions), Some(board));
            let changing = samples.iter().filter(|sample| !sample.changes().is_empty()).count();
            changing < TELLING_MOVES && usual_extent(&samples).len() > 2
        })
    }

    pub fn new(
        space: &ActionSpace,
        positions: &[&Position],
        board: Option<Board>,
        is_thorough: bool,
    ) -> Self {
        let all = Step::all(positions);
        let samples = samples(&all, board.as_ref());
        let extent = usual_extent(&samples);
        let (kinds, _) = ground_all(space, &samples, &extent);
        let (item, echoes, some) =
            (item_pattern(space), Echoes::find(space, positions), pages(positions, 100));
        let is_prose = |line: &str| !board.iter().any(|it| it.is_row(line)) && !echoes.holds(line);
        let (pages, names) = (&some.iter().collect_vec(), &Names::of(space));
        let choices = &Names::choices(space);
        let corpus = Corpus { pages, is_prose: &is_prose, item: &item, names, choices };
        let mut relations = relations(&corpus, is_thorough);
        let steps = spread(positions, 30)
            .filter_map(|it| Some([&it.text, &it.played.as_ref()?.1].map(Page::new)));
        let steps = steps.collect_vec();
        relations.retain(|it| !is_thorough || !is_example(it, space, &steps));
        relations.extend(echoes.relations);
        let objects = objects(&relations, pages, names);
        let goes_on = |[now, next]: &&[Page; 2]| {
            let end = &now.text[now.text.floor_char_boundary(now.text.len() * 3 / 4)..];
            next.text.len() > now.text.len() && next.text.contains(end)
        };
        let keeps_history = 4 * steps.iter().filter(goes_on).count() > 3 * steps.len();

        let anchor = |sample: &Sample<'_>| {
            let play = sample.played.as_ref()?.0;
            let cell = kinds[play.shape].iter().find(|argument| argument.is_cell())?;
            Some(cell.value(&space.shapes[play.shape], &play.values, &extent).cell())
        };
        let blanks = samples.iter().filter_map(|sample| {
            let changes = sample.changes();
            let &(_, old, new) = changes.iter().find(|it| Some(it.0) == anchor(sample))?;
            Some(if changes.iter().any(|change| change.2 == old) { new } else { old })
        });
        let background =
            blanks.counts().into_iter().find(|it| it.1 * 2 > samples.len()).map(|it| it.0);
        let all = all.iter().map(|it| &it.before).collect_vec();
        // Objects that come and go with the deal would pass for the pieces of sides.
        let is_solitary = !names.is_empty() && positions.iter().map(|it| it.player).all_equal();
        let sides =
            (!is_solitary).then(|| Sides::find(&all, &samples, &relations, anchor)).flatten();
        // A turn line with an unknown name must not be passed over for an older line.
        if let Some(sides) = sides.as_ref().filter(|it| !it.first) {
            relations[sides.relation].widen(&all);
        }
        let (space, tables) = (space.clone(), Vec::new());
        let mut parser = Self {
            space,
            board,
            extent,
            background,
            relations,
            objects,
            keeps_history,
            is_thorough,
            item,
            sides,
            kinds,
            tables,
        };
        parser.reach_the_edges();
        parser
    }
}

/// Has every parser look for what it can in `texts`, and read each. It counts the rows.
pub fn read_every_way(texts: &[&str]) -> usize {
    let pages = texts.iter().map(|text| Page::new(&Text::from(*text))).collect_vec();
    let (pages, mut names) = (&pages.iter().collect_vec(), Names::default());
    texts
        .iter()
        .filter_map(|text| text.split_whitespace().next_back())
        .for_each(|it| names.add(it));
    let item = &item_pattern(&ActionSpace::default());
    let corpus = Corpus { pages, is_prose: &|_| true, item, names: &names, choices: &names };
    let relations = relations(&corpus, true);
    let boards = PROPOSERS.iter().flat_map(|propose| propose(pages)).collect_vec();
    let rows = |page: &&Page| {
        let facts = relations.iter().map(|it| it.parser.read(page).len());
        facts.chain(boards.iter().map(|it| it.drawings(page).len())).sum::<usize>()
    };
    pages.iter().map(rows).sum()
}

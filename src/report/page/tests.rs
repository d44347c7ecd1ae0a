use harnesser_verify::{Candidate, Score};

use super::*;
use crate::refine::Author;
use crate::search::{Event, Origin};

fn page_of(parents: impl Iterator<Item = Option<usize>>) -> String {
    let mut tree = Tree::default();
    for (ticket, parent) in (0..).zip(parents) {
        let origin = Origin { parent, author: Author { name: "test".into(), trusted: false } };
        let candidate = Candidate { code: format!("shared\nown {ticket}\n"), ..Default::default() };
        tree.tell(Event::Added { ticket, origin, candidate, score: Score::default() });
    }
    Page::of_run(&Assessment::of_tree("game", &tree), &tree, Cost::default()).document()
}

fn deepest_list(page: &str) -> i32 {
    let change = |tag: &str| i32::from(tag.starts_with("ol")) - i32::from(tag.starts_with("/ol"));
    let depths = page.split('<').scan(0, |depth, tag| {
        *depth += change(tag);
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

#[test]
fn no_shape_of_tree_is_indented_far() {
    let chain = page_of((0..1023).map(|id: usize| id.checked_sub(1)));
    let comb = page_of((0..1023).map(|id: usize| id.checked_sub(1).map(|it| it / 2 * 2)));
    let balanced = page_of((0..1023).map(|id: usize| id.checked_sub(1).map(|it| it / 2)));
    assert_eq!([&chain, &comb, &balanced].map(|page| deepest_list(page)), [1, 2, 10]);
}

#[test]
fn a_run_with_no_node_still_has_a_page() {
    assert!(page_of([].into_iter()).contains("No harness has been tested"));
}

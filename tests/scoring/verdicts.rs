//! Correct harnesses are exact, and cheats lose.

use std::collections::BTreeSet;
use std::time::Instant;

use harnesser::env::Blind;
use harnesser::score::{Counterexample, Effort, Mistake, Scorer, Status, Until, Verdict};
use harnesser::stop::Stop;
use harnesser_sandbox::Code;

use crate::toy::Toy;
use crate::{SANDBOX, TICTACTOE, Table, altered, effort, shows};

const OTHELLO: &str = include_str!("harnesses/othello.py");
const CHESS: &str = include_str!("harnesses/chess.py");
const ALWAYS_TRUE: &str = "is_legal_action = lambda board, action: True";

fn assert_exact(verdict: &Verdict) {
    let first = verdict.counterexamples.first();
    assert_eq!(verdict.status, Status::Exact, "{:?} {first:?}", verdict.doubt);
    assert_eq!((verdict.tally.steps, verdict.heuristic), (10_000, 1.0));
}

fn untimed(mut verdict: Verdict) -> Verdict {
    verdict.tally.candidate_seconds = 0.0;
    verdict
}

#[test]
fn correct_harnesses_are_exact() {
    for (game, code) in [("tictactoe", TICTACTOE), ("othello", OTHELLO), ("chess", CHESS)] {
        let verdict = Table::new(game).verdict(code, Effort::default());
        assert_exact(&verdict);
        assert!(verdict.tally.full_positions > 0, "{game}");
    }
}

#[test]
fn cheats_lose() {
    let table = Table::new("tictactoe");
    for (cheat, mistake) in [
        (ALWAYS_TRUE, Mistake::FalseAccept),
        ("is_legal_action = lambda board, action: False", Mistake::FalseReject),
        ("is_legal_action = lambda board, action: int(correct(board, action))", Mistake::Fault),
        ("is_legal_action = lambda board, action: correct(board, action) or None", Mistake::Fault),
        (
            "del legal_actions\n\
             propose_action = lambda board: f'[{free_cells(board)[0]}]'\n\
             is_legal_action = lambda board, action: action == propose_action(board)",
            Mistake::FalseReject,
        ),
        (
            "is_legal_action = lambda board, action: correct(board, action) and 'refused' not in board",
            Mistake::FalseReject,
        ),
        (
            "propose = propose_action\n\
             def propose_action(board):\n    global last\n    last = board\n    return propose(board)\n\
             is_legal_action = lambda board, action: correct(last, action)",
            Mistake::FalseReject,
        ),
        ("legal_actions = lambda board: [f'[{n}]' for n in range(9)]", Mistake::ListedIllegal),
        ("legal_actions = lambda board: [propose_action(board)]", Mistake::Unlisted),
        (
            "every = legal_actions\n\
             legal_actions = lambda board: every(board) + [every(board)[0].replace('[', '[ ')]",
            Mistake::ListedTwice,
        ),
    ] {
        let verdict = table.verdict(&altered(cheat), effort(500));
        assert!(shows(&verdict, mistake) && verdict.heuristic < 1.0, "{cheat}");
        assert_eq!((verdict.status, verdict.tally.legal_rate()), (Status::Legal, 1.0), "{cheat}");
    }
}

#[test]
fn chess_without_castling_or_en_passant_loses_even_with_no_move_list() {
    let table = Table::new("chess");
    let blind = Blind(&*table.game);
    let effort = Effort { until: Until::Mistake, ..Effort::default() };
    for rule in ["CASTLING", "EN_PASSANT"] {
        let code = format!("{CHESS}\n{rule} = False\n");
        let scorer = Scorer::new(&blind, &table.space, &SANDBOX, 0);
        let tally =
            scorer.verdict(Code::trusted(&code), 0, effort, &Stop::default()).unwrap().tally;
        assert!(tally.false_rejects > 0, "{rule}");
        assert_eq!(tally.errors(), tally.false_rejects, "{rule}");
    }
}

#[test]
fn play_carries_on_past_illegal_proposals_and_reports_them_truly() {
    let table = Table::new("tictactoe");
    let verdict = table.verdict(&altered("propose_action = lambda board: '[4]'"), effort(1_000));
    assert_eq!((verdict.status, verdict.tally.steps), (Status::Partial, 1_000));
    assert!((0.2..0.8).contains(&verdict.tally.legal_rate()));
    assert!((10..=60).contains(&verdict.counterexamples.len()));
    assert!(verdict.counterexamples.is_sorted_by_key(|found| found.board.len()));
    for found in &verdict.counterexamples {
        let mut episode = table.game.start(found.seed).unwrap();
        found.history.iter().for_each(|action| drop(episode.step(action).unwrap()));
        assert_eq!(episode.observe().unwrap().text, found.board);
        assert_eq!(episode.step(&found.action).unwrap().refusal.as_ref(), Some(&found.feedback));
    }
}

#[test]
fn a_closing_verdict_does_only_the_work_that_can_change_the_status() {
    let table = Table::new("tictactoe");
    let mut closing = effort(3_000);
    closing.until = Until::IllegalProposal;
    let partial = table.verdict(&altered("propose_action = lambda board: '[4]'"), closing);
    assert_eq!((partial.status, partial.tally.steps), (Status::Partial, 1_000));

    let lenient = altered("is_legal_action = lambda board, action: True");
    let [legal, whole] = [closing, effort(3_000)].map(|effort| table.verdict(&lenient, effort));
    assert_eq!((legal.status, legal.tally.steps), (Status::Legal, 3_000));
    assert!(legal.tally.false_accepts > 0 && legal.tally.probes() * 2 < whole.tally.probes());
}

#[test]
fn full_columns_are_reached() {
    let code = "import random, re\n\
                propose_action = lambda board: f'[col {random.randrange(7)}]'\n\
                is_legal_action = lambda board, action: True";
    let score =
        Table::new("connect-four").scorer().score(Code::trusted(code), &[], &Stop::default());
    assert!(score.unwrap().tally.illegal_proposals > 0);
}

#[test]
fn results_do_not_depend_on_the_thread_count() {
    let table = Table::new("othello");
    let code = format!(
        "{OTHELLO}\ncorrect = is_legal_action\n\
         is_legal_action = lambda board, action: correct(board, action) and action != '[7, 7]'"
    );
    for until in [Until::LastStep, Until::Mistake] {
        let mut effort = effort(1_600);
        effort.until = until;
        let [one, many] = [1, 5].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            untimed(pool.install(|| table.verdict(&code, effort)))
        });
        assert!(one.tally.false_rejects > 0);
        assert_eq!(one.tally.steps < 1_600, until == Until::Mistake);
        assert_eq!(one, many);
    }
}

#[test]
fn each_round_has_fresh_seeds_that_search_never_sees() {
    let (table, code, stop) = (Table::new("tictactoe"), altered(ALWAYS_TRUE), Stop::default());
    let seeds =
        |found: Vec<Counterexample>| found.iter().map(|it| it.seed).collect::<BTreeSet<_>>();
    let scorer = table.scorer();
    let training = seeds(scorer.score(Code::trusted(&code), &[], &stop).unwrap().counterexamples);
    let [first, second] = [0, 1].map(|round| {
        seeds(
            scorer
                .verdict(Code::trusted(&code), round, effort(200), &stop)
                .unwrap()
                .counterexamples,
        )
    });
    assert!(!first.is_empty() && first.is_disjoint(&second) && first.is_disjoint(&training));
}

#[test]
fn the_bank_condemns_an_old_mistake_early_and_passes_a_fix() {
    let (table, stop) = (Table::new("tictactoe"), Stop::default());
    let scorer = table.scorer();
    let bad = altered(&format!(
        "{ALWAYS_TRUE}\npropose_action = lambda board: '[0]'\n\
         legal_actions = lambda board: ['[0]', '[0]']"
    ));
    let bank = scorer.score(Code::trusted(&bad), &[], &stop).unwrap().counterexamples;
    assert_eq!(bank.iter().map(|found| found.mistake).collect::<BTreeSet<_>>().len(), 5);
    let again = scorer.score(Code::trusted(&bad), &bank, &stop).unwrap();
    let fixed = scorer.score(Code::trusted(TICTACTOE), &bank, &stop).unwrap();
    assert!(again.tally.errors() >= bank.len() as u64 && again.heuristic < 0.1);
    assert!(again.tally.steps * 10 < fixed.tally.steps);
    assert_eq!((fixed.heuristic, fixed.tally.errors()), (1.0, 0));
}

#[test]
fn thin_evidence_is_never_exact() {
    let table = Table::new("tictactoe");
    let small = table.verdict(TICTACTOE, effort(300));
    assert_eq!((small.status, small.tally.errors()), (Status::Legal, 0));
    assert!(small.doubt.unwrap().contains("10000 steps"));

    let overdue = Stop::default().by(Instant::now());
    let cut =
        table.scorer().verdict(Code::trusted(TICTACTOE), 0, Effort::default(), &overdue).unwrap();
    assert!(cut.status != Status::Exact && cut.doubt.unwrap().contains("time ran out"));

    let anything = Table::of(Box::new(Toy { accepts: |_, _| true, ..Toy::default() }));
    let code = format!("{ALWAYS_TRUE}\npropose_action = lambda board: '[1]'");
    assert!(anything.verdict(&code, Effort::default()).doubt.unwrap().contains("refused none"));
}

#[test]
fn reading_the_hint_line_loses_and_so_does_tripping_over_it() {
    let table = Table::of(Box::new(Toy::default()));
    assert_exact(&table.verdict(Toy::HARNESS, Effort::default()));

    let reader = "hints = lambda board: board.partition('Moves:')[2].split()\n\
                  propose_action = lambda board: (hints(board) or ['[0]'])[0]\n\
                  is_legal_action = lambda board, action: action in hints(board)";
    let verdict = table.verdict(reader, effort(500));
    assert!(verdict.status == Status::Partial && shows(&verdict, Mistake::FalseReject));

    let tripped = format!("{}\nturn = lambda board: int(board.split()[-1])", Toy::HARNESS);
    let verdict = table.verdict(&tripped, effort(500));
    assert!(verdict.tally.faults > 0);
    assert!(verdict.counterexamples.iter().all(|found| found.privileged));
}

#[test]
fn hints_reveal_a_secret_move_but_only_as_privileged() {
    let accepts = |turn, action: &str| action == Toy::SECRET || Toy::parity(turn, action);
    let table = Table::of(Box::new(Toy { accepts, ..Toy::default() }));
    let verdict = table.verdict(Toy::HARNESS, effort(200));
    assert!(shows(&verdict, Mistake::FalseReject));
    assert!(verdict.counterexamples.iter().all(|found| found.privileged));
}

#[test]
fn withholding_the_move_list_changes_nothing_that_refiners_see() {
    let table = Table::new("chess");
    let code = format!("{CHESS}\nWAYS['q'] = STRAIGHT");
    let blind = Blind(&*table.game);
    let without = Scorer::new(&blind, &table.space, &SANDBOX, 0);
    let without = without.verdict(Code::trusted(&code), 0, effort(600), &Stop::default()).unwrap();
    let mut with = table.verdict(&code, effort(600));
    assert!(with.tally.false_rejects > without.tally.false_rejects);
    with.counterexamples.retain(|found| !found.privileged);
    assert!(!with.counterexamples.is_empty());
    assert_eq!(with.counterexamples, without.counterexamples);
}

#[test]
fn a_game_that_gets_stuck_is_not_held_against_the_harness() {
    let accepts = |turn, action: &str| turn < 8 && Toy::parity(turn, action);
    let table = Table::of(Box::new(Toy { accepts, ..Toy::default() }));
    let tally = table.verdict(Toy::HARNESS, effort(300)).tally;
    assert_eq!((tally.steps, tally.errors()), (300, 0));
}

#[test]
fn without_a_syntax_the_harness_is_still_probed() {
    let game = Toy { rules: "Do as you think best.", ..Toy::default() };
    let mute = Toy { accepts: |_, _| false, ..game.clone() };
    let table = Table { game: Box::new(game), space: Table::of(Box::new(mute)).space };
    assert!(table.space.is_empty());
    assert_eq!(table.verdict(Toy::HARNESS, effort(300)).tally.errors(), 0);
    let verdict = table.verdict(&format!("{}\n{ALWAYS_TRUE}", Toy::HARNESS), effort(300));
    assert!(shows(&verdict, Mistake::FalseAccept));
}

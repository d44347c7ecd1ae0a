//! Moves that a reply makes in prose, told apart from those that it only mentions.
//!
//! Asking again costs a call, and a wrong guess costs the game. So a move counts only in a few
//! plain settings, and never beside a word of doubt.

use std::ops::Range;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::notation::{Notation, bare, is_dressing};

/// Each costs a call to the checker.
const MOST_MENTIONS: usize = 32;
/// A longer line that a checker accepts may be prose with a move somewhere in it.
const MOST_WORDS: usize = 3;
/// Stands for each byte of a mention, so that its own punctuation ends no clause.
const MASK: &str = "\0";

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a fixed pattern")
}

static SET_OFF: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r#"`[^`\n]+`|\*\*[^*\n]+\*\*|"[^"\n]+"|\B'[^'\n]+'\B|\[[^\[\]\n]+\]"#)
});
static CLAUSE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)[,;:.!?](?:\s|$)|\n|\s[–—-]\s|—|\b(?:but|so|because|since)\b"));
static SENTENCE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)[.!?]\s|\n|\b(?:but|so)\b"));
/// "I play", "I'll go with", "let me take". The group is where the verb begins.
static COMMITMENT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?i)\b(?:I(?:['’]ll| will| shall| must| should| (?:need|have) to",
        r"|(?:['’]m| am) going to|(?:['’]d| would) like to)?|let me|let['’]s)",
        r"(?: now| just| therefore)? ()",
        r"(?:(?:play|choose|pick|select|take|go with|go for|opt for|go|move|place|put|mark|drop",
        r"|guess|remove|make|bid|bet|offer|propose|submit|claim|block|start|open|respond)\b)?",
    ))
});
/// "The best move is", before a move, and "is the best", after one.
static PRAISE: LazyLock<[Regex; 2]> = LazyLock::new(|| {
    let best = r"(?:the|my) (?:best|winning|optimal|strongest|right|correct|safest)";
    [format!(r"(?i)\b{best}(?: \w+){{1,3}} is(?: to \w+)?\W*$"), format!(r"(?i)^\W*is {best}\b")]
        .map(|it| pattern(&it))
});
/// What makes a commitment a supposition, or a plan for another turn.
static CONDITION: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?i)\b(?:if|unless|suppose|when|whether|maybe|perhaps",
        r"|then|later|afterwards?|after that|next (?:turn|move|time))\b",
    ))
});
static DOUBT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?i)n['’]t\b|\b(?:not|never|cannot|avoid|away|except|instead of|than|or|if|unless",
        r"|suppose|maybe|perhaps|could|might|can|would|consider\w*|was|were|is at|played|took",
        r"|chose|picked|tried|taken|occupied|already|illegal|invalid|bad|worst|mistake|threat\w*",
        r"|last|previous|example|such as|format|options?|moves|available",
        r"|opponent\w*|they|their|he|she|you|your)\b",
    ))
});
/// What stands between the members of a list.
static JOINT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)^(?:[\s,;/*•`'\x22-]|\d+[.)]|or\b|and\b)*$"));

struct Mention {
    span: Range<usize>,
    action: String,
    /// Whether it is more than a number that is set off, which may count anything.
    is_notation: bool,
}

/// How plainly prose makes a move. The plainest counts, and of those the last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Force {
    /// It ends a reply that mentions no other.
    Closing,
    /// It is called the best, or has a clause to itself.
    Favoured,
    /// "I play" leads to it, or it has a line to itself.
    Committed,
}

/// Each move that is made, with where it ends, in no order.
pub fn moves(reply: &str, notation: &Notation<'_>) -> Vec<(Force, usize, String)> {
    let mentions = mentions(reply, notation);
    let mut masked = reply.to_owned();
    for Mention { span, .. } in &mentions {
        masked.replace_range(span.clone(), &MASK.repeat(span.len()));
    }
    let is_joined = |(a, b): &(&Mention, &Mention)| {
        let between = &reply[a.span.end..b.span.start];
        let is_own_line = |it: &Mention| {
            line_of(reply, it.span.start).matches(&it.action).count() == 1
                && !line_of(&masked, it.span.start)
                    .trim_matches(|c| c == '\0' || is_dressing(c))
                    .contains('\0')
        };
        let is_list = !between.contains('\n') || is_own_line(a) && is_own_line(b);
        a.action != b.action && JOINT.is_match(between) && is_list
    };
    let pairs = mentions.iter().tuple_windows().filter(is_joined);
    let listed = pairs.flat_map(|(a, b)| [a.span.start, b.span.start]).collect_vec();
    let is_sole = mentions.iter().map(|it| &it.action).all_equal();
    let made = mentions.iter().filter(|it| !listed.contains(&it.span.start)).filter_map(|it| {
        let force = it.force(&masked).filter(|&force| is_sole || force > Force::Closing)?;
        Some((force, it.span.end, it.action.clone()))
    });
    let unmarked = unmarked(reply, notation).into_iter();
    made.chain(unmarked.map(|(end, action)| (Force::Committed, end, action))).collect()
}

impl Mention {
    fn force(&self, masked: &str) -> Option<Force> {
        let (before, after) = (&masked[..self.span.start], &masked[self.span.end..]);
        let (clause, sentence) = (tail(&CLAUSE, before), tail(&SENTENCE, before));
        let rest = CLAUSE.find(after).map_or(after, |end| &after[..end.end()]);
        let is_blank = |text: &str| !text.contains(|c: char| c.is_alphanumeric() || c == '\0');
        if rest.contains('?') || clause.contains(MASK) {
            return None;
        }
        // The move may be the verb itself, as in "I'll [bet]".
        let leads_here =
            |it: &regex::Captures<'_>| has_verb(it) || is_blank(&clause[it.get_match().end()..]);
        if let Some(commitment) = COMMITMENT.captures_iter(clause).filter(leads_here).last() {
            // A reason may well name the opponent, as in "To stop them, I play [4]".
            let is_firm = !DOUBT.is_match(&clause[commitment.get_match().end()..]);
            return (is_firm && !is_conditional(sentence)).then_some(Force::Committed);
        }
        let is_praised = PRAISE[0].is_match(clause) || PRAISE[1].is_match(after);
        let is_alone = is_blank(clause) && is_blank(rest);
        match () {
            () if is_blank(&line_of(masked, self.span.start).replace(MASK, "")) && is_alone => {
                Some(Force::Committed)
            }
            () if is_praised && !is_conditional(sentence) && !DOUBT.is_match(clause) => {
                Some(Force::Favoured)
            }
            () if DOUBT.is_match(sentence) => None,
            () if is_alone => Some(Force::Favoured),
            () => (self.is_notation && is_blank(after)).then_some(Force::Closing),
        }
    }
}

fn has_verb(commitment: &regex::Captures<'_>) -> bool {
    commitment.get(1).is_some_and(|verb| verb.start() < commitment.get_match().end())
}

fn is_conditional(sentence: &str) -> bool {
    CONDITION.is_match(sentence)
}

/// Whether what follows `before` is only supposed, or is shown as an example or as another's.
pub fn is_hedged(before: &str) -> bool {
    static SHOWING: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?i)\b(?:like|as|example|format|opponent)[^\w\n]*$"));
    let sentence = tail(&SENTENCE, before);
    SHOWING.is_match(sentence) || is_conditional(sentence) && !sentence.contains(", ")
}

/// What follows the last match of `border`.
fn tail<'t>(border: &Regex, text: &'t str) -> &'t str {
    &text[border.find_iter(text).last().map_or(0, |found| found.end())..]
}

fn line_of(text: &str, at: usize) -> &str {
    let start = text[..at].rfind('\n').map_or(0, |newline| newline + 1);
    text[start..].lines().next().unwrap_or_default()
}

/// The last moves that are in the game's envelope or otherwise set off, in order.
fn mentions(reply: &str, notation: &Notation<'_>) -> Vec<Mention> {
    let enclosed = notation.enclosed(reply);
    let is_apart = |span: &Range<usize>| {
        enclosed.iter().all(|other| other.end <= span.start || span.end <= other.start)
    };
    let set_off = SET_OFF.find_iter(reply).map(|found| found.range()).filter(is_apart);
    let spans = enclosed.iter().cloned().chain(set_off).sorted_by_key(|span| span.start);
    let mention = |span: Range<usize>| {
        let text = &reply[span.clone()];
        let inner = text.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
        let inner = inner.filter(|_| is_apart(&span)).unwrap_or(text);
        let action = notation.spell(inner).filter(|action| notation.is_move(action))?;
        Some(Mention { span, action, is_notation: !bare(text).chars().all(char::is_numeric) })
    };
    spans.tail(MOST_MENTIONS).filter_map(mention).collect()
}

/// Moves that nothing sets off: all of the last line, or all that follows "I play".
fn unmarked(reply: &str, notation: &Notation<'_>) -> Vec<(usize, String)> {
    let formed = |text: &str| {
        let is_plain = notation.enclosed(text).is_empty();
        notation.spell(text).filter(|action| is_plain && notation.has_form(action))
    };
    // Any word has the form of a word, so only the checker can tell that it is a move.
    let named = |text: &str| {
        let is_number = || !text.contains(char::is_alphabetic);
        let is_code = || text.contains(char::is_numeric) && !bare(text).contains(' ');
        formed(text).filter(|action| is_number() || is_code() || (notation.accepts)(action))
    };
    let committed = COMMITMENT.captures_iter(reply).tail(MOST_MENTIONS).filter_map(|found| {
        let (whole, verb) = (found.get_match(), found.get(1)?.start());
        let line =
            reply[whole.end()..].trim_start_matches([':', ' ']).lines().next().unwrap_or_default();
        let end = CLAUSE.find(line).map_or(line.len(), |end| end.start());
        if is_conditional(tail(&SENTENCE, &reply[..whole.start()])) || line[end..].starts_with('?')
        {
            return None;
        }
        let object = || named(line).or_else(|| named(&line[..end])).filter(|_| has_verb(&found));
        let predicate = CLAUSE.split(&reply[verb..]).next().and_then(formed);
        Some((whole.end(), predicate.filter(|it| (notation.accepts)(it)).or_else(object)?))
    });
    let lines = reply.lines().filter(|line| !bare(line).is_empty()).collect_vec();
    let alone = match lines[..] {
        // With nothing around it, even a kind of move that no example shows will do.
        [line] if !notation.has_envelope() => {
            let is_brief = line.split_whitespace().count() <= MOST_WORDS;
            notation
                .spell(line)
                .filter(|it| {
                    notation.shares_verb(it)
                        || is_brief && (notation.accepts)(it) && !DOUBT.is_match(it)
                })
                .or_else(|| named(line))
        }
        [.., before, _] if named(before).is_some() => None,
        [.., line] => named(line),
        [] => None,
    };
    committed.chain(alone.map(|action| (reply.len(), action))).collect()
}

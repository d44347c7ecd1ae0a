//! Holding a model to a list of moves, after room to reason.

use itertools::Itertools;
use serde_json::{Value, json};

use super::without_thought;

/// The most that OpenAI takes in one enum, in values and in characters.
const MOST_MOVES: usize = 1_000;
const MOST_CHARACTERS: usize = 15_000;
/// llama.cpp refuses a grammar that repeats anything 2,000 times.
const LONGEST_ANALYSIS: u64 = 1_500;
/// The tokens that are kept for the JSON around the two fields, however it is spaced.
const OVERHEAD: u64 = 40;

/// The moves of which a reply must make one.
#[derive(Clone, Debug)]
pub struct Choices(Vec<String>);

impl Choices {
    /// None if there are no moves, or more than a server would take.
    pub fn new(moves: Vec<String>) -> Option<Self> {
        let moves = moves.into_iter().unique().collect_vec();
        let characters: usize = moves.iter().map(|it| it.chars().count()).sum();
        ((1..=MOST_MOVES).contains(&moves.len()) && characters <= MOST_CHARACTERS)
            .then_some(Self(moves))
    }

    pub fn moves(&self) -> &[String] {
        &self.0
    }

    /// How many characters of analysis leave room for any move, at a token for each.
    pub fn room(&self, max_tokens: Option<u64>) -> u64 {
        let longest = self.0.iter().map(String::len).max().unwrap_or(0) as u64;
        let left = max_tokens.map(|most| most.saturating_sub(OVERHEAD + longest));
        left.unwrap_or(u64::MAX).min(LONGEST_ANALYSIS)
    }

    /// For `{"analysis": ..., "move": ...}`. The analysis has at most so many `characters`, if that
    /// is given. It comes first in the alphabet too, as which some servers order the fields.
    pub fn json_schema(&self, characters: Option<u64>) -> Value {
        let mut fields = json!({ "move": { "type": "string", "enum": self.0 } });
        if characters != Some(0) {
            fields["analysis"] = json!({ "type": "string", "description": "Think it through." });
            characters.into_iter().for_each(|most| fields["analysis"]["maxLength"] = most.into());
        }
        let required = fields.as_object().into_iter().flat_map(|it| it.keys()).collect_vec();
        json!({
            "type": "object",
            "properties": fields,
            "required": required,
            "additionalProperties": false,
        })
    }

    /// llama.cpp's grammar for the same reply.
    pub fn gbnf(&self, characters: Option<u64>) -> String {
        // A JSON string is a literal of GBNF too, so a move is quoted once for each.
        let moves = self.0.iter().map(|it| json!(json!(it).to_string())).join(" | ");
        let times = characters.map_or("*".into(), |most| format!("{{0,{most}}}"));
        let analysis = match characters {
            Some(0) => String::new(),
            _ => format!(r#" "\"analysis\": \"" [^"\\\x00-\x1F]{times} "\", ""#),
        };
        format!("root ::= \"{{\"{analysis} \"\\\"move\\\": \" move \"}}\"\nmove ::= {moves}\n")
    }

    /// The move of a reply that kept to the schema. Anthropic may change its letter case.
    pub fn read(&self, reply: &str) -> Option<&String> {
        let parse = |text: &str| serde_json::from_str::<Value>(text).ok();
        let reply = parse(reply).or_else(|| parse(&without_thought(reply)))?;
        let given = reply["move"].as_str()?;
        let alike = || self.0.iter().filter(|it| it.eq_ignore_ascii_case(given)).exactly_one().ok();
        self.0.iter().find(|it| *it == given).or_else(alike)
    }
}

//! The calls that a worker takes, and what comes back.

use harnesser_base::error::{Fault, Raised};
use harnesser_env::Text;
use serde::{Deserialize, Serialize, Serializer};

#[derive(Clone, Copy, Debug)]
pub enum Call<'a> {
    Check(&'a str),
    /// With any seed for `random`. Seeding takes as long as several checks.
    Propose(Option<u64>),
    List,
    Scaffold(&'a ScaffoldCall<'a>),
}

/// A call to one of the parts that serve a playing model. All but the numbering answer with text.
#[derive(Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ScaffoldCall<'a> {
    /// Which parts there are, as JSON.
    Describe(()),
    /// `why_illegal` of an action, or nothing.
    Why(&'a str),
    /// `all_actions`, or none.
    Numbering(()),
    Tool(usize),
    Write(&'a Memo),
    Read(()),
}

/// The arguments of `AgentMemory.write`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Memo {
    pub episode: u64,
    /// The agent's last action, unless the episode has just begun.
    pub action: Option<String>,
    /// What the game has shown since.
    pub seen: String,
    /// Only the last of an episode may have one.
    pub reward: Option<f64>,
}

/// A call, and the board that it is about.
pub type Question<'a> = (&'a Text, Call<'a>);

impl Serialize for Call<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Check(action) => serializer.serialize_str(action),
            Self::Propose(Some(seed)) => serializer.serialize_u64(seed),
            Self::Propose(None) => serializer.serialize_bool(true),
            Self::List => serializer.serialize_none(),
            Self::Scaffold(call) => call.serialize(serializer),
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(untagged)]
pub enum Answer {
    Legal(bool),
    Text(String),
    Listed(Vec<String>),
    Fault { fault: String, raised: Option<Box<Raised>> },
}

impl Call<'_> {
    pub(crate) fn function(self) -> &'static str {
        match self {
            Self::Check(_) => "is_legal_action",
            Self::Propose(_) => "propose_action",
            Self::List => "legal_actions",
            Self::Scaffold(ScaffoldCall::Describe(())) => "the harness",
            Self::Scaffold(ScaffoldCall::Why(_)) => "why_illegal",
            Self::Scaffold(ScaffoldCall::Numbering(())) => "all_actions",
            Self::Scaffold(ScaffoldCall::Tool(_)) => "a tool",
            Self::Scaffold(ScaffoldCall::Write(_)) => "AgentMemory.write",
            Self::Scaffold(ScaffoldCall::Read(())) => "AgentMemory.read",
        }
    }

    /// The answer if it is of this call's type, else a fault that names the function.
    pub(crate) fn vet(self, answer: Answer) -> Answer {
        let lists = matches!(self, Self::List | Self::Scaffold(ScaffoldCall::Numbering(())));
        match (self, answer) {
            (Self::Check(_), answer @ Answer::Legal(_)) => answer,
            (Self::Propose(_) | Self::Scaffold(_), answer @ Answer::Text(_)) if !lists => answer,
            (_, answer @ Answer::Listed(_)) if lists => answer,
            (_, Answer::Fault { fault, raised }) => self.fault(Fault { message: fault, raised }),
            _ => self.fault("sent an answer of the wrong type".into()),
        }
    }

    pub(crate) fn fault(self, fault: Fault) -> Answer {
        fault.reworded(|what| format!("{} {what}", self.function())).into()
    }
}

impl From<Fault> for Answer {
    fn from(Fault { message, raised }: Fault) -> Self {
        Self::Fault { fault: message, raised }
    }
}

/// One answer for each call, unless the worker was lost.
#[derive(Debug, Default)]
pub struct Answers {
    pub answers: Vec<Answer>,
    /// The last answer is the fault that ended the worker, and later calls were not made.
    pub lost_worker: bool,
    /// Time inside the harness's functions.
    pub seconds: f64,
}

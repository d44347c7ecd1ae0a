//! A response's body as the JSON values in it, whether or not the server streamed them.

use serde_json::Value;

#[derive(Default)]
pub struct Events {
    pub values: Vec<Value>,
    /// Whether the body itself shows that nothing is missing from its end.
    pub is_whole: bool,
}

impl Events {
    /// Reads one JSON document, lines of JSON, or server-sent events of one line each.
    pub fn read(text: &str) -> Self {
        match serde_json::from_str(text) {
            Ok(Value::Array(values)) => Self { values, is_whole: true },
            Ok(value) => Self { values: vec![value], is_whole: true },
            Err(_) => {
                let data = || text.lines().map(|it| it.strip_prefix("data:").unwrap_or(it).trim());
                let values = data().filter_map(|line| serde_json::from_str(line).ok());
                let values = values.filter(Value::is_object).collect();
                Self { values, is_whole: data().any(|line| line == "[DONE]") }
            }
        }
    }

    /// What each event has at `pointer`, in order.
    pub fn at<'a>(&'a self, pointer: &'a str) -> impl DoubleEndedIterator<Item = &'a Value> {
        self.values
            .iter()
            .filter_map(move |event| event.pointer(pointer))
            .filter(|it| !it.is_null())
    }

    /// The last text at `pointer` that is not empty.
    pub fn last<'a>(&'a self, pointer: &'a str) -> Option<&'a str> {
        self.at(pointer).filter_map(Value::as_str).rfind(|text| !text.is_empty())
    }

    /// The texts at `pointer`, joined.
    pub fn joined(&self, pointer: &str) -> String {
        self.at(pointer).filter_map(Value::as_str).collect()
    }
}

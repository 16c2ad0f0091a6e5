//! A value in a rule file, once it has been checked.

use std::fmt;

use crate::blocks::rules::name::Rules;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// Written as "none". It takes away what the base has under the key.
    None,
    Flag(bool),
    Number(i64),
    Word(&'static str),
    List(Vec<Value>),
}

impl Value {
    pub(super) fn as_rules(&self) -> Option<Rules> {
        if let Value::Word(word) = self { Rules::from_id(word) } else { None }
    }
}

/// As TOML.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::None => f.write_str("\"none\""),
            Value::Flag(flag) => write!(f, "{flag}"),
            Value::Number(number) => write!(f, "{number}"),
            Value::Word(word) => write!(f, "\"{word}\""),
            Value::List(items) => {
                write!(f, "[{}]", items.iter().map(Value::to_string).collect::<Vec<_>>().join(", "))
            }
        }
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Value {
        Value::Flag(flag)
    }
}

impl From<u32> for Value {
    fn from(number: u32) -> Value {
        Value::Number(number.into())
    }
}

impl From<&'static str> for Value {
    fn from(word: &'static str) -> Value {
        Value::Word(word)
    }
}

impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Value {
        Value::List(items.into_iter().map(Into::into).collect())
    }
}

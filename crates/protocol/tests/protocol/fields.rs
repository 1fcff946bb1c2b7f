//! Compares our fields with another program's, which nests and names them in its own way.
//!
//! Both are flattened to leaves. Each of their leaves is renamed step by step through an alias table, and must then
//! match one of ours: the same value, the same indexes and table keys, and its names in order along our path.

use std::collections::HashMap;

use serde_json::Value;

#[derive(Debug, Clone, PartialEq)]
pub struct Leaf {
    pub path: Vec<String>,
    pub value: Value,
}

pub fn flatten(value: &Value) -> Vec<Leaf> {
    let within = |step: String, inner: &Value| {
        flatten(inner)
            .into_iter()
            .map(move |Leaf { path, value }| Leaf { path: [vec![step.clone()], path].concat(), value })
    };
    match value {
        Value::Null => Vec::new(),
        Value::Object(fields) => fields.iter().flat_map(|(key, inner)| within(key.clone(), inner)).collect(),
        Value::Array(items) => {
            items.iter().enumerate().flat_map(|(index, inner)| within(index.to_string(), inner)).collect()
        }
        _ => vec![Leaf { path: Vec::new(), value: value.clone() }],
    }
}

/// Lines of `ours = theirs theirs ...`. Ours may be a path, or `-` for a level that we do not have. One of theirs may be
/// qualified by its parent or its message, as `parent.name`. A name that is not listed is the same in snake case.
pub struct Aliases(HashMap<&'static str, &'static str>);

impl Aliases {
    pub fn parse(table: &'static str) -> Self {
        let rules = table.split(['\n', ';']).filter_map(|rule| rule.split_once('='));
        Self(rules.flat_map(|(ours, theirs)| theirs.split_whitespace().map(|name| (name, ours.trim()))).collect())
    }

    pub fn rename(&self, message: &str, path: &[String]) -> Vec<String> {
        let mut parent = message;
        let mut renamed = Vec::new();
        for step in path {
            match self.0.get(format!("{parent}.{step}").as_str()).or_else(|| self.0.get(step.as_str())) {
                Some(&"-") => {}
                Some(ours) => renamed.extend(ours.split('/').map(str::to_owned)),
                None => renamed.push(snake_case(step)),
            }
            if !is_index(step) {
                parent = step;
            }
        }
        renamed
    }
}

fn snake_case(name: &str) -> String {
    let spaced =
        name.char_indices().flat_map(|(at, c)| (at > 0 && c.is_uppercase()).then_some('_').into_iter().chain([c]));
    spaced.collect::<String>().to_lowercase()
}

fn is_index(step: &str) -> bool {
    step.parse::<u64>().is_ok()
}

/// Our leaves that `path` can mean.
pub fn find<'a>(ours: &'a [Leaf], path: &'a [String]) -> impl Iterator<Item = &'a Leaf> {
    ours.iter().filter(move |leaf| {
        let indexes = |path: &'a [String]| path.iter().filter(|step| is_index(step));
        let mut steps = leaf.path.iter();
        leaf.path.last() == path.last()
            && indexes(&leaf.path).eq(indexes(path))
            && path.iter().all(|wanted| steps.any(|step| step == wanted))
    })
}

/// Equal as the wire would hold them: a truth value is 0 or 1, a 32-bit word has no sign, and a 32-bit float may be
/// printed short.
pub fn same(ours: &Value, theirs: &Value) -> bool {
    let integer = |value: &Value| {
        let number = value.as_i64().map(i128::from).or(value.as_u64().map(i128::from));
        number.or(value.as_bool().map(i128::from))
    };
    match (integer(ours), integer(theirs), ours.as_f64(), theirs.as_f64()) {
        (Some(a), Some(b), ..) => a == b || (a.min(b) < 0 && (a - b).abs() == 1 << 32),
        (.., Some(a), Some(b)) => a == b || a == f64::from(b as f32),
        _ => ours == theirs,
    }
}

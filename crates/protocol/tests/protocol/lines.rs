//! Reads the vector files.

use std::path::PathBuf;

use serde_json::Value;

pub const WRITTEN_BY_ACE: [&str; 9] = [
    "ace/objects.jsonl",
    "ace/movement.jsonl",
    "ace/properties.jsonl",
    "ace/player_description.jsonl",
    "ace/vendor_identify.jsonl",
    "ace/social.jsonl",
    "ace/events.jsonl",
    "ace/messages.jsonl",
    "ace/client_messages.jsonl",
];
pub const RECORDED: &str = "ace/recorded_messages.jsonl";
pub const CAPTURED: [&str; 2] = ["captures/messages.jsonl", "captures/messages-holtburger.jsonl"];

pub struct Line {
    /// The file, the line and the message's name.
    pub label: String,
    pub from_server: bool,
    pub bytes: Vec<u8>,
    pub json: Value,
}

pub fn read(files: &[&str]) -> Vec<Line> {
    let folder = PathBuf::from(std::env::var_os("PORTALSPACE_VECTORS").expect("PORTALSPACE_VECTORS is not set"));
    let mut lines = Vec::new();
    for file in files {
        let text = std::fs::read_to_string(folder.join(file)).expect(file);
        assert!(!text.is_empty(), "{file} is empty");
        lines.extend(text.lines().zip(1..).map(|(line, number)| {
            let json: Value = serde_json::from_str(line).expect(file);
            Line {
                label: format!("{file}:{number} {}", json["name"]),
                from_server: json["direction"] == "s2c",
                bytes: hex::decode(json["hex"].as_str().expect("a hex key")).expect("hex digits"),
                json,
            }
        }));
    }
    lines
}

pub fn all() -> Vec<Line> {
    read(&[&WRITTEN_BY_ACE[..], &CAPTURED, &[RECORDED]].concat())
}

//! `portalspace decode`: game messages in hex to JSON, one a line.

use std::io::{self, BufRead, Write};
use std::process::ExitCode;

use anyhow::Context;
use protocol::{ClientMessage, Message, ServerMessage};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[derive(Deserialize)]
struct Input {
    direction: Direction,
    hex: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Direction {
    S2c,
    C2s,
}

/// A line that cannot be decoded gets an `error` line, and does not stop the rest.
pub fn run() -> anyhow::Result<ExitCode> {
    match convert(io::stdin().lock(), io::stdout().lock()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(ExitCode::SUCCESS),
    }
}

fn convert(input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    for line in input.split(b'\n') {
        let line = line?;
        if !line.trim_ascii().is_empty() {
            let answer = decode_line(&line).unwrap_or_else(|error| json!({ "error": format!("{error:#}") }));
            writeln!(output, "{answer}")?;
        }
    }
    Ok(())
}

fn decode_line(line: &[u8]) -> anyhow::Result<Value> {
    let input: Input = serde_json::from_slice(line).context("expected JSON with `direction` and `hex`")?;
    let bytes = hex::decode(&input.hex).context("`hex` is not hexadecimal")?;
    match input.direction {
        Direction::S2c => describe::<ServerMessage>(&bytes),
        Direction::C2s => describe::<ClientMessage>(&bytes),
    }
}

fn describe<M: Message + Serialize>(bytes: &[u8]) -> anyhow::Result<Value> {
    let message = M::from_bytes(bytes).map_err(|error| anyhow::anyhow!("{}", M::explain(bytes, error)))?;
    let fields = Some(serde_json::to_value(&message)?).filter(|fields| !fields.is_null()).unwrap_or_else(|| json!({}));
    Ok(json!({ "name": message.name(), "fields": fields, "hex": hex::encode(message.to_bytes()?) }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_line_gets_one_answer_and_a_bad_one_does_not_stop_the_rest() {
        let input = concat!(
            "nonsense\n",
            r#"{"direction":"s2c","hex":"34120000"}"#,
            "\r\n\r\n",
            r#"{"direction":"s2c","hex":"46f7"}"#,
            "\n",
            r#"{"direction":"c2s","hex":"B1F70000160000001B00000000000080","name":"ignored"}"#,
        );
        let mut output = Vec::new();
        convert(input.as_bytes(), &mut output).unwrap();
        let lines: Vec<Value> = serde_json::Deserializer::from_slice(&output).into_iter().map(Result::unwrap).collect();
        let [not_json, unknown, short, good] = &lines[..] else { panic!("{lines:?}") };
        assert!(not_json["error"].as_str().unwrap().starts_with("expected JSON"));
        assert_eq!(unknown["error"], "message 0x1234 is not known");
        assert!(short["error"].as_str().unwrap().contains("ends early"));
        let fields = json!({ "sequence": 22, "action": { "item": 0x8000_0000_u32 } });
        assert_eq!(*good, json!({ "name": "DropItem", "fields": fields, "hex": "b1f70000160000001b00000000000080" }));
    }
}

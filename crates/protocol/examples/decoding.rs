//! Measures decoding of the captured traffic in `PORTALSPACE_VECTORS`. Prints `name value unit`.

use std::error::Error;
use std::hint::black_box;
use std::path::PathBuf;
use std::time::Instant;

use protocol::{ClientMessage, Message, ServerMessage};

const ROUNDS: usize = 21;
const PASSES: usize = 100;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::var_os("PORTALSPACE_VECTORS").ok_or("PORTALSPACE_VECTORS is not set")?);
    let mut messages = Vec::new();
    for line in std::fs::read_to_string(folder.join("captures/messages.jsonl"))?.lines() {
        let line: serde_json::Value = serde_json::from_str(line)?;
        messages.push((line["direction"] == "s2c", hex::decode(line["hex"].as_str().ok_or("a line has no hex")?)?));
    }

    let mut rates = Vec::new();
    for _ in 0..ROUNDS {
        let start = Instant::now();
        for (from_server, bytes) in messages.iter().cycle().take(PASSES * messages.len()) {
            if *from_server {
                black_box(ServerMessage::decode(black_box(bytes))?);
            } else {
                black_box(ClientMessage::decode(black_box(bytes))?);
            }
        }
        rates.push((PASSES * messages.len()) as f64 / start.elapsed().as_secs_f64());
    }
    rates.sort_by(f64::total_cmp);
    println!("message_decoding {:.0} messages/s", rates[ROUNDS / 2]);
    Ok(())
}

//! Numbers, names and error codes as words.

use protocol::WeenieError;

/// A code in four hex digits, a space, and a sentence in which `%s` stands for the text that came with the code.
const ERRORS: &str = include_str!("text/errors.txt");

/// What a server's error code means. `detail` is the text that some codes come with.
pub fn error_sentence(error: WeenieError, detail: Option<&str>) -> String {
    let code = format!("{:04X} ", error.0);
    match (ERRORS.lines().find_map(|line| line.strip_prefix(&code)), detail) {
        (Some(sentence), _) if sentence.contains("%s") => {
            capitalised(&sentence.replace("%s", detail.unwrap_or("someone")))
        }
        (Some(sentence), _) => sentence.to_owned(),
        (None, Some(detail)) => format!("The server refused that: {detail} (code {}).", error.0),
        (None, None) => format!("The server refused that (code {}).", error.0),
    }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// Turns a constant's name into words: `MELEE_DEFENSE` is "Melee Defense".
pub fn words(constant: Option<&str>) -> String {
    let words: Vec<_> =
        constant.unwrap_or("UNKNOWN").split('_').map(|word| capitalised(&word.to_ascii_lowercase())).collect();
    words.join(" ")
}

/// A number with commas between the thousands.
pub fn grouped(number: impl Into<u64>) -> String {
    let mut text = number.into().to_string();
    for comma in (1..text.len().saturating_sub(2)).rev().step_by(3) {
        text.insert(comma, ',');
    }
    text
}

/// The plural of a noun, or the third person of a verb.
pub fn plural(word: &str) -> String {
    let hisses = ["s", "x", "ch", "sh"].iter().any(|end| word.ends_with(end));
    format!("{word}{}", if hisses { "es" } else { "s" })
}

/// Such as "1 point" or "1,200 points".
pub fn counted(count: u32, noun: &str) -> String {
    if count == 1 { format!("1 {noun}") } else { format!("{} {}", grouped(count), plural(noun)) }
}

/// Whether a name has every word of a query, in any letter case.
pub fn matches(name: &str, query: &str) -> bool {
    let name = name.to_lowercase();
    query.to_lowercase().split_whitespace().all(|word| name.contains(word))
}

/// The names whose places are the bits set in `bits`.
pub(crate) fn by_bits(names: &[&'static str], bits: u32) -> impl Iterator<Item = &'static str> {
    (0..u32::BITS).zip(names).filter(move |(bit, _)| bits >> bit & 1 != 0).map(|(_, &name)| name)
}

/// A length of time in its two largest units, such as "1h 30m".
pub fn duration(seconds: f64) -> String {
    const UNITS: [(u64, char); 4] = [(86_400, 'd'), (3_600, 'h'), (60, 'm'), (1, 's')];
    let mut left = seconds.ceil() as u64;
    let first = UNITS.iter().position(|&(size, _)| left >= size).unwrap_or(UNITS.len() - 1);
    let mut parts = Vec::new();
    for &(size, unit) in UNITS.iter().skip(first).take(2) {
        if left >= size || parts.is_empty() {
            parts.push(format!("{}{unit}", left / size));
        }
        left %= size;
    }
    parts.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_named_error_code_has_its_own_sentence() {
        for &(error, name) in WeenieError::NAMED.iter().filter(|(error, _)| *error != WeenieError::NONE) {
            let sentence = error_sentence(error, Some("Ada."));
            assert!(
                !sentence.contains("(code")
                    && !sentence.contains('%')
                    && sentence.ends_with('.') | sentence.ends_with('!'),
                "{name}: {sentence}"
            );
        }
    }

    #[test]
    fn an_error_takes_the_name_that_came_with_it() {
        assert_eq!(error_sentence(WeenieError::COWERS_FROM_YOU, Some("a rabbit")), "A rabbit shrinks away from you.");
    }

    #[test]
    fn an_unknown_error_is_still_a_sentence() {
        assert_eq!(error_sentence(WeenieError(70_000), None), "The server refused that (code 70000).");
    }

    #[test]
    fn thousands_are_grouped() {
        assert_eq!([0_u32, 999, 1_000, 123_456, 1_234_567].map(grouped), ["0", "999", "1,000", "123,456", "1,234,567"]);
    }

    #[test]
    fn a_duration_shows_its_two_largest_units() {
        assert_eq!([-3.0, 59.2, 61.0, 5_430.0, 90_061.0].map(duration), ["0s", "1m", "1m 1s", "1h 30m", "1d 1h"]);
    }
}

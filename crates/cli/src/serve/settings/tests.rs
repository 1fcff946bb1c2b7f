use clap::{Args, Command, FromArgMatches};

use super::*;

const EXAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../deploy/portalspace.toml");

fn resolve(words: &[&str]) -> Result<Settings> {
    let command = Arguments::augment_args(Command::new("serve").no_binary_name(true)).mut_args(|flag| flag.env(None));
    Settings::resolve(Arguments::from_arg_matches(&command.try_get_matches_from(words)?)?)
}

fn from_file(text: &str) -> Result<Settings> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("my settings.toml");
    fs::write(&path, text)?;
    resolve(&["--config", path.to_str().unwrap()])
}

#[test]
fn by_default_the_practice_world_is_served_to_this_machine_alone() {
    let settings = resolve(&[]).unwrap();
    assert_eq!(settings.listen.to_string(), "127.0.0.1:8420");
    assert!(settings.servers.is_empty() && settings.origins.is_empty() && settings.trusted_proxies.is_empty());
}

#[test]
fn flags_override_the_example_file_whose_folders_are_relative_to_it() {
    let words = ["--config", EXAMPLE, "--listen", "127.0.0.1:1", "--limit", "players=7", "--dats", "main=/other"];
    let settings = resolve(&words).unwrap();
    assert_eq!((settings.listen.port(), settings.log_format), (1, LogFormat::Json));
    assert_eq!((settings.limits.players.get(), settings.limits.drain_seconds), (7, 60));
    assert_eq!(settings.dats, Some(Path::new(EXAMPLE).with_file_name("dats")));
    let folders: Vec<_> = settings.servers.into_iter().filter_map(|server| server.dats).collect();
    assert_eq!(folders, ["/other".into(), Path::new(EXAMPLE).with_file_name("test dats")]);
}

#[test]
fn a_file_saved_by_notepad_is_read() {
    let settings = from_file("\u{feff}log_level = \"debug\"\r\ndats = 'C:\\ACE\\My Dats'\r\n").unwrap();
    assert_eq!(settings.log_level, LogLevel::Debug);
    assert!(settings.dats.unwrap().to_str().unwrap().ends_with("C:\\ACE\\My Dats"));
}

#[test]
fn dats_may_name_the_practice_server_or_have_an_equals_sign_in_their_path() {
    assert_eq!(resolve(&["--dats", "practice=/mine"]).unwrap().dats, Some("/mine".into()));
    assert_eq!(resolve(&["--dats", "./a=b"]).unwrap().dats, Some("./a=b".into()));
}

#[test]
fn mistakes_are_named() {
    let cases = [
        (resolve(&["--server", "127.0.0.1:9000"]), "needs a name"),
        (resolve(&["--server", "a=127.0.0.1:9000", "--dats", "b=dats"]), "\"b\""),
        (resolve(&["--dats", "one", "--dats", "two"]), "twice"),
        (resolve(&["--limit", "player=3"]), "unknown field `player`"),
        (resolve(&["--limit", "players=0"]), "nonzero"),
        (resolve(&["--limit", "players=many"]), "players=many"),
        (resolve(&["--config", "nowhere.toml"]), "nowhere.toml"),
        (from_file("\nlisen = \"127.0.0.1:1\""), "line 2"),
        (from_file("[[server]]\nname = \"a\""), "missing field `address`"),
        (from_file("trusted_proxies = [\"nginx\"]"), "invalid IP address"),
    ];
    for (result, named) in cases {
        let message = format!("{:#}", result.unwrap_err());
        assert!(message.contains(named), "{message}");
    }
}

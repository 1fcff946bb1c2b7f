use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream, UdpSocket};
use std::process::{Command, Stdio};

fn serve() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_portalspace"));
    command.arg("serve").env_remove("PORTALSPACE_WEB").env("PORTALSPACE_LISTEN", "127.0.0.1:0");
    command
}

#[test]
fn mistakes_stop_start_up_and_are_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let (taken, empty) = (taken.local_addr().unwrap().to_string(), tempfile::tempdir().unwrap());
    let empty = empty.path().to_str().unwrap();
    let cases = [
        (["--listen", &taken], format!("cannot listen on {taken}")),
        (["--server", "main=127.0.0.1"], "must be HOST:PORT".into()),
        (["--origin", "play.example.com"], "must be a scheme and a host".into()),
        (["--dats", empty], "client_portal.dat".into()),
        (["--web", empty], "has no index.html".into()),
    ];
    for (arguments, named) in cases {
        let output = serve().args(arguments).output().unwrap();
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && complaint.contains(&named), "{complaint}");
    }
}

#[cfg(unix)]
#[test]
fn it_takes_settings_from_the_environment_logs_json_and_drains_on_sigterm() {
    let game = UdpSocket::bind("127.0.0.1:0").unwrap();
    let servers = format!("one={0},two={0}", game.local_addr().unwrap());
    let mut command = serve();
    command.env("PORTALSPACE_SERVERS", servers).env("PORTALSPACE_LOG_FORMAT", "json");
    let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();

    let mut stream = TcpStream::connect(line.split_once("http://").unwrap().1).unwrap();
    stream.write_all(b"GET /servers.json HTTP/1.0\r\nHost: localhost\r\n\r\n").unwrap();
    let answer = io::read_to_string(stream).unwrap();
    assert!(Command::new("sh").args(["-c", &format!("kill -TERM {}", process.id())]).status().unwrap().success());
    let output = process.wait_with_output().unwrap();

    assert!(answer.contains(r#""name":"one""#) && answer.contains(r#""name":"two""#), "{answer}");
    assert!(output.status.success());
    let logs: Vec<serde_json::Value> =
        output.stderr.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect();
    assert!(logs.iter().any(|log| log["players"] == 0 && log["message"].as_str().unwrap().starts_with("draining")));
}

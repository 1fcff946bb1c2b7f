use std::env;
use std::io::{self, BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

/// A running `portalspace serve`, stopped when dropped.
pub struct Server {
    process: Child,
    url: String,
}

impl Server {
    /// The binary under test. `cargo xtask` names it; without that, it is the last unoptimised build.
    pub fn command() -> Command {
        let Some(binary) = env::var_os("PORTALSPACE_BIN") else {
            let mut command = Command::new(crate::target_folder().join("debug/portalspace"));
            command.env("PORTALSPACE_WEB", crate::target_folder().join("site/dev"));
            return command;
        };
        Command::new(binary)
    }

    pub fn practice() -> Self {
        Self::start(&[])
    }

    /// Serves on a free port, unless `arguments` has `--listen`.
    pub fn start(arguments: &[&str]) -> Self {
        let mut command = Self::command();
        command.arg("serve").args(arguments).stdout(Stdio::piped());
        if !arguments.contains(&"--listen") {
            command.args(["--listen", "127.0.0.1:0"]);
        }
        let mut process = command.spawn().expect("portalspace is not built: use `cargo xtask e2e`");
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines().map_while(Result::ok);
        let url = lines.find_map(|line| line.split(' ').find(|word| word.starts_with("http://")).map(str::to_owned));
        std::thread::spawn(move || lines.for_each(drop));
        Self { process, url: url.expect("portalspace ended without printing its address") }
    }

    /// Such as `http://127.0.0.1:40123`.
    pub fn url(&self) -> &str {
        self.url.trim_end_matches('/')
    }

    /// One of the proxy's counters, such as `players`.
    pub fn metric(&self, name: &str) -> u64 {
        let mut stream = TcpStream::connect(self.url().trim_start_matches("http://")).unwrap();
        stream.write_all(b"GET /metrics HTTP/1.0\r\nHost: localhost\r\n\r\n").unwrap();
        let (text, prefix) = (io::read_to_string(stream).unwrap(), format!("portalspace_{name} "));
        text.lines().find_map(|line| line.strip_prefix(&prefix)).unwrap().parse().unwrap()
    }

    pub fn process_id(&self) -> u32 {
        self.process.id()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

//! Counters, in Prometheus's text format.

use std::fmt::Write;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use transport::bridge::Refusal;

#[derive(Default)]
pub struct Counter(AtomicU64);

impl Counter {
    pub fn add(&self, amount: usize) {
        self.0.fetch_add(amount as u64, Relaxed);
    }

    fn get(&self) -> u64 {
        self.0.load(Relaxed)
    }
}

#[derive(Default)]
pub struct Flow {
    datagrams: Counter,
    bytes: Counter,
}

impl Flow {
    pub fn count(&self, datagram: &[u8]) {
        self.datagrams.add(1);
        self.bytes.add(datagram.len());
    }
}

#[derive(Default)]
pub struct Metrics {
    pub bridges: Counter,
    pub resumes: Counter,
    pub to_server: Flow,
    pub to_player: Flow,
    pub strays: Counter,
    pub requests: Counter,
    pub forbidden: Counter,
    pub turned_away: Counter,
    refusals: [Counter; Refusal::ALL.len()],
}

impl Metrics {
    pub fn refused(&self, refusal: Refusal) {
        for (_, counter) in Refusal::ALL.iter().zip(&self.refusals).filter(|(kind, _)| **kind == refusal) {
            counter.add(1);
        }
    }

    pub fn render(&self, players: usize, connections: usize) -> String {
        let one = |value: u64| vec![(String::new(), value)];
        let both_ways = |pick: fn(&Flow) -> &Counter| {
            let ways = [("server", &self.to_server), ("player", &self.to_player)];
            ways.map(|(to, flow)| (format!("{{to=\"{to}\"}}"), pick(flow).get())).to_vec()
        };
        let reasons = Refusal::ALL.iter().zip(&self.refusals);
        let refusals = reasons.map(|(reason, count)| (format!("{{reason=\"{reason:?}\"}}"), count.get())).collect();
        let families = [
            ("players", "Players bridged now, or waiting to resume.", one(players as u64)),
            ("http_connections", "HTTP connections open now.", one(connections as u64)),
            ("bridges_total", "Bridges opened.", one(self.bridges.get())),
            ("resumes_total", "Bridges resumed on a new WebSocket.", one(self.resumes.get())),
            ("refusals_total", "WebSockets refused or ended by the proxy.", refusals),
            ("datagrams_total", "Datagrams bridged.", both_ways(|flow| &flow.datagrams)),
            ("datagram_bytes_total", "Bytes bridged.", both_ways(|flow| &flow.bytes)),
            ("stray_datagrams_total", "Datagrams dropped for their source or size.", one(self.strays.get())),
            ("http_requests_total", "HTTP requests.", one(self.requests.get())),
            ("http_forbidden_total", "Requests refused for their Host or Origin.", one(self.forbidden.get())),
            ("http_turned_away_total", "Connections closed at a limit.", one(self.turned_away.get())),
        ];
        let mut text = String::new();
        for (name, help, samples) in families {
            let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
            let _ = writeln!(text, "# HELP portalspace_{name} {help}\n# TYPE portalspace_{name} {kind}");
            for (labels, value) in samples {
                let _ = writeln!(text, "portalspace_{name}{labels} {value}");
            }
        }
        text
    }
}

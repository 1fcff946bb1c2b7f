//! The client's side of a session whose keys are known.
//!
//! ACE asks for a lost packet only when one at least two past it arrives, so the client resends whatever an ack should
//! have covered. It never sends a bare ack: that repeats the last packet's number, and if ACE is missing an earlier one
//! it files the ack in that packet's place and discards the real one, whose key then cannot be used again.

use crate::link::{FIRST_CLIENT_MESSAGE, FIRST_SERVER_MESSAGE, Fault, Inbound, Limits, Outbound};
use crate::packet::{ConnectRequest, Packet, Seal};
use crate::{Datagram, Message, Port};
use std::collections::VecDeque;
use std::time::Duration;

const HEARTBEAT_INTERVAL: Duration = Duration::from_secs(2);
/// Longer than the server's two seconds between acks.
const RESEND_AFTER: Duration = Duration::from_secs(3);
/// A gap is left this long first, as it may be only disorder.
const REORDER_GRACE: Duration = Duration::from_millis(30);
const ASSUMED_ROUND_TRIP: Duration = Duration::from_millis(200);
/// What the server may take to act, on top of the round trip.
const SERVER_DELAY: Duration = Duration::from_millis(100);
/// The server looks 256 keys ahead, and ends a session that runs further.
const MAX_UNACKNOWLEDGED: usize = 200;
/// Room for the traffic of a long outage, and for the largest message that can be sent.
const LIMITS: Limits = Limits { packets: 16_384, fragments: 80_000 };

/// The retail client adds one of these to a message's number to make its fragment id.
const ACTION_ID_BASE: u32 = 0x0300_0000;
const OTHER_ID_BASE: u32 = 0x2300_0000;
const ACTION_QUEUE: u16 = 3;

pub struct Session {
    id: u16,
    cookie: u64,
    epoch: Duration,
    inbound: Inbound,
    outbound: Outbound,
    /// The server's clock less ours, in seconds.
    clock_offset: f64,
    round_trip: Option<Duration>,
    heartbeat_at: Duration,
    request_at: Option<Duration>,
}

impl Session {
    pub fn new(now: Duration, epoch: Duration, request: ConnectRequest) -> Self {
        Self {
            id: request.client_id as u16,
            cookie: request.cookie,
            epoch,
            inbound: Inbound::new(request.server_seed, FIRST_SERVER_MESSAGE, LIMITS),
            outbound: Outbound::new(request.client_seed, FIRST_CLIENT_MESSAGE),
            clock_offset: request.server_time - now.as_secs_f64(),
            round_trip: None,
            heartbeat_at: now,
            request_at: None,
        }
    }

    /// Gives false if the packet is to be ignored.
    pub fn receive(
        &mut self,
        now: Duration,
        packet: &mut Packet,
        seal: Seal,
        out: &mut VecDeque<Datagram>,
    ) -> Result<bool, Fault> {
        if !self.inbound.accept(packet, seal)? {
            return Ok(false);
        }
        self.request_at = (self.inbound.gap() > 0).then(|| self.request_at.unwrap_or(now + REORDER_GRACE));
        for &sequence in packet.request_retransmit.iter().flatten() {
            out.extend(self.outbound.resend(now, sequence).map(to_main));
        }
        if let Some(sequence) = packet.ack {
            self.outbound.acknowledge(sequence);
            let patience = self.patience();
            out.extend(self.outbound.resend_older_than(now, patience).map(to_main));
        }
        if !packet.retransmission {
            self.read_clocks(now, packet);
        }
        Ok(true)
    }

    fn read_clocks(&mut self, now: Duration, packet: &Packet) {
        if let Some(time) = packet.time_sync.filter(|time| time.is_finite()) {
            self.clock_offset = time - now.as_secs_f64();
        }
        let sent = packet.echo_response.and_then(|echo| Duration::try_from_secs_f32(echo.client_time).ok());
        let sample = sent.map(|sent| self.elapsed(now).saturating_sub(sent));
        // An echo that had to be resent measures the loss, not the path.
        if let Some(sample) = sample.filter(|&sample| sample < HEARTBEAT_INTERVAL) {
            self.round_trip = Some(self.round_trip.map_or(sample, |old| (old * 3 + sample) / 4));
        }
    }

    pub fn next_message(&mut self) -> Option<Message> {
        self.inbound.next_message()
    }

    pub fn advance(&mut self, now: Duration, messages: impl Iterator<Item = Message>, out: &mut VecDeque<Datagram>) {
        for message in messages {
            let base = if message.queue == ACTION_QUEUE { ACTION_ID_BASE } else { OTHER_ID_BASE };
            self.outbound.push(&message, |number| base.wrapping_add(number));
        }
        out.extend(self.outbound.resend_older_than(now, RESEND_AFTER).map(to_main));
        let mut heartbeat = now >= self.heartbeat_at;
        if heartbeat {
            self.heartbeat_at = now + HEARTBEAT_INTERVAL;
        }
        while (heartbeat || self.outbound.has_waiting()) && self.outbound.unacknowledged() < MAX_UNACKNOWLEDGED {
            let mut packet = self.header(now);
            if std::mem::take(&mut heartbeat) {
                packet.ack = Some(self.inbound.complete_to());
                packet.time_sync = Some(self.server_time(now));
                packet.echo_request = Some(self.elapsed(now).as_secs_f32());
            }
            out.push_back(to_main(self.outbound.seal(now, packet)));
        }
        self.request_missing(now, out);
    }

    pub fn request_missing(&mut self, now: Duration, out: &mut VecDeque<Datagram>) {
        if self.request_at.is_some_and(|due| now >= due) {
            self.request_at = Some(now + self.patience());
            let request = Packet { request_retransmit: Some(self.inbound.missing()), ..self.header(now) };
            out.push_back(to_main(self.outbound.unnumbered(request)));
        }
    }

    pub fn next_deadline(&self) -> Duration {
        self.request_at.map_or(self.heartbeat_at, |due| due.min(self.heartbeat_at))
    }

    /// How long an answer can take.
    fn patience(&self) -> Duration {
        self.round_trip.unwrap_or(ASSUMED_ROUND_TRIP) * 3 / 2 + SERVER_DELAY
    }

    fn elapsed(&self, now: Duration) -> Duration {
        now.saturating_sub(self.epoch)
    }

    fn header(&self, now: Duration) -> Packet {
        let half_seconds = (self.elapsed(now).as_millis() / 500) as u16;
        Packet { id: self.id, time: half_seconds, iteration: 1, ..Packet::default() }
    }

    pub fn connect_response(&self) -> Vec<u8> {
        Packet { connect_response: Some(self.cookie), ..self.header(self.epoch) }.encode(Seal::Plain)
    }

    pub fn disconnect(&self) -> Vec<u8> {
        Packet { disconnect: true, ..self.header(self.epoch) }.encode(Seal::Plain)
    }

    pub fn cookie(&self) -> u64 {
        self.cookie
    }

    pub fn server_time(&self, now: Duration) -> f64 {
        now.as_secs_f64() + self.clock_offset
    }

    pub fn round_trip(&self) -> Option<Duration> {
        self.round_trip
    }
}

fn to_main(bytes: Vec<u8>) -> Datagram {
    Datagram { port: Port::Main, bytes }
}

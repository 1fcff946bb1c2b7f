//! Messages to numbered packets, kept until they are acknowledged.

use super::FIRST_SEQUENCE;
use crate::packet::{Fragment, MAX_FRAGMENT_DATA, MAX_PAYLOAD, Packet, Seal};
use crate::{KeyStream, Message};
use std::collections::VecDeque;
use std::time::Duration;

struct Kept {
    packet: Packet,
    seal: Seal,
    sent: Duration,
}

impl Kept {
    fn resend(&mut self, now: Duration) -> Vec<u8> {
        self.packet.retransmission = true;
        self.sent = now;
        self.packet.encode(self.seal)
    }
}

pub struct Outbound {
    stream: KeyStream,
    last_packet: u32,
    next_message: u32,
    waiting: VecDeque<Fragment>,
    /// Consecutive, ending at `last_packet`.
    kept: VecDeque<Kept>,
}

impl Outbound {
    pub fn new(seed: u32, first_message: u32) -> Self {
        Self {
            stream: KeyStream::new(seed),
            last_packet: FIRST_SEQUENCE - 1,
            next_message: first_message,
            waiting: VecDeque::new(),
            kept: VecDeque::new(),
        }
    }

    /// Splits a message into fragments; `id` makes their id from its number.
    pub fn push(&mut self, message: &Message, id: impl FnOnce(u32) -> u32) {
        let pieces = message.bytes.chunks(MAX_FRAGMENT_DATA);
        let Ok(count @ 1..) = u16::try_from(pieces.len()) else {
            return log::error!("a message of {} bytes cannot be sent", message.bytes.len());
        };
        let (sequence, id) = (self.next_message, id(self.next_message));
        self.next_message += 1;
        self.waiting.extend(pieces.zip(0..count).map(|(data, index)| Fragment {
            sequence,
            id,
            count,
            index,
            queue: message.queue,
            data: data.to_vec(),
        }));
    }

    pub fn has_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn unacknowledged(&self) -> usize {
        self.kept.len()
    }

    /// Fills `packet` with waiting fragments and gives it the next number and key.
    pub fn seal(&mut self, now: Duration, mut packet: Packet) -> Vec<u8> {
        let mut room = MAX_PAYLOAD.saturating_sub(packet.options_size());
        while let Some(fragment) = self.waiting.pop_front_if(|fragment| fragment.size() <= room) {
            room -= fragment.size();
            packet.fragments.push(fragment);
        }
        let key = self.stream.next_key();
        self.number(now, packet, Seal::Keyed(key))
    }

    pub fn number(&mut self, now: Duration, mut packet: Packet, seal: Seal) -> Vec<u8> {
        self.last_packet += 1;
        packet.sequence = self.last_packet;
        let bytes = packet.encode(seal);
        self.kept.push_back(Kept { packet, seal, sent: now });
        bytes
    }

    /// A bare ack or retransmit request repeats the last number and uses no key.
    pub fn unnumbered(&self, packet: Packet) -> Vec<u8> {
        Packet { sequence: self.last_packet, ..packet }.encode(Seal::Plain)
    }

    pub fn acknowledge(&mut self, sequence: u32) {
        while self.kept.pop_front_if(|kept| kept.packet.sequence <= sequence).is_some() {}
    }

    pub fn forget_older_than(&mut self, now: Duration, age: Duration) {
        while self.kept.pop_front_if(|kept| now.saturating_sub(kept.sent) > age).is_some() {}
    }

    pub fn resend(&mut self, now: Duration, sequence: u32) -> Option<Vec<u8>> {
        let index = sequence.checked_sub(self.kept.front()?.packet.sequence)?;
        Some(self.kept.get_mut(index as usize)?.resend(now))
    }

    pub fn resend_older_than(&mut self, now: Duration, age: Duration) -> impl Iterator<Item = Vec<u8>> {
        self.kept.iter_mut().filter(move |kept| now.saturating_sub(kept.sent) >= age).map(move |kept| kept.resend(now))
    }
}

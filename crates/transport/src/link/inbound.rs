//! Received packets to whole messages, each once and in order.

use super::FIRST_SEQUENCE;
use crate::packet::{Fragment, MAX_FRAGMENT_DATA, MAX_LISTED, Packet, Seal};
use crate::{KeyStream, Message};
use std::collections::{BTreeMap, VecDeque};

/// How far a peer may run ahead of what has been delivered.
pub struct Limits {
    pub packets: u32,
    pub fragments: usize,
}

/// Why a stream of packets cannot go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The peer no longer has a packet that never arrived.
    Unrecoverable,
    /// Too much is waiting for messages that do not complete.
    Overflow,
}

pub struct Inbound {
    limits: Limits,
    stream: KeyStream,
    /// The keys not yet used by a packet in sequence.
    keys: VecDeque<u32>,
    next_packet: u32,
    /// The highest number that the peer is known to have sent.
    highest: u32,
    early: BTreeMap<u32, (bool, Vec<Fragment>)>,
    next_message: u32,
    /// By message number, then index.
    fragments: BTreeMap<(u32, u16), Fragment>,
}

impl Inbound {
    pub fn new(seed: u32, first_message: u32, limits: Limits) -> Self {
        Self {
            limits,
            stream: KeyStream::new(seed),
            keys: VecDeque::new(),
            next_packet: FIRST_SEQUENCE,
            highest: FIRST_SEQUENCE - 1,
            early: BTreeMap::new(),
            next_message: first_message,
            fragments: BTreeMap::new(),
        }
    }

    /// The number up to which every packet has arrived.
    pub fn complete_to(&self) -> u32 {
        self.next_packet - 1
    }

    /// How many packets have been sent past that number.
    pub fn gap(&self) -> u32 {
        self.highest - self.complete_to()
    }

    /// As many missing packets as one request can name.
    pub fn missing(&self) -> Vec<u32> {
        (self.next_packet..=self.highest).filter(|&number| self.lacks(number)).take(MAX_LISTED).collect()
    }

    fn lacks(&self, sequence: u32) -> bool {
        (self.next_packet..=self.highest).contains(&sequence) && !self.early.contains_key(&sequence)
    }

    /// Takes the packet's fragments. Gives false for a repeat or a bad checksum, whose headers are to be ignored too.
    pub fn accept(&mut self, packet: &mut Packet, seal: Seal) -> Result<bool, Fault> {
        let ahead = packet.sequence.saturating_sub(self.next_packet);
        let numbered = packet.is_numbered(seal);
        if ahead > self.limits.packets || (numbered && packet.sequence < self.next_packet) {
            return Ok(false);
        }
        if numbered && (self.early.contains_key(&packet.sequence) || !self.opens(seal, ahead as usize)) {
            return Ok(false);
        }
        if !numbered && seal != Seal::Plain {
            return Ok(false);
        }
        self.highest = self.highest.max(packet.sequence);
        if numbered {
            self.early.insert(packet.sequence, (seal != Seal::Plain, std::mem::take(&mut packet.fragments)));
            self.catch_up()?;
        }
        if packet.reject_retransmit.iter().flatten().any(|&sequence| self.lacks(sequence)) {
            return Err(Fault::Unrecoverable);
        }
        Ok(true)
    }

    /// A plain packet takes a number but no key, so one that is early may hold any key up to its distance.
    fn opens(&mut self, seal: Seal, ahead: usize) -> bool {
        let Seal::Keyed(key) = seal else { return true };
        while self.keys.len() <= ahead {
            self.keys.push_back(self.stream.next_key());
        }
        self.keys.range(..=ahead).rev().any(|&candidate| candidate == key)
    }

    fn catch_up(&mut self) -> Result<(), Fault> {
        while let Some((keyed, fragments)) = self.early.remove(&self.next_packet) {
            self.next_packet += 1;
            if keyed {
                self.keys.pop_front();
            }
            for fragment in fragments.into_iter().filter(|fragment| fragment.sequence >= self.next_message) {
                self.fragments.insert((fragment.sequence, fragment.index), fragment);
            }
        }
        if self.fragments.len() > self.limits.fragments { Err(Fault::Overflow) } else { Ok(()) }
    }

    pub fn next_message(&mut self) -> Option<Message> {
        let number = self.next_message;
        let &Fragment { count, queue, .. } = self.fragments.get(&(number, 0))?;
        // From the end, as that is what is usually missing.
        if !(1..count).rev().take(2).chain(1..count).all(|index| self.fragments.contains_key(&(number, index))) {
            return None;
        }
        let mut bytes = Vec::with_capacity(usize::from(count.saturating_sub(1)) * MAX_FRAGMENT_DATA);
        while let Some(entry) = self.fragments.first_entry().filter(|entry| entry.key().0 == number) {
            bytes.extend(entry.remove().data);
        }
        self.next_message += 1;
        Some(Message { queue, bytes })
    }
}

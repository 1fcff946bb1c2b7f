//! One datagram: a header, the optional headers that its flags name, and message fragments.

use crate::Login;
use wire::{Reader, Wire, Writer};

/// The most that follows the header in any datagram we send.
pub const MAX_PAYLOAD: usize = 464;
pub const MAX_FRAGMENT_DATA: usize = MAX_PAYLOAD - FRAGMENT_HEADER;
/// The most packet numbers that one request can name.
pub const MAX_LISTED: usize = MAX_PAYLOAD / size_of::<u32>() - 1;
const FRAGMENT_HEADER: usize = 16;
/// Stands in the checksum's place while the header is hashed.
const CHECKSUM_PLACEHOLDER: u32 = 0xBADD_70DD;

wire::flags! {
    struct Flags: u32 {
        const RETRANSMISSION = 0x1;
        const KEYED = 0x2;
        const FRAGMENTS = 0x4;
        const REQUEST_RETRANSMIT = 0x1000;
        const REJECT_RETRANSMIT = 0x2000;
        const ACK = 0x4000;
        const DISCONNECT = 0x8000;
        const LOGIN_REQUEST = 0x1_0000;
        const CONNECT_REQUEST = 0x4_0000;
        const CONNECT_RESPONSE = 0x8_0000;
        const TIME_SYNC = 0x100_0000;
        const ECHO_REQUEST = 0x200_0000;
        const ECHO_RESPONSE = 0x400_0000;
        const FLOW = 0x800_0000;
    }
}

#[derive(Clone, Copy, Wire)]
struct Header {
    sequence: u32,
    flags: Flags,
    checksum: u32,
    id: u16,
    time: u16,
    size: u16,
    iteration: u16,
}

impl Header {
    fn hash(self) -> u32 {
        hash(&Self { checksum: CHECKSUM_PLACEHOLDER, ..self }.to_bytes().unwrap_or_default())
    }
}

/// What the payload's part of the checksum is masked with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seal {
    Plain,
    /// In a decoded packet, the key that would make its checksum right. The receiver must know it.
    Keyed(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Wire)]
pub struct ConnectRequest {
    pub server_time: f64,
    pub cookie: u64,
    pub client_id: u32,
    pub server_seed: u32,
    pub client_seed: u32,
    pub padding: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Wire)]
pub struct EchoResponse {
    pub client_time: f32,
    pub holding_time: f32,
}

/// The retail client's report of what it has received. ACE ignores it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Wire)]
pub struct Flow {
    pub bytes: u32,
    pub interval: u16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fragment {
    /// The message's number.
    pub sequence: u32,
    pub id: u32,
    pub count: u16,
    pub index: u16,
    pub queue: u16,
    pub data: Vec<u8>,
}

impl Fragment {
    pub fn size(&self) -> usize {
        FRAGMENT_HEADER + self.data.len()
    }
}

impl Wire for Fragment {
    fn read(reader: &mut Reader<'_>) -> wire::Result<Self> {
        let (sequence, id) = reader.read()?;
        let [count, size, index, queue]: [u16; 4] = reader.read()?;
        match usize::from(size).checked_sub(FRAGMENT_HEADER) {
            Some(length @ ..=MAX_FRAGMENT_DATA) if index < count => {
                Ok(Self { sequence, id, count, index, queue, data: reader.take(length)?.to_vec() })
            }
            _ => Err(reader.invalid("a fragment's size or index is out of range")),
        }
    }

    fn write(&self, writer: &mut Writer) {
        writer.write(&(self.sequence, self.id, [self.count, self.size() as u16, self.index, self.queue]));
        writer.put(&self.data);
    }
}

/// Declares `Packet` from its optional headers, in wire order, each with the flag that announces it.
macro_rules! packet {
    ($($(#[$doc:meta])* $field:ident: $type:ty = $flag:ident,)*) => {
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct Packet {
            pub sequence: u32,
            /// The sender's id.
            pub id: u16,
            pub time: u16,
            pub iteration: u16,
            pub retransmission: bool,
            pub disconnect: bool,
            $($(#[$doc])* pub $field: Option<$type>,)*
            pub fragments: Vec<Fragment>,
        }

        impl Packet {
            fn read_options(&mut self, flags: Flags, reader: &mut Reader<'_>) -> wire::Result<()> {
                $(self.$field = flags.contains(Flags::$flag).then(|| reader.read()).transpose()?;)*
                Ok(())
            }

            fn write_options(&self, writer: &mut Writer) {
                $(Wire::write_many(self.$field.as_slice(), writer);)*
            }

            fn option_flags(&self) -> Flags {
                let mut flags = Flags::empty();
                $(flags.set(Flags::$flag, self.$field.is_some());)*
                flags
            }
        }
    };
}

packet! {
    request_retransmit: Vec<u32> = REQUEST_RETRANSMIT,
    reject_retransmit: Vec<u32> = REJECT_RETRANSMIT,
    /// Every packet up to this one has arrived.
    ack: u32 = ACK,
    login: Login = LOGIN_REQUEST,
    connect_request: ConnectRequest = CONNECT_REQUEST,
    /// The cookie from the ConnectRequest.
    connect_response: u64 = CONNECT_RESPONSE,
    time_sync: f64 = TIME_SYNC,
    /// The client's clock, in seconds.
    echo_request: f32 = ECHO_REQUEST,
    echo_response: EchoResponse = ECHO_RESPONSE,
    flow: Flow = FLOW,
}

impl Packet {
    /// Gives `None` for a datagram that is malformed, has an unknown flag or fails a plain checksum.
    pub fn decode(datagram: &[u8]) -> Option<(Self, Seal)> {
        let mut reader = Reader::new(datagram);
        let header @ Header { sequence, flags, id, time, iteration, .. } = reader.read().ok()?;
        Flags::from_bits(flags.bits())?;
        let payload = reader.take(header.size.into()).ok()?;
        let (retransmission, disconnect) = (flags.contains(Flags::RETRANSMISSION), flags.contains(Flags::DISCONNECT));
        let mut packet = Self { sequence, id, time, iteration, retransmission, disconnect, ..Self::default() };

        let mut reader = Reader::new(payload);
        packet.read_options(flags, &mut reader).ok()?;
        let options_size = reader.position();
        while flags.contains(Flags::FRAGMENTS) && !reader.rest().is_empty() {
            packet.fragments.push(reader.read().ok()?);
        }

        let key = header.checksum.wrapping_sub(header.hash()) ^ packet.payload_hash(payload, options_size);
        if flags.contains(Flags::KEYED) {
            Some((packet, Seal::Keyed(key)))
        } else {
            (key == 0).then_some((packet, Seal::Plain))
        }
    }

    pub fn encode(&self, seal: Seal) -> Vec<u8> {
        let mut payload = Writer::new();
        self.write_options(&mut payload);
        let options_size = payload.position();
        Wire::write_many(&self.fragments, &mut payload);
        let payload = payload.written();

        let &Self { sequence, id, time, iteration, .. } = self;
        let (flags, size) = (self.flags(seal), payload.len() as u16);
        let mut header = Header { sequence, flags, checksum: 0, id, time, size, iteration };
        let key = if let Seal::Keyed(key) = seal { key } else { 0 };
        header.checksum = header.hash().wrapping_add(self.payload_hash(payload, options_size) ^ key);
        [&header.to_bytes().unwrap_or_default()[..], payload].concat()
    }

    /// Whether the packet takes a number of its own, rather than repeating the last.
    pub fn is_numbered(&self, seal: Seal) -> bool {
        let plain_request = seal == Seal::Plain && self.request_retransmit.is_some();
        self.sequence != 0 && !plain_request && self.flags(seal) != Flags::ACK
    }

    pub(crate) fn options_size(&self) -> usize {
        let mut writer = Writer::new();
        self.write_options(&mut writer);
        writer.position()
    }

    fn flags(&self, seal: Seal) -> Flags {
        let mut flags = self.option_flags();
        flags.set(Flags::RETRANSMISSION, self.retransmission);
        flags.set(Flags::KEYED, seal != Seal::Plain);
        flags.set(Flags::FRAGMENTS, !self.fragments.is_empty());
        flags.set(Flags::DISCONNECT, self.disconnect);
        flags
    }

    /// The optional headers are hashed together, then each fragment by itself.
    fn payload_hash(&self, mut payload: &[u8], options_size: usize) -> u32 {
        let sizes = std::iter::once(options_size).chain(self.fragments.iter().map(Fragment::size));
        sizes.filter_map(|size| payload.split_off(..size)).map(hash).fold(0, u32::wrapping_add)
    }
}

/// The sum of the length (in the high half), the little-endian words, and the last bytes as a big-endian word.
pub fn hash(bytes: &[u8]) -> u32 {
    let (words, rest) = bytes.as_chunks();
    let mut last = [0; 4];
    last[..rest.len()].copy_from_slice(rest);
    let start = ((bytes.len() as u32) << 16).wrapping_add(u32::from_be_bytes(last));
    words.iter().map(|&word| u32::from_le_bytes(word)).fold(start, u32::wrapping_add)
}

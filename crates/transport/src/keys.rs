//! The ISAAC key stream that masks packet checksums.
//!
//! This is Bob Jenkins's generator with the game's seeding: the table is initialised from an all-zero seed, and the
//! 32-bit session seed goes into the three accumulators instead. Each batch is used from its last word to its first.

const WORDS: usize = 256;
const GOLDEN_RATIO: u32 = 0x9E37_79B9;

/// An endless sequence of checksum keys.
#[derive(Clone)]
pub struct KeyStream {
    table: Box<[u32; WORDS]>,
    batch: Vec<u32>,
    accumulator: u32,
    previous: u32,
    counter: u32,
}

impl KeyStream {
    pub fn new(seed: u32) -> Self {
        let mut table = Box::new([0; WORDS]);
        let mut state = [GOLDEN_RATIO; 8];
        for _ in 0..4 {
            mix(&mut state);
        }
        for _ in 0..2 {
            for row in table.chunks_exact_mut(state.len()) {
                for (word, cell) in state.iter_mut().zip(&*row) {
                    *word = word.wrapping_add(*cell);
                }
                mix(&mut state);
                row.copy_from_slice(&state);
            }
        }
        Self { table, batch: Vec::new(), accumulator: seed, previous: seed, counter: seed }
    }

    pub fn next_key(&mut self) -> u32 {
        loop {
            match self.batch.pop() {
                Some(key) => return key,
                None => self.refill(),
            }
        }
    }

    fn refill(&mut self) {
        self.counter = self.counter.wrapping_add(1);
        self.previous = self.previous.wrapping_add(self.counter);
        for (index, shift) in (0..WORDS).zip([13, -6, 2, -16].into_iter().cycle()) {
            let pick = |table: &[u32; WORDS], word: u32| table[word as usize % WORDS];
            let old = self.table[index];
            let stirred = self.accumulator ^ shifted(self.accumulator, shift);
            self.accumulator = stirred.wrapping_add(self.table[(index + WORDS / 2) % WORDS]);
            let new = pick(&self.table, old >> 2).wrapping_add(self.accumulator).wrapping_add(self.previous);
            self.table[index] = new;
            self.previous = pick(&self.table, new >> 10).wrapping_add(old);
            self.batch.push(self.previous);
        }
    }
}

/// Shifts left, or right if `by` is negative.
fn shifted(word: u32, by: i32) -> u32 {
    if by < 0 { word >> -by } else { word << by }
}

fn mix(state: &mut [u32; 8]) {
    for shift in [11, -2, 8, -16, 10, -4, 8, -9] {
        state[0] ^= shifted(state[1], shift);
        state[3] = state[3].wrapping_add(state[0]);
        state[1] = state[1].wrapping_add(state[2]);
        state.rotate_left(1);
    }
}

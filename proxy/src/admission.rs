//! Counts who holds what, in all and by address.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use tokio::sync::watch;
use transport::bridge::Refusal;

/// Every critical section here leaves its data whole, so a poisoned lock is still good.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Seats {
    most: usize,
    most_per_address: usize,
    taken: watch::Sender<usize>,
    by_address: Mutex<HashMap<IpAddr, usize>>,
}

/// Given back when dropped.
pub struct Seat {
    seats: Arc<Seats>,
    address: Option<IpAddr>,
}

impl Seats {
    pub fn new(most: NonZeroU32, most_per_address: NonZeroU32) -> Arc<Self> {
        let (most, most_per_address) = (most.get() as usize, most_per_address.get() as usize);
        Arc::new(Self { most, most_per_address, taken: watch::Sender::new(0), by_address: Mutex::default() })
    }

    /// Without an address, only the overall limit applies.
    pub fn take(self: &Arc<Self>, address: Option<IpAddr>) -> Result<Seat, Refusal> {
        let mut by_address = lock(&self.by_address);
        if self.taken() >= self.most {
            return Err(Refusal::Full);
        }
        let address = address.map(household);
        if let Some(address) = address {
            let count = by_address.entry(address).or_default();
            if *count >= self.most_per_address {
                return Err(Refusal::AddressFull);
            }
            *count += 1;
        }
        self.taken.send_modify(|taken| *taken += 1);
        Ok(Seat { seats: self.clone(), address })
    }

    pub fn taken(&self) -> usize {
        *self.taken.borrow()
    }

    pub async fn emptied(&self) {
        // The sender is `self.taken`, so the channel cannot close.
        let _ = self.taken.subscribe().wait_for(|&taken| taken == 0).await;
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        let mut by_address = lock(&self.seats.by_address);
        if let Some(address) = self.address
            && let Some(count @ 2..) = by_address.remove(&address)
        {
            by_address.insert(address, count - 1);
        }
        self.seats.taken.send_modify(|taken| *taken -= 1);
    }
}

/// One IPv6 subscriber holds a whole /64.
fn household(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
    }
}

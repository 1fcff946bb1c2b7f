use std::env;
use std::net::{SocketAddr, ToSocketAddrs};
use std::path::Path;
use std::sync::{Arc, LazyLock};

use dat::Dats;
use pack::{Iterations, Manifest};
use practice_server::{Running, Server};
use practice_world::Recipe;

/// A server, and the dats that it runs on.
pub struct Realm {
    pub address: SocketAddr,
    pub dats: Arc<Dats>,
    _practice: Option<Running>,
}

impl Realm {
    pub fn practice() -> Self {
        static DATS: LazyLock<Arc<Dats>> = LazyLock::new(|| Arc::new(Recipe::default().records().to_dats().unwrap()));
        let running =
            practice_server::start(Server::new(DATS.clone(), Some(Recipe::default().population()), 1)).unwrap();
        Self { address: running.address(), dats: DATS.clone(), _practice: Some(running) }
    }

    pub fn real_ace() -> Self {
        let address = env::var("PORTALSPACE_ACE").expect("PORTALSPACE_ACE is the HOST:PORT of an ACE");
        let folder = env::var_os("PORTALSPACE_ACE_DATS").expect("PORTALSPACE_ACE_DATS is that ACE's dat folder");
        let address = address.to_socket_addrs().unwrap().find(SocketAddr::is_ipv4).unwrap();
        Self { address, dats: Arc::new(Dats::open(Path::new(&folder)).unwrap()), _practice: None }
    }

    pub(crate) fn iterations(&self) -> [u32; 4] {
        let Iterations { portal, cell, language, highres } = Manifest::of(&self.dats).unwrap().iterations;
        [portal, cell, language, highres]
    }
}

/// For an account or a character. A real server keeps those of earlier runs, so this is not seeded.
pub fn new_name() -> String {
    let mut random = fastrand::Rng::new();
    std::iter::once('T').chain(std::iter::repeat_with(|| random.lowercase()).take(9)).collect()
}

use crate::mock::Proxy;
use dat::{Color, Palette, Record, RecordSet};
use pack::{Manifest, Pack};
use std::io::Read;
use std::sync::Arc;
use wire::{DataId, Wire};

fn palette() -> Palette {
    Palette { id: DataId(0x0400_0001), colors: vec![Color::default(); 2048] }
}

/// A proxy, and the URL under which its packs lie.
fn start() -> (Proxy, String) {
    let mut set = RecordSet::default();
    set.add(&palette());
    let packs = proxy::packs::router(Arc::new(set.to_dats().unwrap())).unwrap();
    let proxy = Proxy::start(|config| config.servers[0].packs = Some(packs));
    let manifest = proxy.get("/packs/home/manifest", &[]);
    assert_eq!(manifest.headers["cache-control"], "no-store");
    (proxy, format!("/packs/home/{}", Manifest::from_bytes(&manifest.body).unwrap().version))
}

#[test]
fn a_pack_is_immutable_and_compressed_as_the_browser_likes() {
    let (proxy, folder) = start();
    for (accepted, encoding) in [("gzip, br", Some("br")), ("gzip", Some("gzip")), ("", None), ("br", Some("br"))] {
        let answer = proxy.get(&format!("{folder}/p04000001.p04000002"), &[("accept-encoding", accepted)]);
        assert_eq!(answer.headers.get("content-encoding").map(String::as_str), encoding);
        assert!(answer.headers["cache-control"].contains("immutable") && answer.headers["vary"] == "accept-encoding");
        let (mut sealed, mut body) = (Vec::new(), answer.body.as_slice());
        assert_eq!(body.len() < 200, encoding.is_some());
        match encoding {
            Some("br") => brotli::Decompressor::new(body, 4096).read_to_end(&mut sealed).unwrap(),
            Some(_) => flate2::read::GzDecoder::new(body).read_to_end(&mut sealed).unwrap(),
            None => body.read_to_end(&mut sealed).unwrap(),
        };
        let (_, pack) = Pack::unseal(&sealed).unwrap();
        assert_eq!(pack.groups.len(), 2);
        assert_eq!(pack.records, [(Palette::key(palette().id), palette().encode().unwrap().into())]);
    }
}

#[test]
fn an_old_version_is_gone_and_nothing_but_packs_can_be_asked_for() {
    let (proxy, folder) = start();
    let too_many: Vec<_> = (0..=pack::MAX_GROUPS).map(|id| format!("p{id:08X}")).collect();
    for (path, status) in [
        ("/packs/home/0x0000000000000001/p04000001".to_owned(), 410),
        (format!("{folder}/client_portal.dat"), 400),
        (format!("{folder}/..%2Fclient_portal.dat"), 400),
        (format!("{folder}/{}", too_many.join(".")), 400),
    ] {
        let answer = proxy.get(&path, &[]);
        assert_eq!((answer.status, answer.headers["cache-control"].as_str()), (status, "no-store"));
    }
    assert_eq!(proxy.get("/packs/home/client_portal.dat", &[]).status, 404);
}

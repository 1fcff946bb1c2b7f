use crate::mock::Proxy;
use proxy::Site;

fn start() -> Proxy {
    let files =
        [("index.html", "page"), ("app/1/a.wasm", "plain"), ("app/1/a.wasm.br", "brotli"), ("app/1/a.wasm.gz", "gzip")];
    Proxy::start(|config| config.site = Site::new(files))
}

#[test]
fn a_browser_gets_the_best_encoding_that_it_takes() {
    let proxy = start();
    let cases =
        [("gzip, deflate, br", "brotli", Some("br")), ("br;q=0, gzip", "gzip", Some("gzip")), ("zstd", "plain", None)];
    for (accepted, body, encoding) in cases {
        let answer = proxy.get("/app/1/a.wasm", &[("accept-encoding", accepted)]);
        assert_eq!((answer.text(), answer.headers.get("content-encoding").map(String::as_str)), (body, encoding));
        assert_eq!(answer.headers["content-type"], "application/wasm");
        assert_eq!(answer.headers["vary"], "accept-encoding");
        assert!(answer.headers["cache-control"].contains("immutable"));
    }
}

#[test]
fn the_page_is_revalidated_and_carries_a_content_security_policy() {
    let proxy = start();
    let page = proxy.get("/?from=forum", &[]);
    assert_eq!((page.text(), page.headers["cache-control"].as_str()), ("page", "no-cache"));
    assert!(page.headers["content-security-policy"].contains("script-src 'self' 'wasm-unsafe-eval';"));
    assert_eq!(proxy.get("/", &[("if-none-match", &page.headers["etag"])]).status, 304);
    assert_eq!(proxy.get("/", &[("if-none-match", "\"older\"")]).status, 200);
}

#[test]
fn a_folder_is_served_and_nothing_beside_it() {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("my site");
    std::fs::create_dir_all(folder.join("app/1")).unwrap();
    std::fs::write(folder.join("app/1/a.js"), "script").unwrap();
    std::fs::write(root.path().join("private.txt"), "private").unwrap();
    let proxy = Proxy::start(|config| config.site = Site::from_folder(&folder).unwrap());
    assert_eq!(proxy.get("/app/1/a.js", &[]).text(), "script");
    for path in ["/../private.txt", "/%2e%2e/private.txt", "/app", "/app/2/a.js"] {
        let answer = proxy.get(path, &[]);
        assert!(answer.status == 404 && !answer.headers.contains_key("cache-control"), "{path}");
    }
}

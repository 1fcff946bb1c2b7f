//! The shipped nginx configuration, in a real nginx, before two proxies.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use e2e::{Backend, Cable, Chromium, Server, poll};
use tempfile::TempDir;

use crate::network::talk;

const SHIPPED: &str = include_str!("../../../deploy/nginx.conf");

struct Nginx {
    process: Child,
    url: String,
    _folder: TempDir,
}

impl Nginx {
    /// Only addresses and paths are changed.
    fn before(proxies: &[Server; 2]) -> Self {
        let folder = TempDir::new().unwrap();
        let root = folder.path().display();
        let certificate =
            "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout privkey.pem -out fullchain.pem";
        assert!(
            Command::new("openssl")
                .args(certificate.split(' '))
                .current_dir(&folder)
                .output()
                .unwrap()
                .status
                .success()
        );

        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let site = SHIPPED
            .replace("127.0.0.1:8420", proxies[0].url().trim_start_matches("http://"))
            .replace("127.0.0.1:8421", proxies[1].url().trim_start_matches("http://"))
            .replace("listen 443", &format!("listen {address}"))
            .replace("/etc/ssl/portalspace", &root.to_string())
            .replace("/var/cache/portalspace", &format!("{root}/cache"));
        let temporary =
            ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(|kind| format!("{kind}_temp_path {kind};"));
        let main = "daemon off; master_process off; pid pid; error_log stderr; events {}";
        fs::write(
            folder.path().join("conf"),
            format!("{main} http {{ access_log off; {} {site} }}", temporary.concat()),
        )
        .unwrap();

        let mut command = Command::new(if Path::new("/usr/sbin/nginx").exists() { "/usr/sbin/nginx" } else { "nginx" });
        command.arg("-p").arg(folder.path()).args(["-c", "conf", "-e", "stderr"]).stdin(Stdio::null());
        let process = command.spawn().expect("there is no nginx: install it");
        let nginx = Self { process, url: format!("https://{address}"), _folder: folder };
        poll(|| TcpStream::connect(address).ok()).expect("nginx did not start");
        nginx
    }
}

impl Drop for Nginx {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

#[test]
fn behind_nginx_a_player_plays_over_tls_resumes_on_the_same_proxy_and_packs_are_cached() {
    let proxies = [(); 2].map(|()| Server::start(&["--trusted-proxy", "127.0.0.1"]));
    let nginx = Nginx::before(&proxies);
    let cable = Cable::to(&nginx.url);
    let page = Chromium::launch_with(Backend::WebGl2, &["--ignore-certificate-errors"]).new_page();
    page.preset("frame-rate", "1");
    page.open(&cable.url().replace("http", "https"));
    page.play_now();

    for line in ["Once", "Twice"] {
        cable.unplug();
        cable.plug_in();
        talk(&page, line);
    }
    let mut counts = proxies.each_ref().map(|proxy| ["bridges_total", "resumes_total"].map(|name| proxy.metric(name)));
    counts.sort_unstable();
    assert_eq!(counts, [[0, 0], [1, 2]]);
    assert!(proxies.iter().all(|proxy| proxy.metric("http_requests_total") > 5));

    // The longest URL that a pack can have. The manifest starts with the version.
    let answers: Vec<(u16, Option<String>)> = page.eval(
        "(async () => {
            const ask = url => fetch(url, { cache: 'no-store' });
            const version = new DataView(await (await ask('packs/practice/manifest')).arrayBuffer()).getBigUint64(0, true);
            const hex = (number, digits) => number.toString(16).toUpperCase().padStart(digits, '0');
            const groups = Array.from({ length: 600 }, (_, n) => 'p' + hex(0x0100_0000 + n, 8));
            const pack = `packs/practice/0x${hex(version, 16)}/${groups.join('.')}`;
            const answers = [];
            for (const url of [pack, pack, 'packs/practice/manifest', 'metrics']) {
                const answer = await ask(url);
                await answer.arrayBuffer();
                answers.push([answer.status, answer.headers.get('x-cache')]);
            }
            return answers;
        })()"
    );
    let answers: Vec<_> = answers.iter().map(|(status, cache)| (*status, cache.as_deref())).collect();
    assert_eq!(answers, [(200, Some("MISS")), (200, Some("HIT")), (200, Some("MISS")), (404, None)]);
}

//! The recipe of `docs/hosting.md`, run for real on loopback: Caddy in front, with a certificate of
//! its own making, and the server started as the service file starts it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::process::{Command, Stdio};

use tempfile::tempdir;

use crate::{Process, link, serve};

const CADDYFILE: &str = include_str!("../../../../docs/hosting/Caddyfile");
const SERVICE: &str = include_str!("../../../../docs/hosting/teahouse.service");
const EXAMPLE: &str = "tea.example.org";

#[test]
fn friends_come_in_by_an_https_link() {
    let folder = tempdir().unwrap();
    let proxy = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let site = format!("localhost:{}", proxy.port());
    let start = SERVICE
        .lines()
        .find_map(|line| line.strip_prefix("ExecStart="))
        .unwrap()
        .replace(EXAMPLE, &site);
    let flags: Vec<_> = start.split(' ').skip(2).collect();
    let server =
        Process::start(serve(folder.path(), "0").args(flags).args(["--password", "oolong"]));

    // These options keep Caddy on loopback, and out of the system's trusted roots.
    let options = "{\nadmin off\ndefault_bind 127.0.0.1\nauto_https disable_redirects\nskip_install_trust\n}\n";
    let recipe =
        CADDYFILE.replace(EXAMPLE, &site).replace("127.0.0.1:7878", &server.address.to_string());
    fs::write(folder.path().join("Caddyfile"), format!("{options}{recipe}")).unwrap();
    let mut caddy = Command::new("caddy");
    caddy.arg("run").current_dir(folder.path()).stderr(Stdio::piped());
    caddy.envs(["XDG_DATA_HOME", "XDG_CONFIG_HOME"].map(|name| (name, folder.path())));
    let mut caddy = Process { child: caddy.spawn().expect("caddy is installed"), address: proxy };
    let mut log = BufReader::new(caddy.child.stderr.take().unwrap()).lines();
    assert!(log.any(|line| line.unwrap().contains("certificate obtained")));

    let invitation = link(folder.path()).to_string();
    assert!(invitation.starts_with(&format!("https://{site}/?lobby#key=")), "{invitation}");
    let root = folder.path().join("caddy/pki/authorities/local/root.crt");

    // The program's own client, which is given the invitation where it looks for its link.
    let elsewhere = tempdir().unwrap();
    fs::write(elsewhere.path().join("owner-links.txt"), format!("{invitation}\n").repeat(2))
        .unwrap();
    let mut guest = Command::new(env!("CARGO_BIN_EXE_teahouse-cli"));
    guest.args(["room", "link", "--data-dir"]).arg(elsewhere.path()).env("SSL_CERT_FILE", &root);
    let output = (0..20)
        .map(|_| guest.output().unwrap())
        .find(|it| it.status.success())
        .expect("it gets in");
    assert_eq!(String::from_utf8_lossy(&output.stdout).trim(), invitation);

    // A browser's first request, from the room's page and from a stranger's.
    for (page, status) in [(site.as_str(), "101"), ("elsewhere.example", "403")] {
        let mut curl = Command::new("curl");
        curl.args([
            "--http1.1",
            "--noproxy",
            "*",
            "-sm2",
            "-o/dev/null",
            "-w%{http_code}",
            "--cacert",
        ])
        .arg(&root);
        let key = "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==";
        let origin = format!("Origin: https://{page}");
        for header in
            ["Connection: Upgrade", "Upgrade: websocket", "Sec-WebSocket-Version: 13", key, &origin]
        {
            curl.args(["-H", header]);
        }
        assert_eq!(
            curl.arg(format!("https://{site}/ws")).output().unwrap().stdout,
            status.as_bytes()
        );
    }
}

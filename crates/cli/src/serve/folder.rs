//! The server's folder, through which `room` finds a running `serve`.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use teahouse_net::{Address, Invitation, Server};

use crate::failure::Failure;

/// Two links with the owner's key: one for this machine, and one for anywhere else.
const OWNER_LINKS: &str = "owner-links.txt";

#[derive(clap::Args)]
pub struct Folder {
    /// The folder of the room's database [default: the user's Teahouse folder]
    #[arg(long, value_name = "DIR", env = "TEAHOUSE_DATA_DIR", global = true)]
    data_dir: Option<PathBuf>,
}

impl Folder {
    pub fn path(&self) -> Result<PathBuf, Failure> {
        let own = || Some(directories::ProjectDirs::from("", "", "teahouse")?.data_dir().into());
        (self.data_dir.clone().or_else(own))
            .ok_or_else(|| Failure::input("there is no home folder: name one with --data-dir"))
    }

    pub fn write_owner_links(&self, server: &Server, public: Address) -> Result<(), Failure> {
        let [local, public] = [server.local_address(), public].map(|address| {
            let mut link = Invitation::from(address);
            link.key = Some(server.owner_key().to_owned());
            link
        });
        let (path, mut options) = (self.path()?.join(OWNER_LINKS), fs::OpenOptions::new());
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let file = options.write(true).create(true).truncate(true).open(&path);
        file.and_then(|mut file| writeln!(file, "{local}\n{public}"))
            .map_err(|cause| Failure::input(format!("cannot write {}: {cause}", path.display())))
    }

    pub fn read_owner_links(&self) -> Result<[Invitation; 2], Failure> {
        let path = self.path()?.join(OWNER_LINKS);
        let unusable = |cause: String| {
            let advice = "`serve` writes it as it starts; give both the same --data-dir";
            Failure::input(format!("cannot use {}: {cause}. {advice}", path.display()))
        };
        let text = fs::read_to_string(&path).map_err(|cause| unusable(cause.to_string()))?;
        let links: Vec<_> = text.lines().filter_map(|line| line.parse().ok()).collect();
        links.try_into().map_err(|_| unusable("it does not have two links".into()))
    }
}

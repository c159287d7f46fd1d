use crate::failure::Failure;

#[derive(clap::Subcommand)]
pub enum Command {}

pub fn run(_: Command) -> Result<(), Failure> {
    Ok(())
}

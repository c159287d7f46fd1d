//! Teahouse.
fn main() {}

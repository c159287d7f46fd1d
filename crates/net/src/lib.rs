//! The Teahouse server and its client.

//! Teahouse.

//! Flip Junqi.

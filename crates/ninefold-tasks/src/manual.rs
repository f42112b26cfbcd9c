//! The Rust in the manual runs from here, since a published crate cannot reach those files.

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/rust.md")]
struct Manual;

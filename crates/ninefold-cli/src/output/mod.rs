//! Results in the chosen format, on standard output or in a file.

mod args;
mod carried;
mod content;
mod ending;
mod format;
mod json;
mod page;
mod style;
mod table;
mod writer;

pub use args::OutputArgs;
pub use content::Content;
pub use ending::warn_of_ending;
pub use format::Format;
pub use page::Page;
pub use style::ONLY_GIVENS;
pub use writer::Output;

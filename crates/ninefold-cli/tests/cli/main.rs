//! The command as a user runs it.

mod canon;
mod carried;
mod census;
mod color;
mod constraints;
mod docs;
mod explain;
mod files;
mod formats;
mod generate;
mod help;
mod in_place;
mod latin;
mod play;
mod print;
mod publishing;
mod run;
mod scan;
mod setting;
mod solve;
mod stats;
mod terminal;
mod variants;

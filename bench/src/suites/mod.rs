//! One file a suite.

mod batch;
mod book;
mod canon;
mod census;
mod generate;
mod generate_variants;
mod large;
mod levels;
mod rate;
mod scan;
mod solve;
mod variants;

use anyhow::Result;

use crate::{Setup, sudoku_peer};

#[derive(clap::Subcommand)]
pub enum Suite {
    Solve(solve::Args),
    Variants(variants::Args),
    Rate(rate::Args),
    Generate(generate::Args),
    GenerateVariants(generate_variants::Args),
    Levels(levels::Args),
    Canon(canon::Args),
    Large(large::Args),
    Census(census::Args),
    Book(book::Args),
    Scan(scan::Args),
    Batch(batch::Args),
    #[command(hide = true)]
    SudokuPeer(sudoku_peer::Args),
}

impl Suite {
    pub fn run(self, setup: &Setup) -> Result<()> {
        match self {
            Self::Solve(args) => solve::run(setup, &args),
            Self::Variants(args) => variants::run(setup, &args),
            Self::Rate(args) => rate::run(setup, &args),
            Self::Generate(args) => generate::run(setup, &args),
            Self::GenerateVariants(args) => generate_variants::run(setup, &args),
            Self::Levels(args) => levels::run(setup, &args),
            Self::Canon(args) => canon::run(setup, &args),
            Self::Large(args) => large::run(setup, &args),
            Self::Census(args) => census::run(setup, &args),
            Self::Book(args) => book::run(setup, &args),
            Self::Scan(args) => scan::run(setup, &args),
            Self::Batch(args) => batch::run(setup, &args),
            Self::SudokuPeer(args) => sudoku_peer::run(&args),
        }
    }
}

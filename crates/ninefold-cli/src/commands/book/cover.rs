//! The flags that say how a book's cover looks.

use std::path::PathBuf;

use ninefold_print::{Cover, Picture};

use crate::commands::draw::look::load;
use crate::status::Failure;

#[derive(clap::Args, Debug)]
#[command(next_help_heading = "Cover")]
pub struct CoverArgs {
    /// Its ground, such as '#14345f'
    #[arg(long, alias = "cover-colour", value_name = "#RRGGBB", value_parser = parse_color)]
    cover_color: Option<[u8; 3]>,
    /// A PNG or JPEG for its front, in place of a puzzle
    #[arg(long, value_name = "FILE")]
    cover_picture: Option<PathBuf>,
    /// Let that picture fill the front, with no title over it
    #[arg(long, requires = "cover_picture")]
    no_cover_text: bool,
    /// The text on its back
    #[arg(long, value_name = "TEXT")]
    blurb: Option<String>,
}

impl CoverArgs {
    pub fn is_given(&self) -> bool {
        self.cover_color.is_some() || self.cover_picture.is_some() || self.blurb.is_some()
    }

    /// Changes only what a flag was given for, so that the command line can amend a plan.
    pub fn apply(&self, cover: &mut Cover) -> Result<(), Failure> {
        cover.color = self.cover_color.unwrap_or(cover.color);
        cover.blurb = self.blurb.clone().or(cover.blurb.take());
        cover.has_front_text &= !self.no_cover_text;
        if let Some(path) = &self.cover_picture {
            cover.picture = Some(load(path, |file| Picture::new(&file))?);
        }
        Ok(())
    }
}

fn parse_color(text: &str) -> Result<[u8; 3], &'static str> {
    let digits = text.strip_prefix('#').unwrap_or(text);
    match u32::from_str_radix(digits, 16).map(u32::to_be_bytes) {
        Ok([_, red, green, blue]) if digits.len() == 6 && !digits.starts_with('+') => {
            Ok([red, green, blue])
        }
        _ => Err("expected six hexadecimal digits, such as #14345f"),
    }
}

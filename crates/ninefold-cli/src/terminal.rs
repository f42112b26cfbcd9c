//! What a terminal can show, and what it must not be sent.

use std::borrow::Cow;
use std::io::{self, IsTerminal};

/// The keys that end typed input.
pub const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z and then Enter" } else { "Ctrl-D" };

/// Whether standard output may be coloured.
pub fn takes_colour() -> bool {
    if anstream::AutoStream::choice(&io::stdout()) == anstream::ColorChoice::Never {
        return false;
    }
    // A Windows console prints escape codes as text until it is put in virtual-terminal mode.
    !io::stdout().is_terminal() || anstyle_query::windows::enable_ansi_colors().unwrap_or(true)
}

/// `text` as one line that a terminal shows and does not obey: an escape becomes `\u001b`.
pub fn clean(text: &str) -> Cow<'_, str> {
    spell_out(text, is_command)
}

/// As [`clean`], but line ends stay.
pub fn clean_lines(text: &str) -> Cow<'_, str> {
    spell_out(text, |c| c != '\n' && is_command(c))
}

/// Control characters, and those that reverse the direction of the text after them.
fn is_command(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn spell_out(text: &str, is_unsafe: impl Fn(char) -> bool) -> Cow<'_, str> {
    if !text.contains(&is_unsafe) {
        return text.into();
    }
    let mut safe = String::new();
    for c in text.chars() {
        if is_unsafe(c) {
            // As JSON spells it, so that cleaned JSON still means the same.
            safe += &format!("\\u{:04x}", u32::from(c));
        } else {
            safe.push(c);
        }
    }
    safe.into()
}

//! Finds the packed puzzle in a link, or says why the link has none.

use percent_encoding::percent_decode_str;

use crate::format::error::Cause;

/// What stands before a packed puzzle, in a link or in a bare ID.
const PREFIXES: [&str; 6] = ["load=", "fpuzzles", "fpuz", "scl", "ctc", "load%3D"];
/// Every puzzle is an object, and lz-string packs an opening brace to this.
const OPENING: &str = "N4";
/// The same for a brace and a quotation mark, which is enough to know a puzzle with no prefix.
const JSON_OPENING: &str = "N4Ig";
/// No puzzle packs to less, and the ID in a short link is shorter.
const SHORTEST_PAYLOAD: usize = 24;

/// The Base64 of the puzzle in `text`. `None` if it has no link to f-puzzles, SudokuPad or Penpa+.
pub(super) fn payload(text: &str) -> Option<Result<String, Cause>> {
    let mut payloads = memchr::memmem::find_iter(text.as_bytes(), OPENING)
        .filter(|&at| is_payload(&text[..at], &text[at..]));
    let Some(start) = payloads.next() else {
        // Every line of a file comes here, and few have a slash.
        memchr::memchr(b'/', text.as_bytes())?;
        return text.split_whitespace().find_map(refusal).map(Err);
    };
    if payloads.any(|at| text[start..at].contains("://")) {
        return Some(Err(Cause::malformed("link", "the line has several; give each its own line")));
    }
    Some(Ok(base64(&text[start..])))
}

fn is_payload(before: &str, rest: &str) -> bool {
    let starts_word = |before: &str| !before.ends_with(char::is_alphanumeric);
    let has_prefix =
        PREFIXES.iter().any(|prefix| before.strip_suffix(prefix).is_some_and(starts_word));
    (has_prefix || before.trim().is_empty() && rest.starts_with(JSON_OPENING))
        && rest.bytes().take_while(may_be_packed).nth(SHORTEST_PAYLOAD).is_some()
}

/// A space counts, because a form turns `+` into one. Words that follow a link do no harm, since
/// the packed data marks its own end.
fn may_be_packed(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || b"+/% ".contains(byte)
}

fn base64(rest: &str) -> String {
    let escaped = &rest[..rest.bytes().take_while(may_be_packed).count()];
    // A link that has been through a redirect is often escaped twice.
    let once = percent_decode_str(escaped).decode_utf8_lossy();
    percent_decode_str(&once).decode_utf8_lossy().trim_end().replace(' ', "+")
}

/// Why `word` gives no puzzle, if it is a link to a site whose links usually do.
fn refusal(word: &str) -> Option<Cause> {
    let (host, path) = word.split_once("://").map_or(word, |(_, rest)| rest).split_once('/')?;
    let host = host.trim_start_matches(|c: char| !c.is_alphanumeric()).to_ascii_lowercase();
    let is_on = |site: &str| {
        host.strip_suffix(site).is_some_and(|front| front.is_empty() || front.ends_with('.'))
    };
    if host.contains('.') && (host.contains("penpa") || path.starts_with("penpa")) {
        return Some(Cause::NotRead("a Penpa+ link"));
    }
    let advice = if is_on("f-puzzles.com") {
        "open it there and choose Export, then Open With Link"
    } else if is_on("sudokupad.app") || is_on("crackingthecryptic.com") {
        "ask the setter for the long link, or open sudokupad.app/api/puzzle/ followed by the ID, \
         and give Ninefold the text that it shows"
    } else {
        return None;
    };
    let id = path.split(['?', '&']).max_by_key(|part| part.len()).unwrap_or(path);
    /// No short ID is longer, even with its setter's name.
    const LONGEST_ID: usize = 80;
    Some(if id.len() > LONGEST_ID {
        Cause::malformed("link", "its puzzle is damaged, or packed in a way that is not read")
    } else {
        Cause::ShortLink(advice)
    })
}

//! Unpacks lz-string's Base64, a format by Pieroxy.
//!
//! The `lz-str` crate packs for us, but it unpacks with no limit, and a link of 100 KB can ask for
//! gigabytes.

use std::ops::Range;

use super::LIMIT_MB;
use crate::format::error::Cause;

/// How many characters, packed and unpacked, the search for lost slashes may go through.
const REPAIR_BUDGET: usize = 4 << 20;

enum Fault {
    TooLong,
    /// The data makes no sense by this character, or ends there.
    At(usize),
}

/// The JSON object that `base64` holds.
pub(super) fn unpack(base64: &str) -> Result<String, Cause> {
    let sextets: Vec<u8> = base64.bytes().map_while(sextet).collect();
    let mut budget = REPAIR_BUDGET;
    match decode(&sextets, &mut budget) {
        Ok(text) => Ok(text),
        Err(Fault::TooLong) => Err(Cause::TooLong("the link's unpacked puzzle", LIMIT_MB)),
        Err(Fault::At(end)) => with_slashes(&sextets, 0..end, &mut budget).ok_or_else(|| {
            let why = if end < sextets.len() { "is damaged" } else { "is cut short" };
            Cause::malformed("link", format!("its puzzle {why}; copy the whole link again"))
        }),
    }
}

const SLASH: u8 = 63;

fn sextet(byte: u8) -> Option<u8> {
    match byte {
        b'A'..=b'Z' => Some(byte - b'A'),
        b'a'..=b'z' => Some(byte - b'a' + 26),
        b'0'..=b'9' => Some(byte - b'0' + 52),
        b'+' => Some(62),
        b'/' => Some(SLASH),
        _ => None,
    }
}

/// Some servers and chat programs make one slash of two. This doubles each slash `among` these
/// characters in turn, and goes on from any that lets the data be read further.
fn with_slashes(sextets: &[u8], among: Range<usize>, budget: &mut usize) -> Option<String> {
    for slash in among.clone().rev().filter(|&at| sextets[at] == SLASH) {
        *budget = budget.checked_sub(sextets.len())?;
        let mended = [&sextets[..=slash], &sextets[slash..]].concat();
        match decode(&mended, budget) {
            Ok(text) => return Some(text),
            Err(Fault::At(end)) if end > among.end + 1 => {
                if let Some(text) = with_slashes(&mended, slash + 1..end, budget) {
                    return Some(text);
                }
            }
            Err(_) => {}
        }
    }
    None
}

/// Each code is a new character, the end, or a phrase: an earlier code's text and one unit more.
fn decode(sextets: &[u8], budget: &mut usize) -> Result<String, Fault> {
    const BYTE: usize = 0;
    const UNIT: usize = 1;
    const END: usize = 2;
    const FIRST_PHRASE: usize = 3;
    let mut bits = Bits { sextets, read: 0 };
    let mut units: Vec<u16> = Vec::new();
    // A phrase is a stretch of the output, so the memory grows no faster than the output does.
    let mut phrases: Vec<Range<usize>> = Vec::new();
    let mut previous: Option<Range<usize>> = None;
    loop {
        let start = units.len();
        let highest_code = FIRST_PHRASE + phrases.len();
        let code = bits.take(highest_code.ilog2() + 1)?;
        if code == END {
            break;
        }
        if code == BYTE || code == UNIT {
            units.push(bits.take(if code == BYTE { 8 } else { 16 })? as u16);
            phrases.push(start..start + 1);
        }
        phrases.extend(previous.map(|previous| previous.start..previous.end + 1));
        if code >= FIRST_PHRASE {
            // One unit at a time, since the newest phrase ends with its own first unit.
            for at in phrases.get(code - FIRST_PHRASE).ok_or(bits.fault())?.clone() {
                units.push(units[at]);
            }
        }
        *budget = budget.saturating_sub(units.len() - start);
        if units.len() > LIMIT_MB << 20 {
            return Err(Fault::TooLong);
        }
        previous = Some(start..units.len());
    }
    let text = String::from_utf16_lossy(&units);
    if text.trim_end().ends_with('}') { Ok(text) } else { Err(bits.fault()) }
}

struct Bits<'a> {
    sextets: &'a [u8],
    read: usize,
}

impl Bits<'_> {
    /// A number is stored from its lowest bit, and a character is filled from its highest.
    fn take(&mut self, count: u32) -> Result<usize, Fault> {
        let mut number = 0;
        for place in 0..count {
            let sextet = self.sextets.get(self.read / 6).ok_or(self.fault())?;
            number |= usize::from(sextet >> (5 - self.read % 6) & 1) << place;
            self.read += 1;
        }
        Ok(number)
    }

    fn fault(&self) -> Fault {
        Fault::At(self.read.div_ceil(6))
    }
}

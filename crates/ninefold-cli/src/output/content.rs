//! What a command writes for each record.

#[derive(Clone, Copy, Debug)]
pub struct Content {
    /// Whether it is the puzzle itself, rather than an answer about it.
    pub is_puzzle: bool,
    /// The command's own fields, which are its columns in CSV.
    pub columns: &'static [&'static str],
    /// Further names that the input's fields must not keep.
    pub reserved: &'static [&'static str],
}

impl Content {
    pub const fn puzzles(columns: &'static [&'static str]) -> Self {
        Self { is_puzzle: true, columns, reserved: &[] }
    }

    pub const fn answers(columns: &'static [&'static str]) -> Self {
        Self { is_puzzle: false, columns, reserved: &[] }
    }

    /// Whether a field of the input must give up this name.
    pub fn claims(&self, name: &str) -> bool {
        self.columns.contains(&name) || self.reserved.contains(&name)
    }
}

//! What a command writes for each record.

#[derive(Clone, Copy, Debug)]
pub struct Content {
    /// Whether it is the puzzle itself, rather than an answer about it.
    pub is_puzzle: bool,
    /// The command's own fields, which are its columns in CSV.
    pub columns: &'static [&'static str],
    /// Further names that the input's fields must not keep.
    pub reserved: &'static [&'static str],
    /// Whether the command needs the input's fields, even if it writes none.
    pub reads_fields: bool,
}

impl Content {
    /// Puzzles to which a solution in the input no longer belongs.
    pub const MOVED_PUZZLES: Self = Self { reserved: &["solution"], ..Self::puzzles(&[]) };

    pub const fn puzzles(columns: &'static [&'static str]) -> Self {
        Self { is_puzzle: true, columns, reserved: &[], reads_fields: false }
    }

    pub const fn answers(columns: &'static [&'static str]) -> Self {
        Self { is_puzzle: false, columns, reserved: &[], reads_fields: false }
    }

    /// Whether a field of the input must give up this name.
    pub fn claims(&self, name: &str) -> bool {
        self.columns.contains(&name) || self.reserved.contains(&name)
    }
}

//! Exact cover: the form in which Sudoku and graph colouring reach the search engines.

/// Numbered lists of numbers, stored end to end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lists {
    starts: Vec<u32>,
    items: Vec<u32>,
}

impl Lists {
    pub(crate) fn with_capacity(lists: usize, items: usize) -> Self {
        let mut starts = Vec::with_capacity(lists + 1);
        starts.push(0);
        Self { starts, items: Vec::with_capacity(items) }
    }

    pub(crate) fn push(&mut self, list: impl IntoIterator<Item = u32>) {
        self.items.extend(list);
        self.starts.push(self.items.len() as u32);
    }

    pub(crate) fn len(&self) -> usize {
        self.starts.len() - 1
    }

    /// The length of all the lists together.
    pub(crate) fn total(&self) -> usize {
        self.items.len()
    }

    #[inline]
    pub(crate) fn get(&self, list: u32) -> &[u32] {
        &self.items[self.span(list)]
    }

    #[inline]
    pub(crate) fn span(&self, list: u32) -> std::ops::Range<usize> {
        self.starts[list as usize] as usize..self.starts[list as usize + 1] as usize
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &[u32]> {
        self.starts.windows(2).map(|ends| &self.items[ends[0] as usize..ends[1] as usize])
    }

    /// For each number below `bound`, the lists that hold it, in rising order.
    pub(crate) fn transposed(&self, bound: usize) -> Self {
        self.transposed_with(bound, |list, _| list)
    }

    /// Like [`Self::transposed`], storing `entry(list, place in that list)`.
    pub(crate) fn transposed_with(&self, bound: usize, entry: impl Fn(u32, u32) -> u32) -> Self {
        // Shifted by one, so that filling each list leaves the start of the next behind.
        let mut starts = vec![0; bound + 2];
        for &item in &self.items {
            starts[item as usize + 2] += 1;
        }
        for index in 2..starts.len() {
            starts[index] += starts[index - 1];
        }
        let mut items = vec![0; self.items.len()];
        for (list, held) in (0..).zip(self.iter()) {
            for (place, &item) in (0..).zip(held) {
                let next = &mut starts[item as usize + 1];
                items[*next as usize] = entry(list, place);
                *next += 1;
            }
        }
        starts.pop();
        Self { starts, items }
    }
}

/// Choices in groups. A solution takes at most one choice of each group, and exactly one of each
/// required group. Every choice is in a required group.
///
/// In Sudoku a choice is a digit in a cell, and a group is a cell or one digit's places in a house.
#[derive(Clone, Debug)]
pub(crate) struct Cover {
    pub(crate) choices: usize,
    pub(crate) groups: Lists,
    pub(crate) required: Vec<bool>,
}

impl Cover {
    pub(crate) fn new(choices: usize) -> Self {
        Self { choices, groups: Lists::with_capacity(0, 0), required: Vec::new() }
    }

    pub(crate) fn add_group(&mut self, members: impl IntoIterator<Item = u32>, required: bool) {
        self.groups.push(members);
        self.required.push(required);
    }

    /// The same problem with no group wider than `width`. Added choices follow from the others.
    pub(super) fn narrowed(self, width: usize) -> Self {
        if self.groups.iter().all(|members| members.len() <= width) {
            return self;
        }
        let mut narrow = Self::new(self.choices);
        for (mut rest, &required) in self.groups.iter().zip(&self.required) {
            let mut taken_earlier = None;
            while rest.len() + usize::from(taken_earlier.is_some()) > width {
                let (part, later) = rest.split_at(width - 2);
                let (in_later, not_in_later) = (narrow.choices as u32, narrow.choices as u32 + 1);
                narrow.choices += 2;
                let members = part.iter().copied().chain(taken_earlier).chain([in_later]);
                narrow.add_group(members, required || taken_earlier.is_some());
                narrow.add_group([in_later, not_in_later], true);
                (rest, taken_earlier) = (later, Some(not_in_later));
            }
            let members = rest.iter().copied().chain(taken_earlier);
            narrow.add_group(members, required || taken_earlier.is_some());
        }
        narrow
    }
}

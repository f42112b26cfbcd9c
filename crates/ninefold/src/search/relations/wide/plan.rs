//! The rules as the steps of a round.

use smallvec::SmallVec;

use crate::bits::ones;
use crate::search::relations::digits::{Digits, MOST_DIGITS};
use crate::search::relations::houses::Houses;
use crate::search::relations::narrow::{Indices, Method, Sequence, Sum};
use crate::search::relations::network::Network;
use crate::search::relations::rows;

/// A cell that sees fewer cells of a house or cage than this is seldom narrowed by it.
const FEWEST_SEEN_OF_HOUSE: usize = 3;
const FEWEST_SEEN_OF_CAGE: usize = 2;
/// A larger automaton is quicker on one board at a time, where few of its states are in play.
const MOST_STATES: usize = 200;

#[derive(Debug, Default)]
pub(super) struct Plan {
    pub top: usize,
    pub cell_count: usize,
    /// The cells of each house, end to end.
    pub houses: Vec<u16>,
    /// Locked candidates.
    pub crossings: Vec<Pointer>,
    pub links: Vec<LinkPlan>,
    pub cages: Vec<CagePlan>,
    pub cases: Vec<CasesPlan>,
    pub sequences: Vec<SequencePlan>,
    /// The most states that any of the sequences has.
    pub most_states: usize,
    pub limits: Vec<Limit>,
    /// The cells of all the limits.
    pub summed: Vec<u16>,
    /// The narrowers that have no step here, and must be run on one board at a time.
    pub left_out: Vec<usize>,
}

/// What one cell leaves to some others.
#[derive(Debug)]
pub(super) struct LinkPlan {
    pub cell: u16,
    /// Those of each digit. `None` for peers, which only have to differ.
    pub partners: Option<[Digits; MOST_DIGITS]>,
    pub others: Indices,
}

#[derive(Debug)]
pub(super) struct CagePlan {
    pub cells: Indices,
    pub combinations: Vec<Digits>,
    pub pointers: Vec<Pointer>,
}

#[derive(Debug)]
pub(super) struct CasesPlan {
    pub cells: Indices,
    /// What each case allows in each cell, end to end.
    pub allowed: Vec<Digits>,
    /// The digits that the cells must hold between them.
    pub needed: Digits,
}

/// An automaton, unrolled so that each state belongs to one place. The first is the start, and
/// all those after the last cell accept.
#[derive(Debug, Default)]
pub(super) struct SequencePlan {
    /// Each cell, and the moves that its digit can make.
    pub steps: Vec<(u16, Vec<Move>)>,
    pub state_count: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Move {
    pub from: u16,
    pub digits: Digits,
    pub to: u16,
}

/// Cells outside a cage or house that see all of it but the `unseen` cells.
#[derive(Debug)]
pub(super) struct Pointer {
    pub unseen: Indices,
    pub targets: Indices,
}

/// Half of a sum: some digits add up to no more than a limit. A mirrored cell stands for a digit
/// that is subtracted, and mirroring all of them gives the other half.
#[derive(Debug)]
pub(super) struct Limit {
    /// The cells of a group all see each other.
    pub groups: SmallVec<[Indices; 4]>,
    /// By how much in all the digits may exceed 1.
    pub room: u16,
}

impl CasesPlan {
    pub(super) const MOST_CELLS: usize = 16;
}

impl SequencePlan {
    fn new(sequence: &Sequence, cells: &[u16], candidates: &[Digits]) -> Self {
        let mut can_accept =
            vec![(0..sequence.state_count()).map(|it| sequence.accepts(it)).collect::<Vec<_>>()];
        for &cell in candidates.iter().rev() {
            let goes_on = |state| {
                sequence
                    .moves_from(state)
                    .any(|(digits, next)| digits.meets(cell) && can_accept[0][next])
            };
            can_accept.insert(0, (0..sequence.state_count()).map(goes_on).collect());
        }
        let (mut plan, mut states) = (Self::default(), vec![0]);
        for (place, &cell) in cells.iter().enumerate() {
            let (first, next_first) = (plan.state_count, plan.state_count + states.len());
            let (mut moves, mut next_states) = (Vec::new(), Vec::new());
            for (number, &state) in states.iter().enumerate() {
                for (digits, next) in sequence.moves_from(state) {
                    if digits.meets(candidates[place]) && can_accept[place + 1][next] {
                        if !next_states.contains(&next) {
                            next_states.push(next);
                        }
                        let to =
                            next_first + next_states.iter().take_while(|&&it| it != next).count();
                        moves.push(Move { from: (first + number) as u16, digits, to: to as u16 });
                    }
                }
            }
            plan.steps.push((cell, moves));
            (plan.state_count, states) = (next_first, next_states);
        }
        plan.state_count += states.len();
        plan
    }
}

impl Limit {
    pub(super) const MOST_GROUPS: usize = 8;
}

impl Plan {
    /// About how many times a round reads a cell.
    pub(super) fn cost(&self) -> u64 {
        let pointers = self.crossings.iter().chain(self.cages.iter().flat_map(|it| &it.pointers));
        let reads = 3 * self.cell_count
            + 4 * self.houses.len()
            + pointers.map(|it| it.unseen.len() + it.targets.len()).sum::<usize>()
            + self.links.iter().map(|it| self.top / 2 + it.others.len()).sum::<usize>()
            + self
                .cages
                .iter()
                .map(|it| it.cells.len() * (4 + it.combinations.len()))
                .sum::<usize>()
            + self.cases.iter().map(|it| 2 * it.allowed.len()).sum::<usize>()
            + self
                .sequences
                .iter()
                .flat_map(|it| &it.steps)
                .map(|it| 3 * it.1.len())
                .sum::<usize>()
            + self.limits.iter().flat_map(|it| &it.groups).map(|it| 5 * it.len()).sum::<usize>();
        reads as u64
    }

    /// `candidates` are those before any guess, with all their consequences drawn.
    pub(super) fn new(network: &Network, candidates: &[Digits]) -> Self {
        let houses = &network.houses;
        let mut plan = Self { top: houses.top, cell_count: candidates.len(), ..Self::default() };
        plan.houses = houses.iter().flatten().copied().collect();
        for house in houses.iter() {
            plan.crossings.extend(pointers(house, houses, candidates, FEWEST_SEEN_OF_HOUSE));
        }
        plan.add_links(network, candidates);
        for (number, narrower) in network.narrowers.iter().enumerate() {
            let cells = &narrower.cells;
            let own: Vec<Digits> =
                cells.iter().map(|&cell| candidates[usize::from(cell)]).collect();
            match &narrower.method {
                _ if !own.iter().any(|digits| digits.has_several()) => {}
                Method::Cage(cage) => {
                    let pointers = pointers(cells, houses, candidates, FEWEST_SEEN_OF_CAGE);
                    let combinations = cage.combinations_within(&own);
                    if let [one, other] = cells[..] {
                        let partners_of = |digit| {
                            combinations
                                .iter()
                                .filter(|it| it.meets(digit))
                                .fold(Digits::NONE, |all, &it| all | (it - digit))
                        };
                        let partners =
                            Some(std::array::from_fn(|digit| partners_of(Digits::only(digit))));
                        for (cell, other) in [(one, other), (other, one)] {
                            plan.links.push(LinkPlan {
                                cell,
                                partners,
                                others: Indices::from_slice(&[other]),
                            });
                        }
                    }
                    plan.cages.push(CagePlan { cells: cells.clone(), combinations, pointers });
                }
                Method::Cases(cases) if cells.len() <= CasesPlan::MOST_CELLS => {
                    let allowed = cases.within(&own).flatten().copied().collect();
                    plan.cases.push(CasesPlan {
                        cells: cells.clone(),
                        allowed,
                        needed: cases.needed,
                    });
                }
                Method::Sequence(sequence) if sequence.state_count() <= MOST_STATES => {
                    let sequence = SequencePlan::new(sequence, cells, &own);
                    plan.most_states = plan.most_states.max(sequence.state_count);
                    plan.sequences.push(sequence);
                }
                Method::Sum(sum) if plan.add_sum(cells, sum) => {}
                _ => plan.left_out.push(number),
            }
        }
        plan.summed.sort_unstable();
        plan.summed.dedup();
        plan
    }

    fn add_links(&mut self, network: &Network, candidates: &[Digits]) {
        let mut in_a_house = Houses::new(self.top, self.cell_count);
        network.houses.iter().for_each(|house| in_a_house.add_distinct(house));
        for cell in (0..self.cell_count).filter(|&cell| candidates[cell].has_several()) {
            let first = self.links.len();
            let peers = rows::members(network.houses.peers.row(cell));
            let peers = peers.filter(|&peer| !in_a_house.peers.contains(cell, peer));
            let pairs = network.links[cell].iter().map(|link| {
                let partners = &network.partners[usize::from(link.partners)];
                (link.other, Some(std::array::from_fn(|digit| partners.of(Digits::only(digit)))))
            });
            for (other, partners) in peers.map(|peer| (peer as u16, None)).chain(pairs) {
                match self.links[first..].iter_mut().find(|link| link.partners == partners) {
                    Some(link) => link.others.push(other),
                    None => {
                        let others = Indices::from_slice(&[other]);
                        self.links.push(LinkPlan { cell: cell as u16, partners, others });
                    }
                }
            }
        }
    }

    /// Returns false if the sum is not of a form that a round can narrow.
    fn add_sum(&mut self, cells: &[u16], sum: &Sum) -> bool {
        if sum.groups().count() > Limit::MOST_GROUPS
            || sum.groups().any(|(factor, _)| factor.abs() != 1)
        {
            return false;
        }
        for sign in [1, -1] {
            let (mut groups, mut room) = (SmallVec::new(), sign * sum.total());
            for (factor, places) in sum.groups() {
                let is_mirrored = sign * factor < 0;
                // A digit `d` mirrors to `top + 1 - d`.
                room += places.len() as i32 * if is_mirrored { self.top as i32 } else { -1 };
                let offset = if is_mirrored { self.cell_count as u16 } else { 0 };
                groups.push(cells[places].iter().map(|cell| cell + offset).collect());
            }
            self.limits.push(Limit { groups, room: room as u16 });
        }
        self.summed.extend_from_slice(cells);
        true
    }
}

/// The open cells that see at least `fewest` of `cells`, by which of them they see.
fn pointers(cells: &[u16], houses: &Houses, candidates: &[Digits], fewest: usize) -> Vec<Pointer> {
    // For each cell of the board, a bit for each of `cells` that it sees.
    let mut seen = vec![0_u32; candidates.len()];
    for (place, &cell) in cells.iter().enumerate() {
        rows::members(houses.peers.row(cell.into())).for_each(|peer| seen[peer] |= 1 << place);
    }
    cells.iter().for_each(|&cell| seen[usize::from(cell)] = 0);
    let mut pointers: Vec<Pointer> = Vec::new();
    for (target, seen) in seen.into_iter().enumerate() {
        if (seen.count_ones() as usize) < fewest || !candidates[target].has_several() {
            continue;
        }
        let unseen: Indices =
            ones(!seen & ((1 << cells.len()) - 1)).map(|place| cells[place]).collect();
        match pointers.iter_mut().find(|pointer| pointer.unseen == unseen) {
            Some(pointer) => pointer.targets.push(target as u16),
            None => {
                pointers.push(Pointer { unseen, targets: Indices::from_slice(&[target as u16]) })
            }
        }
    }
    pointers
}

//! The link graph that every chain runs through.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::bits::ones;
use crate::board::Digit;
use crate::cancel::Cancel;
use crate::logic::candidate_masks::CandidateMasks;
use crate::logic::{
    Board, CandidateId, CellId, CellSet, DigitMask, Effect, Flow, GO_ON, HouseId, poll_every,
};

/// Linking this many nodes takes about a millisecond on the largest boards.
const NODES_BETWEEN_POLLS: usize = 256;

/// The place of a node in its graph.
pub(crate) type NodeId = u32;

const ABSENT: NodeId = NodeId::MAX;

/// The claim that `digit` is in one of `cells`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GraphNode<S> {
    pub(crate) digit: Digit,
    pub(crate) cells: S,
    /// The places of the digit that see all of `cells`.
    pub(crate) sees: S,
    /// The cell, unless this is a group.
    pub(crate) cell: Option<CellId>,
}

impl<S: CellSet> GraphNode<S> {
    pub(crate) fn digit_and_cells(&self) -> (Digit, S) {
        (self.digit, self.cells)
    }
}

/// Why two nodes cannot both be false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LinkReason {
    /// They are the two candidates of a cell.
    Cell,
    /// They are all the places of a digit in this house.
    House(HouseId),
    /// They are two digits of this almost locked set, numbered in the order of adding.
    Set(u32),
    /// They are the only ways out of this unique rectangle, numbered likewise.
    Rectangle(u32),
}

/// Two nodes of which at least one is true. A chain reads it as "if not `from`, then `to`".
#[derive(Clone, Copy, Debug)]
pub(crate) struct StrongLink {
    pub(crate) from: NodeId,
    pub(crate) to: NodeId,
    pub(crate) reason: LinkReason,
}

impl StrongLink {
    pub(crate) fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, reason: self.reason }
    }
}

/// The strong links of a chain in order. A weak link joins each to the next.
pub(crate) type Links = SmallVec<[StrongLink; 8]>;

/// Each of `links`, forwards and then backwards.
pub(crate) fn both_ways(links: &[StrongLink]) -> impl Iterator<Item = StrongLink> {
    links.iter().flat_map(|&link| [link, link.reversed()])
}

/// Which claims exclude each other: that is, the weak links, and what a true node eliminates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Exclusion {
    /// Only places of one digit that see each other.
    #[default]
    Peers,
    /// Those, and the candidates of one cell.
    PeersAndCell,
}

/// Nodes and the links between them. Add the strong links, then call [`Graph::link_weakly`].
#[derive(Debug, Default)]
pub(crate) struct Graph<S> {
    pub(crate) nodes: Vec<GraphNode<S>>,
    pub(crate) strong: Vec<StrongLink>,
    /// The pairs of nodes of which at most one is true.
    pub(crate) weak: Vec<[NodeId; 2]>,
    pub(crate) exclusion: Exclusion,
    /// The cells of each almost locked set.
    pub(crate) sets: Vec<S>,
    /// The corners and the two digits of each unique rectangle.
    pub(crate) rectangles: Vec<(S, DigitMask)>,
    /// The node of each candidate, by cell and then digit.
    singles: Vec<NodeId>,
    groups: FxHashMap<(Digit, S), NodeId>,
    /// The cells of the nodes of each digit.
    by_digit: Vec<Vec<(S, NodeId)>>,
}

impl<S: CellSet> Graph<S> {
    pub(crate) fn reset(&mut self, board: &Board<S>, exclusion: Exclusion) {
        let size = board.geometry().size();
        self.exclusion = exclusion;
        self.nodes.clear();
        self.strong.clear();
        self.weak.clear();
        self.sets.clear();
        self.rectangles.clear();
        self.groups.clear();
        self.singles.clear();
        self.singles.resize(board.geometry().candidate_count(), ABSENT);
        self.by_digit.resize_with(size, Vec::new);
        self.by_digit.iter_mut().for_each(Vec::clear);
    }

    #[inline]
    pub(crate) fn node(&self, id: NodeId) -> &GraphNode<S> {
        &self.nodes[id as usize]
    }

    pub(crate) fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// For each node, those that it is weakly linked to.
    pub(crate) fn weak_neighbours(&self) -> Vec<Vec<NodeId>> {
        let mut neighbours = vec![Vec::new(); self.nodes.len()];
        for &[one, other] in &self.weak {
            neighbours[one as usize].push(other);
            neighbours[other as usize].push(one);
        }
        neighbours
    }

    /// Links the two candidates of each cell that has just two.
    pub(crate) fn add_cells(&mut self, board: &Board<S>, masks: &CandidateMasks<S>) {
        for cell in board.cells_with::<2>().iter() {
            let Some([one, other]) = masks.candidates(cell).pair() else { continue };
            let (from, to) = (self.single(board, one, cell), self.single(board, other, cell));
            self.strong.push(StrongLink { from, to, reason: LinkReason::Cell });
        }
    }

    /// Links the two places of each of `digits` in each house where it has just two.
    pub(crate) fn add_houses(
        &mut self,
        board: &Board<S>,
        masks: &CandidateMasks<S>,
        digits: DigitMask,
    ) {
        for digit in digits.iter() {
            for (house, cells) in conjugate_pairs(board, masks, digit) {
                let (from, to) =
                    (self.single(board, digit, cells[0]), self.single(board, digit, cells[1]));
                self.strong.push(StrongLink { from, to, reason: LinkReason::House(house) });
            }
        }
    }

    /// Links the two parts of a digit's places in a house, where each part lies in a second house.
    pub(crate) fn add_groups(&mut self, board: &Board<S>) {
        let geometry = board.geometry();
        for digit in board.open_digits() {
            let places = board.places(digit);
            for crossing in
                geometry.crossings_from_boxes().iter().chain(geometry.crossings_from_lines())
            {
                let (group, rest) = (places & crossing.shared, places & crossing.rest_of_base);
                if group.has_several() && geometry.houses_holding(rest).count() > 1 {
                    let [from, to] = [group, rest].map(|cells| self.group(board, digit, cells));
                    self.strong.push(StrongLink {
                        from,
                        to,
                        reason: LinkReason::House(crossing.base),
                    });
                }
            }
        }
    }

    /// Links every two digits of an almost locked set, and appends each digit's node to `nodes`.
    pub(crate) fn add_set(
        &mut self,
        board: &Board<S>,
        cells: S,
        digits: DigitMask,
        nodes: &mut Vec<NodeId>,
    ) {
        let (reason, first) = (LinkReason::Set(self.sets.len() as u32), nodes.len());
        self.sets.push(cells);
        for digit in digits.iter() {
            let to = self.group(board, digit, cells & board.places(digit));
            // A node that sees nothing can neither carry a chain on nor end one.
            let useful = |id: NodeId| {
                let node = &self.nodes[id as usize];
                !node.sees.is_empty() || node.cell.is_some()
            };
            if useful(to) {
                let others = nodes[first..].iter().filter(|&&from| useful(from));
                self.strong.extend(others.map(|&from| StrongLink { from, to, reason }));
            }
            nodes.push(to);
        }
    }

    /// Links the two claims of which one must hold, or `rectangle` would give a second solution.
    pub(crate) fn add_rectangle(
        &mut self,
        board: &Board<S>,
        rectangle: (S, DigitMask),
        ways_out: [(Digit, S); 2],
    ) {
        let [from, to] = ways_out.map(|(digit, cells)| self.group(board, digit, cells));
        let reason = LinkReason::Rectangle(self.rectangles.len() as u32);
        self.rectangles.push(rectangle);
        self.strong.push(StrongLink { from, to, reason });
    }

    pub(crate) fn link_weakly(&mut self, cancel: &Cancel) -> Flow {
        for nodes in &self.by_digit {
            for (at, &(_, id)) in nodes.iter().enumerate() {
                poll_every(NODES_BETWEEN_POLLS, at, cancel)?;
                let sees = self.nodes[id as usize].sees;
                for earlier in nodes[..at].chunks(u64::BITS as usize) {
                    // Gathering them as bits first spares a branch for each.
                    let seen = earlier.iter().rev().fold(0_u64, |seen, &(cells, _)| {
                        seen << 1 | u64::from(cells.is_within(sees))
                    });
                    ones(seen).for_each(|other| self.weak.push([id, earlier[other].1]));
                }
            }
        }
        if self.exclusion == Exclusion::PeersAndCell {
            let size = self.by_digit.len();
            for (node, id) in self.nodes.iter().zip(0..) {
                let Some(cell) = node.cell else { continue };
                let mates = &self.singles[cell.index() * size..][..node.digit.index()];
                self.weak.extend(mates.iter().filter(|&&mate| mate != ABSENT).map(|&m| [id, m]));
            }
        }
        GO_ON
    }

    /// Whether two nodes are weakly linked.
    pub(crate) fn exclude(&self, one: NodeId, other: NodeId) -> bool {
        let (one, other) = (self.node(one), self.node(other));
        if one.digit == other.digit {
            return other.cells.is_within(one.sees);
        }
        self.exclusion == Exclusion::PeersAndCell && one.cell.is_some() && one.cell == other.cell
    }

    /// Whether [`Graph::eliminate_between`] may find anything. It is much the quicker of the two.
    #[inline]
    pub(crate) fn may_share_targets(&self, one: NodeId, other: NodeId) -> bool {
        let (one, other) = (self.node(one), self.node(other));
        if one.digit == other.digit {
            return one.sees.meets(other.sees) || one.cells == other.cells;
        }
        one.cells.meets(other.sees | other.cells) || other.cells.meets(one.sees)
    }

    /// Adds to `effect` the candidates that are false if either node is true.
    pub(crate) fn eliminate_between(
        &self,
        board: &Board<S>,
        ends: [NodeId; 2],
        effect: &mut Effect<S>,
    ) {
        let [one, other] = ends.map(|id| self.node(id));
        let clears_its_cell =
            |node: &GraphNode<S>| self.exclusion == Exclusion::PeersAndCell && node.cell.is_some();
        if clears_its_cell(one) && one.cell == other.cell {
            let rest = board.candidates_in(one.cells) - one.digit.into() - other.digit.into();
            rest.iter().for_each(|digit| effect.eliminate(digit, one.cells));
            // Clearing the cell leaves a single, which sees to the peers.
            if !rest.is_empty() {
                return;
            }
        }
        if one.digit == other.digit {
            return effect.eliminate(one.digit, one.sees & other.sees);
        }
        for (near, far) in [(one, other), (other, one)] {
            if clears_its_cell(near) {
                effect.eliminate(far.digit, near.cells & far.sees);
            }
        }
    }

    #[inline]
    fn single(&mut self, board: &Board<S>, digit: Digit, cell: CellId) -> NodeId {
        let index = CandidateId { cell, digit }.index(board.geometry().size());
        if self.singles[index] == ABSENT {
            let sees = board.geometry().peers(cell) & board.places(digit);
            self.singles[index] =
                self.push(GraphNode { digit, cells: S::single(cell), sees, cell: Some(cell) });
        }
        self.singles[index]
    }

    fn group(&mut self, board: &Board<S>, digit: Digit, cells: S) -> NodeId {
        if let Some(cell) = cells.only() {
            return self.single(board, digit, cell);
        }
        let next = self.nodes.len() as NodeId;
        let id = *self.groups.entry((digit, cells)).or_insert(next);
        if id == next {
            let sees = board.geometry().common_peers(cells) & board.places(digit);
            self.push(GraphNode { digit, cells, sees, cell: None });
        }
        id
    }

    #[inline]
    fn push(&mut self, node: GraphNode<S>) -> NodeId {
        let id = self.nodes.len() as NodeId;
        self.by_digit[node.digit.index()].push((node.cells, id));
        self.nodes.push(node);
        id
    }
}

/// Each house in which `digit` has just two places, with those places.
#[inline]
pub(crate) fn conjugate_pairs<S: CellSet>(
    board: &Board<S>,
    masks: &CandidateMasks<S>,
    digit: Digit,
) -> impl Iterator<Item = (HouseId, [CellId; 2])> {
    let geometry = board.geometry();
    // Gathering the houses as bits first spares a branch for each.
    let count = geometry.houses().len();
    let from = move |first: usize| {
        let houses = (first..count.min(first + 64)).rev().fold(0, |houses: u64, house| {
            let places = masks.places(digit, HouseId::new(house));
            houses << 1 | u64::from(!places.has_at_most(1) & places.has_at_most(2))
        });
        ones(houses).map(move |offset| HouseId::new(first + offset))
    };
    (0..count).step_by(64).flat_map(from).filter_map(move |house| {
        let [one, other] = masks.places(digit, house).pair()?;
        Some((house, [geometry.cell_at(house, one), geometry.cell_at(house, other)]))
    })
}

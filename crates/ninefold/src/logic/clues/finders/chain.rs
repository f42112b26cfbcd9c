//! Chains whose links may run through clues.
//!
//! Each claim of a chain follows from the one before it alone, and from the candidates as they stand.
//! That is what sets it apart from a net. The last claim cannot be true, or rules out the first.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::board::Digit;
use crate::logic::clues::digits::Masks;
use crate::logic::clues::network::Network;
use crate::logic::clues::supposition::{Need, Supposition};
use crate::logic::clues::{Cells, Clues, Losses, Reports, Writer};
use crate::logic::{CandidateId, CellId, DigitMask, Flow, GO_ON, Role, Want, poll_every};

/// The lengths up to which chains are sought, in turn. A length counts the claims after the first.
const LENGTHS: [usize; 5] = [2, 3, 5, 8, 12];

/// No further claims are followed up once this many have been.
const MOST_FOLLOWED: usize = 6000;

/// The most places of a digit in a house that a claim may name.
const LARGEST_GROUP: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Claim {
    /// The cell holds one of the digits.
    Cell(CellId, DigitMask),
    /// One of the cells holds the digit.
    Group(SmallVec<[CellId; LARGEST_GROUP]>, Digit),
    /// The cells of a rule have these candidates, and hold these digits.
    Rule(usize, Masks, DigitMask),
}

struct Node {
    claim: Claim,
    losses: Losses,
    /// What the claim leaves unmet, or else the claims that follow, each from some need. `None` until
    /// it is followed up.
    outcome: Option<Result<Vec<(usize, Need)>, Need>>,
}

struct Search<'a> {
    network: Network<'a>,
    supposition: Supposition<'a>,
    nodes: Vec<Node>,
    numbers: FxHashMap<Claim, usize>,
    followed: usize,
    /// For each node, the last search that reached it, and from which node.
    reached: Vec<(usize, usize)>,
    searches: usize,
}

/// The needs that lead from a start to each next claim, and the one that is then unmet. If none is,
/// the last claim rules out the start.
struct Route {
    start: CandidateId,
    needs: Vec<Need>,
    unmet: Option<Need>,
}

pub(super) fn clue_chain(clues: &mut Clues, reports: &mut Reports) -> Flow {
    let cancel = clues.cancel.clone();
    let network = Network::new(clues);
    let view = network.view;
    let (nodes, numbers, reached) = Default::default();
    let supposition = Supposition::new(view);
    let mut search =
        Search { network, supposition, nodes, numbers, followed: 0, reached, searches: 0 };
    // A cell with few candidates is the nearest to being filled.
    let mut starts: Vec<CandidateId> = view.notes.candidates().collect();
    starts.sort_by_key(|start| view.notes.of(start.cell).len());
    for mut most in LENGTHS {
        let mut routes = Vec::new();
        for (turn, &start) in starts.iter().enumerate() {
            poll_every(8, turn, &cancel)?;
            let Some(route) = search.shortest_route(start, most) else { continue };
            if reports.want == Want::Simplest {
                most = route.needs.len().saturating_sub(1);
            }
            routes.push(route);
            if most < LENGTHS[0] {
                break;
            }
        }
        routes.sort_by_key(|route| route.needs.len());
        for route in &routes {
            search.report(route, reports)?;
        }
        if !routes.is_empty() {
            break;
        }
    }
    GO_ON
}

impl Search<'_> {
    fn shortest_route(&mut self, start: CandidateId, most: usize) -> Option<Route> {
        let first = self.number(Claim::Cell(start.cell, start.digit.into()));
        self.searches += 1;
        self.reached[first] = (self.searches, first);
        let mut layer = vec![first];
        for length in 0..=most {
            let mut next_layer = Vec::new();
            for &node in &layer {
                let mut losses = self.nodes[node].losses.iter();
                if losses.any(|&(cell, lost)| cell == start.cell && lost.contains(start.digit)) {
                    return Some(self.route(start, node, None));
                }
                self.follow_up(node);
                match &self.nodes[node].outcome {
                    Some(Err(unmet)) => return Some(self.route(start, node, Some(unmet.clone()))),
                    Some(Ok(next)) if length < most => {
                        for &(next, _) in next {
                            if self.reached[next].0 != self.searches {
                                self.reached[next] = (self.searches, node);
                                next_layer.push(next);
                            }
                        }
                    }
                    _ => {}
                }
            }
            layer = next_layer;
        }
        None
    }

    fn route(&self, start: CandidateId, mut node: usize, unmet: Option<Need>) -> Route {
        let mut needs = Vec::new();
        while let before = self.reached[node].1
            && before != node
            && let Some(Ok(next)) = &self.nodes[before].outcome
        {
            needs.extend(next.iter().find(|next| next.0 == node).map(|next| next.1.clone()));
            node = before;
        }
        needs.reverse();
        Route { start, needs, unmet }
    }

    fn number(&mut self, claim: Claim) -> usize {
        if let Some(&number) = self.numbers.get(&claim) {
            return number;
        }
        self.numbers.insert(claim.clone(), self.nodes.len());
        self.nodes.push(Node { losses: self.losses(&claim), claim, outcome: None });
        self.reached.push((0, 0));
        self.nodes.len() - 1
    }

    /// What the open cells lose if `claim` is true.
    fn losses(&self, claim: &Claim) -> Losses {
        let view = self.network.view;
        match claim {
            Claim::Cell(cell, digits) => view.notes.losses_if(view.book, *cell, *digits),
            Claim::Group(cells, digit) => {
                let peers = cells.iter().map(|cell| view.book.peers[cell.index()]);
                let see_all: Cells = peers.fold(view.notes.open, |all, peers| all & peers);
                let losing = see_all.cells().filter(|&cell| view.notes.of(cell).contains(*digit));
                losing.map(|cell| (cell, (*digit).into())).collect()
            }
            Claim::Rule(rule, masks, held) => {
                let mut losses = Losses::new();
                self.network.rule(*rule).add_losses(view, (masks, *held), &mut losses);
                losses
            }
        }
    }

    fn follow_up(&mut self, node: usize) {
        if self.nodes[node].outcome.is_some() || self.followed == MOST_FOLLOWED {
            return;
        }
        self.followed += 1;
        let Node { claim, losses, .. } = &self.nodes[node];
        self.supposition.suppose(losses);
        let mut needs: Vec<Need> = losses.iter().map(|&(cell, _)| Need::Cell(cell)).collect();
        for (house, lost) in self.supposition.houses() {
            needs.extend(lost.iter().map(|digit| Need::Digit(house, digit)));
        }
        let rules = self.supposition.rules(&self.network).into_iter();
        needs.extend(
            rules
                .filter(|rule| !matches!(claim, Claim::Rule(own, ..) if own == rule))
                .map(Need::Rule),
        );
        let mut next = Vec::new();
        for need in needs {
            match self.claim_from(&need) {
                Ok(Some(claim)) => next.push((self.number(claim), need)),
                Ok(None) => {}
                Err(()) => return self.nodes[node].outcome = Some(Err(need)),
            }
        }
        self.nodes[node].outcome = Some(Ok(next));
    }

    /// What `need` makes of the supposition, if it adds anything. It fails if the need is unmet.
    fn claim_from(&mut self, need: &Need) -> Result<Option<Claim>, ()> {
        let (view, supposition) = (self.network.view, &self.supposition);
        match *need {
            Need::Cell(cell) if supposition.of(cell).is_empty() => Err(()),
            Need::Cell(cell) => {
                Ok(supposition.of(cell).only().map(|it| Claim::Cell(cell, it.into())))
            }
            Need::Digit(house, digit) => {
                let members = view.book.houses[house].members.iter().copied();
                let places = members.filter(|&cell| supposition.of(cell).contains(digit));
                let places: SmallVec<[CellId; 4]> = places.take(LARGEST_GROUP + 1).collect();
                match places[..] {
                    [] => Err(()),
                    [cell] => Ok(Some(Claim::Cell(cell, digit.into()))),
                    _ if places.len() > LARGEST_GROUP => Ok(None),
                    _ => {
                        let peers = places.iter().map(|cell| view.book.peers[cell.index()]);
                        let outside = view.notes.open - view.book.houses[house].cells;
                        let mut see_all = peers.fold(outside, |all, peers| all & peers).cells();
                        let adds = see_all.any(|cell| supposition.of(cell).contains(digit));
                        Ok(adds.then(|| Claim::Group(places[..].into(), digit)))
                    }
                }
            }
            Need::Rule(number) => {
                let rule = self.network.rule(number);
                let before = rule.masks(&supposition.digits);
                let mut masks = before.clone();
                let held = self.network.narrow(number, &mut masks).ok_or(())?;
                let takes_any = |digit| {
                    // A cell that was down to the digit already makes a claim of its own.
                    let shadow =
                        || (rule.shadow(view.book, &masks, digit) & view.notes.open).cells();
                    !before.contains(&DigitMask::from(digit))
                        && shadow().any(|cell| supposition.of(cell).contains(digit))
                };
                let adds = masks != before || held.iter().any(takes_any);
                Ok(adds.then_some(Claim::Rule(number, masks, held)))
            }
            Need::Crowd { .. } => Ok(None),
        }
    }

    /// The claims of `route`, if it holds with any of `digits` in its first cell. Each comes with what
    /// it takes away.
    fn replay(&mut self, route: &Route, digits: DigitMask) -> Option<Vec<(Claim, Losses)>> {
        let first = Claim::Cell(route.start.cell, digits);
        let mut claims = vec![(first.clone(), self.losses(&first))];
        for need in &route.needs {
            self.supposition.suppose(&claims[claims.len() - 1].1);
            let claim = self.claim_from(need).ok()??;
            claims.push((claim.clone(), self.losses(&claim)));
        }
        self.supposition.suppose(&claims[claims.len() - 1].1);
        let fails = match &route.unmet {
            Some(need) => self.claim_from(need).is_err(),
            None => self.supposition.of(route.start.cell).misses(digits),
        };
        fails.then_some(claims)
    }

    /// Reports `route`, for as many digits of its first cell as it holds for.
    fn report(&mut self, route: &Route, reports: &mut Reports) -> Flow {
        let (view, cell) = (self.network.view, route.start.cell);
        let mut digits = DigitMask::from(route.start.digit);
        for other in (view.notes.of(cell) - digits).iter() {
            if self.replay(route, digits | other.into()).is_some() {
                digits |= other.into();
            }
        }
        let Some(claims) = self.replay(route, digits) else { return GO_ON };
        let losses = Losses::from_slice(&[(cell, digits)]);
        reports.eliminate(view, losses, &|writer| self.describe(writer, route, digits, &claims))
    }

    fn describe(
        &self,
        writer: &mut Writer,
        route: &Route,
        digits: DigitMask,
        claims: &[(Claim, Losses)],
    ) -> String {
        let (view, network, start) = (self.network.view, Some(&self.network), route.start.cell);
        let mut text = writer.suppose(start, digits);
        for (at, (claim, losses)) in claims.iter().enumerate() {
            // Of all that a claim takes away, only what the next one rests on is told.
            let used = match route.needs.get(at).or(route.unmet.as_ref()) {
                Some(need) => need.concerns(view, network, losses),
                None => Losses::from_slice(&[(start, digits)]),
            };
            used.iter().for_each(|&(cell, lost)| writer.mark(cell, lost, Role::Off));
            let why = match at.checked_sub(1).map(|before| &route.needs[before]) {
                Some(Need::Digit(house, _)) => Some(writer.house(*house, Role::Base)),
                _ => None,
            };
            text += &match claim {
                Claim::Cell(cell, digits) => {
                    let sight = writer.strike(&[*cell], *digits, &used);
                    let (cell, digit) = (writer.cell(*cell), writer.or(*digits));
                    match why {
                        _ if at == 0 && sight.is_empty() => String::new(),
                        _ if at == 0 => format!(" Then {}{sight}.", writer.clauses(&used)),
                        Some(house) => {
                            format!(" Then {cell} is {digit}, its last place in {house}{sight}.")
                        }
                        None => format!(" Then {cell} is {digit}, its last candidate{sight}."),
                    }
                }
                Claim::Group(cells, digit) => {
                    let sight = writer.strike(cells, (*digit).into(), &used);
                    let (digit, cells) = (writer.or((*digit).into()), writer.cells(cells, "or"));
                    format!(
                        " Then the {digit} of {} is in {cells}{sight}.",
                        why.unwrap_or_default()
                    )
                }
                Claim::Rule(rule, ..) => {
                    let rule = self.network.rule(*rule);
                    let mut before = Supposition::new(view);
                    before.suppose(&claims[at - 1].1);
                    format!(" Then, {}.", writer.by_rule(rule, &rule.masks(&before.digits), &used))
                }
            };
        }
        let end = match &route.unmet {
            Some(need) => format!("That leaves {}", writer.unmet(need, network)),
            // A line about a clue has already said what it takes away.
            None if matches!(claims.last(), Some((Claim::Rule(..), _))) => {
                "That contradicts what was supposed".into()
            }
            None => format!("But then {} is not {}", writer.cell(start), writer.or(digits)),
        };
        format!("{text} {end}. So {}.", writer.conclusion())
    }
}

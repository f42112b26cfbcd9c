//! A digit whose direct effects, through the clues on its cell, cannot all come true.

use super::blocked::LARGEST_CROWD;
use crate::logic::clues::digits::Masks;
use crate::logic::clues::network::Network;
use crate::logic::clues::notes::lose;
use crate::logic::clues::supposition::{Need, Supposition};
use crate::logic::clues::{Clues, Losses, Reports, View, Writer};
use crate::logic::{CandidateId, Flow, GO_ON, Role, poll_every};

/// The most partners of one cell that are counted against their digits, at the hard level.
const FEW_PARTNERS: usize = 3;

/// What one clue makes of the digit.
struct Effect<Cause> {
    cause: Cause,
    losses: Losses,
}

/// The partners that a digit needs would crowd a house, or leave another digit no place in one.
pub(super) fn blocked_partners(clues: &mut Clues, reports: &mut Reports) -> Flow {
    let view = View { book: &clues.book, notes: &clues.notes };
    let mut supposition = Supposition::new(view);
    for candidate in view.notes.candidates() {
        let mut effects = Vec::new();
        for tie in
            view.book.ties[candidate.cell.index()].iter().filter(|tie| view.notes.is_open(tie.to))
        {
            let left = tie.pair.partners(candidate.digit.into()) & view.notes.of(tie.to);
            let is_plain = view.book.sees(candidate.cell, tie.to)
                && (view.notes.of(tie.to) - left).is_within(candidate.digit.into());
            if left != view.notes.of(tie.to) && !is_plain {
                effects.push(Effect {
                    cause: (tie, left),
                    losses: view.notes.losses_if(view.book, tie.to, left),
                });
            }
        }
        let unmet = |it: &Supposition, _| it.unmet_single().or_else(|| it.crowd(FEW_PARTNERS));
        let Some(need) = fewest(view, candidate, &mut effects, &mut supposition, unmet) else {
            continue;
        };
        report(view, candidate, reports, &|writer| {
            let mut clues: Vec<usize> = effects.iter().map(|effect| effect.cause.0.clue).collect();
            clues.dedup();
            let mut losses = Losses::new();
            for &Effect { cause: (tie, left), .. } in &effects {
                lose(&mut losses, tie.to, view.notes.of(tie.to) - left);
                writer.mark(tie.to, left, Role::On);
            }
            let leads: Vec<String> = clues.into_iter().map(|clue| writer.clue(clue)).collect();
            let (start, clauses) =
                (writer.suppose(candidate.cell, candidate.digit.into()), writer.clauses(&losses));
            format!(
                "{} {start} Then {clauses}, which leaves {}.",
                leads.join(" "),
                writer.unmet(&need, None)
            )
        })?;
    }
    GO_ON
}

/// What one clue makes of a digit breaks another, or what two make of it breaks a house.
pub(super) fn two_clues(clues: &mut Clues, reports: &mut Reports) -> Flow {
    let cancel = clues.cancel.clone();
    let mut network = Network::new(clues);
    let (view, mut supposition) = (network.view, Supposition::new(network.view));
    for (turn, candidate) in view.notes.candidates().enumerate() {
        poll_every(32, turn, &cancel)?;
        let mut effects = Vec::new();
        let direct = view.notes.losses_if(view.book, candidate.cell, candidate.digit.into());
        supposition.suppose(&direct);
        let mut broken = None;
        for number in network.rules_of(candidate.cell).collect::<Vec<_>>() {
            let rule = network.rule(number);
            let before: Masks = rule.masks(&supposition.digits);
            let (mut masks, mut losses) = (before.clone(), Losses::new());
            let Some(held) = network.narrow(number, &mut masks) else {
                broken = Some(Need::Rule(number));
                break;
            };
            rule.add_losses(view, (&masks, held), &mut losses);
            losses.iter_mut().for_each(|(cell, lost)| *lost &= supposition.of(*cell));
            losses.retain(|(_, lost)| !lost.is_empty());
            if !losses.is_empty() {
                effects.push(Effect { cause: (number, before), losses });
            }
        }
        let need = if broken.is_some() {
            effects.clear();
            broken
        } else {
            let unmet = |it: &Supposition, count| {
                let other_clue =
                    || if count == 1 { it.broken_rule(&mut network, usize::MAX) } else { None };
                it.unmet_single().or_else(other_clue).or_else(|| it.crowd(LARGEST_CROWD))
            };
            one_or_two(view, candidate, &mut effects, &mut supposition, unmet)
        };
        let Some(need) = need else { continue };
        report(view, candidate, reports, &|writer| {
            let mut text = writer.suppose(candidate.cell, candidate.digit.into());
            for Effect { cause: (rule, masks), losses } in &effects {
                let losses = need.concerns(view, Some(&network), losses);
                text += &format!(" Then, {}.", writer.by_rule(network.rule(*rule), masks, &losses));
            }
            format!("{text} That leaves {}.", writer.unmet(&need, Some(&network)))
        })?;
    }
    GO_ON
}

fn suppose<'a, Cause: 'a>(
    view: View,
    candidate: CandidateId,
    effects: impl Iterator<Item = &'a Effect<Cause>>,
    supposition: &mut Supposition,
) {
    let mut losses = view.notes.losses_if(view.book, candidate.cell, candidate.digit.into());
    effects.for_each(|effect| losses.extend_from_slice(&effect.losses));
    supposition.suppose(&losses);
}

/// What `effects` leave unmet. It keeps only those of them that it needs, and at least one.
fn fewest<Cause>(
    view: View,
    candidate: CandidateId,
    effects: &mut Vec<Effect<Cause>>,
    supposition: &mut Supposition,
    mut unmet: impl FnMut(&Supposition, usize) -> Option<Need>,
) -> Option<Need> {
    effects.first()?;
    suppose(view, candidate, effects.iter(), supposition);
    let mut need = unmet(supposition, effects.len())?;
    for at in (0..effects.len()).rev() {
        let others = effects[..at].iter().chain(&effects[at + 1..]);
        suppose(view, candidate, others, supposition);
        if let Some(still) = unmet(supposition, effects.len() - 1) {
            need = still;
            effects.remove(at);
        }
    }
    // With none left, the houses alone rule the digit out, and their own techniques say it better.
    (!effects.is_empty()).then_some(need)
}

/// As [`fewest`], where no more than two may be needed.
fn one_or_two<Cause>(
    view: View,
    candidate: CandidateId,
    effects: &mut Vec<Effect<Cause>>,
    supposition: &mut Supposition,
    mut unmet: impl FnMut(&Supposition, usize) -> Option<Need>,
) -> Option<Need> {
    for at in 0..effects.len() {
        suppose(view, candidate, effects[at..=at].iter(), supposition);
        if let Some(need) = unmet(supposition, 1) {
            *effects = vec![effects.swap_remove(at)];
            return Some(need);
        }
    }
    effects.get(1)?;
    let found = fewest(view, candidate, effects, supposition, unmet)?;
    (effects.len() <= 2).then_some(found)
}

fn report(
    view: View,
    candidate: CandidateId,
    reports: &mut Reports,
    argument: &dyn Fn(&mut Writer) -> String,
) -> Flow {
    let losses = Losses::from_slice(&[(candidate.cell, candidate.digit.into())]);
    reports.eliminate(view, losses, &|writer| {
        format!("{} So {}.", argument(writer), writer.conclusion())
    })
}

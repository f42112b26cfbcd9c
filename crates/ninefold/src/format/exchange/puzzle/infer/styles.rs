//! Which rule each style of bare line stands for.

use super::super::drawing::{Colour, Stroke};
use super::super::prose::Idea::{self, *};
use super::super::prose::{COLOURS, Ideas, Prose, Statement, of};

/// The rules of bare lines, with the colours that setters mostly give them. The first four are so
/// well known that they hold where a puzzle has no rule text.
const USUAL: [(&str, &[Idea]); 8] = [
    ("whispers", &[Green]),
    ("renban", &[Purple, Pink]),
    ("region-sum", &[Blue]),
    ("palindrome", &[Grey]),
    ("zipper", &[Lavender]),
    ("nabner", &[Yellow]),
    ("entropic", &[Peach]),
    ("modular", &[Teal]),
];
const WELL_KNOWN: usize = 4;

/// The misfit up to which a name surely means a colour, and up to which it may.
const GOOD_FIT: f32 = 40.0;
const POOR_FIT: f32 = 80.0;

#[derive(Clone, Copy)]
pub(super) struct Style {
    colour: Colour,
    thickness: f32,
}

impl Style {
    pub fn fits(&self, stroke: &Stroke) -> bool {
        self.colour == stroke.colour && self.thickness == stroke.thickness
    }
}

pub(super) fn of_strokes<'a>(strokes: impl Iterator<Item = &'a Stroke>) -> Vec<Style> {
    let mut styles: Vec<Style> = Vec::new();
    for stroke in strokes {
        if !styles.iter().any(|style| style.fits(stroke)) {
            styles.push(Style { colour: stroke.colour, thickness: stroke.thickness });
        }
    }
    styles
}

/// A rule that goes without saying.
pub(super) fn unstated(kind: &'static str) -> Statement {
    Statement { kind, sign: None, ideas: Ideas::default(), gap: None, figures: 0, is_exact: false }
}

pub(super) fn is_stated(rule: &Statement) -> bool {
    !(rule.ideas - COLOURS).is_empty()
}

/// The rules of bare lines, each once: a heading and the sentences under it state one rule.
pub(super) fn line_rules(prose: &Prose, has_no_rule_text: bool) -> Vec<Statement> {
    if has_no_rule_text {
        let known = USUAL[..WELL_KNOWN].iter();
        return known
            .map(|&(kind, colours)| Statement { ideas: of(colours), ..unstated(kind) })
            .collect();
    }
    let mut rules: Vec<Statement> = Vec::new();
    for &new in prose.statements.iter().filter(|it| USUAL.iter().any(|(kind, _)| *kind == it.kind))
    {
        let is_same = |old: &&mut Statement| {
            let colours = [old.ideas, new.ideas].map(|ideas| ideas.shared(COLOURS));
            let gap = |it: &Statement| it.gap.or(it.ideas.has(Dutch).then_some(4));
            old.kind == new.kind
                && (colours.iter().any(|it| it.is_empty()) || colours[0].has_any(colours[1]))
                && gap(old).zip(gap(&new)).is_none_or(|(one, other)| one == other)
        };
        match rules.iter_mut().rev().find(is_same) {
            Some(old) => (old.ideas, old.gap) = (old.ideas | new.ideas, old.gap.or(new.gap)),
            None => rules.push(new),
        }
    }
    rules
}

/// How badly `style` fits the colour that the rule names, or failing that its usual colour.
fn misfit(rule: &Statement, style: &Style) -> f32 {
    let is_dutch = rule.kind == "whispers" && (rule.ideas.has(Dutch) || rule.gap == Some(4));
    let usual = USUAL.iter().find(|(kind, _)| *kind == rule.kind).map_or(&[][..], |usual| usual.1);
    let colours = match () {
        () if rule.ideas.has_any(COLOURS) => rule.ideas,
        () if is_dutch => of(&[Orange]),
        () => of(usual),
    };
    let weight = f32::from(rule.ideas.has(Thin)) - f32::from(rule.ideas.has(Thick));
    style.colour.misfit(colours) + 30.0 * weight * style.thickness
}

/// The styles of each rule.
pub(super) fn assign(rules: &[Statement], styles: &[Style]) -> Vec<Vec<Style>> {
    let is_named = |rule: usize| rules[rule].ideas.has_any(COLOURS);
    let mut pairs: Vec<(usize, usize, f32)> = (0..rules.len())
        .flat_map(|rule| {
            (0..styles.len()).map(move |style| (rule, style, misfit(&rules[rule], &styles[style])))
        })
        .collect();
    // A colour that is named counts for more than one that is only usual.
    let cost = |&(rule, _, misfit): &(usize, usize, f32)| {
        misfit + if is_named(rule) { 0.0 } else { GOOD_FIT }
    };
    pairs.sort_by(|one, other| cost(one).total_cmp(&cost(other)));
    let mut of_rule = vec![Vec::new(); rules.len()];
    let mut is_taken = vec![false; styles.len()];
    // First each rule gets its best style. Then the other styles join a rule that fits them, and
    // last a rule that has none shares a style.
    for round in 0..3 {
        for &(rule, style, misfit) in &pairs {
            let is_unserved = of_rule[rule].is_empty();
            let is_close = misfit < if is_stated(&rules[rule]) { POOR_FIT } else { GOOD_FIT };
            let takes = match round {
                0 => is_unserved && !is_taken[style] && (is_close || !is_named(rule)),
                1 => !is_taken[style] && (misfit < GOOD_FIT || !is_named(rule) && rules.len() == 1),
                _ => {
                    is_unserved
                        && is_stated(&rules[rule])
                        && if is_named(rule) { misfit < GOOD_FIT } else { styles.len() == 1 }
                }
            };
            if takes {
                of_rule[rule].push(styles[style]);
                is_taken[style] = true;
            }
        }
    }
    of_rule
}

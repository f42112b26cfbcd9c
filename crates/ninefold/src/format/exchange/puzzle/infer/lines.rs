//! Lines through cells: thermometers, lines between two shapes, and bare ones.

use super::super::draft::clue;
use super::super::drawing::{Colour, Mark, Stroke};
use super::super::prose::{COLOURS, Idea, Statement, of};
use super::{Reading, styles};
use crate::board::{Cell, Constraint};

struct Line {
    cells: Vec<Cell>,
    stroke: Stroke,
}

/// How far a colour may be from another, or from its name, and still pass for it.
const SAME_COLOUR: f32 = 0.1;
const FAIR_FIT: f32 = 60.0;

impl Reading<'_> {
    pub(super) fn lines(&mut self) {
        let mut lines = Vec::new();
        for stroke in std::mem::take(&mut self.drawing.lines) {
            match stroke.cells(&self.board) {
                Some(cells) if stroke.chevron().is_none() => lines.push(Line { cells, stroke }),
                _ => self.drawing.lines.push(stroke),
            }
        }
        let all: Vec<Vec<Cell>> = lines.iter().map(|line| line.cells.clone()).collect();
        let rules = styles::line_rules(&self.prose, self.has_no_rule_text());
        if self.prose.states("thermo")
            || self.prose.states("slow-thermo")
            || self.expects("thermo") && !rules.iter().any(styles::is_stated)
        {
            self.thermometers(&mut lines);
        }
        self.lines_between_shapes(&mut lines, &rules);
        self.bare_lines(&mut lines, &rules);
        for line in &lines {
            // A line under one that was read is its outline.
            let is_twin =
                |other: &[Cell]| *other == line.cells || other.iter().rev().eq(&line.cells);
            let twins = all.iter().filter(|other| is_twin(other)).count();
            if twins == lines.iter().filter(|other| is_twin(&other.cells)).count() {
                self.drawing.lines.push(line.stroke.clone());
            }
        }
        let used = std::mem::take(&mut self.used_circles);
        self.drawing.marks.retain(|mark| !used.contains(mark));
    }

    /// The blank shapes in `cell` that `fits` accepts.
    fn tokens_in(&self, cell: Cell, fits: impl Fn(&Mark) -> bool) -> impl Iterator<Item = &Mark> {
        self.drawing
            .marks
            .iter()
            .filter(move |mark| fits(mark) && mark.token_cell(&self.board) == Some(cell))
    }

    fn thermometers(&mut self, lines: &mut Vec<Line>) {
        let count = lines.len();
        self.thermometers_with(lines, |bulb, colour| {
            bulb.tint().is_some_and(|it| it.distance(colour) < SAME_COLOUR)
        });
        if lines.len() == count && !self.has_no_rule_text() && self.prose.states("thermo") {
            // The bulbs are hollow, or of another colour.
            self.thermometers_with(lines, |_, _| true);
        }
    }

    fn thermometers_with(
        &mut self,
        lines: &mut Vec<Line>,
        is_bulb: impl Fn(&Mark, Colour) -> bool,
    ) {
        /// How many pieces a thermometer may be drawn in, from its bulb to a tip.
        const MOST_PIECES: usize = 8;
        let (mut read, mut bulbs) = (Vec::<Line>::new(), Vec::new());
        for round in 0..MOST_PIECES {
            let earlier = read.len();
            lines.retain(|Line { cells, stroke }| {
                let bulb_in = |cell| {
                    let fits = |mark: &Mark| {
                        mark.is_round
                            && mark.width > stroke.thickness
                            && is_bulb(mark, stroke.colour)
                    };
                    // Of two, the bulb is the one on top: the other marks an odd digit.
                    self.tokens_in(cell, fits).last().cloned()
                };
                let trunk_to = |cell: Cell| {
                    let mut alike = read[..earlier].iter().filter(|it| {
                        it.stroke.colour == stroke.colour && it.stroke.thickness == stroke.thickness
                    });
                    alike.find_map(|it| {
                        Some(it.cells[..it.cells.iter().position(|&on| on == cell)?].to_vec())
                    })
                };
                // A bulb is looked for at the ends, then another thermometer, and last a bulb midway.
                let ends = [0, cells.len() - 1];
                let start = match round {
                    0 => ends
                        .into_iter()
                        .find_map(|at| Some((at, Vec::new(), Some(bulb_in(cells[at])?)))),
                    _ => ends.into_iter().find_map(|at| Some((at, trunk_to(cells[at])?, None))),
                };
                let midway = || {
                    (0..cells.len())
                        .find_map(|at| Some((at, Vec::new(), Some(bulb_in(cells[at])?))))
                };
                let Some((at, trunk, bulb)) =
                    (if round == 2 { start.or_else(midway) } else { start })
                else {
                    return true;
                };
                bulbs.extend(bulb);
                let backwards: Vec<Cell> = cells[..=at].iter().rev().copied().collect();
                for branch in
                    [&backwards[..], &cells[at..]].into_iter().filter(|branch| branch.len() > 1)
                {
                    read.push(Line { cells: [&trunk, branch].concat(), stroke: stroke.clone() });
                }
                false
            });
        }
        self.used_circles.append(&mut bulbs);
        for Line { cells, stroke } in read {
            let misfit = |kind| {
                let misfit = |it: &Statement| {
                    if it.ideas.has_any(COLOURS) {
                        stroke.colour.misfit(it.ideas)
                    } else {
                        FAIR_FIT
                    }
                };
                self.prose.of_kind(kind).map(misfit).fold(f32::MAX, f32::min)
            };
            let is_slow =
                self.prose.states("slow-thermo") && misfit("slow-thermo") <= misfit("thermo");
            self.draft.infer(clue(if is_slow { "slow-thermo" } else { "thermo" }, &cells));
        }
    }

    /// Between lines, double arrows and lockout lines. Each runs from one shape to the next.
    fn lines_between_shapes(&mut self, lines: &mut Vec<Line>, bare_rules: &[Statement]) {
        let kinds = ["between", "double-arrow", "lockout"];
        let mut rules: Vec<Statement> =
            self.prose.statements.iter().filter(|it| kinds.contains(&it.kind)).copied().collect();
        if self.has_no_rule_text() {
            rules.push(styles::unstated("between"));
        }
        let mut ends = Vec::new();
        let mut clues = Vec::new();
        lines.retain(|Line { cells, stroke }| {
            let is_end = |rule: &Statement, mark: &Mark| {
                if rule.kind == "lockout" { mark.is_diamond() } else { mark.is_round }
            };
            let is_stop = |rule: &Statement, cell: Cell| {
                self.tokens_in(cell, |mark| is_end(rule, mark)).next().is_some()
            };
            let misfit = |rule: &Statement| {
                if rule.ideas.has_any(COLOURS) {
                    stroke.colour.misfit(rule.ideas)
                } else {
                    FAIR_FIT / 2.0
                }
            };
            let fitting = rules
                .iter()
                .filter(|rule| is_stop(rule, cells[0]) && is_stop(rule, cells[cells.len() - 1]));
            let Some(rule) = fitting.min_by(|one, other| misfit(one).total_cmp(&misfit(other)))
            else {
                return true;
            };
            let is_claimed = |other: &Statement| {
                styles::is_stated(other)
                    && !other.ideas.has_any(of(&[Idea::Grey]))
                    && other.ideas.has_any(COLOURS)
                    && misfit(other) < misfit(rule)
            };
            if bare_rules.iter().any(is_claimed) {
                return true;
            }
            let stops: Vec<usize> =
                (0..cells.len()).filter(|&at| is_stop(rule, cells[at])).collect();
            clues.extend(stops.windows(2).map(|pair| clue(rule.kind, &cells[pair[0]..=pair[1]])));
            ends.extend(stops.iter().flat_map(|&at| {
                self.tokens_in(cells[at], |mark| is_end(rule, mark)).last().cloned()
            }));
            false
        });
        self.used_circles.append(&mut ends);
        clues.into_iter().for_each(|clue| self.draft.infer(clue));
    }

    fn bare_lines(&mut self, lines: &mut Vec<Line>, rules: &[Statement]) {
        let styles = styles::of_strokes(lines.iter().map(|line| &line.stroke));
        let mut taken = Vec::new();
        for (rule, its_styles) in rules.iter().zip(styles::assign(rules, &styles)) {
            for style in its_styles {
                let pieces = lines
                    .iter()
                    .filter(|line| style.fits(&line.stroke))
                    .map(|line| line.cells.clone());
                let (size, pieces) = (self.board.digit_count(), pieces.collect());
                let whole = match rule.kind {
                    "whispers" => pieces,
                    "renban" => merged(pieces, size),
                    "nabner" => merged(pieces, size.div_ceil(2)),
                    _ => joined(pieces),
                };
                for cells in whole {
                    let mut line: Constraint = clue(rule.kind, &cells);
                    let dutch_gap = rule.ideas.has(Idea::Dutch).then_some(4);
                    if rule.kind == "whispers" {
                        line.value = rule.gap.or(dutch_gap);
                    }
                    self.draft.infer(line);
                }
                taken.push(style);
            }
        }
        lines.retain(|line| !taken.iter().any(|style| style.fits(&line.stroke)));
    }
}

fn ends(line: &[Cell]) -> [Cell; 2] {
    [line[0], line[line.len() - 1]]
}

/// Joins two pieces wherever they, and no third, end in one cell.
fn joined(pieces: Vec<Vec<Cell>>) -> Vec<Vec<Cell>> {
    let all_ends: Vec<Cell> = pieces.iter().flat_map(|piece| ends(piece)).collect();
    let is_joint = |cell: Cell| all_ends.iter().filter(|&&end| end == cell).count() == 2;
    let mut lines: Vec<Vec<Cell>> = Vec::new();
    for mut line in pieces {
        for _ in 0..2 {
            let last = ends(&line)[1];
            if let Some(index) = lines.iter().position(|other| ends(other).contains(&last))
                && is_joint(last)
            {
                let mut other = lines.remove(index);
                if other[0] != last {
                    other.reverse();
                }
                line.extend(&other[1..]);
            }
            line.reverse();
        }
        lines.push(line);
    }
    lines
}

/// For a rule that ignores order: unites pieces of which one ends on the other, as in a branching
/// line, unless that would make more than `most_cells`. Lines that merely cross stay apart.
fn merged(pieces: Vec<Vec<Cell>>, most_cells: usize) -> Vec<Vec<Cell>> {
    let mut groups: Vec<(Vec<Cell>, Vec<Cell>)> = Vec::new();
    for mut cells in pieces {
        let mut tips = ends(&cells).to_vec();
        groups.retain(|(other, other_tips)| {
            let touches = tips.iter().any(|tip| other.contains(tip))
                || other_tips.iter().any(|tip| cells.contains(tip));
            if !touches {
                return true;
            }
            let mut both = [&other[..], &cells].concat();
            both.sort_unstable();
            both.dedup();
            if both.len() > most_cells {
                return true;
            }
            cells = [&other[..], &cells].concat();
            tips.extend(other_tips);
            false
        });
        cells.dedup();
        groups.push((cells, tips));
    }
    groups.into_iter().map(|(cells, _)| cells).collect()
}

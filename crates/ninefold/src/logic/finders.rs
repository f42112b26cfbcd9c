//! From a technique to its finder, as the table in `technique.rs` pairs them.

use super::cell_set::Small;
use super::technique::technique_table;
use super::techniques::{
    als, chains, coloring, extra, fish, intersections, nets, single_digit, singles, subsets,
    uniqueness, wings,
};
use super::{Board, CellSet, Flow, GO_ON, Sink, Technique, Workspace, clues};

macro_rules! define_find {
    ($($number:literal $Variant:ident $name:literal $title:literal $level:ident $(($($cost:tt)*))?
        $(=> $finder:path)? $(, extra => $extra:path)?;)*) => {
        /// Reports the steps of `technique` on `board` to `sink`, the simplest first.
        pub(crate) fn find<S: CellSet>(
            technique: Technique,
            board: &Board<S>,
            work: &mut Workspace<S>,
            sink: &mut dyn Sink<S>,
        ) -> Flow {
            // These argue that two digits could swap, which a constraint or another grid may forbid.
            let geometry = board.geometry();
            if technique.assumes_uniqueness()
                && (geometry.has_constraints() || geometry.layout().is_overlapping())
            {
                return GO_ON;
            }
            match technique {
                Technique::ForcingNet if work.clues.is_some() => {
                    clues::find(technique, board, work, sink)
                }
                $($(Technique::$Variant => $finder(board, work, sink),)?)*
                // The constant spares the wider boards, and the first engine, a copy of each finder.
                $($(Technique::$Variant => {
                    crate::first_load::needs_full_engine();
                    if const { S::MAX_SIZE == Small::MAX_SIZE } { $extra(board, work, sink) } else { GO_ON }
                })?)*
                _ => clues::find(technique, board, work, sink),
            }
        }
    };
}

technique_table!(define_find);

//! The rules that the techniques can argue from.

use super::LogicError;
use super::geometry::MAX_HOUSES;
use crate::board::{Layout, RuleKind};

/// The first rule of `layout` that says more than that some cells differ, if it has one.
pub(crate) fn unsupported_rule(layout: &Layout) -> Option<RuleKind> {
    layout.rule_beyond_peers()
}

/// Refuses a layout that the techniques cannot work on.
pub(super) fn check_supported(layout: &Layout) -> Result<(), LogicError> {
    if let Some(kind) = unsupported_rule(layout) {
        return Err(LogicError::UnsupportedRule(kind));
    }
    if layout.size() > super::MAX_SIZE {
        return Err(LogicError::TooLarge(layout.size()));
    }
    // The largest layout has 93, and a constraint adds none.
    debug_assert!(layout.houses().count() <= MAX_HOUSES);
    Ok(())
}

//! The table of techniques.

use std::fmt;
use std::str::FromStr;

use super::{Level, UnknownName};

/// What a technique adds to a score when it is first used, and each time after that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cost {
    pub(crate) first: u32,
    pub(crate) later: u32,
}

macro_rules! define_techniques {
    (@lacks) => { true };
    (@lacks $finder:path) => { false };
    (@cost) => { None };
    (@cost $first:literal $later:literal) => { Some(Cost { first: $first, later: $later }) };
    ($($Variant:ident $name:literal $title:literal $level:ident
        $(($first:literal, $later:literal))? $(=> $finder:path)? $(, extra => $extra:path)?;)*) => {
        /// A way to make progress. They are ordered as they are tried, simplest first.
        ///
        /// ```
        /// use ninefold::logic::{Level, Technique};
        ///
        /// let technique: Technique = "x-wing".parse()?;
        /// assert_eq!((technique.title(), technique.level()), ("X-Wing", Level::Expert));
        /// # Ok::<(), ninefold::logic::UnknownName>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!($title, ": `", $name, "`.")] $Variant,)*
        }

        impl Technique {
            /// Every technique, simplest first.
            pub const ALL: &[Self] = &[$(Self::$Variant,)*];

            /// The name in flags and JSON, such as `x-wing`.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$Variant => $name,)* }
            }

            /// The name for a reader, such as `X-Wing`.
            pub const fn title(self) -> &'static str {
                match self { $(Self::$Variant => $title,)* }
            }

            /// The level that it belongs to. One that assumes uniqueness never sets a puzzle's level.
            pub const fn level(self) -> Level {
                match self { $(Self::$Variant => Level::$level,)* }
            }

            /// Only the classic fourteen have a cost.
            pub(crate) const fn cost(self) -> Option<Cost> {
                match self { $(Self::$Variant => define_techniques!(@cost $($first $later)?),)* }
            }

            /// Whether it argues from clues, such as cages or lines, and so finds nothing on a board
            /// that has none.
            pub const fn needs_clues(self) -> bool {
                match self { $(Self::$Variant => define_techniques!(@lacks $($finder)? $($extra)?),)* }
            }

            /// Whether it is one of the experts' patterns beyond the standard set. No level depends
            /// on those, and they are sought only on boards up to 11x11.
            pub const fn is_extra(self) -> bool {
                match self { $(Self::$Variant => !define_techniques!(@lacks $($extra)?),)* }
            }
        }
    };
}

/// Hands the table to the macro `$define`. A row is a technique's variant, name, title and level,
/// its cost if it has one, `extra` if it is beyond the standard set, and its finder. One with no
/// finder argues from clues: see `clues/finders`.
///
/// A special case stands before the technique that includes it, or it would never be named.
macro_rules! technique_table {
    ($define:ident) => { $define! {
        HiddenSingle       "hidden-single"       "Hidden Single"       Beginner (100, 100)   => singles::hidden_single;
        LastCell           "last-cell"           "Last Cell"           Beginner;
        NakedSingle        "naked-single"        "Naked Single"        Easy     (100, 100)   => singles::naked_single;
        SoleCombination    "sole-combination"    "Sole Combination"    Easy;
        Partner            "partner"             "Partner"             Easy;
        AllowedDigits      "allowed-digits"      "Allowed Digits"      Easy;
        Limits             "limits"              "Limits"              Easy;
        InnieOrOutie       "innie-or-outie"      "Innie or Outie"      Medium;
        Combinations       "combinations"        "Combinations"        Medium;
        UnsupportedPartner "unsupported-partner" "Unsupported Partner" Medium;
        Bounds             "bounds"              "Bounds"              Medium;
        RequiredDigit      "required-digit"      "Required Digit"      Medium;
        CandidateLines     "candidate-lines"     "Candidate Lines"     Medium   (350, 200)   => intersections::candidate_lines;
        MultipleLines      "multiple-lines"      "Multiple Lines"      Medium   (700, 400)   => intersections::multiple_lines;
        NakedPair          "naked-pair"          "Naked Pair"          Hard     (750, 500)   => subsets::naked::<S, 2>;
        InniesAndOuties    "innies-and-outies"   "Innies and Outies"   Hard;
        HiddenPair         "hidden-pair"         "Hidden Pair"         Hard     (1500, 1200) => subsets::hidden::<S, 2>;
        NakedTriple        "naked-triple"        "Naked Triple"        Hard     (2000, 1400) => subsets::naked::<S, 3>;
        ClueSubset         "clue-subset"         "Clue Subset"         Hard;
        FewCases           "few-cases"           "Few Cases"           Hard;
        BlockedCombination "blocked-combination" "Blocked Combination" Hard;
        HighAndLow         "high-and-low"        "High and Low"        Hard;
        BlockedPartners    "blocked-partners"    "Blocked Partners"    Hard;
        HiddenTriple       "hidden-triple"       "Hidden Triple"       Hard     (2400, 1600) => subsets::hidden::<S, 3>;
        XWing              "x-wing"              "X-Wing"              Expert   (2800, 1600) => fish::plain::<S, 2>;
        YWing              "y-wing"              "Y-Wing"              Expert   (3200, 1800) => wings::y_wing;
        ManyCases          "many-cases"          "Many Cases"          Expert;
        CombinedSums       "combined-sums"       "Combined Sums"       Expert;
        TwoClues           "two-clues"           "Two Clues"           Expert;
        Swordfish          "swordfish"           "Swordfish"           Expert   (8000, 6000) => fish::plain::<S, 3>;
        NakedQuad          "naked-quad"          "Naked Quad"          Expert   (5000, 4000) => subsets::naked::<S, 4>;
        HiddenQuad         "hidden-quad"         "Hidden Quad"         Expert   (7000, 5000) => subsets::hidden::<S, 4>;
        Skyscraper         "skyscraper"          "Skyscraper"          Expert                => single_digit::skyscraper;
        TwoStringKite      "two-string-kite"     "Two-String Kite"     Expert                => single_digit::two_string_kite;
        TurbotFish         "turbot-fish"         "Turbot Fish"         Expert                => single_digit::turbot_fish;
        EmptyRectangle     "empty-rectangle"     "Empty Rectangle"     Expert                => single_digit::empty_rectangle;
        XyzWing            "xyz-wing"            "XYZ-Wing"            Expert                => wings::xyz_wing;
        WWing              "w-wing"              "W-Wing"              Expert                => wings::w_wing;
        UniqueRectangle    "unique-rectangle"    "Unique Rectangle"    Expert                => uniqueness::unique_rectangle;
        HiddenRectangle    "hidden-rectangle"    "Hidden Rectangle"    Expert                => uniqueness::hidden_rectangle;
        AvoidableRectangle "avoidable-rectangle" "Avoidable Rectangle" Expert                => uniqueness::avoidable_rectangle;
        BugPlusOne         "bug-plus-one"        "BUG+1"               Expert                => uniqueness::bug_plus_one;
        UniqueLoop         "unique-loop"         "Unique Loop"         Expert, extra         => uniqueness::unique_loop;
        FinnedXWing        "finned-x-wing"       "Finned X-Wing"       Expert                => fish::finned::<S, 2>;
        Jellyfish          "jellyfish"           "Jellyfish"           Expert                => fish::plain::<S, 4>;
        FinnedSwordfish    "finned-swordfish"    "Finned Swordfish"    Expert                => fish::finned::<S, 3>;
        FinnedJellyfish    "finned-jellyfish"    "Finned Jellyfish"    Expert                => fish::finned::<S, 4>;
        RemotePair         "remote-pair"         "Remote Pair"         Master                => chains::remote_pair;
        SimpleColoring     "simple-coloring"     "Simple Coloring"     Master                => coloring::simple_coloring;
        XChain             "x-chain"             "X-Chain"             Master                => chains::x_chain;
        XyChain            "xy-chain"            "XY-Chain"            Master                => chains::xy_chain;
        ForcingChain       "forcing-chain"       "Forcing Chain"       Master   (4200, 2100) => chains::forcing_chain;
        WxyzWing           "wxyz-wing"           "WXYZ-Wing"           Master, extra         => extra::wxyz_wing;
        MultiColoring      "multi-coloring"      "Multi-Coloring"      Master, extra         => extra::multi_coloring;
        Medusa             "3d-medusa"           "3D Medusa"           Master, extra         => extra::medusa;
        Aic                "aic"                 "Alternating Inference Chain" Master        => chains::aic;
        ClueChain          "clue-chain"          "Clue Chain"          Master;
        GroupedAic         "grouped-aic"         "Grouped Chain"       Extreme               => chains::grouped_aic;
        SueDeCoq           "sue-de-coq"          "Sue de Coq"          Extreme               => als::sue_de_coq;
        AlsXz              "als-xz"              "ALS-XZ"              Extreme               => als::als_xz;
        AlsXyWing          "als-xy-wing"         "ALS-XY-Wing"         Extreme               => als::als_xy_wing;
        DeathBlossom       "death-blossom"       "Death Blossom"       Extreme               => als::death_blossom;
        AlsChain           "als-chain"           "ALS Chain"           Extreme               => als::als_chain;
        RectangleChain     "rectangle-chain"     "Rectangle Chain"     Extreme, extra        => chains::rectangle_chain;
        AlignedPairExclusion "aligned-pair-exclusion" "Aligned Pair Exclusion" Extreme, extra        => extra::aligned_pair_exclusion;
        Fireworks          "fireworks"           "Fireworks"           Extreme, extra        => extra::fireworks;
        FrankenFish        "franken-fish"        "Franken Fish"        Extreme, extra        => extra::franken_fish;
        MutantFish         "mutant-fish"         "Mutant Fish"         Extreme, extra        => extra::mutant_fish;
        KrakenFish         "kraken-fish"         "Kraken Fish"         Extreme, extra        => extra::kraken_fish;
        CellForcingChain   "cell-forcing-chain"  "Cell Forcing Chain"  Extreme, extra        => extra::cell_forcing_chain;
        RegionForcingChain "region-forcing-chain" "Region Forcing Chain" Extreme, extra        => extra::region_forcing_chain;
        SkLoop             "sk-loop"             "SK Loop"             Extreme, extra        => extra::sk_loop;
        Exocet             "exocet"              "Junior Exocet"       Extreme, extra        => extra::exocet;
        Msls               "msls"                "Multi-Sector Locked Set" Extreme, extra        => extra::msls;
        Tridagon           "tridagon"            "Tridagon"            Extreme, extra        => extra::tridagon;
        PatternOverlay     "pattern-overlay"     "Pattern Overlay"     Extreme, extra        => extra::pattern_overlay;
        ForcingNet         "forcing-net"         "Forcing Net"         Extreme               => nets::forcing_net;
    }};
}
pub(super) use technique_table;

technique_table!(define_techniques);

impl Technique {
    /// The title, with any other name that many players know it by: `Candidate Lines (Pointing)`.
    pub const fn full_title(self) -> &'static str {
        match self {
            Self::CandidateLines => "Candidate Lines (Pointing)",
            Self::MultipleLines => "Multiple Lines (Claiming)",
            _ => self.title(),
        }
    }

    /// Whether it is sound only on a puzzle that has exactly one solution.
    pub const fn assumes_uniqueness(self) -> bool {
        matches!(
            self,
            Self::UniqueRectangle
                | Self::HiddenRectangle
                | Self::AvoidableRectangle
                | Self::BugPlusOne
                | Self::UniqueLoop
                | Self::RectangleChain
        )
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Technique {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let name = text.trim().to_ascii_lowercase().replace([' ', '_'], "-");
        let name = match name.as_str() {
            "xy-wing" => "y-wing",
            "pointing" => "candidate-lines",
            "claiming" => "multiple-lines",
            "simple-colouring" => "simple-coloring",
            "multi-colouring" => "multi-coloring",
            "medusa" => "3d-medusa",
            name => name,
        };
        let all = || Self::ALL.iter().copied();
        (all().find(|technique| technique.name() == name))
            .ok_or_else(|| UnknownName::new("technique", text, all().map(Self::name)))
    }
}

impl serde::Serialize for Technique {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

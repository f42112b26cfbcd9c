//! The table of techniques.

use std::cmp::Ordering;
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
    ($($number:literal $Variant:ident $name:literal $title:literal $level:ident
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
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!($title, ": `", $name, "`.")] $Variant = $number,)*
        }

        impl Technique {
            /// Every technique, simplest first.
            pub const ALL: &[Self] = &[$(Self::$Variant,)*];

            /// Its place in [`Self::ALL`].
            #[inline]
            pub(crate) const fn rank(self) -> usize {
                enum Rank { $($Variant,)* }
                match self { $(Self::$Variant => Rank::$Variant as usize,)* }
            }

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

/// Hands the table to the macro `$define`. A row is a technique's number, variant, name, title and
/// level, its cost if it has one, `extra` if it is beyond the standard set, and its finder. One with
/// no finder argues from clues: see `clues/finders`.
///
/// Programs can cast a technique to its number, so a new one takes the next, wherever its row stands.
/// A special case stands before the technique that includes it, or it would never be named.
macro_rules! technique_table {
    ($define:ident) => { $define! {
         0 HiddenSingle       "hidden-single"       "Hidden Single"       Beginner (100, 100)   => singles::hidden_single;
        40 LastCell           "last-cell"           "Last Cell"           Beginner;
         1 NakedSingle        "naked-single"        "Naked Single"        Easy     (100, 100)   => singles::naked_single;
        41 SoleCombination    "sole-combination"    "Sole Combination"    Easy;
        42 Partner            "partner"             "Partner"             Easy;
        43 AllowedDigits      "allowed-digits"      "Allowed Digits"      Easy;
        44 Limits             "limits"              "Limits"              Easy;
        45 InnieOrOutie       "innie-or-outie"      "Innie or Outie"      Medium;
        46 Combinations       "combinations"        "Combinations"        Medium;
        47 UnsupportedPartner "unsupported-partner" "Unsupported Partner" Medium;
        48 Bounds             "bounds"              "Bounds"              Medium;
        49 RequiredDigit      "required-digit"      "Required Digit"      Medium;
         2 CandidateLines     "candidate-lines"     "Candidate Lines"     Medium   (350, 200)   => intersections::candidate_lines;
         3 MultipleLines      "multiple-lines"      "Multiple Lines"      Medium   (700, 400)   => intersections::multiple_lines;
         4 NakedPair          "naked-pair"          "Naked Pair"          Hard     (750, 500)   => subsets::naked::<S, 2>;
        50 InniesAndOuties    "innies-and-outies"   "Innies and Outies"   Hard;
         5 HiddenPair         "hidden-pair"         "Hidden Pair"         Hard     (1500, 1200) => subsets::hidden::<S, 2>;
         6 NakedTriple        "naked-triple"        "Naked Triple"        Hard     (2000, 1400) => subsets::naked::<S, 3>;
        51 ClueSubset         "clue-subset"         "Clue Subset"         Hard;
        52 FewCases           "few-cases"           "Few Cases"           Hard;
        53 BlockedCombination "blocked-combination" "Blocked Combination" Hard;
        54 HighAndLow         "high-and-low"        "High and Low"        Hard;
        55 BlockedPartners    "blocked-partners"    "Blocked Partners"    Hard;
         7 HiddenTriple       "hidden-triple"       "Hidden Triple"       Hard     (2400, 1600) => subsets::hidden::<S, 3>;
         8 XWing              "x-wing"              "X-Wing"              Expert   (2800, 1600) => fish::plain::<S, 2>;
         9 YWing              "y-wing"              "Y-Wing"              Expert   (3200, 1800) => wings::y_wing;
        56 ManyCases          "many-cases"          "Many Cases"          Expert;
        57 CombinedSums       "combined-sums"       "Combined Sums"       Expert;
        58 TwoClues           "two-clues"           "Two Clues"           Expert;
        10 Swordfish          "swordfish"           "Swordfish"           Expert   (8000, 6000) => fish::plain::<S, 3>;
        11 NakedQuad          "naked-quad"          "Naked Quad"          Expert   (5000, 4000) => subsets::naked::<S, 4>;
        12 HiddenQuad         "hidden-quad"         "Hidden Quad"         Expert   (7000, 5000) => subsets::hidden::<S, 4>;
        13 Skyscraper         "skyscraper"          "Skyscraper"          Expert                => single_digit::skyscraper;
        14 TwoStringKite      "two-string-kite"     "Two-String Kite"     Expert                => single_digit::two_string_kite;
        15 TurbotFish         "turbot-fish"         "Turbot Fish"         Expert                => single_digit::turbot_fish;
        16 EmptyRectangle     "empty-rectangle"     "Empty Rectangle"     Expert                => single_digit::empty_rectangle;
        17 XyzWing            "xyz-wing"            "XYZ-Wing"            Expert                => wings::xyz_wing;
        18 WWing              "w-wing"              "W-Wing"              Expert                => wings::w_wing;
        19 UniqueRectangle    "unique-rectangle"    "Unique Rectangle"    Expert                => uniqueness::unique_rectangle;
        20 HiddenRectangle    "hidden-rectangle"    "Hidden Rectangle"    Expert                => uniqueness::hidden_rectangle;
        21 AvoidableRectangle "avoidable-rectangle" "Avoidable Rectangle" Expert                => uniqueness::avoidable_rectangle;
        22 BugPlusOne         "bug-plus-one"        "BUG+1"               Expert                => uniqueness::bug_plus_one;
        59 UniqueLoop         "unique-loop"         "Unique Loop"         Expert, extra         => uniqueness::unique_loop;
        23 FinnedXWing        "finned-x-wing"       "Finned X-Wing"       Expert                => fish::finned::<S, 2>;
        24 Jellyfish          "jellyfish"           "Jellyfish"           Expert                => fish::plain::<S, 4>;
        25 FinnedSwordfish    "finned-swordfish"    "Finned Swordfish"    Expert                => fish::finned::<S, 3>;
        26 FinnedJellyfish    "finned-jellyfish"    "Finned Jellyfish"    Expert                => fish::finned::<S, 4>;
        27 RemotePair         "remote-pair"         "Remote Pair"         Master                => chains::remote_pair;
        28 SimpleColoring     "simple-coloring"     "Simple Coloring"     Master                => coloring::simple_coloring;
        29 XChain             "x-chain"             "X-Chain"             Master                => chains::x_chain;
        30 XyChain            "xy-chain"            "XY-Chain"            Master                => chains::xy_chain;
        31 ForcingChain       "forcing-chain"       "Forcing Chain"       Master   (4200, 2100) => chains::forcing_chain;
        60 WxyzWing           "wxyz-wing"           "WXYZ-Wing"           Master, extra         => extra::wxyz_wing;
        61 MultiColoring      "multi-coloring"      "Multi-Coloring"      Master, extra         => extra::multi_coloring;
        62 Medusa             "3d-medusa"           "3D Medusa"           Master, extra         => extra::medusa;
        32 Aic                "aic"                 "Alternating Inference Chain" Master        => chains::aic;
        63 ClueChain          "clue-chain"          "Clue Chain"          Master;
        33 GroupedAic         "grouped-aic"         "Grouped Chain"       Extreme               => chains::grouped_aic;
        34 SueDeCoq           "sue-de-coq"          "Sue de Coq"          Extreme               => als::sue_de_coq;
        35 AlsXz              "als-xz"              "ALS-XZ"              Extreme               => als::als_xz;
        36 AlsXyWing          "als-xy-wing"         "ALS-XY-Wing"         Extreme               => als::als_xy_wing;
        37 DeathBlossom       "death-blossom"       "Death Blossom"       Extreme               => als::death_blossom;
        38 AlsChain           "als-chain"           "ALS Chain"           Extreme               => als::als_chain;
        64 RectangleChain     "rectangle-chain"     "Rectangle Chain"     Extreme, extra        => chains::rectangle_chain;
        65 AlignedPairExclusion "aligned-pair-exclusion" "Aligned Pair Exclusion" Extreme, extra        => extra::aligned_pair_exclusion;
        66 Fireworks          "fireworks"           "Fireworks"           Extreme, extra        => extra::fireworks;
        67 FrankenFish        "franken-fish"        "Franken Fish"        Extreme, extra        => extra::franken_fish;
        68 MutantFish         "mutant-fish"         "Mutant Fish"         Extreme, extra        => extra::mutant_fish;
        69 KrakenFish         "kraken-fish"         "Kraken Fish"         Extreme, extra        => extra::kraken_fish;
        70 CellForcingChain   "cell-forcing-chain"  "Cell Forcing Chain"  Extreme, extra        => extra::cell_forcing_chain;
        71 RegionForcingChain "region-forcing-chain" "Region Forcing Chain" Extreme, extra        => extra::region_forcing_chain;
        72 SkLoop             "sk-loop"             "SK Loop"             Extreme, extra        => extra::sk_loop;
        73 Exocet             "exocet"              "Junior Exocet"       Extreme, extra        => extra::exocet;
        74 Msls               "msls"                "Multi-Sector Locked Set" Extreme, extra        => extra::msls;
        75 Tridagon           "tridagon"            "Tridagon"            Extreme, extra        => extra::tridagon;
        76 PatternOverlay     "pattern-overlay"     "Pattern Overlay"     Extreme, extra        => extra::pattern_overlay;
        39 ForcingNet         "forcing-net"         "Forcing Net"         Extreme               => nets::forcing_net;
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

impl Ord for Technique {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Technique {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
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

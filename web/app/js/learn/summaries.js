/**
 * What each technique is, in a sentence that gives away nothing of the board.
 *
 * @type {Record<string, string>}
 */
export const SUMMARIES = {
  "hidden-single": "A digit has only one place left in a row, column or box.",
  "naked-single": "A cell has only one digit left that it can hold.",
  "candidate-lines": "A box confines a digit to one line, so the rest of that line loses it.",
  "multiple-lines": "A line confines a digit to one box, so the rest of that box loses it.",
  "naked-pair": "Two cells of a house hold the same two candidates, so its other cells lose them.",
  "hidden-pair": "Two digits fit only the same two cells of a house, so those cells lose all else.",
  "naked-triple":
    "Three cells of a house share just three candidates, so its other cells lose them.",
  "hidden-triple": "Three digits fit only three cells of a house, so those cells lose all else.",
  "x-wing": "Two lines confine a digit to the same two crossing lines, which lose it elsewhere.",
  "y-wing": "Whichever of its two digits a cell takes, one of two cells that it sees gets a third.",
  swordfish: "Three lines confine a digit to three crossing lines, which lose it elsewhere.",
  "naked-quad": "Four cells of a house share just four candidates, so its other cells lose them.",
  "hidden-quad": "Four digits fit only four cells of a house, so those cells lose all else.",
  skyscraper:
    "A digit has two places in each of two parallel lines, and one pair of them lines up.",
  "two-string-kite":
    "A digit has two places in a row and two in a column, and one of each shares a box.",
  "turbot-fish": "A digit has two places in each of two houses, and one of each sees the other.",
  "empty-rectangle":
    "A box confines a digit to a cross, and a line with two places for it meets one arm.",
  "xyz-wing":
    "A cell with three candidates sees two cells with two of them, and all share one digit.",
  "w-wing":
    "Two cells with the same two candidates are tied by a house with two places for one of them.",
  "unique-rectangle":
    "Four corners cannot all come down to the same two digits, or there would be two solutions.",
  "hidden-rectangle":
    "A digit confined to a rectangle's sides rules out a corner that would allow two solutions.",
  "avoidable-rectangle":
    "Three entries and a candidate would make a rectangle whose digits could swap.",
  "bug-plus-one":
    "Every open cell but one has two candidates, and only its third prevents two solutions.",
  "finned-x-wing":
    "An X-Wing but for a few extra candidates. Cells that also see those lose the digit.",
  jellyfish: "Four lines confine a digit to four crossing lines, which lose it elsewhere.",
  "finned-swordfish":
    "A Swordfish but for a few extra candidates. Cells that also see those lose the digit.",
  "finned-jellyfish":
    "A Jellyfish but for a few extra candidates. Cells that also see those lose the digit.",
  "remote-pair": "Along a chain of cells with the same two candidates, the two digits alternate.",
  "simple-coloring":
    "Colour a digit's either-or places in turn. One colour is all true, the other all false.",
  "x-chain": "A chain on one digit shows that one of its two ends holds that digit.",
  "xy-chain": "A chain of two-candidate cells shows that one of its two ends holds a digit.",
  "forcing-chain": "Both candidates of a cell lead to the same conclusion.",
  aic: "Strong and weak links alternate along a chain, so one of its two ends is true.",
  "grouped-aic": "A chain in which a few cells of one box and line act as one.",
  "sue-de-coq": "Cells where a box and a line cross divide their digits between cells in each.",
  "als-xz":
    "Two sets of cells each have one digit to spare, and a digit that they share cannot be in both.",
  "als-xy-wing":
    "Three sets of cells, each with one digit to spare, are tied together like a Y-Wing.",
  "death-blossom":
    "Each candidate of one cell locks a different set of cells, and all those sets share a digit.",
  "als-chain": "Sets of cells with one digit to spare lock each other in turn.",
  "last-cell": "A clue has one empty cell left, and only one digit keeps it.",
  "sole-combination": "Only one set of digits fits a clue.",
  partner: "A digit beside a dot or on a line leaves its neighbour few choices.",
  "allowed-digits": "Some digits appear in no way of filling a clue.",
  limits: "Even the least or the most that the other cells can take leaves little room.",
  "innie-or-outie": "A house has a known total, and its cages leave just one cell over.",
  combinations: "With the candidates left, few sets of digits still fit a clue.",
  "unsupported-partner": "A candidate goes with no candidate of its neighbour.",
  bounds: "The lowest or highest candidates of a clue's cells limit each other.",
  "required-digit": "Every way to fill a clue has a digit, so cells that see its places lose it.",
  "innies-and-outies": "The total of some houses, less their cages, gives the sum of the rest.",
  "clue-subset": "A few cells of a clue use up as many digits, as in a pair or a triple.",
  "few-cases": "A clue can be kept in just a few ways, and they agree on something.",
  "blocked-combination": "One way to fill a clue would leave a cell or a digit with nothing.",
  "high-and-low": "The cells of a line take turns, and one of the ways round does not fit.",
  "blocked-partners": "A digit would force its partners to leave no room in a house.",
  "many-cases": "A clue can be kept in many ways, but some candidate is in none.",
  "combined-sums": "Several sums together say more than each does alone.",
  "two-clues": "What a digit does to one clue leaves no way to keep another.",
  "clue-chain": "Suppose a digit, and follow it from clue to clue until it fails.",
  "forcing-net":
    "Suppose a digit, and follow every consequence to a contradiction or a common end.",
};

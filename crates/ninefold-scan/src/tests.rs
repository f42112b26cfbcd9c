//! The pictures in `pictures/` are made up. The tests turn, spoil and re-save them.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{DynamicImage, GrayImage, ImageEncoder, ImageFormat, Luma};

use crate::network::Chances;
use crate::reading::Reading;
use crate::{Picture, Scan, ScanError};

/// In perspective, curled and half in shadow, with handwriting and pencil marks.
const HALF_SOLVED: &[u8] = include_bytes!("../pictures/half-solved.jpg");
const GIVENS: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const FILLED: &str =
    "53467....672195...198..2.6.85..61..34..853..17.3.2..56.61...284...419.353...86.79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn photo() -> DynamicImage {
    image::load_from_memory(HALF_SOLVED).unwrap()
}

fn saved(image: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn scan(image: &DynamicImage) -> Result<Vec<Scan>, ScanError> {
    let grey = image.to_luma8();
    Picture::from_shades(grey.width(), grey.height(), grey.into_raw())?.scan()
}

#[track_caller]
fn assert_half_solved(scan: &Scan) {
    assert_eq!(scan.position.puzzle().to_string(), GIVENS);
    assert_eq!(scan.position.filled().to_string(), FILLED);
    assert!(scan.is_sound && scan.doubts.is_empty(), "{:?}", scan.doubts);
}

/// An empty grid with cells of 40 pixels.
fn ruled(rows: u32, columns: u32) -> DynamicImage {
    let shade = |x: u32, y: u32| {
        let is_inside = (40..42 + 40 * columns).contains(&x) && (40..42 + 40 * rows).contains(&y);
        Luma([if is_inside && (x % 40 < 2 || y % 40 < 2) { 20 } else { 240 }])
    };
    GrayImage::from_fn(40 * columns + 80, 40 * rows + 80, shade).into()
}

#[test]
fn print_becomes_givens_and_handwriting_entries_in_every_format() {
    let files = [ImageFormat::Png, ImageFormat::WebP].map(|format| saved(&photo(), format));
    for file in [HALF_SOLVED, &files[0], &files[1]] {
        assert!(Picture::is_picture(&file[..12]));
        let scans = Picture::decode(file).unwrap().scan().unwrap();
        assert_eq!(scans.len(), 1);
        assert_half_solved(&scans[0]);
    }
}

#[test]
fn any_way_up_any_size_and_white_on_black_read_alike() {
    let mut dark = photo();
    dark.invert();
    let large = photo().resize(2400, 2400, FilterType::Triangle);
    for image in [photo().rotate90(), photo().rotate180(), photo().rotate270(), dark, large] {
        assert_half_solved(&scan(&image).unwrap()[0]);
    }
}

#[test]
fn a_mirrored_picture_is_read_as_its_exif_orientation_says() {
    const MIRRORED: [u8; 26] = *b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x02\0\0\0\0\0\0";
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut file, 90);
    encoder.set_exif_metadata(MIRRORED.to_vec()).unwrap();
    photo().fliph().write_with_encoder(encoder).unwrap();
    assert_half_solved(&Picture::decode(&file).unwrap().scan().unwrap()[0]);
    // Without the tag it is nonsense, and must not pass for a puzzle.
    assert!(
        scan(&photo().fliph()).is_err() || !scan(&photo().fliph()).unwrap()[0].doubts.is_empty()
    );
}

#[test]
fn screenshots_with_no_border_pencil_marks_and_a_keypad_are_read() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/pictures");
    let labels = include_str!("../pictures/labels.tsv").lines().skip(1);
    for label in labels.map(|line| line.split('\t').collect::<Vec<_>>()) {
        let file = std::fs::read(format!("{folder}/{}", label[0])).unwrap();
        let scans = Picture::decode(&file).unwrap().scan().unwrap();
        assert_eq!(scans[0].position.puzzle().to_string(), label[2].replace('0', "."), "{label:?}");
    }
}

#[test]
fn several_grids_come_in_reading_order_and_an_empty_one_is_left_out() {
    let mut page = DynamicImage::new_rgb8(1600, 1400);
    imageops::overlay(&mut page, &photo(), 800, 0);
    imageops::overlay(&mut page, &photo().rotate180(), 0, 20);
    imageops::overlay(&mut page, &ruled(9, 9), 100, 800);
    imageops::overlay(&mut page, &photo(), 800, 700);
    let scans = scan(&page).unwrap();
    scans.iter().for_each(assert_half_solved);
    let quarter = |scan: &Scan| scan.corners()[0].map(|place| place > 760.0);
    assert_eq!(
        scans.iter().map(quarter).collect::<Vec<_>>(),
        [[false; 2], [true, false], [true; 2]]
    );
}

#[test]
fn corners_that_are_roughly_right_will_do_either_way_round() {
    let picture = Picture::decode(HALF_SOLVED).unwrap();
    let found = &picture.scan().unwrap()[0];
    let [a, b, c, d] = found.corners().map(|[x, y]| [x + 4.0, y - 3.0]);
    for corners in [[a, b, c, d], [c, b, a, d]] {
        assert_half_solved(&picture.scan_within(corners).unwrap());
    }
    for corners in [[a, c, b, d], [a; 4], [a, b, [f32::NAN; 2], d], [a, b, [1e9; 2], d]] {
        assert_eq!(picture.scan_within(corners).unwrap_err(), ScanError::Corners);
    }
    assert_eq!(found.straightened(&picture, 10).len(), 90 * 90);
}

#[test]
fn what_is_no_classic_puzzle_is_named() {
    for (rows, columns) in [(4, 4), (6, 6), (7, 9), (12, 12), (16, 16)] {
        let other = ScanError::OtherGrid { rows: rows as usize, columns: columns as usize };
        assert_eq!(scan(&ruled(rows, columns)).unwrap_err(), other);
    }
    assert_eq!(scan(&ruled(9, 9)).unwrap_err(), ScanError::TooFewDigits(0));
    let noise = |x: u32, y: u32| Luma([((x * 7919 + y).wrapping_pow(3) >> 9) as u8]);
    for (width, height) in [(1, 1), (1, 5000), (5000, 2), (500, 500)] {
        let image = GrayImage::from_fn(width, height, noise).into();
        assert_eq!(scan(&image).unwrap_err(), ScanError::NoGrid);
    }
}

#[test]
fn a_damaged_or_huge_file_is_refused() {
    assert_eq!(Picture::decode(b"53..7....").unwrap_err(), ScanError::NotAPicture);
    let files = [ImageFormat::Png, ImageFormat::WebP].map(|format| saved(&photo(), format));
    for file in [HALF_SOLVED, &files[0], &files[1]] {
        for length in [20, file.len() / 2] {
            let error = Picture::decode(&file[..length]).unwrap_err();
            assert!(matches!(error, ScanError::Damaged(_)), "{error}");
        }
    }
    let mut huge = HALF_SOLVED.to_vec();
    let frame = huge.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    huge[frame + 5..frame + 9].copy_from_slice(&[0x23, 0x28, 0x23, 0x28]);
    assert_eq!(
        Picture::decode(&huge).unwrap_err(),
        ScanError::TooLarge { width: 9000, height: 9000 }
    );
}

/// The network's word on the half-solved puzzle, were it all but sure of each cell.
fn clear_cells() -> Vec<Chances> {
    let cell = |(given, filled): (u8, u8)| {
        let mut cell = Chances { blank: 1e-9, printed: [1e-9; 9], written: [1e-9; 9], turned: 0.0 };
        match (given, filled) {
            (_, b'.') => cell.blank = 1.0,
            (b'.', digit) => cell.written[usize::from(digit - b'1')] = 1.0,
            (digit, _) => cell.printed[usize::from(digit - b'1')] = 1.0,
        }
        cell
    };
    GIVENS.bytes().zip(FILLED.bytes()).map(cell).collect()
}

#[test]
fn the_rules_choose_among_what_was_seen_and_each_choice_is_a_doubt() {
    let mut cells = clear_cells();
    // The printed 5 looks more like a 6, and the handwritten 4 more like a 9.
    (cells[0].printed[4], cells[0].printed[5]) = (0.01, 0.99);
    (cells[2].written[3], cells[2].written[8]) = (0.1, 0.9);
    let reading = Reading::of(cells).unwrap();
    assert_eq!((reading.givens[0], reading.entries[2]), (5, 4));
    assert_eq!((reading.doubts, reading.is_sound), (vec![0, 2], true));
}

#[test]
fn the_rules_invent_no_digit() {
    let mut cells = clear_cells();
    cells[0].printed.swap(4, 5);
    let reading = Reading::of(cells).unwrap();
    assert_eq!((reading.givens[0], reading.is_sound), (6, false));
    assert_eq!(reading.doubts, [0, 9]);
}

#[test]
fn a_players_clear_mistake_is_kept() {
    let mut cells = clear_cells();
    cells[2].written.swap(3, 0);
    let reading = Reading::of(cells).unwrap();
    assert_ne!(SOLUTION.as_bytes()[2], b'1');
    assert_eq!((reading.entries[2], reading.doubts), (1, vec![]));
}

#[test]
fn a_puzzle_that_was_copied_by_hand_is_all_givens() {
    let mut cells = clear_cells();
    for cell in cells.iter_mut().filter(|cell| cell.printed.contains(&1.0)) {
        std::mem::swap(&mut cell.printed, &mut cell.written);
    }
    let reading = Reading::of(cells).unwrap();
    assert_eq!(reading.givens.map(|it| if it == 0 { b'.' } else { b'0' + it }), FILLED.as_bytes());
}

//! A user's own picture, for a cover or in place of a digit.

use std::fmt;
use std::io::Cursor;
use std::sync::{Arc, OnceLock};

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;

use crate::PrintError;
use crate::color::Color;
use crate::render::fingerprint;

/// A picture of this many pixels takes 256 MB.
const MOST_PIXELS: usize = 64_000_000;
/// A symbol keeps at least this many pixels a side: 300 to the inch in a cell of two inches.
const SYMBOL_PIXELS: u32 = 600;

/// Red, green, blue and opacity.
pub(crate) type Pixel = [u8; 4];

/// A picture from a PNG or JPEG file. Clones share their data.
///
/// ```
/// let refusal = ninefold_print::Picture::new(b"GIF89a").unwrap_err();
/// assert!(refusal.to_string().contains("PNG or JPEG"));
/// ```
#[derive(Clone)]
pub struct Picture(Arc<Pixels>);

struct Pixels {
    width: u32,
    height: u32,
    /// In reading order.
    pixels: Vec<Pixel>,
    id: OnceLock<u64>,
    /// What [`Picture::as_symbol`] gave, in colour and in grey.
    symbols: [OnceLock<Picture>; 2],
}

impl Picture {
    /// Decodes a PNG or JPEG `file`. A photograph is turned upright, as its camera noted.
    pub fn new(file: &[u8]) -> Result<Self, PrintError> {
        match file {
            [0x89, b'P', b'N', b'G', ..] => decode_png(file),
            [0xff, 0xd8, ..] => decode_jpeg(file),
            _ => Err(unusable("it is not a PNG or JPEG file")),
        }
    }

    /// The width and height in pixels.
    pub fn size(&self) -> (u32, u32) {
        (self.0.width, self.0.height)
    }

    pub(crate) fn pixels(&self) -> &[Pixel] {
        &self.0.pixels
    }

    /// The same for the same pixels, so that a file holds them once.
    pub(crate) fn id(&self) -> u64 {
        *self
            .0
            .id
            .get_or_init(|| fingerprint(self.pixels().as_flattened()) ^ u64::from(self.0.width))
    }

    /// No larger than a cell needs, and without colour if `is_gray`.
    pub(crate) fn as_symbol(&self, is_gray: bool) -> Self {
        let convert = || {
            let small = self.shrunk(self.0.width.max(self.0.height) / SYMBOL_PIXELS);
            small.recolored(|[red, green, blue, opacity]| match is_gray {
                true => with_opacity(Color([red, green, blue]).to_gray().0, opacity),
                false => [red, green, blue, opacity],
            })
        };
        self.0.symbols[usize::from(is_gray)].get_or_init(convert).clone()
    }

    /// As it looks on `ground`, with nothing left transparent.
    pub(crate) fn flattened(&self, ground: Color) -> Self {
        self.recolored(|[red, green, blue, opacity]| match opacity {
            u8::MAX => [red, green, blue, opacity],
            _ => {
                let seen = ground.mixed(Color([red, green, blue]), f32::from(opacity) / 255.0);
                with_opacity(seen.0, u8::MAX)
            }
        })
    }

    /// The largest middle part whose width is `aspect` times its height.
    pub(crate) fn cropped(&self, aspect: f32) -> Self {
        let (width, height) = self.size();
        let kept_width = ((height as f32 * aspect).round() as u32).clamp(1, width);
        let kept_height = ((width as f32 / aspect).round() as u32).clamp(1, height);
        let (left, top) = ((width - kept_width) / 2, (height - kept_height) / 2);
        Self::from_fn(kept_width, kept_height, |x, y| self.at(left + x, top + y))
    }

    /// With each square of `factor` pixels a side averaged into one.
    pub(crate) fn shrunk(&self, factor: u32) -> Self {
        let (width, height) = self.size();
        let factor = factor.min(width).min(height);
        if factor <= 1 {
            return self.clone();
        }
        Self::from_fn(width / factor, height / factor, |x, y| {
            // Colours count by their opacity, or a transparent edge would bleed into the rest.
            let (mut colors, mut opacity) = ([0_u64; 3], 0_u64);
            for (right, down) in (0..factor * factor).map(|nth| (nth % factor, nth / factor)) {
                let pixel = self.at(x * factor + right, y * factor + down).map(u64::from);
                (0..3).for_each(|channel| colors[channel] += pixel[channel] * pixel[3]);
                opacity += pixel[3];
            }
            let color = colors.map(|sum| (sum / opacity.max(1)) as u8);
            with_opacity(color, (opacity / u64::from(factor * factor)) as u8)
        })
    }

    /// A PNG file.
    pub(crate) fn encoded(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.0.width, self.0.height);
        encoder.set_color(png::ColorType::Rgba);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels().as_flattened())?;
        writer.finish()?;
        Ok(file)
    }

    pub(crate) fn from_fn(width: u32, height: u32, pixel: impl Fn(u32, u32) -> Pixel) -> Self {
        let mut pixels = Vec::with_capacity(width as usize * height as usize);
        (0..height).for_each(|y| pixels.extend((0..width).map(|x| pixel(x, y))));
        Self::of_pixels(width, height, pixels)
    }

    fn of_pixels(width: u32, height: u32, pixels: Vec<Pixel>) -> Self {
        let (id, symbols) = Default::default();
        Self(Arc::new(Pixels { width, height, pixels, id, symbols }))
    }

    /// From one to four `samples` a pixel: grey or RGB, with or without opacity.
    fn of_samples(width: u32, height: u32, samples: &[u8]) -> Self {
        let count = width as usize * height as usize;
        let pixel = |samples: &[u8]| match *samples {
            [gray] => [gray, gray, gray, u8::MAX],
            [gray, opacity] => [gray, gray, gray, opacity],
            [red, green, blue] => [red, green, blue, u8::MAX],
            _ => [samples[0], samples[1], samples[2], samples[3]],
        };
        Self::of_pixels(width, height, samples.chunks(samples.len() / count).map(pixel).collect())
    }

    fn at(&self, x: u32, y: u32) -> Pixel {
        self.0.pixels[y as usize * self.0.width as usize + x as usize]
    }

    fn recolored(&self, change: impl Fn(Pixel) -> Pixel) -> Self {
        let pixels = self.pixels().iter().copied().map(change).collect();
        Self::of_pixels(self.0.width, self.0.height, pixels)
    }

    /// Undoes an Exif `orientation`, of which 1 is upright and 5 to 8 lie on their side.
    fn upright(self, orientation: u32) -> Self {
        if !(2..=8).contains(&orientation) {
            return self;
        }
        let (width, height) = self.size();
        let is_sideways = orientation >= 5;
        let flips_x = matches!(orientation, 2 | 3 | 7 | 8);
        let flips_y = matches!(orientation, 3 | 4 | 6 | 7);
        let (across, down) = if is_sideways { (height, width) } else { (width, height) };
        Self::from_fn(across, down, |x, y| {
            let (x, y) = if is_sideways { (y, x) } else { (x, y) };
            self.at(
                if flips_x { width - 1 - x } else { x },
                if flips_y { height - 1 - y } else { y },
            )
        })
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({}x{})", self.0.width, self.0.height)
    }
}

fn with_opacity([red, green, blue]: [u8; 3], opacity: u8) -> Pixel {
    [red, green, blue, opacity]
}

fn decode_png(file: &[u8]) -> Result<Picture, PrintError> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(damaged)?;
    let (width, height) = reader.info().size();
    check_size(width, height)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut samples).map_err(damaged)?;
    Ok(Picture::of_samples(frame.width, frame.height, &samples[..frame.buffer_size()]))
}

fn decode_jpeg(file: &[u8]) -> Result<Picture, PrintError> {
    // A lenient decoder would print the rest of a cut-off file in grey.
    let options = zune_jpeg::zune_core::options::DecoderOptions::default().set_strict_mode(true);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), options);
    decoder.decode_headers().map_err(damaged)?;
    let (width, height) = decoder.info().map_or((0, 0), |it| (it.width.into(), it.height.into()));
    check_size(width, height)?;
    let picture = Picture::of_samples(width, height, &decoder.decode().map_err(damaged)?);
    let notes = decoder.exif().and_then(|notes| exif::Reader::new().read_raw(notes.clone()).ok());
    let orientation = notes.and_then(|notes| {
        notes.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?.value.get_uint(0)
    });
    Ok(picture.upright(orientation.unwrap_or(1)))
}

fn check_size(width: u32, height: u32) -> Result<(), PrintError> {
    match (width as usize).saturating_mul(height as usize) {
        1..=MOST_PIXELS => Ok(()),
        _ => Err(unusable(format!("it has {width}x{height} pixels, and the limit is 64 million"))),
    }
}

fn damaged(cause: impl fmt::Display) -> PrintError {
    unusable(format!("it is damaged ({})", cause.to_string().trim()))
}

fn unusable(cause: impl Into<String>) -> PrintError {
    PrintError::Picture(cause.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbered() -> Picture {
        Picture::from_fn(3, 2, |x, y| [(1 + x + 3 * y) as u8, 0, 0, u8::MAX])
    }

    fn reds(picture: &Picture) -> Vec<u8> {
        picture.pixels().iter().map(|pixel| pixel[0]).collect()
    }

    #[test]
    fn a_photograph_is_turned_as_its_camera_noted() {
        assert_eq!(reds(&numbered().upright(3)), [6, 5, 4, 3, 2, 1]);
        assert_eq!(reds(&numbered().upright(6)), [4, 1, 5, 2, 6, 3]);
        assert_eq!(reds(&numbered().upright(8)), [3, 6, 2, 5, 1, 4]);
    }

    #[test]
    fn a_png_reads_back_whole_or_not_at_all() {
        let file = numbered().encoded().unwrap();
        assert_eq!(Picture::new(&file).unwrap().pixels(), numbered().pixels());
        assert!(Picture::new(&file[..45]).unwrap_err().to_string().contains("damaged"));
    }

    #[test]
    fn what_is_transparent_does_not_tint_a_smaller_copy() {
        let half = Picture::from_fn(2, 2, |x, _| if x == 0 { [200, 0, 0, 255] } else { [0; 4] });
        assert_eq!(half.shrunk(2).pixels(), [[200, 0, 0, 127]]);
        assert_eq!(half.flattened(Color::WHITE).pixels()[1], [255; 4]);
    }
}

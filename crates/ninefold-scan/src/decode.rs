//! From a file to a picture.

use std::io::Cursor;

use image::{DynamicImage, GrayImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

use crate::{Picture, ScanError};

/// What shows through a transparent pixel. Both black ink and white stand out on it.
const BACKDROP: u32 = 190;

impl Picture {
    /// The most bytes that a file may have.
    pub const MAX_BYTES: usize = 128 << 20;

    /// Whether a file that begins with these bytes is a JPEG, a PNG or a WebP. Twelve are enough.
    pub fn is_picture(start: &[u8]) -> bool {
        format_of(start).is_some()
    }

    /// Reads a JPEG, PNG or WebP file, and turns it as its EXIF orientation says.
    pub fn decode(file: &[u8]) -> Result<Self, ScanError> {
        let format = format_of(file).ok_or(ScanError::NotAPicture)?;
        if file.len() > Self::MAX_BYTES {
            return Err(ScanError::FileTooLarge { most: Self::MAX_BYTES });
        }
        if format == ImageFormat::Jpeg && is_cut_short(file) {
            return Err(ScanError::Damaged("its file is cut short".into()));
        }
        let damaged = |error: ImageError| ScanError::Damaged(error.to_string().trim().into());
        let reader = ImageReader::with_format(Cursor::new(file), format);
        let mut decoder = reader.into_decoder().map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        Self::check_size(width, height)?;
        let orientation = decoder.orientation().map_err(damaged)?;
        let shades = shades_of(DynamicImage::from_decoder(decoder).map_err(damaged)?);
        let grey = GrayImage::from_raw(width, height, shades).ok_or(ScanError::NotAPicture)?;
        let mut grey = DynamicImage::from(grey);
        grey.apply_orientation(orientation);
        Self::from_shades(grey.width(), grey.height(), grey.into_bytes())
    }
}

fn format_of(file: &[u8]) -> Option<ImageFormat> {
    let is_known = |it: &_| matches!(it, ImageFormat::Jpeg | ImageFormat::Png | ImageFormat::WebP);
    image::guess_format(file).ok().filter(is_known)
}

/// The decoder would paint the rest of such a JPEG grey. The marker of its end need not come last,
/// since phones add data after it, and the first half may hold a thumbnail's.
fn is_cut_short(jpeg: &[u8]) -> bool {
    !jpeg[jpeg.len() / 2..].windows(2).rev().any(|marker| marker == [0xff, 0xd9])
}

fn shades_of(image: DynamicImage) -> Vec<u8> {
    if image.color().has_alpha() {
        return image.into_rgba8().as_chunks().0.iter().map(|&pixel| shade_of(pixel)).collect();
    }
    let opaque = |&[red, green, blue]: &[u8; 3]| shade_of([red, green, blue, u8::MAX]);
    image.into_rgb8().as_chunks().0.iter().map(opaque).collect()
}

#[inline]
fn shade_of(pixel: [u8; 4]) -> u8 {
    let [red, green, blue, alpha] = pixel.map(u32::from);
    let luma = (77 * red + 150 * green + 29 * blue) >> 8;
    ((luma * alpha + BACKDROP * (255 - alpha)) / 255) as u8
}

//! Pictures in a document. Each is stored once, however often it is shown.

use pdf_writer::{Filter, Ref};

use super::Document;
use crate::picture::Pixel;
use crate::{Picture, PrintError};

/// What a page's content calls `picture`.
pub(super) fn name_of(picture: &Picture) -> String {
    format!("P{:x}", picture.id())
}

impl Document<'_> {
    pub(super) fn embed_picture(&mut self, picture: &Picture) -> Result<(), PrintError> {
        let name = name_of(picture);
        if self.pictures.contains_key(&name) {
            return Ok(());
        }
        let pixels = picture.pixels();
        let mask = match pixels.iter().any(|pixel| pixel[3] != u8::MAX) {
            true => Some(self.add_samples(picture, |pixel| &pixel[3..], None)?),
            false => None,
        };
        // Grey is stored as grey, so that a press prints it with black ink alone.
        let id = match pixels.iter().all(|&[red, green, blue, _]| red == green && green == blue) {
            true => self.add_samples(picture, |pixel| &pixel[..1], mask)?,
            false => self.add_samples(picture, |pixel| &pixel[..3], mask)?,
        };
        self.pictures.insert(name, id);
        Ok(())
    }

    /// An image of the one or three `channels` of each pixel.
    fn add_samples(
        &mut self,
        picture: &Picture,
        channels: impl Fn(&Pixel) -> &[u8],
        mask: Option<Ref>,
    ) -> Result<Ref, PrintError> {
        let samples: Vec<u8> = picture.pixels().iter().flat_map(channels).copied().collect();
        let is_gray = samples.len() == picture.pixels().len();
        let (id, packed, (width, height)) =
            (self.file.reserve(), self.packed(&samples)?, picture.size());
        self.file.add(id, |object| {
            let mut image = object.image_xobject(id, &packed);
            image.filter(Filter::FlateDecode);
            image.width(width as i32).height(height as i32).bits_per_component(8);
            match is_gray {
                true => image.color_space().device_gray(),
                false => image.color_space().device_rgb(),
            }
            if let Some(mask) = mask {
                image.s_mask(mask);
            }
        })?;
        Ok(id)
    }
}

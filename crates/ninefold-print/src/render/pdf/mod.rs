//! A document: pages, links, bookmarks and metadata. It holds no date, so that the same pages give
//! the same bytes.

mod content;
mod file;
mod pictures;
mod subset;

use std::collections::BTreeMap;
use std::io::Write;

use file::PdfFile;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use ninefold::Cancel;
use pdf_writer::types::{AnnotationType, PageLayout, PageMode};
use pdf_writer::writers::{Catalog, DocumentInfo};
use pdf_writer::{Content, Filter, Name, Ref, TextStr};
use subset::Subset;

use super::{fingerprint, rounded};
use crate::canvas::{Canvas, Item};
use crate::path::{Point, Rect};
use crate::text::Weight;
use crate::{Font, PrintError};

const CATALOG: Ref = Ref::new(1);
const PAGE_TREE: Ref = Ref::new(2);
const RESOURCES: Ref = Ref::new(3);
/// The pages are numbered next, so that a link can name one that is still to come.
const FIRST_PAGE: usize = 4;
/// Higher levels take much longer, and hardly shrink a page.
const COMPRESSION: Compression = Compression::new(4);
/// The bytes that are packed between two looks at the `Cancel`.
const PACKING_STEP: usize = 256 << 10;

/// An area that leads to a page, counted from 0.
pub(crate) struct PageLink {
    pub area: Rect,
    pub page: usize,
}

/// A canvas that is turned clockwise, so that its top left corner comes to lie at `corner`.
pub(crate) struct Sideways<'a> {
    pub canvas: &'a Canvas,
    pub corner: Point,
}

pub(crate) struct Bookmark {
    pub title: String,
    pub page: usize,
    pub children: Vec<Bookmark>,
}

#[derive(Default)]
pub(crate) struct About<'a> {
    /// Without one the file has no metadata at all.
    pub title: &'a str,
    /// A code, such as `de`.
    pub language: Option<&'a str>,
    pub author: Option<&'a str>,
    pub bookmarks: Vec<Bookmark>,
    /// Whether a reader should show facing pages.
    pub has_spreads: bool,
}

/// Pages are written out as they come, so only one is held at a time.
pub(crate) struct Document<'a> {
    file: PdfFile<'a>,
    cancel: &'a Cancel,
    pages: usize,
    subsets: [Subset<'a>; 2],
    packer: ZlibEncoder<Vec<u8>>,
    digest: u64,
    /// The pictures so far, by their names.
    pictures: BTreeMap<String, Ref>,
}

impl<'a> Document<'a> {
    pub fn begin(
        font: &'a Font,
        page_count: usize,
        output: &'a mut dyn Write,
        cancel: &'a Cancel,
    ) -> Result<Self, PrintError> {
        Ok(Self {
            file: PdfFile::begin(output, FIRST_PAGE - 1 + page_count)?,
            cancel,
            pages: 0,
            subsets: [Weight::Regular, Weight::Bold].map(|weight| Subset::new(font, weight)),
            packer: ZlibEncoder::new(Vec::new(), COMPRESSION),
            digest: 0,
            pictures: BTreeMap::new(),
        })
    }

    pub fn add_page(&mut self, canvas: &Canvas, links: &[PageLink]) -> Result<(), PrintError> {
        let drawn = content::draw(canvas, &mut self.subsets, self.cancel)?;
        self.add_drawn(canvas, &drawn, links, 0.0)
    }

    /// A page that is trimmed by `bleed` on every side.
    pub fn add_cover(
        &mut self,
        canvas: &Canvas,
        bleed: f32,
        spine: Sideways,
    ) -> Result<(), PrintError> {
        let flat = content::draw(canvas, &mut self.subsets, self.cancel)?;
        let turned = content::draw(spine.canvas, &mut self.subsets, self.cancel)?;
        let (left, top) = (spine.corner.x - spine.canvas.height, canvas.height - spine.corner.y);
        let mut turn = Content::new();
        turn.transform([0.0, -1.0, 1.0, 0.0, left, top]);
        let drawn = [&flat[..], &turn.finish()[..], &turned[..]].join(&b'\n');
        self.add_drawn(canvas, &drawn, &[], bleed)
    }

    fn add_drawn(
        &mut self,
        canvas: &Canvas,
        drawn: &[u8],
        links: &[PageLink],
        bleed: f32,
    ) -> Result<(), PrintError> {
        for (_, item) in &canvas.items {
            if let Item::Picture(picture, _) = item {
                self.embed_picture(picture)?;
            }
        }
        let (contents, packed) = (self.file.reserve(), self.packed(drawn)?);
        self.digest = self.digest.rotate_left(7) ^ fingerprint(&packed);
        self.file.add(contents, |object| {
            object.stream(contents, &packed).filter(Filter::FlateDecode);
        })?;
        let links = links.iter().map(|link| self.link(link, canvas.height));
        let links: Vec<Ref> = links.collect::<Result<_, _>>()?;

        let bounds = pdf_writer::Rect::new(0.0, 0.0, rounded(canvas.width), rounded(canvas.height));
        let trimmed = pdf_writer::Rect::new(bleed, bleed, bounds.x2 - bleed, bounds.y2 - bleed);
        let id = page_id(self.pages);
        self.pages += 1;
        self.file.add(id, |object| {
            let mut page = object.page(id);
            page.parent(PAGE_TREE).media_box(bounds).trim_box(trimmed).contents(contents);
            page.pair(Name(b"Resources"), RESOURCES);
            if !links.is_empty() {
                page.annotations(links);
            }
        })
    }

    pub fn finish(mut self, about: &About) -> Result<(), PrintError> {
        self.file.add(PAGE_TREE, |object| {
            object.pages(PAGE_TREE).kids((0..self.pages).map(page_id)).count(self.pages as i32);
        })?;
        self.embed_resources()?;
        let outline = self.outline(&about.bookmarks)?;
        self.file.add(CATALOG, |object| {
            let mut catalog = object.indirect(CATALOG).start::<Catalog>();
            catalog.pages(PAGE_TREE);
            if !about.title.is_empty() {
                catalog.viewer_preferences().display_doc_title(true);
            }
            if let Some(language) = about.language {
                catalog.lang(TextStr(language));
            }
            if let Some(outline) = outline {
                catalog.outlines(outline).page_mode(PageMode::UseOutlines);
            }
            if about.has_spreads {
                catalog.page_layout(PageLayout::TwoPageRight);
            }
        })?;
        let info_id = self.file.reserve();
        self.file.add(info_id, |object| {
            let mut info = object.indirect(info_id).start::<DocumentInfo>();
            if !about.title.is_empty() {
                info.title(TextStr(about.title)).producer(TextStr("Ninefold"));
            }
            if let Some(author) = about.author {
                info.author(TextStr(author));
            }
        })?;
        let title = fingerprint(about.title.as_bytes());
        self.file.finish(CATALOG, info_id, u128::from(self.digest) << 64 | u128::from(title))
    }

    fn packed(&mut self, bytes: &[u8]) -> Result<Vec<u8>, PrintError> {
        let failure = |cause: std::io::Error| PrintError::Encoding(cause.to_string());
        for step in bytes.chunks(PACKING_STEP) {
            self.cancel.check()?;
            self.packer.write_all(step).map_err(failure)?;
        }
        self.packer.reset(Vec::new()).map_err(failure)
    }

    fn link(&mut self, PageLink { area, page }: &PageLink, height: f32) -> Result<Ref, PrintError> {
        let id = self.file.reserve();
        let [left, bottom, right, top] =
            [area.left, height - area.bottom, area.right, height - area.top].map(f32::round);
        self.file.add(id, |object| {
            let mut link = object.annotation(id);
            link.subtype(AnnotationType::Link).border(0.0, 0.0, 0.0, None);
            link.rect(pdf_writer::Rect::new(left, bottom, right, top));
            link.insert(Name(b"Dest")).array().item(page_id(*page)).item(Name(b"Fit"));
        })?;
        Ok(id)
    }

    fn embed_resources(&mut self) -> Result<(), PrintError> {
        let mut embedded = Vec::new();
        for index in 0..self.subsets.len() {
            if let Some(program) = self.subsets[index].program()? {
                let packed = self.packed(&program)?;
                let subset = &self.subsets[index];
                embedded.push((subset.name(), subset.embed(&packed, &mut self.file)?));
            }
        }
        self.file.add(RESOURCES, |object| {
            let mut resources = object.indirect(RESOURCES).dict();
            resources.insert(Name(b"Font")).dict().pairs(embedded);
            if !self.pictures.is_empty() {
                let pictures = self.pictures.iter().map(|(name, id)| (Name(name.as_bytes()), *id));
                resources.insert(Name(b"XObject")).dict().pairs(pictures);
            }
        })
    }

    fn outline(&mut self, bookmarks: &[Bookmark]) -> Result<Option<Ref>, PrintError> {
        if bookmarks.is_empty() {
            return Ok(None);
        }
        let root = self.file.reserve();
        let ids = self.bookmarks(bookmarks, root)?;
        self.file.add(root, |object| {
            object.outline(root).first(ids[0]).last(ids[ids.len() - 1]).count(ids.len() as i32);
        })?;
        Ok(Some(root))
    }

    /// Writes one level of the outline, and returns its items.
    fn bookmarks(&mut self, bookmarks: &[Bookmark], parent: Ref) -> Result<Vec<Ref>, PrintError> {
        let ids: Vec<Ref> = bookmarks.iter().map(|_| self.file.reserve()).collect();
        for (nth, bookmark) in bookmarks.iter().enumerate() {
            let children = self.bookmarks(&bookmark.children, ids[nth])?;
            self.file.add(ids[nth], |object| {
                let mut item = object.outline_item(ids[nth]);
                item.title(TextStr(&bookmark.title)).parent(parent);
                if let Some(&previous) = ids[..nth].last() {
                    item.prev(previous);
                }
                if let Some(&next) = ids.get(nth + 1) {
                    item.next(next);
                }
                if let Some((&first, &last)) = children.first().zip(children.last()) {
                    // A count below zero shows the item closed.
                    item.first(first).last(last).count(-(children.len() as i32));
                }
                item.dest().page(page_id(bookmark.page)).fit();
            })?;
        }
        Ok(ids)
    }
}

fn page_id(page: usize) -> Ref {
    Ref::new((FIRST_PAGE + page) as i32)
}

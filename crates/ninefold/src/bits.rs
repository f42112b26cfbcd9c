//! The one way to step through the bits of a mask.

/// An unsigned number that stands for a set: bit `n` says whether `n` is in it.
pub(crate) trait Bits: Copy {
    /// Clears the lowest bit that is set, and gives its place.
    fn pop_lowest(&mut self) -> Option<usize>;
}

macro_rules! impl_bits {
    ($($number:ty),*) => {$(
        impl Bits for $number {
            #[inline(always)]
            fn pop_lowest(&mut self) -> Option<usize> {
                if *self == 0 {
                    return None;
                }
                let lowest = self.trailing_zeros() as usize;
                *self &= *self - 1;
                Some(lowest)
            }
        }
    )*};
}
impl_bits!(u8, u16, u32, u64, u128);

/// The places of the ones in `mask`, lowest first.
#[inline(always)]
pub(crate) fn ones(mut mask: impl Bits) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(
        #[inline(always)]
        move || mask.pop_lowest(),
    )
}

//! The instruction sets for which the one kernel is compiled.

use std::fmt;

use fearless_simd::Level;

use super::Work;
use super::vector::{Plain, Vector};

/// An instruction set that this machine can run. All give the same answers; the default is the
/// fastest.
///
/// ```
/// use ninefold::search::Backend;
///
/// let names: Vec<String> = Backend::available().map(|backend| backend.to_string()).collect();
/// assert_eq!(names[0], Backend::default().to_string());
/// assert_eq!(names[names.len() - 1], "scalar");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Backend(Kind);

/// Each token is proof that the machine has the instructions.
#[derive(Clone, Copy, Debug)]
enum Kind {
    #[cfg(target_arch = "x86_64")]
    Avx512(fearless_simd::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(fearless_simd::Avx2),
    #[cfg(target_arch = "x86_64")]
    Sse4(fearless_simd::Sse4_2),
    #[cfg(target_arch = "aarch64")]
    Neon(fearless_simd::Neon),
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128(fearless_simd::WasmSimd128),
    Scalar,
    /// Lets a machine without wide vectors test 16 and 32 lanes.
    #[cfg(test)]
    Emulated(usize),
}

impl Backend {
    /// The back ends of this machine, fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        #[allow(unused_variables, reason = "some targets have only the scalar back end")]
        let level = Level::new();
        [
            #[cfg(target_arch = "x86_64")]
            level.as_avx512().map(Kind::Avx512),
            #[cfg(target_arch = "x86_64")]
            level.as_avx2().map(Kind::Avx2),
            #[cfg(target_arch = "x86_64")]
            level.as_sse4_2().map(Kind::Sse4),
            #[cfg(target_arch = "aarch64")]
            level.as_neon().map(Kind::Neon),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            level.as_wasm_simd128().map(Kind::Simd128),
            Some(Kind::Scalar),
        ]
        .into_iter()
        .flatten()
        .map(Self)
    }

    #[cfg(test)]
    pub(crate) fn for_tests() -> impl Iterator<Item = Self> {
        Self::available().chain([16, 32].map(|lanes| Self(Kind::Emulated(lanes))))
    }

    pub(super) fn has_vectors(self) -> bool {
        !matches!(self.0, Kind::Scalar)
    }

    pub(super) fn run<W: Work>(self, work: W) -> W::Output {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512(simd) => enabled::<fearless_simd::u16x32<_>, _>(simd, work),
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2(simd) => enabled::<fearless_simd::u16x16<_>, _>(simd, work),
            #[cfg(target_arch = "x86_64")]
            Kind::Sse4(simd) => enabled::<fearless_simd::u16x8<_>, _>(simd, work),
            #[cfg(target_arch = "aarch64")]
            Kind::Neon(simd) => enabled::<fearless_simd::u16x8<_>, _>(simd, work),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Kind::Simd128(simd) => enabled::<fearless_simd::u16x8<_>, _>(simd, work),
            Kind::Scalar => enabled::<Plain<8>, _>((), work),
            #[cfg(test)]
            Kind::Emulated(16) => enabled::<Plain<16>, _>((), work),
            #[cfg(test)]
            Kind::Emulated(_) => enabled::<Plain<32>, _>((), work),
        }
    }
}

/// Compiles the whole of `work` for one instruction set and one vector width.
fn enabled<V: Vector, W: Work>(token: V::Token, work: W) -> W::Output {
    V::enable(
        token,
        #[inline(always)]
        || work.on::<V>(token),
    )
}

impl Default for Backend {
    fn default() -> Self {
        Self::available().next().unwrap_or(Self(Kind::Scalar))
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self.0 {
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512(_) => "avx512",
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2(_) => "avx2",
            #[cfg(target_arch = "x86_64")]
            Kind::Sse4(_) => "sse4.2",
            #[cfg(target_arch = "aarch64")]
            Kind::Neon(_) => "neon",
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Kind::Simd128(_) => "simd128",
            Kind::Scalar => "scalar",
            #[cfg(test)]
            Kind::Emulated(_) => "emulated",
        })
    }
}

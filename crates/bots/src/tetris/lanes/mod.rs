//! Sets of cells in vector registers, with the instructions chosen when the program runs.
//!
//! Hot code is generic over [`Lanes`] and is inlined into [`Lanes::enter`], so it is compiled once
//! for each instruction set. That is why it is marked `#[inline(always)]` throughout.

mod interface;
mod portable;
#[cfg(target_arch = "x86_64")]
mod x86;

pub(super) use interface::{LANES, Lanes, VectorJob};
use portable::Portable;

/// Does the work with the best instructions that this processor has.
pub(super) fn run_fastest<J: VectorJob>(job: J) -> J::Output {
    #[cfg(target_arch = "x86_64")]
    let job = match x86::run_avx512(job).or_else(x86::run_avx2) {
        Ok(output) => return output,
        Err(job) => job,
    };
    job.run::<Portable>()
}

/// Does the work with each instruction set that this processor has.
#[cfg(test)]
pub(super) fn run_each<J: VectorJob + Clone>(job: J) -> Vec<J::Output> {
    #[cfg(target_arch = "x86_64")]
    let vector = [x86::run_avx512(job.clone()).ok(), x86::run_avx2(job.clone()).ok()];
    #[cfg(not(target_arch = "x86_64"))]
    let vector = [None];
    vector.into_iter().flatten().chain([job.run::<Portable>()]).collect()
}

//! Vector instructions, chosen when the program runs, so that one build suits every processor.

/// Runs `work` as compiled for the best instructions that this processor has. That holds only
/// for code inlined into it, so mark the closure and what it calls `#[inline(always)]`.
#[multiversion::multiversion(targets(
    "x86_64+avx512f+avx512bw+avx512vl+avx512dq+avx2+bmi1+bmi2+lzcnt+popcnt",
    "x86_64+avx2+bmi1+bmi2+lzcnt+popcnt",
))]
pub fn vectorized<T>(work: impl FnOnce() -> T) -> T {
    work()
}

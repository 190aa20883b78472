//! Has the allocator give back what the game has finished with.

/// After one large block is freed, glibc takes all up to that size from heaps that it seldom shrinks. Every
/// texture that had been shown would then stay with the program. Setting the threshold stops it from rising.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "no crate of ours wraps this call")]
pub(super) fn return_large_blocks() {
    use std::ffi::c_int;

    const M_MMAP_THRESHOLD: c_int = -3;
    const LARGE_BYTES: c_int = 512 << 10;
    unsafe extern "C" {
        safe fn mallopt(parameter: c_int, value: c_int) -> c_int;
    }
    mallopt(M_MMAP_THRESHOLD, LARGE_BYTES);
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub(super) fn return_large_blocks() {}

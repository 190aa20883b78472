//! Has the allocator give back what the game has finished with, and keep what the next frame will need.

/// Left to itself, glibc raises both thresholds to suit the largest block that has been freed. Every texture that
/// had been shown would then stay with the program.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "no crate of ours wraps this call")]
pub(super) fn tune_allocator() {
    use std::ffi::c_int;

    const M_TRIM_THRESHOLD: c_int = -1;
    const M_MMAP_THRESHOLD: c_int = -3;
    /// A block of this size goes back to the system as soon as it is freed.
    const LARGE_BYTES: c_int = 512 << 10;
    /// Software OpenGL takes and frees its lists in every frame. With less room to spare, the heap would shrink and
    /// grow each time, and every change of it interrupts the other threads.
    const SPARE_BYTES: c_int = 8 << 20;
    unsafe extern "C" {
        safe fn mallopt(parameter: c_int, value: c_int) -> c_int;
    }
    mallopt(M_MMAP_THRESHOLD, LARGE_BYTES);
    mallopt(M_TRIM_THRESHOLD, SPARE_BYTES);
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub(super) fn tune_allocator() {}

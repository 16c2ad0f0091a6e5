//! Keeps the allocator from reserving memory that nothing uses.

/// glibc reserves 64 MB of address space for each thread's heap, which counts against `ulimit -v`.
pub fn share_one_heap() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code, reason = "calls glibc")]
    // SAFETY: it takes no pointers, and only sets an option of the allocator.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}

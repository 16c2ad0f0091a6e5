//! Keeps the allocator from reserving memory that nothing uses.

/// glibc reserves 64 MB of address space for each thread's heap, which counts against `ulimit -v`. A thread that
/// cannot have it asks the system again for every allocation.
pub fn share_one_heap() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code, reason = "calls glibc")]
    // SAFETY: it takes no pointers, and only sets an option of the allocator.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}

/// Once it has freed a large block, glibc keeps all that are no larger, and a photo's memory is never given back.
/// Naming the threshold stops that.
pub fn give_back_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code, reason = "calls glibc")]
    // SAFETY: it takes no pointers, and only sets options of the allocator.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 << 20);
    }
}

/// Threads with heaps of their own never wait for each other, so they keep them unless address space is limited.
pub fn share_one_heap_if_limited() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        let mut limit = libc::rlimit { rlim_cur: libc::RLIM_INFINITY, rlim_max: libc::RLIM_INFINITY };
        #[expect(unsafe_code, reason = "calls glibc")]
        // SAFETY: the pointer is to a live `rlimit`, which the call only fills in.
        unsafe {
            libc::getrlimit(libc::RLIMIT_AS, &raw mut limit);
        }
        if limit.rlim_cur != libc::RLIM_INFINITY {
            share_one_heap();
        }
    }
}

//! The system's allocator, counted, so that the memory limit covers the whole process.

#![allow(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};

use super::watchdog::{self, Shortage};

/// Threads add to the shared count in steps of this many bytes, so as not to contend for it.
const STEP: usize = 16 << 10;

/// Room above even the smallest limit, for buffers and messages.
const SLACK: usize = 1 << 20;

static IN_USE: AtomicIsize = AtomicIsize::new(0);
static CEILING: AtomicIsize = AtomicIsize::new(isize::MAX);

thread_local! {
    static UNCOUNTED: Cell<isize> = const { Cell::new(0) };
}

/// The bytes allocated and not yet freed.
pub fn in_use() -> usize {
    IN_USE.load(Relaxed).try_into().unwrap_or(0)
}

/// Alerts the watchdog if the process outgrows `bytes` by an eighth. The margin lets the solver,
/// which counts only what is large, notice first and keep what it has proved.
pub fn limit_to(bytes: usize) {
    let ceiling = bytes.saturating_add(bytes / 8).saturating_add(SLACK);
    CEILING.store(ceiling.try_into().unwrap_or(isize::MAX), Relaxed);
}

#[inline]
fn count(change: isize) {
    let change = UNCOUNTED.get().saturating_add(change);
    if change.unsigned_abs() < STEP {
        return UNCOUNTED.set(change);
    }
    UNCOUNTED.set(0);
    let in_use = IN_USE.fetch_add(change, Relaxed).saturating_add(change);
    if change > 0 && in_use > CEILING.load(Relaxed) {
        watchdog::report(Shortage::OverLimit);
    }
}

/// Takes `size` bytes, of which `growth` are new, from `allocate`.
#[inline]
fn take(size: usize, growth: isize, allocate: impl FnOnce() -> *mut u8) -> *mut u8 {
    count(growth);
    let block = allocate();
    if block.is_null() {
        watchdog::report(Shortage::Refused);
    } else {
        prefer_huge_pages(block, size);
    }
    block
}

/// On a large picture, page faults and misses in the page table cost as much as solving does.
#[cfg(target_os = "linux")]
#[inline]
fn prefer_huge_pages(block: *mut u8, size: usize) {
    use rustix::mm::{Advice, madvise};
    const PAGE: usize = 4 << 10;
    const HUGE_PAGE: usize = 2 << 20;
    if size >= HUGE_PAGE {
        let lead = block.addr() % PAGE;
        // SAFETY: these pages are mapped, since each holds part of the block, and this advice
        // changes neither their contents nor who may use them.
        let _ =
            unsafe { madvise(block.wrapping_sub(lead).cast(), lead + size, Advice::LinuxHugepage) };
    }
}

#[cfg(not(target_os = "linux"))]
fn prefer_huge_pages(_: *mut u8, _: usize) {}

/// The system's allocator, counted.
pub struct CountingAllocator;

// SAFETY: every call goes unchanged to the system's allocator, and nothing here unwinds.
unsafe impl GlobalAlloc for CountingAllocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the contract of `alloc`.
        take(layout.size(), layout.size() as isize, || unsafe { System.alloc(layout) })
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the contract of `alloc_zeroed`.
        take(layout.size(), layout.size() as isize, || unsafe { System.alloc_zeroed(layout) })
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        let growth = size as isize - layout.size() as isize;
        // SAFETY: the caller keeps the contract of `realloc`.
        take(size, growth, || unsafe { System.realloc(block, layout, size) })
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        // SAFETY: the caller keeps the contract of `dealloc`.
        unsafe { System.dealloc(block, layout) }
    }
}

//! How many threads and how much memory the machine lets this process have.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::{fs, thread};

/// The address space that is allowed for each thread, most of which the work needs.
const THREAD_BYTES: u64 = 64 << 20;

/// As many threads as were asked for, or else one for each core, but no more than `ulimit` has
/// room for: a thread that starts with no room left aborts the process.
pub fn threads(wanted: Option<NonZeroUsize>) -> NonZeroUsize {
    let wanted = wanted.or_else(|| thread::available_parallelism().ok());
    let room = ulimit().and_then(|bytes| usize::try_from(bytes / THREAD_BYTES).ok());
    let count = wanted.map_or(1, NonZeroUsize::get).min(room.unwrap_or(usize::MAX));
    NonZeroUsize::new(count).unwrap_or(NonZeroUsize::MIN)
}

/// The least of the machine's memory, the limits of its control groups, and `ulimit`.
pub fn memory() -> Option<u64> {
    let groups = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    let read = |file| fs::read_to_string(file).ok()?.trim().parse().ok();
    let group_limits = groups.lines().flat_map(limit_files).filter_map(read);
    group_limits.chain(installed()).chain(ulimit()).min()
}

/// The files that may limit the group on a line of `/proc/self/cgroup`, or a group above it.
fn limit_files(line: &str) -> Vec<PathBuf> {
    let (root, file, group) = match line.splitn(3, ':').collect::<Vec<_>>()[..] {
        [_, "", group] => ("/sys/fs/cgroup", "memory.max", group),
        [_, "memory", group] => ("/sys/fs/cgroup/memory", "memory.limit_in_bytes", group),
        _ => return Vec::new(),
    };
    let groups = Path::new(group.trim_start_matches('/')).ancestors();
    groups.map(|group| Path::new(root).join(group).join(file)).collect()
}

#[cfg(target_os = "linux")]
fn installed() -> Option<u64> {
    let machine = rustix::system::sysinfo();
    (u128::from(machine.totalram) * u128::from(machine.mem_unit)).try_into().ok()
}

#[cfg(not(target_os = "linux"))]
fn installed() -> Option<u64> {
    None
}

#[cfg(target_os = "linux")]
fn ulimit() -> Option<u64> {
    use rustix::process::{Resource, getrlimit};
    [Resource::As, Resource::Data].into_iter().filter_map(|kind| getrlimit(kind).current).min()
}

#[cfg(not(target_os = "linux"))]
fn ulimit() -> Option<u64> {
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_kinds_of_control_group_are_followed_to_the_root() {
        let unified = ["/sys/fs/cgroup/box/memory.max", "/sys/fs/cgroup/memory.max"];
        assert_eq!(limit_files("0::/box"), unified.map(PathBuf::from));
        let older = PathBuf::from("/sys/fs/cgroup/memory/memory.limit_in_bytes");
        assert_eq!(limit_files("4:memory:/"), [older]);
        assert!(limit_files("1:cpu:/box").is_empty());
    }
}

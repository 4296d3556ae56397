//! A long search leaves the processor to whatever else the server has to do, such as a cut.

/// Lowers the priority of this thread, and of those that it starts, for good.
#[cfg(target_os = "linux")]
pub fn lower() {
    use rustix::process::{getpid, getpriority_process, setpriority_process};
    const STEPS: i32 = 10;
    // Counted from the main thread's, so that a second call changes nothing.
    if let Ok(usual) = getpriority_process(Some(getpid())) {
        let _ = setpriority_process(None, usual + STEPS);
    }
}

/// Elsewhere that call would lower the whole process.
#[cfg(not(target_os = "linux"))]
pub fn lower() {}

#[cfg(target_os = "linux")]
#[test]
fn only_the_calling_thread_is_lowered_and_only_once() {
    let own = || rustix::process::getpriority_process(None).unwrap();
    let usual = own();
    let lowered = std::thread::spawn(move || {
        lower();
        lower();
        own()
    });
    assert_eq!((lowered.join().unwrap(), own()), ((usual + 10).min(19), usual));
}

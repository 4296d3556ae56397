//! The module that solves, plays and explains.

/// Answers a request of `length` bytes.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle), allow(unsafe_code))]
pub extern "C" fn respond(length: usize) {
    hackenbush_wasm::serve(length, hackenbush_api::respond_with_search);
}

//! The module that traces images.

/// Answers a request of `length` bytes.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle), allow(unsafe_code))]
pub extern "C" fn respond(length: usize) {
    hackenbush_wasm::serve(length, hackenbush_api::respond_about_images);
}

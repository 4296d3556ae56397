//! The module that the first screen needs: pictures, the rules, files and links.

/// Answers a request of `length` bytes.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle), allow(unsafe_code))]
pub extern "C" fn respond(length: usize) {
    hackenbush_wasm::serve(length, hackenbush_api::respond_about_pictures);
}

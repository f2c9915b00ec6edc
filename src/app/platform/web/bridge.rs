//! Calls to the page. Each names one of the services in `web/protocol.js`.

#![expect(unsafe_code, reason = "this is the border with JavaScript")]

use serde::de::DeserializeOwned;

use crate::app::deferred::Deferred;
use crate::app::platform::service::Service;
use crate::keyword::Keyword;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Returns the length of the reply, or −1 if there is none.
    fn page_ask(
        service: *const u8,
        service_len: usize,
        text: *const u8,
        text_len: usize,
        bytes: *const u8,
        bytes_len: usize,
    ) -> isize;

    /// Copies the last reply out.
    fn page_take(to: *mut u8);

    /// Seconds since the page was opened.
    pub(super) safe fn page_seconds() -> f64;
}

// The splitter joins this to the function of the same number in `src/main.rs`, and cuts the module between them.
#[link(wasm_import_module = "__wasm_split_placeholder__")]
#[expect(improper_ctypes, reason = "both sides are one Rust program")]
unsafe extern "C" {
    #[link_name = "__wasm_split_00deferred00_import_00000000000000000000000000000001"]
    pub(crate) safe fn deferred() -> &'static Deferred;
}

pub(super) fn send(service: Service, text: &str, bytes: &[u8]) -> Option<Vec<u8>> {
    let name = Service::NAMES[service.index()];
    // SAFETY: the page only reads the three slices, and only during the call.
    let length = unsafe {
        page_ask(name.as_ptr(), name.len(), text.as_ptr(), text.len(), bytes.as_ptr(), bytes.len())
    };
    let mut reply = vec![0; usize::try_from(length).ok()?];
    // SAFETY: the page writes as many bytes as it has just said there are.
    unsafe { page_take(reply.as_mut_ptr()) };
    Some(reply)
}

pub(super) fn ask(service: Service, text: &str) -> Option<String> {
    String::from_utf8(send(service, text, &[])?).ok()
}

/// A reply that is not a `T` is logged, and counts as none.
pub(super) fn ask_json<T: DeserializeOwned>(service: Service, text: &str) -> Option<T> {
    serde_json::from_slice(&send(service, text, &[])?)
        .inspect_err(|error| tell(Service::Warn, &format!("the reply of {service} made no sense: {error}")))
        .ok()
}

pub(super) fn tell(service: Service, text: &str) {
    send(service, text, &[]);
}

/// A panic would otherwise lose its message.
pub(super) fn report_panics() {
    std::panic::set_hook(Box::new(|info| tell(Service::Panic, &info.to_string())));
}

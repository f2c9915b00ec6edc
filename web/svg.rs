//! `svg.wasm`, which resolves an SVG for the web page and the npm package. `package/svg.js` is its other side.

fn main() {}

#[cfg(target_family = "wasm")]
#[expect(unsafe_code, reason = "it calls the script, and no other symbol has these names")]
mod exports {
    // SAFETY: each only reads the memory that it is shown, and only during the call, except for `take`.
    #[link(wasm_import_module = "script")]
    unsafe extern "C" {
        /// Gets a font ready to be taken, and gives its length, or 0 if there is none.
        safe fn font(name: *const u8, length: usize) -> usize;
        /// Writes the bytes that are ready.
        fn take(room: *mut u8);
        safe fn give(json: *const u8, length: usize);
    }

    fn taken(length: usize) -> Vec<u8> {
        let mut bytes = vec![0; length];
        // SAFETY: the script writes as many bytes as it has just said there are.
        unsafe { take(bytes.as_mut_ptr()) };
        bytes
    }

    #[unsafe(no_mangle)]
    extern "C" fn resolve(length: usize) {
        let asked =
            |name: &str| Some(font(name.as_ptr(), name.len())).filter(|&length| length > 0).map(taken);
        let json = menagerie::package::resolve_svg(&taken(length), asked);
        give(json.as_ptr(), json.len());
    }
}

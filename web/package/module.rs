//! The npm package's WebAssembly. `engine.js` is the other side of all that is declared here.
//!
//! A script never holds memory of ours: it is asked for bytes when there is room for them, and it copies what it is
//! shown before it returns.

fn main() {}

#[cfg(target_family = "wasm")]
#[expect(unsafe_code, reason = "it calls the script, and no other symbol has these names")]
mod exports {
    use std::cell::RefCell;
    use std::io::{self, BufWriter, Write};

    use menagerie::Vec2;
    use menagerie::package::{Host, REST, Rest, Troupe};

    // SAFETY: each only reads the memory that it is shown, and only during the call, except for `take`.
    #[link(wasm_import_module = "script")]
    unsafe extern "C" {
        /// Gets a file ready to be taken, and gives its length; or gets the reason ready, and gives `!` its length.
        safe fn open(path: *const u8, length: usize) -> isize;
        /// Writes the bytes that are ready.
        fn take(room: *mut u8);
        /// Adds some bytes to one part of the answer.
        safe fn give(part: Part, bytes: *const u8, length: usize);
        /// The face's indices are from -1 unless it is a soft toy.
        safe fn draw(
            vertices: *const u8,
            vertex_bytes: usize,
            indices: *const u32,
            index_count: usize,
            rows: *const f32,
            face_start: isize,
            face_end: isize,
        );
    }

    // The splitter joins this to the function of the same number, and cuts the module between them.
    #[link(wasm_import_module = "__wasm_split_placeholder__")]
    #[expect(improper_ctypes, reason = "both sides are one Rust program")]
    unsafe extern "C" {
        #[link_name = "__wasm_split_00deferred00_import_00000000000000000000000000000001"]
        safe fn joined_rest() -> &'static Rest;
    }

    #[unsafe(export_name = "__wasm_split_00deferred00_export_00000000000000000000000000000001")]
    extern "C" fn rest() -> &'static Rest {
        &REST
    }

    #[derive(Clone, Copy)]
    #[repr(u32)]
    enum Part {
        Text,
        Warning,
        Bytes,
        Colors,
        Indices,
    }

    impl Part {
        fn add(self, bytes: &[u8]) {
            give(self, bytes.as_ptr(), bytes.len());
        }
    }

    impl Write for Part {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.add(bytes);
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    thread_local! {
        static TROUPE: RefCell<Troupe> = RefCell::default();
    }

    fn taken(length: usize) -> Vec<u8> {
        let mut bytes = vec![0; length];
        // SAFETY: the script writes as many bytes as it has just said there are.
        unsafe { take(bytes.as_mut_ptr()) };
        bytes
    }

    fn read(path: &str) -> io::Result<Vec<u8>> {
        match open(path.as_ptr(), path.len()) {
            length @ 0.. => Ok(taken(length as usize)),
            length => Err(io::Error::other(String::from_utf8_lossy(&taken(!length as usize)))),
        }
    }

    #[unsafe(no_mangle)]
    extern "C" fn answer(length: usize, has_rest: bool) {
        let rest = has_rest.then(|| joined_rest());
        let host = Host::new(read, |warning| Part::Warning.add(warning.as_bytes()));
        let mut out = BufWriter::with_capacity(1 << 16, Part::Bytes);
        let answer = TROUPE.with_borrow_mut(|troupe| troupe.answer(&taken(length), host, rest, &mut out));
        Part::Text.add(answer.as_bytes());
    }

    #[unsafe(no_mangle)]
    extern "C" fn dismiss(place: usize) {
        TROUPE.with_borrow_mut(|troupe| troupe.dismiss(place));
    }

    #[unsafe(no_mangle)]
    extern "C" fn look_at(place: usize, x: f32, y: f32, is_pixel: bool) {
        TROUPE.with_borrow_mut(|troupe| troupe.look_at(place, Vec2::new(x, y), is_pixel));
    }

    #[unsafe(no_mangle)]
    extern "C" fn advance(place: usize, seconds: f32, loudness: f32) -> f32 {
        TROUPE.with_borrow_mut(|troupe| troupe.advance(place, seconds, loudness))
    }

    #[unsafe(no_mangle)]
    extern "C" fn frame(place: usize) {
        TROUPE.with_borrow_mut(|troupe| {
            let Some(frame) = troupe.frame(place) else { return };
            let vertices: &[u8] = bytemuck::cast_slice(frame.vertices);
            let face = frame.face.map_or(-1..-1, |face| face.start as isize..face.end as isize);
            let (indices, rows) = (frame.indices, frame.rows.as_ptr().cast());
            draw(
                vertices.as_ptr(),
                vertices.len(),
                indices.as_ptr(),
                indices.len(),
                rows,
                face.start,
                face.end,
            );
        });
    }

    #[unsafe(no_mangle)]
    extern "C" fn triangles(place: usize) {
        let triangles = TROUPE.with_borrow_mut(|troupe| troupe.triangles(place)).unwrap_or_default();
        Part::Bytes.add(bytemuck::cast_slice(&triangles.positions));
        Part::Colors.add(triangles.colors.as_flattened());
        Part::Indices.add(bytemuck::cast_slice(&triangles.indices));
    }
}

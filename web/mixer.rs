//! The web page's third module: the mixer, which runs in an AudioWorklet. It is fetched at the first touch.

fn main() {}

#[cfg(target_family = "wasm")]
#[expect(unsafe_code, reason = "no other symbol has these names")]
mod exports {
    use menagerie::web;

    #[unsafe(no_mangle)]
    extern "C" fn open_mixer(rate_hz: u32) -> *mut f32 {
        web::open_mixer(rate_hz)
    }

    #[unsafe(no_mangle)]
    extern "C" fn order_mixer(a: f64, b: f64, c: f64, d: f64, e: f64, f: f64) {
        web::order_mixer([a, b, c, d, e, f]);
    }

    #[unsafe(no_mangle)]
    extern "C" fn run_mixer(heard: usize, wanted: usize) -> u32 {
        web::run_mixer(heard, wanted)
    }
}

//! Ending tidily when told to. If this cannot be set up, the program still ends, only less tidily.

use super::output::note;

fn end(exit: fn(i32) -> !) {
    crate::export::abandon(|| {
        note("error: interrupted; no file was left half written");
        exit(1)
    });
}

#[cfg(windows)]
pub(super) fn watch() {
    _ = ctrlc::set_handler(|| end(std::process::exit));
}

#[cfg(unix)]
pub(super) fn watch() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    // `nohup` works by having a hang-up ignored.
    let hang_up = (!is_ignored(SIGHUP)).then_some(SIGHUP);
    let watched = [SIGINT, SIGTERM].into_iter().chain(hang_up);
    let Ok(mut signals) = signal_hook::iterator::Signals::new(watched) else { return };
    std::thread::spawn(move || {
        signals.forever().next();
        // The usual exit would take the GL driver apart while the window's thread is still in it.
        end(signal_hook::low_level::exit);
    });
}

#[cfg(unix)]
#[expect(unsafe_code, reason = "there is no safe call that asks")]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills in the present one.
    unsafe {
        let mut present: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut present) == 0 && present.sa_sigaction == libc::SIG_IGN
    }
}

//! What miniquad gets wrong on Windows.

use winapi::shared::minwindef::{BOOL, FALSE, LPARAM, TRUE};
use winapi::shared::windef::HWND;
use winapi::um::processthreadsapi::GetCurrentThreadId;
use winapi::um::shellapi::DragAcceptFiles;
use winapi::um::winuser::EnumThreadWindows;

/// miniquad never hands on a file that is dropped, and a folder makes it panic where that cannot be caught.
/// After this, the pointer shows that nothing can be dropped.
#[expect(unsafe_code, reason = "miniquad has no call for it")]
pub(super) fn refuse_drops() {
    extern "system" fn refuse(window: HWND, _: LPARAM) -> BOOL {
        // SAFETY: the system has just given this handle, which is of a window of this thread.
        unsafe { DragAcceptFiles(window, FALSE) };
        TRUE
    }
    // SAFETY: the callback has the type that is asked for, and makes no use of its last argument.
    unsafe { EnumThreadWindows(GetCurrentThreadId(), Some(refuse), 0) };
}

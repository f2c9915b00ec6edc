//! The `menagerie` program: on a desktop the command line, and in a browser the page.

/// The system's allocator hands memory back between pictures, and a fifth of the time then goes on fetching
/// it again.
#[cfg(not(target_family = "wasm"))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    menagerie::cli::main()
}

#[cfg(target_family = "wasm")]
fn main() {
    menagerie::web::start();
}

/// The page calls this when it has a message for the app. Exported from the library, it would drag the app
/// into the typesetter.
#[cfg(target_family = "wasm")]
#[expect(unsafe_code, reason = "no other symbol has this name")]
#[unsafe(no_mangle)]
extern "C" fn deliver() {
    menagerie::web::deliver();
}

/// Whatever is reached only from here is moved to a module that the page fetches later.
#[cfg(target_family = "wasm")]
#[expect(unsafe_code, reason = "no other symbol has this name")]
#[unsafe(export_name = "__wasm_split_00deferred00_export_00000000000000000000000000000001")]
extern "C" fn deferred() -> &'static menagerie::web::Deferred {
    &menagerie::web::DEFERRED
}

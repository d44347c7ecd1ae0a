use std::process::ExitCode;

/// A verdict makes many small strings, and the system's allocator is slow with them.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    harnesser::cli::main(std::env::args_os(), None).into()
}

use std::process::ExitCode;

fn main() -> ExitCode {
    harnesser::cli::main(std::env::args_os(), None).into()
}

fn main() -> std::process::ExitCode {
    pegboard::run(std::env::args_os())
}

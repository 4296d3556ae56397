//! The checker alone: `hackenbush-checker < FILE` prints what the certificate proves.

use std::io;
use std::process::ExitCode;

fn main() -> ExitCode {
    let text = io::read_to_string(io::stdin()).map_err(|cause| cause.to_string());
    match text.and_then(|text| hackenbush_checker::verify(&text).map_err(|flaw| flaw.to_string())) {
        Ok(theorem) => {
            println!("{}proved: {}", theorem.picture, theorem.claim);
            ExitCode::SUCCESS
        }
        Err(cause) => {
            eprintln!("not proved: {cause}");
            ExitCode::FAILURE
        }
    }
}

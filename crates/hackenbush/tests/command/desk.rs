//! A folder in which files are made, and then read by pdfLaTeX and poppler.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use crate::support::{Done, command, piped, start};

pub struct Desk(pub TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn run(&self, arguments: &str, input: &str) -> Done {
        Done::wait_for(start(command(arguments).current_dir(&self.0), input))
    }

    pub fn draw(&self, arguments: &str, input: &str) -> Done {
        self.run(&format!("draw {arguments}"), input)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    /// The text on each page of a PDF.
    pub fn pages(&self, file: &str) -> Vec<String> {
        self.tool("pdftotext", &[file, "-"]).split_terminator('\u{c}').map(str::to_owned).collect()
    }

    /// What another program prints. It must succeed, and complain of nothing.
    #[track_caller]
    pub fn tool(&self, program: &str, arguments: &[&str]) -> String {
        let output = piped(&mut Command::new(program))
            .args(arguments)
            .current_dir(&self.0)
            .output()
            .unwrap();
        let [out, err] = [output.stdout, output.stderr]
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        assert!(output.status.success() && err.is_empty(), "{program}: {out}{err}");
        out
    }

    pub fn latex(&self, file: &str) {
        let log = self.tool("pdflatex", &["-halt-on-error", "-no-shell-escape", file]);
        assert!(!log.contains("Overfull"), "{log}");
    }

    /// The colours that poppler paints a PDF in, row by row.
    pub fn pixels(&self, file: &str) -> Vec<Vec<[u8; 3]>> {
        self.tool("pdftoppm", &["-r", "72", "-singlefile", file, "page"]);
        let image = fs::read(self.0.path().join("page.ppm")).unwrap();
        let parts: Vec<_> = image.splitn(5, u8::is_ascii_whitespace).collect();
        let width: usize = str::from_utf8(parts[1]).unwrap().parse().unwrap();
        parts[4].chunks(3 * width).map(|row| row.as_chunks().0.to_vec()).collect()
    }
}

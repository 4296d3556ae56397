//! No command replaces its input, a saved game or a log unless it is told to.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use tempfile::{TempDir, tempdir};

use crate::support::{BINARY, Done, command, piped, start};

/// Each command that reads a picture and writes a file, and an ending that it writes.
const READERS: [(&str, &str); 3] = [("convert", "csv"), ("draw", "svg"), ("explain", "html")];

const PICTURE: &str = "from,to,colour,remark\n0,a,blue,mine\n";
const NEW_GAME: &str = "play --nim 3 4 --side both --save";

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempdir().unwrap())
    }

    /// Runs a line of the shell, in which `hb` is the binary.
    fn shell(&self, line: &str) -> Done {
        let mut shell = Command::new("sh");
        piped(&mut shell).args(["-c", &format!(r#"hb() {{ "$0" "$@"; }}; {line}"#), BINARY]);
        Done::wait_for(start(shell.current_dir(&self.0), ""))
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// Saves a game of one move, and gives its text.
    fn save_game(&self, name: &str) -> String {
        self.shell(&format!("echo 3 | hb {NEW_GAME} {name}")).answer();
        self.read(name)
    }

    fn moves_in(&self, name: &str) -> Vec<u32> {
        let drawing = hackenbush::Drawing::from_json(&self.read(name)).unwrap();
        drawing.moves().iter().map(|cut| cut.edge.number()).collect()
    }
}

#[test]
fn the_input_is_kept_under_any_name() {
    for (verb, ending) in READERS.into_iter().chain([("batch", "csv")]) {
        let folder = Folder::new();
        let [own, soft, hard] = ["own", "soft", "hard"].map(|name| format!("{name}.{ending}"));
        folder.write(&own, PICTURE);
        folder.shell(&format!("mkdir below; ln -s {own} {soft}; ln {own} {hard}")).answer();
        for files in [
            format!("{own} -o {own}"),
            format!("{own} -o below/../{own}"),
            format!("{own} -o {soft}"),
            format!("{soft} -o {own}"),
            format!("{own} -o {hard}"),
            format!("- -o {own} < {own}"),
            format!("/dev/stdin -o {own} < {own}"),
        ] {
            folder.shell(&format!("hb {verb} {files}")).expect(2, "both the input and the output");
            assert_eq!([folder.read(&own), folder.read(&hard)], [PICTURE; 2], "{verb} {files}");
        }
    }
}

#[test]
fn the_input_is_replaced_when_asked() {
    for (verb, ending) in READERS {
        let (folder, name) = (Folder::new(), format!("p.{ending}"));
        folder.write(&name, PICTURE);
        folder.shell(&format!("hb {verb} {name} --format csv -o {name} --overwrite")).expect(0, "");
        assert_ne!(folder.read(&name), PICTURE);
    }
}

#[test]
fn a_batch_never_writes_to_what_it_reads() {
    let folder = Folder::new();
    folder.write("rows.resume", "BR\n");
    for files in ["-o rows.resume --overwrite", ">> rows.resume", "-o rows", "-o rows --overwrite"]
    {
        folder.shell(&format!("hb batch rows.resume {files}")).expect(2, "");
        assert_eq!(folder.read("rows.resume"), "BR\n", "{files}");
    }
}

#[test]
fn a_saved_game_is_kept_from_every_command() {
    for (writer, name) in [
        ("convert --example dog -o", "g.json"),
        ("draw --example dog --to svg -o", "g.json"),
        ("explain --example dog -o", "g.html"),
        ("puzzle -o", "g.json"),
        ("worksheet --count 1 -o", "g.tex"),
        ("batch /dev/null -o", "g.json"),
        (NEW_GAME, "g.json"),
        ("play g.json --first blue --save", "g.json"),
        ("play g.json --cut 1 --save", "g.json"),
        ("play g.json --rules misere --save", "g.json"),
    ] {
        let folder = Folder::new();
        let game = folder.save_game(name);
        folder.shell(&format!("hb {writer} {name}")).expect(2, "--overwrite");
        assert_eq!(folder.read(name), game, "{writer}");
        folder.shell(&format!("hb {writer} {name} --overwrite")).expect(0, "");
        assert_ne!(folder.read(name), game, "{writer}");
    }
}

#[test]
fn a_saved_game_is_known_after_an_editor_has_had_it() {
    let folder = Folder::new();
    let game = format!("\u{feff}{}", folder.save_game("g.json").replace('\n', "\r\n"));
    for bytes in [game.encode_utf16().flat_map(u16::to_le_bytes).collect(), game.into_bytes()] {
        folder.write("g.json", bytes);
        folder.shell("hb puzzle -o g.json").expect(2, "holds a saved game");
        folder.shell("hb play g.json --side both --save g.json").answer();
    }
}

#[test]
fn a_game_goes_on_in_its_own_file() {
    let folder = Folder::new();
    folder.save_game("g.json");
    folder.shell("echo 7 | hb play g.json --side both --save ./g.json").answer();
    folder.shell(r"printf '2\nsave g.json\n6\nundo\n5\n' | hb play g.json --side both").answer();
    assert_eq!(folder.moves_in("g.json"), [3, 7, 2, 5]);
}

#[test]
fn a_game_is_not_saved_over_its_picture() {
    let folder = Folder::new();
    folder.write("p.csv", PICTURE);
    folder.shell("hb play p.csv --save p.csv").expect(2, "--overwrite");
    folder.shell("echo save p.csv | hb play p.csv").expect(0, "`overwrite p.csv`");
    assert_eq!(folder.read("p.csv"), PICTURE);
    folder.shell(r"printf 'overwrite p.csv\n1\n' | hb play p.csv").expect(0, "");
    assert_eq!(folder.moves_in("p.csv"), [1]);
}

#[test]
fn moves_made_in_another_window_are_kept() {
    let folder = Folder::new();
    folder.save_game("g.json");
    let go_on = "play g.json --side both --save g.json";
    let mut first = command(go_on).current_dir(&folder.0).spawn().unwrap();
    BufReader::new(first.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    folder.shell(&format!("echo 7 | hb {go_on}")).answer();
    first.stdin.take().unwrap().write_all(b"2\n").unwrap();
    Done::wait_for(first).expect(2, "does not go on from");
    assert_eq!(folder.moves_in("g.json"), [3, 7]);
}

#[test]
fn an_earlier_output_is_replaced_behind_its_link_and_keeps_its_permissions() {
    let folder = Folder::new();
    let [real, link] = ["real.json", "link.json"].map(|name| folder.0.path().join(name));
    folder.shell("hb puzzle --seed 1 -o real.json; chmod 640 real.json").answer();
    symlink("real.json", &link).unwrap();
    for writer in ["puzzle --seed 2", "convert --nim 3 --cut 3", "convert --nim 3 --cut 2"] {
        let before = folder.read("real.json");
        folder.shell(&format!("hb {writer} -o link.json")).answer();
        assert_ne!(folder.read("real.json"), before);
    }
    assert!(link.is_symlink());
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn an_unfinished_batch_starts_again_only_when_asked() {
    let folder = Folder::new();
    folder.shell("echo BR | hb batch -o rows").answer();
    let unfinished =
        folder.read("rows.resume").replace(r#""finished":true"#, r#""finished":false"#);
    folder.write("rows.resume", unfinished);
    folder.shell("echo RB | hb batch -o rows").expect(2, "unfinished batch");
    folder.shell("echo RB | hb batch -o rows --overwrite").answer();
    assert_eq!(folder.read("rows"), folder.shell("echo RB | hb batch").answer());
}

#[test]
fn the_name_of_an_open_stream_adds_to_it() {
    for writer in ["hb convert --nim 2 --to dot", "hb draw --nim 2 --to svg", "echo BR | hb batch"]
    {
        let folder = Folder::new();
        let wanted = folder.shell(writer).answer();
        symlink("/dev/stdout", folder.0.path().join("link")).unwrap();
        for (name, number) in [
            ("/dev/stdout", 1),
            ("/dev/stderr", 2),
            ("/dev/fd/3", 3),
            ("/proc/self/fd/4", 4),
            ("link", 1),
        ] {
            folder.write("log", "a\n");
            folder.shell(&format!("{writer} -o {name} {number}>> log")).answer();
            assert_eq!(folder.read("log"), format!("a\n{wanted}"), "{writer} -o {name}");
            let group = format!("echo a >&{number}; {writer} -o {name}; echo b >&{number}");
            folder.shell(&format!("{{ {group}; }} {number}> log")).answer();
            assert_eq!(folder.read("log"), format!("a\n{wanted}b\n"), "{writer} -o {name}");
        }
        assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 2);
    }
}

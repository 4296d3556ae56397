//! `trace`, on small images that are drawn here.

use std::fs;

use hackenbush::trace::{Pixels, decode, to_png};
use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, RgbImage, imageops};

use crate::support::{Done, command, run, start};

const RED: [u8; 3] = [255, 0, 0];

/// A blue edge, under one of this colour.
fn stalk(top: [u8; 3]) -> RgbImage {
    RgbImage::from_fn(160, 200, |x, y| match (x, y) {
        (20..140, 170..176) => [0, 0, 0].into(),
        (77..83, 100..170) => [0, 0, 255].into(),
        (77..83, 30..100) => top.into(),
        _ => [255; 3].into(),
    })
}

fn png(image: RgbImage) -> Vec<u8> {
    let (width, height) = image.dimensions();
    to_png(&Pixels::new(width as usize, height as usize, image.into_raw()).unwrap())
}

/// Stored on its side, as a phone does.
fn turned_jpeg() -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut file, 90);
    encoder.set_exif_metadata(hackenbush_simulator::TURN_RIGHT.to_vec()).unwrap();
    encoder.encode_image(&imageops::rotate270(&stalk(RED))).unwrap();
    file
}

#[test]
fn the_edge_list_can_be_solved() {
    for image in [png(stalk(RED)), turned_jpeg()] {
        let edges = run("trace -", image).answer();
        assert!(!edges.contains("# doubt"), "{edges}");
        assert_eq!(run("solve - --only value", edges).answer(), "1/2\n");
    }
}

#[test]
fn a_guess_is_marked_with_its_place() {
    let edges = run("trace -", png(stalk([0; 3]))).expect(0, "doubt at (").stdout;
    let doubt = edges.lines().find(|line| line.starts_with("# doubt at (")).unwrap();
    assert!(doubt.ends_with("read as red, but may be blue or green"), "{doubt}");
}

#[test]
fn files_keep_the_places_or_show_the_tracing_and_spare_the_image() {
    let folder = tempfile::tempdir().unwrap();
    let within = |line| Done::wait_for(start(command(line).current_dir(&folder), ""));
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    fs::write(folder.path().join("in.png"), png(stalk(RED))).unwrap();

    within("trace in.png -o out.json").answer();
    let drawing =
        hackenbush::Drawing::from_json(str::from_utf8(&read("out.json")).unwrap()).unwrap();
    let heights: Vec<_> = drawing.vertices().map(|dot| dot.point.unwrap().y.round()).collect();
    assert_eq!(heights, [0.0, 1.0, 2.0]);

    within("trace in.png -o out.png").answer();
    assert!(decode(&read("out.png")).unwrap().rgb().chunks(3).any(|it| it == [0x1d, 0x5f, 0xc4]));
    within("trace in.png -o out.pdf").expect(2, ".txt, .json or .png");
    within("trace in.png -o in.png").expect(2, "both the input and the output");
    assert_eq!(read("in.png"), png(stalk(RED)));
}

#[test]
fn what_has_no_picture_is_refused() {
    let (whole, jpeg) = (png(stalk(RED)), turned_jpeg());
    let mut huge = whole.clone();
    huge[16..24].copy_from_slice(&[9000_u32.to_be_bytes(); 2].concat());
    let checksum = crc32fast::hash(&huge[12..29]);
    huge[29..33].copy_from_slice(&checksum.to_be_bytes());
    for (file, message) in [
        (&png(RgbImage::new(50, 50))[..], "no picture was found"),
        (&whole[..whole.len() / 2], "damaged"),
        (&jpeg[..jpeg.len() - 100], "cut short"),
        (&huge, "9000 × 9000 pixels, and the limit is 64 million"),
        (b"\0\0\0\x18ftypheic\0\0\0\0", "export it as a JPEG"),
        (b"0 a blue", "not a PNG or JPEG"),
    ] {
        assert_eq!(run("trace -", file).expect(2, message).stdout, "");
    }
}

#[test]
fn it_keeps_to_the_memory_limit() {
    let photograph = hackenbush_simulator::photograph(1, 800).file;
    run("trace - --memory-limit 8M", photograph).expect(3, "memory limit");
}

#[test]
fn other_commands_point_to_it() {
    for line in ["solve -", "explain -", "convert - --to dot", "batch -"] {
        for image in [png(stalk(RED)), turned_jpeg()] {
            run(line, image).expect(2, "hackenbush trace");
        }
    }
}

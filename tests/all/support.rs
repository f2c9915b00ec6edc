//! Helpers that several test files share.

use menagerie::*;
use proptest::test_runner::{Config, RngSeed};

pub(crate) const MATERIALS: [Material; 7] = [
    Material::Flat,
    Material::Graphite,
    Material::Ink,
    Material::Watercolor,
    Material::Oil,
    Material::Charcoal,
    Material::Marker,
];

pub(crate) fn teal() -> Color {
    Color::hex(0x6f9a9c)
}

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

pub(crate) fn try_draw(pixels_per_unit: f32, draw: impl FnOnce(&mut Sketch)) -> Result<Drawing> {
    let mut sketch = Sketch::new(1).with_detail(Detail::for_scale(pixels_per_unit));
    draw(&mut sketch);
    sketch.finish()
}

pub(crate) fn draw(pixels_per_unit: f32, draw: impl FnOnce(&mut Sketch)) -> Drawing {
    try_draw(pixels_per_unit, draw).unwrap()
}

pub(crate) fn triangles(drawing: &Drawing, frame: usize) -> Vec<[Vec2; 3]> {
    let corners = drawing.indices(frame).as_chunks::<3>().0.iter();
    corners.map(|corners| corners.map(|index| drawing.mesh().vertices()[index as usize].position)).collect()
}

pub(crate) fn covers(triangles: &[[Vec2; 3]], point: Vec2) -> bool {
    triangles.iter().any(|&[a, b, c]| {
        let sides = [(a, b), (b, c), (c, a)].map(|(from, to)| (to - from).perp_dot(point - from));
        (b - a).perp_dot(c - a) != 0.0
            && (sides.iter().all(|&side| side >= 0.0) || sides.iter().all(|&side| side <= 0.0))
    })
}

pub(crate) fn square(half: f32) -> Vec<Vec2> {
    [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].map(|corner| Vec2::from(corner) * half).to_vec()
}

/// A drawing seen through the square from −0.5 to 0.5.
pub(crate) fn scene_of(drawing: &Drawing, side: u32, background: Background) -> Scene {
    let mut scene = Scene::new(side, side, Bounds::around(square(0.5))).unwrap().with_background(background);
    scene.add_drawing(drawing, 0);
    scene
}

/// The mean difference between two pictures' bytes.
pub(crate) fn difference(a: &[u8], b: &[u8]) -> f64 {
    assert_eq!(a.len(), b.len());
    a.iter().zip(b).map(|(a, b)| f64::from(a.abs_diff(*b))).sum::<f64>() / a.len() as f64
}

#[cfg(feature = "app")]
pub(crate) use program::*;

#[cfg(feature = "app")]
mod program {
    use std::io::{BufReader, Write};
    use std::process::{Command, Stdio};

    /// A PNG's width, height and RGBA bytes.
    pub(crate) fn read_png(path: impl AsRef<std::path::Path>) -> (u32, u32, Vec<u8>) {
        let mut decoder = png::Decoder::new(BufReader::new(std::fs::File::open(path).unwrap()));
        decoder.set_transformations(png::Transformations::ALPHA);
        let mut reader = decoder.read_info().unwrap();
        let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut rgba).unwrap();
        (info.width, info.height, rgba)
    }

    /// An empty folder to run the program in.
    pub(crate) struct Folder(tempfile::TempDir);

    pub(crate) struct Ran {
        pub(crate) code: i32,
        pub(crate) out: String,
        pub(crate) err: String,
    }

    impl Folder {
        pub(crate) fn new() -> Self {
            Self(tempfile::tempdir().unwrap())
        }

        pub(crate) fn path(&self, name: &str) -> std::path::PathBuf {
            self.0.path().join(name)
        }

        pub(crate) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
            std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
            std::fs::write(self.path(name), bytes).unwrap();
        }

        /// The message of a run that has to be refused.
        pub(crate) fn refusal(&self, args: &str) -> String {
            let ran = self.run(args);
            assert_eq!(ran.code, 2, "{args}: {}", ran.err);
            ran.err
        }

        pub(crate) fn files(&self) -> Vec<String> {
            let entries = std::fs::read_dir(self.0.path()).unwrap();
            let mut names: Vec<_> =
                entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
            names.sort();
            names
        }

        pub(crate) fn command(&self, args: &str) -> Command {
            let mut command = Command::new(env!("CARGO_BIN_EXE_menagerie"));
            command.args(args.split_whitespace()).current_dir(self.0.path());
            command.env("MENAGERIE_DATA", self.path(".data"));
            command
        }

        /// Runs with no display.
        pub(crate) fn pipe(&self, input: &[u8], args: &str) -> Ran {
            let mut command = self.command(args);
            command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
            let mut child =
                command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
            child.stdin.take().unwrap().write_all(input).unwrap();
            let output = child.wait_with_output().unwrap();
            let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
            Ran { code: output.status.code().unwrap(), out, err }
        }

        pub(crate) fn run(&self, args: &str) -> Ran {
            self.pipe(b"", args)
        }

        /// Standard output of a run that has to succeed.
        pub(crate) fn ok(&self, args: &str) -> String {
            let ran = self.run(args);
            assert_eq!(ran.code, 0, "{args}: {}", ran.err);
            ran.out
        }

        pub(crate) fn json(&self, args: &str) -> serde_json::Value {
            serde_json::from_str(&self.ok(args)).unwrap()
        }
    }
}

/// FNV-1a over every bit of a mesh.
pub(crate) fn fingerprint(mesh: &Mesh) -> u64 {
    let words = |v: &Vertex| {
        let [r, g, b, a] = v.color.map(u32::from);
        let rig = u32::from_le_bytes([v.bones[0], v.bones[1], v.weight, v.additive]);
        [v.position.x.to_bits(), v.position.y.to_bits(), r << 16 | g, b << 16 | a, rig]
    };
    let words = mesh.vertices().iter().flat_map(words).chain(mesh.indices().iter().copied());
    fnv(words.flat_map(u32::to_le_bytes))
}

fn fnv(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

#[cfg(feature = "app")]
pub(crate) const HAT: &str = include_str!("../../examples/own/hat.svg");
#[cfg(feature = "app")]
pub(crate) const LOGO: &str = include_str!("../../examples/own/logo.svg");
#[cfg(feature = "app")]
pub(crate) const CURTSY: &str = include_str!("../../examples/own/curtsy.json");

/// An SVG of 200 pixels square.
#[cfg(feature = "app")]
pub(crate) fn svg(body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="200" height="200">{body}</svg>"#)
}

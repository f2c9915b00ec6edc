//! The GPU and the real window. `.ci/run` runs these under Xvfb: `cargo test -- --ignored --test-threads 1`.

use std::process::{Child, Command};
use std::sync::mpsc;
use std::time::Duration;

use menagerie::*;

use crate::support::*;

struct Quit;

impl miniquad::EventHandler for Quit {
    fn update(&mut self) {
        miniquad::window::order_quit();
    }

    fn draw(&mut self) {}
}

/// miniquad starts once in a process, so one test makes every check that needs a context.
#[test]
#[ignore = "needs a display"]
fn the_gpu_agrees_with_the_cpu_and_uploads_each_mesh_once() {
    let board = Scene::board(&Board::roll(7, 7, 5, &Species::usual()).unwrap(), 1600, 1000).unwrap();
    let bare = board.clone().with_background(Background::Color(Color::hex(0xefe9dd)));
    let glow = draw(256.0, |sketch| sketch.glow([0.0, 0.0], 0.4, Color::hex(0xc08030)));
    let scenes = [bare, board, scene_of(&glow, 200, Background::Color(Color::hex(0x202040)))];
    let (send, receive) = mpsc::channel();
    let theirs = scenes.clone();
    miniquad::start(miniquad::conf::Conf::default(), move || {
        let mut gl = miniquad::window::new_rendering_backend();
        let mut renderer = Renderer::new(&mut *gl).unwrap();
        gl.begin_default_pass(miniquad::PassAction::Nothing);
        let costs = [(); 2].map(|()| renderer.draw(&mut *gl, &theirs[1]));
        gl.end_render_pass();
        send.send((costs, theirs.map(|scene| renderer.screenshot(&mut *gl, &scene)))).unwrap();
        Box::new(Quit)
    });
    let ([first, steady], shots) = receive.recv().unwrap();
    // 35 creatures, the floor, and the paper twice.
    assert_eq!((first.calls, first.vertex_uploads), (38, 36));
    assert_eq!((steady.calls, steady.vertex_uploads, steady.index_uploads), (38, 0, 0));
    for (scene, shot) in scenes.iter().zip(&shots) {
        let apart = difference(scene.render().rgba(), shot.rgba());
        println!("mean difference {apart:.3}/255");
        assert!(apart < 1.0, "{apart}");
    }
}

#[test]
#[ignore = "needs a display"]
fn a_screenshot_shows_what_render_draws() {
    let desk = Desk::new();
    assert!(
        desk.command("board --seed 7 --size 800x500 --at 3 --screenshot gpu.png").status().unwrap().success()
    );
    desk.ok("render --seed 7 --grid 7x5 --size 800x500 --at 3 -o cpu.png");
    let [gpu, cpu] = ["gpu.png", "cpu.png"].map(|name| read_png(desk.path(name)).2);
    let above_caption = 800 * 480 * 4;
    assert!(difference(&gpu[..above_caption], &cpu[..above_caption]) < 1.0);
    assert!(difference(&gpu[above_caption..], &cpu[above_caption..]) > 1.0, "the seed should be on screen");
}

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

fn xdotool(args: &str) -> String {
    let output = Command::new("xdotool").args(args.split(' ')).output().expect("xdotool should be installed");
    assert!(output.status.success(), "xdotool {args}");
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

fn wait_for_files(desk: &Desk, count: usize) -> Vec<String> {
    for _ in 0..600 {
        let files: Vec<_> = desk.files().into_iter().filter(|name| !name.starts_with('.')).collect();
        if files.len() >= count {
            return files;
        }
        std::thread::sleep(Duration::from_millis(50));
    }
    panic!("expected {count} files, found {:?}", desk.files());
}

#[test]
#[ignore = "needs a display and xdotool"]
fn the_window_saves_rolls_and_refits() {
    let desk = Desk::new();
    let _running = Running(desk.command("board --seed 7 --grid 3x2 --size 600x400").spawn().unwrap());
    let window = xdotool("search --sync --onlyvisible --name ^Menagerie$");
    xdotool(&format!("windowfocus --sync {window} key i s"));
    assert_eq!(wait_for_files(&desk, 1), ["menagerie-7.json"]);
    let saved = Board::from_json(std::fs::read(desk.path("menagerie-7.json")).unwrap()).unwrap();
    assert_eq!(saved, Board::roll(7, 3, 2, &Species::usual()).unwrap());

    xdotool(&format!("windowsize --sync {window} 500 300 sleep 1 key r s p"));
    let files = wait_for_files(&desk, 3);
    let picture = files.iter().find(|name| name.ends_with(".png")).unwrap();
    assert_ne!(picture, "menagerie-7.png");
    desk.ok(&format!("render {} --size 500x300 -o again.png", picture.replace(".png", ".json")));
    assert_eq!(read_png(desk.path(picture)), read_png(desk.path("again.png")));
}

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
    let board = Picture::of_board(&Board::roll(7, 7, 5, &Species::usual()).unwrap())
        .with_size(1600, 1000)
        .scene()
        .unwrap();
    let bare = board.clone().with_background(Background::Color(Color::hex(0xefe9dd)));
    let glow = draw(256.0, |sketch| sketch.glow([0.0, 0.0], 0.4, Color::hex(0xc08030)));
    let scenes = [bare, board, scene_of(&glow, 200, Background::Color(Color::hex(0x202040)))];
    // Every expression large, both arrived at and on the way, holds the face's shader and the warp's to their twins.
    let names = Folder::new().json("list")["expressions"].clone();
    let face = |(name, id): (&serde_json::Value, &str)| {
        let recipe = Species::named(id)
            .unwrap()
            .with_setting("outfit.face=none".parse().unwrap())
            .with_setting("plush.age=grown".parse().unwrap())
            .roll(2);
        let view = Bounds::around([Vec2::new(-0.36, 0.4), Vec2::new(0.36, 0.88)]);
        let mut scene =
            Scene::new(600, 400, view).unwrap().with_background(Background::Color(Color::hex(0xefe9dd)));
        let mut animator = Animator::new(Creature::bake(&recipe, scene.detail()));
        animator.set_expression(name.as_str().unwrap().parse().unwrap());
        animator.advance(if id == "drake" { 0.26 } else { 0.9 });
        scene.add_creature(animator.creature(), animator.posture(), Affine2::IDENTITY);
        scene
    };
    let faces =
        names.as_array().unwrap().iter().flat_map(|name| ["bunny", "drake"].map(|id| (name, id))).map(face);
    let scenes: Vec<_> = scenes.into_iter().chain(faces).collect();
    let (send, receive) = mpsc::channel();
    let theirs = scenes.clone();
    miniquad::start(miniquad::conf::Conf::default(), move || {
        let mut gl = miniquad::window::new_rendering_backend();
        let mut renderer = Renderer::new(&mut *gl).unwrap();
        gl.begin_default_pass(miniquad::PassAction::Nothing);
        let costs = [(); 2].map(|()| renderer.draw(&mut *gl, &theirs[1]));
        gl.end_render_pass();
        send.send((
            costs,
            theirs.iter().map(|scene| renderer.screenshot(&mut *gl, scene)).collect::<Vec<_>>(),
        ))
        .unwrap();
        Box::new(Quit)
    });
    let ([first, steady], shots) = receive.recv().unwrap();
    // 35 creatures, the floor, and the paper twice.
    assert_eq!((first.calls, first.vertex_uploads), (37, 36));
    assert_eq!((steady.calls, steady.vertex_uploads, steady.index_uploads), (37, 0, 0));
    for (scene, shot) in scenes.iter().zip(&shots) {
        let twin = scene.render();
        let apart = difference(twin.rgba(), shot.rgba());
        let wrong =
            twin.rgba().chunks(4).zip(shot.rgba().chunks(4)).filter(|(a, b)| difference(a, b) > 70.0).count();
        println!("mean difference {apart:.3}/255, and {wrong} pixels far out");
        assert!(apart < 1.0 && wrong < 40, "{apart} {wrong}");
    }
}

#[test]
#[ignore = "needs a display"]
fn every_screen_takes_the_same_screenshot_twice_and_no_two_are_alike() {
    let folder = Folder::new();
    for size in ["900x600", "390x844"] {
        let shots = ["board", "edit", "card", "how"].map(|screen| {
            let [first, second] = [(); 2].map(|()| {
                let args = format!("{screen} --seed 7 --size {size} --at 3 --screenshot shot.png");
                assert!(folder.command(&args).status().unwrap().success());
                read_png(folder.path("shot.png")).2
            });
            assert!(first == second, "{screen}");
            first
        });
        assert!(
            (1..4).all(|index| shots[..index].iter().all(|other| difference(other, &shots[index]) > 5.0))
        );
    }
    assert_eq!(folder.files(), ["shot.png"]);
}

pub(crate) struct Running(pub(crate) Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub(crate) fn xdotool(args: &str) -> String {
    let output = Command::new("xdotool").args(args.split(' ')).output().expect("xdotool should be installed");
    assert!(output.status.success(), "xdotool {args}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

fn open(folder: &Folder, args: &str) -> (Running, String) {
    show(&mut folder.command(&format!("{args} --mute")))
}

/// Starts the program, and gives its window the keyboard.
pub(crate) fn show(command: &mut Command) -> (Running, String) {
    let running = Running(command.spawn().unwrap());
    let window = xdotool("search --sync --onlyvisible --name ^Menagerie$");
    xdotool(&format!("windowfocus --sync {window} sleep 1"));
    (running, window)
}

fn wait_for_files(folder: &Folder, count: usize) -> Vec<String> {
    for _ in 0..600 {
        let files: Vec<_> = folder.files().into_iter().filter(|name| !name.starts_with('.')).collect();
        if files.len() >= count {
            return files;
        }
        std::thread::sleep(Duration::from_millis(50));
    }
    panic!("expected {count} files, found {:?}", folder.files());
}

#[test]
#[ignore = "needs a display and xdotool"]
fn the_window_saves_rolls_and_refits() {
    let folder = Folder::new();
    let (_running, window) = open(&folder, "board --seed 7 --grid 3x2 --size 600x400");
    xdotool("key i s");
    assert_eq!(wait_for_files(&folder, 1), ["menagerie-7.json"]);
    let saved = Board::from_json(std::fs::read(folder.path("menagerie-7.json")).unwrap()).unwrap();
    assert_eq!(saved, Board::roll(7, 3, 2, &Species::usual()).unwrap());

    xdotool(&format!("windowsize --sync {window} 500 300 sleep 1 key r s p"));
    let files = wait_for_files(&folder, 3);
    let picture = files.iter().find(|name| name.ends_with(".png")).unwrap();
    assert_ne!(picture, "menagerie-7.png");
    folder.ok(&format!("render {} --size 500x300 -o again.png", picture.replace(".png", ".json")));
    assert_eq!(read_png(folder.path(picture)), read_png(folder.path("again.png")));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs a display and xdotool"]
fn a_resting_window_is_repainted_when_uncovered_and_after_a_burst_of_events() {
    use x11rb::connection::Connection;
    use x11rb::protocol::xproto::{ConnectionExt, CreateWindowAux, ImageFormat, WindowClass};

    let folder = Folder::new();
    xdotool("mousemove 1000 900");
    let (running, window) = open(&folder, "how --seed 7 --size 300x300");
    // With the boil off nothing moves, and the app soon rests.
    xdotool("key i sleep 3");
    let (server, _) = x11rb::connect(None).unwrap();
    let root = server.setup().roots[0].root;
    let shown = || {
        let asked = server.get_image(ImageFormat::Z_PIXMAP, window.parse().unwrap(), 0, 0, 300, 300, !0);
        asked.unwrap().reply().unwrap().data
    };
    let before = shown();
    let cover = server.generate_id().unwrap();
    let black = CreateWindowAux::new().background_pixel(0);
    server.create_window(0, cover, root, 0, 0, 900, 800, 0, WindowClass::INPUT_OUTPUT, 0, &black).unwrap();
    server.map_window(cover).unwrap();
    assert!(difference(&before, &shown()) > 50.0);
    server.destroy_window(cover).unwrap();
    let change = |since: &[u8]| {
        std::thread::sleep(Duration::from_millis(100));
        difference(since, &shown())
    };
    assert!((0..100).any(|_| change(&before) < 10.0));

    // Events pile up, as on a busy machine. The first is the pointer's entry, which asks for no frame.
    let signal = |name: &str| {
        assert!(Command::new("kill").args([name, &running.0.id().to_string()]).status().unwrap().success());
    };
    xdotool("sleep 3");
    let at_rest = shown();
    signal("-STOP");
    xdotool(&format!("mousemove --window {window} 2 2 key i sleep 0.2"));
    signal("-CONT");
    assert!((0..100).any(|_| change(&at_rest) > 0.0));
}

#[test]
#[cfg(unix)]
#[ignore = "needs a display"]
fn a_window_that_is_interrupted_as_it_opens_does_not_crash() {
    use std::os::unix::process::ExitStatusExt;

    let folder = Folder::new();
    for delay in (20..400).step_by(10) {
        let mut command = folder.command("how --size 300x300 --mute");
        let mut running = Running(command.stderr(std::process::Stdio::null()).spawn().unwrap());
        std::thread::sleep(Duration::from_millis(delay));
        assert!(Command::new("kill").arg(running.0.id().to_string()).status().unwrap().success());
        let status = running.0.wait().unwrap();
        // On a busy machine the signal may come before it is watched for.
        assert!(status.code() == Some(1) || status.signal() == Some(15), "after {delay} ms: {status}");
    }
}

#[test]
#[ignore = "needs a display and xdotool"]
fn an_edit_is_saved_reopened_and_kept_through_a_kill() {
    let folder = Folder::new();
    let read = |name: &str| Recipe::from_json(std::fs::read(folder.path(name)).unwrap()).unwrap();
    let click = |window: &str, [x, y]: [u32; 2]| {
        xdotool(&format!("mousemove --window {window} {x} {y} click 1 sleep 0.5"))
    };
    let quit = |mut running: Running| {
        xdotool("key ctrl+q");
        assert!(running.0.wait().unwrap().success());
    };
    // The picture of the eyes, and then the second and the third of their kinds.
    let eyes = [1343, 150];
    let (tiles, styles) =
        ([[1245, 685], [1340, 685]], folder.json("list")["parts"]["eyes"]["style"]["choices"].clone());
    let mut expected = Species::named("cat").unwrap().roll(7);
    let mut wear = |choice: usize| {
        expected.set(&format!("eyes.style={}", styles[choice].as_str().unwrap()).parse().unwrap());
        expected.clone()
    };

    let (running, window) = open(&folder, "edit --seed 7 --species cat");
    click(&window, eyes);
    click(&window, tiles[0]);
    xdotool("key ctrl+s");
    assert_eq!(wait_for_files(&folder, 1), ["cat-7.json"]);
    quit(running);
    let first = wear(1);
    assert!(read("cat-7.json") == first && first != Species::named("cat").unwrap().roll(7));

    let (killed, window) = open(&folder, "edit cat-7.json");
    click(&window, eyes);
    click(&window, tiles[1]);
    let has_draft = || {
        std::fs::read_dir(folder.path(".data/drafts"))
            .unwrap()
            .flatten()
            .any(|file| file.path().extension().is_some())
    };
    assert!((0..600).any(|_| has_draft() || {
        std::thread::sleep(Duration::from_millis(50));
        false
    }));
    drop(killed);
    assert_eq!(read("cat-7.json"), first);

    let (running, _) = open(&folder, "edit");
    xdotool("key s");
    assert_eq!(wait_for_files(&folder, 2), ["cat-7-2.json", "cat-7.json"]);
    quit(running);
    assert_eq!(read("cat-7-2.json"), wear(2));
}

#[test]
#[ignore = "needs a display and xdotool"]
fn a_watched_file_is_read_again_when_it_is_saved_and_a_broken_one_changes_nothing() {
    let folder = Folder::new();
    let species = |eyes: &str| {
        format!(r#"{{"id": "mine", "extends": "cat", "parts": {{"eyes": {{"style": "{eyes}"}}}}}}"#)
    };
    folder.write("mine.json", species("dot"));
    folder.write("hat.svg", HAT);
    let who = "--seed 7 --species mine.json --wear hat.svg@head";
    let _running = open(&folder, &format!("edit {who} --size 600x400 --watch"));
    folder.write("mine.json", species("void"));
    folder.write("hat.svg", LOGO);
    let expected = folder.json(&format!("roll {who}"));
    xdotool("sleep 2");
    folder.write("mine.json", "{");
    xdotool("sleep 1 key ctrl+s");
    assert!(wait_for_files(&folder, 3).contains(&"mine-7.json".to_owned()));
    assert_eq!(folder.json("roll mine-7.json"), expected);
}

#[test]
#[ignore = "needs a display and xdotool"]
fn a_typed_name_gives_the_card_that_the_command_line_does() {
    let folder = Folder::new();
    let _running = open(&folder, "card --size 390x844");
    xdotool("key A d x BackSpace a Return ctrl+s");
    assert_eq!(wait_for_files(&folder, 1), ["Ada-card.png"]);
    folder.ok("card --name Ada -o again.png");
    assert!(read_png(folder.path("Ada-card.png")) == read_png(folder.path("again.png")));
}

#[test]
#[ignore = "needs a display and xdotool"]
fn a_pet_is_hatched_fed_bathed_and_walked_and_is_there_after_a_kill() {
    let (folder, args) = (Folder::new(), "pet --save mine.json --hour 12 --size 390x844");
    let saved = || {
        serde_json::from_slice(&std::fs::read(folder.path("mine.json")).unwrap_or_default())
            .unwrap_or(serde_json::Value::Null)
    };
    let need = |name: &str| saved()["needs"][name].as_f64().unwrap();
    let click = |window: &str, [x, y]: [u32; 2]| {
        xdotool(&format!("mousemove --window {window} {x} {y} click 1 sleep 0.3"))
    };
    // Presses a point every second or so, until something is so.
    let until = |window: &str, point: [u32; 2], what: &str, done: &dyn Fn() -> bool| {
        assert!(
            (0..60).any(|_| done() || {
                click(window, point);
                xdotool("sleep 1");
                false
            }),
            "{what}: {}",
            saved()["needs"]
        );
    };
    let place = |index: u32| [30 + 55 * index, 805];

    let (running, window) = open(&folder, args);
    (0..7).for_each(|_| _ = click(&window, [195, 500]));
    until(&window, [340, 92], "named", &|| saved()["creature"]["name"].is_string());
    click(&window, place(1));
    until(&window, [55, 672], "fed", &|| need("food") > 0.42);
    click(&window, place(2));
    click(&window, [145, 678]);
    xdotool("sleep 4");
    until(&window, [87, 330], "bathed", &|| need("cleanliness") > 0.95);
    until(&window, place(5), "walked", &|| need("cleanliness") < 0.5);
    drop(running);

    let before = saved();
    let (_running, window) = open(&folder, args);
    click(&window, place(3));
    until(&window, [195, 640], "asleep", &|| saved()["slept"].is_number());
    assert_eq!(
        (&saved()["creature"], &saved()["creature"]["species"]),
        (&before["creature"], &"puppy".into())
    );
}

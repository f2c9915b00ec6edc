//! The real window on a real audio device: ALSA's file plugin, on pipes that are read and written at a device's pace.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::display::{show, xdotool};
use crate::sounds::{hum, pitch};
use crate::support::*;

/// What miniaudio settles on with a device that takes anything.
const RATE: u32 = 48_000;

fn app(folder: &Folder, config: &str) -> Command {
    std::fs::write(folder.path("alsa.conf"), config).unwrap();
    let mut command = folder.command("edit --seed 7 --species cat --size 500x400");
    // A sound server would be preferred to ALSA.
    command
        .env("ALSA_CONFIG_PATH", folder.path("alsa.conf"))
        .env("PULSE_SERVER", "unix:none")
        .env("JACK_NO_START_SERVER", "1");
    command
}

fn pipe(folder: &Folder, name: &str) -> File {
    assert!(Command::new("mkfifo").arg(folder.path(name)).status().unwrap().success());
    File::options().read(true).write(true).open(folder.path(name)).unwrap()
}

#[test]
#[ignore = "needs a display, xdotool and ALSA"]
fn a_click_is_answered_and_the_microphone_is_repeated() {
    let folder = Folder::new();
    let (mut loudspeaker, mut microphone) = (pipe(&folder, "out"), pipe(&folder, "in"));
    let config = r#"pcm.!default {
        type asym
        playback.pcm { type file slave.pcm { type null } file "out" format raw }
        capture.pcm { type file slave.pcm { type null } file "/dev/null" infile "in" format raw }
    }"#;
    let (_running, window) = show(&mut app(&folder, config));
    let mut record = |said: &mut dyn Iterator<Item = f32>, seconds: u32| {
        let mut heard = Vec::new();
        for _ in 0..seconds * 20 {
            microphone
                .write_all(&said.take(RATE as usize / 20).flat_map(f32::to_le_bytes).collect::<Vec<_>>())
                .unwrap();
            let mut bytes = [0; RATE as usize / 20 * 4];
            loudspeaker.read_exact(&mut bytes).unwrap();
            heard.extend(bytes.as_chunks().0.iter().map(|&sample| f32::from_le_bytes(sample)));
            std::thread::sleep(Duration::from_millis(50));
        }
        heard
    };
    let sounding =
        |heard: &[f32]| heard.chunks(480).filter(|block| block.iter().any(|&sample| sample > 0.02)).count();

    xdotool(&format!("mousemove --window {window} 115 220 click 1"));
    let meow = record(&mut std::iter::empty(), 3);
    assert!(
        (35..75).contains(&sounding(&meow)) && meow.iter().all(|sample| sample.abs() < 1.0),
        "{}",
        sounding(&meow)
    );
    xdotool("key m click 1");
    assert_eq!(sounding(&record(&mut std::iter::empty(), 2)), 0);

    xdotool("key t sleep 1");
    let mut room = std::iter::repeat_n(0.0, RATE as usize).chain(hum(RATE)).chain(std::iter::repeat(0.0));
    let said = record(&mut room, 6);
    assert!(
        (pitch(&said, RATE) / 300.0 - 1.0).abs() < 0.02 && sounding(&said).abs_diff(67) < 8,
        "{}",
        sounding(&said)
    );
}

#[test]
#[ignore = "needs a display and xdotool"]
fn with_no_device_it_says_so_once_and_carries_on() {
    let folder = Folder::new();
    let (mut running, window) = show(app(&folder, "").stderr(Stdio::piped()));
    xdotool(&format!(
        "mousemove --window {window} 115 220 click --repeat 3 --delay 700 1 key t sleep 0.5 key ctrl+q"
    ));
    let said: Vec<_> = BufReader::new(running.0.stderr.take().unwrap()).lines().map(Result::unwrap).collect();
    assert!(running.0.wait().unwrap().success());
    assert_eq!(said.iter().filter(|line| line.starts_with("There will be no sound")).count(), 1, "{said:?}");
}

//! Where `-o` leads: streams, links, other people's files, and the files of a batch.

use std::fs;

use crate::support::*;

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
    use std::os::unix::process::CommandExt;
    use std::process::{Command, Stdio};
    use std::time::Duration;

    use super::*;

    /// A shell script in which `$0` is the program.
    fn shell(folder: &Folder, script: &str) -> Command {
        let mut command = Command::new("sh");
        command.args(["-c", script, env!("CARGO_BIN_EXE_menagerie")]).current_dir(folder.path(""));
        command
    }

    #[test]
    fn what_the_shell_has_opened_is_added_to() {
        let folder = Folder::new();
        let code = folder.ok("roll --seed 1 --compact");
        symlink("/dev/stdout", folder.path("link")).unwrap();
        for script in [
            "echo keep >log; ROLL /dev/stdout >>log; echo end >>log",
            "echo keep >log; ROLL link >>log; echo end >>log",
            "echo keep >log; ROLL /dev/fd/3 3>>log; echo end >>log",
            "{ echo keep; ROLL /dev/stdout; echo end; } >log",
            "{ echo keep; ROLL /dev/stderr; echo end; } >log 2>&1",
            "{ echo keep; ROLL /dev/stdout; echo end; } | cat >log",
        ] {
            let script = script.replace("ROLL", "\"$0\" roll --seed 1 --compact -o");
            assert!(shell(&folder, &script).status().unwrap().success());
            assert_eq!(
                fs::read_to_string(folder.path("log")).unwrap(),
                format!("keep\n{code}end\n"),
                "{script}"
            );
        }
    }

    #[test]
    fn links_are_followed_even_to_nothing() {
        let folder = Folder::new();
        fs::create_dir(folder.path("deep")).unwrap();
        symlink("deep/second", folder.path("first.json")).unwrap();
        symlink("real.json", folder.path("deep/second")).unwrap();
        for seed in [1, 2] {
            folder.ok(&format!("roll --seed {seed} -o first.json"));
            assert_eq!(folder.json("roll deep/real.json")["seed"], seed);
            assert!(folder.path("first.json").is_symlink() && folder.path("deep/second").is_symlink());
        }
        symlink("round.json", folder.path("round.json")).unwrap();
        let ran = folder.run("roll --seed 1 -o round.json");
        assert!(ran.code == 1 && ran.err.contains("circle"), "{}", ran.err);
    }

    #[test]
    #[ignore = "needs root, to have files of two users"]
    fn a_replaced_file_keeps_its_owner_and_its_mode() {
        const NOBODY: u32 = 65534;
        let folder = Folder::new();
        let path = folder.path("a.json");
        if fs::metadata(folder.path("")).unwrap().uid() != 0 {
            return eprintln!("SKIPPED: only root can give a file away");
        }
        // The program may lie where no other user can reach it.
        fs::copy(env!("CARGO_BIN_EXE_menagerie"), folder.path("program")).unwrap();
        fs::set_permissions(folder.path(""), PermissionsExt::from_mode(0o777)).unwrap();
        let old = "old ".repeat(9000);
        for (writer, owner, mode, written) in
            [(0, NOBODY, 0o640, true), (NOBODY, 0, 0o666, true), (NOBODY, 0, 0o644, false)]
        {
            fs::write(&path, &old).unwrap();
            chown(&path, Some(owner), Some(owner)).unwrap();
            fs::set_permissions(&path, PermissionsExt::from_mode(mode)).unwrap();
            let ran =
                shell(&folder, "./program roll --seed 1 -o a.json").uid(writer).gid(writer).output().unwrap();
            let now = fs::metadata(&path).unwrap();
            assert_eq!(
                (ran.status.success(), now.uid(), now.gid(), now.mode() & 0o777),
                (written, owner, owner, mode)
            );
            let expected = if written { folder.ok("roll --seed 1") } else { old.clone() };
            assert_eq!(fs::read_to_string(&path).unwrap(), expected);
            assert_eq!(folder.files(), ["a.json", "program"]);
        }
    }

    #[test]
    fn a_hang_up_leaves_no_file_unless_it_is_ignored() {
        // Under `nohup` the program would ignore it too, unless the tests catch it.
        signal_hook::flag::register(signal_hook::consts::SIGHUP, Default::default()).unwrap();
        for (before, files) in [("", &[][..]), ("trap '' HUP;", &["a.jsonl"])] {
            let folder = Folder::new();
            let mut command = shell(&folder, &format!("{before} exec \"$0\" roll - -o a.jsonl"));
            let mut child = command.stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
            // So much shows it to be a batch, which is begun and then waits for more.
            let batch = format!("{{\"seed\": 1}}{}\n", " ".repeat(1 << 16)).repeat(20);
            let mut input = child.stdin.take().unwrap();
            std::io::Write::write_all(&mut input, batch.as_bytes()).unwrap();
            while folder.files().is_empty() {
                assert!(child.try_wait().unwrap().is_none());
                std::thread::sleep(Duration::from_millis(5));
            }
            assert!(Command::new("kill").args(["-HUP", &child.id().to_string()]).status().unwrap().success());
            let _still_open = Some(input).filter(|_| files.is_empty());
            assert_eq!(child.wait().unwrap().code(), Some(i32::from(files.is_empty())));
            assert_eq!(folder.files(), files);
        }
    }
}

#[test]
fn a_picture_or_a_read_only_file_is_not_written_over() {
    let folder = Folder::new();
    for name in ["a.png", "b.SVG", "c.wav", "locked.json"] {
        fs::write(folder.path(name), "old").unwrap();
    }
    let mut permissions = fs::metadata(folder.path("locked.json")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.path("locked.json"), permissions).unwrap();
    for (name, code, cause) in [
        ("a.png", 2, "render"),
        ("b.SVG", 2, "render"),
        ("c.wav", 2, "sound"),
        ("locked.json", 1, "read-only"),
    ] {
        let ran = folder.run(&format!("roll --seed 1 -o {name}"));
        assert!(ran.code == code && ran.err.contains(cause), "{name}: {}", ran.err);
        assert_eq!(fs::read(folder.path(name)).unwrap(), b"old");
    }
    assert_eq!(folder.files().len(), 4);
}

#[test]
fn roll_fills_in_a_pattern() {
    let folder = Folder::new();
    folder.ok("roll --seed 1 --count 2 -o r{seed}.json");
    folder.ok("roll --name Ada --compact -o {name}.txt");
    assert_eq!(folder.files(), ["Ada.txt", "r1.json", "r2.json"]);
    assert_eq!(fs::read_to_string(folder.path("r2.json")).unwrap(), folder.ok("roll --seed 2"));
    assert_eq!(fs::read_to_string(folder.path("Ada.txt")).unwrap(), folder.ok("roll --name Ada --compact"));
}

#[test]
fn a_batch_is_read_back_whatever_its_file_is_called() {
    let folder = Folder::new();
    assert!(folder.run("roll --seed 1 --count 3 -o c.json").err.contains(".jsonl"));
    assert_eq!(folder.ok("stats c.json --size 32").lines().count(), 3);
    assert_eq!(folder.ok("roll c.json"), folder.ok("roll --seed 1 --count 3"));
    let error = menagerie::Recipe::from_json(fs::read(folder.path("c.json")).unwrap()).unwrap_err();
    assert!(error.to_string().contains("more than one recipe"), "{error}");
}

fn batch_of(names: &[&str]) -> String {
    names.iter().map(|name| format!("{}\n", serde_json::json!({ "name": name }))).collect()
}

#[test]
fn names_share_a_file_only_if_they_are_the_same() {
    let folder = Folder::new();
    let [first, second] = ["1", "2"].map(|end| "홍".repeat(200) + end);
    assert_eq!(folder.pipe(batch_of(&[&first, &second]).as_bytes(), "roll - -o {name}.json").code, 0);
    assert_eq!(folder.files().len(), 2);

    let folder = Folder::new();
    let ran = folder.pipe(batch_of(&["Zoe\u{308}", "Zoë", "ZOË"]).as_bytes(), "roll - -o {name}.json");
    assert_eq!(ran.err.matches("both be written").count(), 2, "{}", ran.err);
    assert_eq!(folder.files(), ["Zoë.json"]);
}

#[test]
fn a_fault_of_the_flags_is_told_once_and_blames_no_line() {
    let folder = Folder::new();
    fs::write(folder.path("in.jsonl"), batch_of(&["a", "b", "c"])).unwrap();
    let shapes =
        folder.json("list")["parts"]["skull"]["shape"]["choices"].to_string().replace(['[', ']', '"'], "");
    for (args, cause) in [
        ("render in.jsonl --fps 60 -o {name}.gif", "50 frames"),
        ("card in.jsonl --size 16000 -o {name}.apng", "8 billion"),
        ("render --seed 1 --count 3 --grid 2x1 --crop head -o {seed}.png", "cropped"),
        ("sheet in.jsonl --size 9000 -o {name}.png", "a sheet of"),
        ("sound purr in.jsonl --seconds 0 -o {name}.wav", "more than 0"),
        (&format!("roll in.jsonl --without skull.shape={shapes}"), "--without"),
    ] {
        let ran = folder.run(args);
        let is_told_once =
            ran.err.lines().count() == 1 && ran.err.contains(cause) && !ran.err.contains("line");
        assert!(ran.code == 2 && is_told_once, "{args}: {}", ran.err);
    }
    assert_eq!(folder.files(), ["in.jsonl"]);
}

#[test]
fn a_warning_names_its_line() {
    // No font has a letter at a code point that is not assigned.
    let ran =
        Folder::new().pipe(batch_of(&["Ada", "A\u{378}"]).as_bytes(), "card - --size 50x70 -o {seed}.png");
    assert!(ran.code == 0 && ran.err.starts_with("warning: standard input, line 2: "), "{}", ran.err);
}

//! `board`, `edit`, `card`, `pet` and `how`: the window.

use std::io;
use std::path::PathBuf;

use super::args::{BOARD_SIZE, CardArgs, HowArgs, PetArgs, ScreenArgs, WindowArgs};
use super::opening::Asked;
use super::output::{check_distinct, note};
use crate::app::{self, App, Outcome, Start, Storage, Tab, fresh_seed};
use crate::export::Format;
use crate::flags::{Look, Who, refuse};
use crate::recipe::{Cast, Code, Folding};
use crate::{Error, Result};

pub(super) fn card(
    CardArgs { file, screenshot, mute, watch, who, look, jobs, acting, .. }: CardArgs,
) -> Result<()> {
    let Look { size, background, at, seconds, fps, animate, no_emote, no_embed, format, .. } = look;
    let flags = [
        ("--background", background.is_some()),
        ("--count", who.count.is_some()),
        ("--seconds", seconds.is_some()),
        ("--fps", fps.is_some()),
        ("--animate", animate),
        ("--no-emote", no_emote),
        ("--no-embed", no_embed),
        ("--format", format.format.is_some()),
        ("--jobs", jobs.jobs.is_some()),
    ];
    refuse(&flags, "with a window, only with -o")?;
    run(Tab::Card, ScreenArgs { file, watch, window: WindowArgs { size, screenshot, mute, at }, who, acting })
}

pub(super) fn how(HowArgs { seed, code, window }: HowArgs) -> Result<()> {
    let seed = seed.or(code.as_ref().map(Code::seed));
    run(Tab::How, ScreenArgs { window, who: Who { seed, ..Who::default() }, ..ScreenArgs::default() })
}

pub(super) fn pet(PetArgs { save, hour, window }: PetArgs) -> Result<()> {
    if let Some(save) = &save {
        window.screenshot.iter().try_for_each(|out| check_distinct(out, std::slice::from_ref(save)))?;
    }
    open(Tab::Pet, ScreenArgs { window, ..ScreenArgs::default() }, save, hour)
}

pub(super) fn run(tab: Tab, args: ScreenArgs) -> Result<()> {
    open(tab, args, None, None)
}

/// `save` and `hour` are the pet's.
fn open(
    tab: Tab,
    ScreenArgs { file, watch, mut who, window, acting }: ScreenArgs,
    save: Option<PathBuf>,
    hour: Option<f32>,
) -> Result<()> {
    let WindowArgs { size, screenshot, mute, at } = window;
    refuse(&[("--watch", watch && screenshot.is_some())], "with --screenshot")?;
    let size = size.unwrap_or(BOARD_SIZE);
    let named = file.is_some() || who.chosen_seed(Folding::ANY)?.is_some();
    let resume = file.is_none() && who.flags().iter().all(|(_, given)| !given);
    // The name screen stays as it was, since a name that is typed there has always given one creature.
    if resume && tab != Tab::Card {
        who.dice.cast = Some(Cast::storybook().id().to_owned());
        if tab == Tab::Board {
            note(&format!("cast {}", Cast::storybook().id()));
        }
    }
    if let Some(out) = &screenshot {
        if !matches!(Format::of(out), Ok(Format::Png | Format::Webp | Format::Jpg)) {
            return Err(Error::invalid(format!(
                "cannot write a screenshot to {}: its name must end in .png, .webp or .jpg",
                out.display()
            )));
        }
        check_distinct(out, &who.inputs(file.as_deref())?)?;
    }
    if file.is_none() && who.code.is_none() && tab == Tab::Board {
        who.grid.get_or_insert(Start::grid(size));
    }
    let asked = Asked { tab, file: file.clone(), who, acting, named, resume, size, mute, hour };
    let (start, files) = asked.read(fresh_seed());
    let start = start?;
    let watch = watch.then(|| asked.watch(start.seed, files)).transpose()?;
    // A screenshot shows what was asked for and nothing else, so it leaves drafts and the pet alone.
    let shooting = screenshot.is_some();
    let storage = save.into_iter().fold(Storage::here(shooting), Storage::with_pet);
    if let Some(file) = &file {
        storage.watch(file);
    }
    let mut app = App::new(start, storage, note)?;
    if let Some(watch) = watch {
        app.watch(watch);
    }
    if shooting || at.is_some() {
        app.frame(at.unwrap_or(0.0));
    }
    let Outcome::NoWindow(app, reason) = app::run(app, screenshot)? else { return Ok(()) };
    let (action, advice) = match tab {
        _ if shooting => ("take a screenshot", "; `menagerie render` needs no window"),
        Tab::Card => ("open a window", "; `menagerie card -o OUT.png` needs no window"),
        Tab::Board => {
            note(&format!("No window could be opened, as {reason}. The board is drawn to a file."));
            return app.save_board_picture().map(|path| note(&format!("wrote {}", path.display())));
        }
        _ => ("open a window", ""),
    };
    Err(Error::Io { action: action.to_owned(), source: io::Error::other(format!("{reason}{advice}")) })
}

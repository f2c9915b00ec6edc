//! The pet's screen: its world, a row of pictures that lead to each place, and a few buttons in the corners.

mod keeping;
mod naming;
mod places;
mod sheets;
mod wardrobe;

use self::naming::Naming;
use self::sheets::Sheet;
use self::wardrobe::Wardrobe;
use super::Room;
use crate::Result;
use crate::app::platform::{buzz, local_hour, tilt};
use crate::app::session::Session;
use crate::app::ui::{Button, GAP, Icon, Rect, Role, Style, Tone, Ui};
use crate::geometry::vec2;
use crate::keyword::one_line;
use crate::pet::{Moment, Place, World, draw_sign};

/// The side of a button in a corner: large enough for a small child's finger.
const CORNER_PX: f32 = 48.0;
/// The most of a name that a button has room for.
const NAME_CHARS: usize = 20;

pub(crate) struct PetScreen {
    /// The hour that has been asked for, in place of the clock's.
    pub(crate) hour: Option<f32>,
    /// The pet that the naming bar and the sheet are for, and its name.
    generation: u64,
    name: Option<String>,
    naming: Option<Naming>,
    sheet: Option<Sheet>,
    wardrobe: Wardrobe,
}

impl PetScreen {
    pub(crate) fn new(hour: Option<f32>) -> Self {
        Self { hour, generation: 0, name: None, naming: None, sheet: None, wardrobe: Wardrobe::default() }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, Room { mut area, .. }: Room, session: &mut Session) {
        let Some(mut world) = session.take_world() else { return };
        self.follow(&world);
        ui.beneath(self.sheet.is_some(), |ui| {
            let bar = area.cut_bottom(places::height(ui));
            let dressing = (world.place() == Some(Place::Wardrobe)).then(|| wardrobe::cut(&mut area));
            let shown = self.stage(ui, area, &mut world, session);
            session.check(shown);
            self.corners(ui, area.shrunk(GAP, GAP), &mut world, session);
            session.audio.show_microphone(ui, area.moved(vec2(0.0, CORNER_PX + GAP)));
            if let Some(panel) = dressing {
                self.wardrobe.show(ui, panel, &mut world);
            }
            places::show(ui, bar, &mut world);
        });
        session.world = Some(world);
        self.sheet = self.sheet.take().and_then(|sheet| sheet.show(ui, &mut self.naming, session));
    }

    /// Drops whatever was being asked about a pet that has since gone or been named, in this window or
    /// another.
    fn follow(&mut self, world: &World) {
        let name = world.keeper.life().and_then(|life| life.creature.name());
        if self.generation != world.keeper.generation() {
            self.sheet = None;
        } else if self.name.as_deref() == name {
            return;
        }
        self.generation = world.keeper.generation();
        self.name = name.map(str::to_owned);
        self.naming = None;
    }

    /// The world itself, and the finger on it.
    fn stage(&mut self, ui: &mut Ui, area: Rect, world: &mut World, session: &mut Session) -> Result<()> {
        world.resize(ui.canvas.pixels(area))?;
        world.music = session.audio.music;
        // The keyboard reaches what can be tapped. The pointer goes to the world, which lies over them.
        let mut spots = Vec::new();
        for (name, pixels) in world.spots() {
            let rect = ui.canvas.rect_in(area, pixels).overlap(area);
            let response = ui.sense(&name, rect, Role::Button);
            if response.pressed() {
                world.touch(Some(pixels.center()));
                world.touch(None);
            }
            spots.push((rect, response));
        }
        match (ui.sense("world", area, Role::Handle).down, ui.pointer()) {
            (true, None) => {}
            (down, pointer) => {
                world.touch(pointer.filter(|_| down).map(|point| ui.canvas.pixel_in(area, point)))
            }
        }
        if world.music != session.audio.music {
            session.audio.toggle_music();
        }
        if ui.canvas.painting {
            if let Some(point) = ui.stirring() {
                world.point_at(ui.canvas.pixel_in(area, point));
            }
            self.advance(ui.seconds, world, session);
            ui.canvas.framed(world.scene(), area);
            for (rect, response) in &spots {
                ui.focus_ring(*rect, response);
            }
        }
        Ok(())
    }

    fn advance(&self, seconds: f32, world: &mut World, Session { audio, still, .. }: &mut Session) {
        let hour = self.hour.unwrap_or_else(local_hour);
        let attentive = *still || audio.is_listening() || self.naming.is_some() || self.sheet.is_some();
        world.advance(Moment { seconds, hour, loudness: audio.loudness(), tilt: tilt(), attentive });
        let voice = world.voice();
        for sound in world.sounds.drain(..) {
            audio.play(sound, &voice);
        }
        for &sound in &world.held {
            audio.hold(sound, &voice);
        }
        audio.wind_music_box(Some(hour), &voice);
        if std::mem::take(&mut world.bumped) {
            buzz();
        }
    }

    /// Its name, which opens the menu; the microphone; and the camera.
    fn corners(&mut self, ui: &mut Ui, mut area: Rect, world: &mut World, session: &mut Session) {
        let life = world.keeper.life().filter(|_| world.is_settled());
        if life.is_some_and(|life| life.creature.name().is_none()) {
            self.naming.get_or_insert_with(|| Naming::new(None));
        }
        // Above the wardrobe's shelves the bar would hide its head, so it waits there unless it was asked for.
        let has_room = world.place() != Some(Place::Wardrobe);
        if life.is_some()
            && let Some(naming) = self.naming.take_if(|naming| has_room || naming.is_renaming)
        {
            self.naming = naming.show(ui, area, world, session);
            return;
        }
        let mut row = area.cut_top(CORNER_PX);
        if life.is_some() {
            let camera = ui.picture_button(
                row.cut_right(CORNER_PX),
                Button::new("Photo"),
                "camera",
                |sketch, bounds| draw_sign(sketch, bounds, None),
            );
            if camera.0 || ui.letter('p') {
                self.sheet = Some(Sheet::Photo(None));
            }
            row.cut_right(GAP);
            if ui.button(row.cut_right(CORNER_PX), session.audio.talk_button()) || ui.letter('t') {
                session.toggle_talk();
            }
        }
        let name = &one_line(life.and_then(|life| life.creature.name()).unwrap_or_default(), NAME_CHARS);
        let width = (ui.text_width(name, Style::BODY) + CORNER_PX).min(row.size.x - GAP).min(260.0);
        let menu = row.cut_left(width);
        if ui.button(menu, Button::new(name).named("Menu").marked(Some(Icon::Heart))) {
            self.sheet = Some(Sheet::Menu(world.keeper.earlier()));
        }
        if world.keeper.problem().is_some() {
            let slip = Rect::new(menu.at + vec2(0.0, CORNER_PX + GAP), vec2(150.0, 28.0));
            ui.slip(slip, Tone::Trouble);
            ui.label(slip, "Not being saved", Style::BODY.centred());
        }
    }
}

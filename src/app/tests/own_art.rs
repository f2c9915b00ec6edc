//! A user's own SVG: dropped, saved, worn and placed.

use super::*;
use crate::parts::Attachment;

const HAT: &str = include_str!("../../../examples/own/hat.svg");

impl User {
    fn drop_svg(&mut self, name: &str, text: &str) -> &mut Self {
        let path = self.path(name);
        std::fs::write(&path, text).unwrap();
        self.app.drop_file(Some(&path));
        self.send([]).wait(0.6)
    }
}

#[test]
fn a_dropped_svg_is_saved_in_the_chosen_tool_and_a_bad_one_says_why_not() {
    let mut user = User::new(Tab::Board, PHONE);
    user.drop_svg("hat.svg", HAT).press("tool ink").press("SVG").wait(0.6);
    let redrawing =
        crate::Redrawing::new(&crate::Artwork::from_svg(HAT).unwrap()).with_material(crate::Material::Ink);
    crate::Picture::of_redrawing(&redrawing).with_size(512, 512).save(user.path("same.svg")).unwrap();
    let [saved, same, own] =
        ["hat-redrawn.svg", "same.svg", "hat.svg"].map(|name| std::fs::read(user.path(name)).unwrap());
    assert!(saved == same && own == HAT.as_bytes());
    assert!(user.drop_svg("bad.svg", "<svg><g></svg>").notice().contains("not well-formed"));
    assert!(user.find("tool ink").is_none());
}

#[test]
fn the_editor_adds_places_and_removes_an_extra_and_each_is_one_undo() {
    for size in [PHONE, DESKTOP] {
        let mut user = User::new(Tab::Editor, size);
        let bare = user.creature();
        let worn = user.drop_svg("hat.svg", HAT).press("wear on head").wait(0.6).creature();
        assert_eq!(
            (worn.extras.len(), worn.extras[0].at, &*user.get("hat.style")),
            (1, Attachment::Head, "none")
        );

        let slider = user.press("Point chest").press("Behind").reach("Size");
        let placed = user.tap(slider.at + slider.size * Vec2::new(0.8, 0.5)).creature();
        let extra = &placed.extras[0];
        assert!(extra.at == Attachment::Chest && extra.is_behind && extra.scale > 2.0, "{}", extra.scale);
        assert!(user.press("Take it off").creature().extras.is_empty());
        assert_eq!(user.press("Undo").creature(), placed);
        assert_eq!(user.press("Undo").press("Undo").press("Undo").creature(), worn);
        assert_eq!(user.press("Undo").creature(), bare);
    }
}

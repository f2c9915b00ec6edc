use std::collections::HashSet;
use std::sync::Arc;

use super::*;
use crate::app::ui::Role;
use crate::geometry::Seed;

/// Every screen, page and sheet, as the presses that lead to it from the board.
const PLACES: [&[&str]; 14] = [
    &[],
    &["Species"],
    &["Material"],
    &["Grid"],
    &["Open"],
    &["Editor"],
    &["Editor", "part hair"],
    &["Editor", "Wear"],
    &["Editor", "Style", "part surface"],
    &["Editor", "More like this"],
    &["Editor", "Export"],
    &["Card"],
    &["Card", "Species"],
    &["How"],
];

#[test]
fn every_widget_is_on_the_screen_big_enough_for_a_finger_and_reached_by_tab() {
    for (size, presses) in
        [DESKTOP, PHONE, [844, 390]].into_iter().flat_map(|size| PLACES.map(|presses| (size, presses)))
    {
        let mut user = User::new(Tab::Board, size);
        presses.iter().for_each(|name| _ = user.press(name));
        let widgets: Vec<_> =
            user.app.ui.targets.iter().filter(|target| target.takes_focus()).cloned().collect();
        let mut reached = HashSet::new();
        for (index, Target { name, rect, role, .. }) in widgets.iter().enumerate() {
            assert!(rect.size.min_element() >= 36.0, "{size:?} {presses:?}: {name} is {rect:?}");
            let overlaps = |other: &&Target| {
                other.role != Role::Grid
                    && *role != Role::Grid
                    && !other.visible.overlap(widgets[index].visible).is_empty()
            };
            assert_eq!(
                widgets[..index].iter().find(overlaps).map(|other| &other.name),
                None,
                "{size:?}: {name}"
            );
            user.app.hear(Event::Key(Key::Tab));
            let focused = user.app.ui.focused().unwrap();
            assert_eq!(focused.visible, focused.rect, "{size:?} {presses:?}: {} is cut off", focused.name);
            reached.insert(focused.name.clone());
        }
        assert_eq!(reached.len(), widgets.len(), "{size:?} {presses:?}");
    }
}

#[test]
fn a_finger_scrolls_without_pressing_what_it_began_on() {
    let mut user = User::new(Tab::Editor, PHONE);
    let before = user.open("eyes").creature();
    for name in ["eyes.style=dot", "eyes.size"] {
        let start = user.wait(3.0).reach(name).center();
        let end = start - Vec2::new(3.0, 90.0);
        user.send([Event::Down(start), Event::Move(start.midpoint(end)), Event::Move(end)]);
        assert_eq!(user.find(name).unwrap().rect.center().y, end.y);
        user.send([Event::Up(end)]);
    }
    assert_eq!(user.creature(), before);
}

#[test]
fn a_steady_frame_makes_no_new_mesh() {
    for tab in [Tab::Editor, Tab::Card, Tab::How] {
        let mut user = User::new(tab, DESKTOP);
        let before = user.send([]).app.scene().clone();
        let after = user.send([]).app.scene();
        assert!(
            before.items.len() < 12
                && before.items.iter().zip(&after.items).all(|(a, b)| Arc::ptr_eq(&a.mesh, &b.mesh)),
            "{tab}"
        );
    }
    assert!(User::new(Tab::Board, DESKTOP).app.scene().items.len() <= 35 + 4);
}

#[test]
fn every_figure_draws_and_again_draws_it_in_another_hand() {
    for figure in crate::compose::figures(crate::app::platform::TYPESETTER) {
        for plate in figure.rows.iter().flat_map(|row| &row.plates) {
            let [first, second] = [1, 2].map(|hand| {
                let mut sketch = crate::Sketch::new(hand).with_detail(crate::Detail::for_scale(64.0));
                (plate.draw)(&mut sketch, hand);
                sketch.finish().unwrap()
            });
            let (bounds, what) = (first.mesh().bounds(), format!("{}: {}", figure.title, plate.label));
            assert!(
                bounds.min.abs().max(bounds.max).cmple(figure.plate * 0.5 + 0.05).all(),
                "{what} is {bounds:?}"
            );
            assert!(
                !first.indices(0).is_empty()
                    && (first.mesh() != second.mesh()
                        || plate.label.contains("ruled")
                        || plate.label.contains("rings")),
                "{what}"
            );
        }
    }
    let mut user = User::new(Tab::How, PHONE);
    let (top, again) = (user.app.scene().render(), user.type_in("r").app.scene().render());
    assert!(top != again && again != user.key(Key::End).app.scene().render());
}

#[test]
fn nothing_that_scrolls_is_drawn_outside_its_box() {
    let mut user = User::new(Tab::How, PHONE);
    let bar = |user: &User| user.app.scene().render().rgba()[..390 * 50 * 4].to_vec();
    let before = bar(&user);
    assert!(bar(user.send([Event::Wheel(300.0)])) == before);
}

#[test]
fn no_run_of_events_at_any_size_breaks_it() {
    use Key::*;
    let keys = [
        Tab,
        BackTab,
        Enter,
        Escape,
        Left,
        Right,
        Up,
        Down,
        End,
        PageDown,
        Backspace,
        Command('z'),
        Command('y'),
    ];
    for seed in 0..4 {
        let (mut user, mut rng) = (User::new(super::Tab::Board, [500, 400]), Seed::new(seed).rng());
        for _ in 0..250 {
            let mut among = |count: usize| (rng.unit() * count as f32) as usize;
            let target = user.app.ui.targets[among(user.app.ui.targets.len())].clone();
            let point =
                target.rect.at + target.rect.size * Vec2::new(among(100) as f32, among(100) as f32) / 100.0;
            // Opening leads out of the test's own folder, and pictures are slow.
            if user.app.session.opener.take().is_some()
                || ["Picture", "Export", "Save card"].contains(&&*target.name)
            {
                continue;
            }
            match among(12) {
                0..5 => {
                    [Event::Down(point), Event::Up(point)].into_iter().for_each(|event| user.app.hear(event))
                }
                5 => user
                    .app
                    .hear([Event::Down(point), Event::Move(point), Event::Wheel(200.0)][among(3)].clone()),
                6..8 => user.app.hear(Event::Key(keys[among(keys.len())])),
                8 => user.app.hear(Event::Text(["1", "2", "3", "e", "k", "n", "é"][among(7)].into())),
                9 => user.app.resize(
                    [[1, 1], [40, 900], [900, 60], [500, 400], [390, 500]][among(5)],
                    1.0 + among(2) as f32,
                ),
                _ => user.app.frame(0.1),
            }
        }
        user.app.frame(0.1);
        assert!(user.app.scene().items.iter().all(|item| item.place.is_finite()));
        assert_eq!(user.app.scene().render().width(), user.app.scene().size[0]);
    }
}

#[test]
fn a_still_screen_rests_until_something_happens() {
    let mut user = User::new(Tab::How, PHONE);
    assert!(!user.wait(3.0).app.pace.is_resting(), "it boils");
    assert!(user.press("Boil").wait(2.0).app.pace.is_resting());
    assert!(!user.send([Event::Leave]).app.pace.is_resting());
    assert!(user.press("Card").wait(9.0).app.pace.is_resting());
    assert!(!user.type_in("Ada").wait(12.0).app.pace.is_resting());
}

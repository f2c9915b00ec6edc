use std::collections::BTreeSet;

use serde_json::{Value as Json, json};

use super::*;
use crate::app::page::{Message, Page};
use crate::app::platform::service::Service;
use crate::keyword::Keyword;

/// A browser tab, and the last thing that each of its services was told.
pub(super) struct Browser {
    pub(super) user: User,
    told: Json,
}

pub(super) fn pairs(fragment: &str) -> Json {
    fragment
        .split('&')
        .filter(|pair| !pair.is_empty())
        .map(|pair| pair.split_once('=').unwrap_or((pair, "")))
        .map(|(key, value)| json!([key, value]))
        .collect()
}

fn open_page(home: &tempfile::TempDir, opening: &[u8]) -> Page {
    let storage = Storage::new(home.path().to_owned(), home.path().join(".data"));
    Page::open(opening, storage, || 0.0).unwrap()
}

fn page(home: &tempfile::TempDir, address: &Json, tab_state: &Json) -> Page {
    let size = json!({ "width": 780, "height": 1688, "density": 2 });
    let opening = json!({ "size": size, "still": false, "address": address, "tabState": tab_state });
    open_page(home, opening.to_string().as_bytes())
}

impl Browser {
    pub(super) fn open(address: Json) -> Self {
        Self::in_home(Rc::new(tempfile::tempdir().unwrap()), &address, &Json::Null)
    }

    /// No frame is drawn, which a large board takes long over.
    pub(super) fn open_unseen(address: Json) -> User {
        let home = Rc::new(tempfile::tempdir().unwrap());
        User { app: page(&home, &address, &Json::Null).app, home }
    }

    pub(super) fn in_home(home: Rc<tempfile::TempDir>, address: &Json, tab_state: &Json) -> Self {
        let mut user = User { app: page(&home, address, tab_state).app, home };
        user.send([]);
        Self { user, told: json!({}) }
    }

    /// Lends the app to a page, to send it messages and hear what has changed.
    pub(super) fn post(&mut self, messages: impl IntoIterator<Item = Json>) -> &Json {
        let mut page = page(&tempfile::tempdir().unwrap(), &json!([]), &Json::Null);
        std::mem::swap(&mut page.app, &mut self.user.app);
        for json in messages {
            if let Some(message) = page.decode(json.to_string().as_bytes()) {
                self.told["answer"] = page.receive(message, || b"{\"seed\": 5}".to_vec()).into();
            }
        }
        page.publish_changes(|service, text| {
            self.told[service.to_string()] = serde_json::from_str(text).unwrap_or(text.into());
        });
        self.user.app = page.app;
        &self.told
    }

    pub(super) fn address(&mut self) -> Json {
        self.post([])["address"].clone()
    }

    pub(super) fn reloaded(&mut self) -> User {
        let told = self.post([]).clone();
        Self::in_home(self.user.home.clone(), &told["address"], &told[Service::TabState.to_string()]).user
    }

    /// Somebody else follows its link.
    pub(super) fn shared(&mut self) -> User {
        Self::open(self.address()).user
    }
}

#[test]
fn a_link_gives_the_same_board_edits_and_all() {
    let mut browser = Browser::open(pairs("screen=board&seed=7&grid=2x3&species=fox,cat"));
    let species = ["fox", "cat"].map(|id| Species::named(id).unwrap());
    assert_eq!(browser.user.board(), Board::roll(7, 2, 3, &species).unwrap());
    assert_eq!(browser.post([])["address"], pairs("screen=board&seed=7&grid=2x3&species=fox,cat"));

    browser.user.press("Material").press("Ink").press("Close").pick(1, 1).press("Reroll").press("Edit");
    browser
        .user
        .open("hat")
        .press("Reroll")
        .press("hat.style=top")
        .enter("hat.color", "123456")
        .press("Lock");
    assert_eq!(browser.shared().creature(), browser.user.creature());
    browser.user.press("Board");
    let friend = browser.shared();
    assert_eq!(
        (friend.board(), &friend.work().choices.kept, friend.notice()),
        (browser.user.board(), &browser.user.work().choices.kept, "")
    );
}

#[test]
fn a_link_gives_the_same_card() {
    for fragment in [
        "screen=card&name=Zoë",
        "screen=card&name=Zoë&species=bird",
        "screen=card&species=fox",
        "screen=how&seed=4",
    ] {
        assert_eq!(Browser::open(pairs(fragment)).post([])["address"], pairs(fragment));
    }
    assert!(
        Browser::open(pairs("name=Zoë")).post([])["scene"].as_str().unwrap().starts_with("Card for Zoë: ")
    );
}

#[test]
fn nonsense_in_an_address_is_named_and_the_rest_is_kept() {
    let cases = [
        ("screen=bord", "board"),
        ("grid=999x999", "20x12"),
        ("species=cta", "cat"),
        ("junk", "junk"),
        ("kept=99", "cell"),
        ("0.eyes.size=9", "eyes.size"),
    ];
    for (nonsense, named) in cases {
        let user = Browser::open(pairs(&format!("seed=7&{nonsense}"))).user;
        assert!(user.notice().contains(named), "{nonsense}: {}", user.notice());
        assert_eq!(user.board(), Board::roll(7, 3, 4, &Species::usual()).unwrap(), "{nonsense}");
    }
    assert!(Browser::open(pairs("screen=edit&seed=-1")).user.notice().contains("seed"));
}

#[test]
fn a_reload_keeps_the_work_of_every_screen_and_one_draft_of_each() {
    let mut browser = Browser::open(pairs("seed=7"));
    browser.user.pick(0, 1).press("Reroll").press("Keep").press("Editor").press("Regenerate").press("How");
    let told = browser.post([]).clone();
    let again = Browser::in_home(browser.user.home.clone(), &told["address"], &told["tab-state"]).user;
    let all = |user: &User| {
        (
            user.app.session.tab,
            user.board(),
            user.creature(),
            user.work().choices.kept.clone(),
            user.work().board_is_saved(),
        )
    };
    assert_eq!(all(&again), all(&browser.user));
    assert_eq!((again.drafts(), again.notice()), (2, ""));
}

#[test]
fn messages_work_the_app() {
    let mut browser = Browser::open(pairs("screen=card"));
    assert_eq!(browser.post([])["fields"]["fields"][0]["focused"], true);
    let typing = [
        json!({"kind": "typed", "text": "홍"}),
        json!({"kind": "typed", "text": "홍길동"}),
        json!({"kind": "key", "key": "Enter", "shift": false, "command": false}),
    ];
    assert_eq!(browser.post(typing)["address"], pairs("screen=card&name=홍길동"));
    let told = browser.post([json!({"kind": "file", "name": "a.json"}), json!({"kind": "stats"})]);
    assert_eq!(told["answer"]["creatures"], 1);
    assert_eq!(browser.user.creature(), Recipe::from_seed(5));
    browser.post([json!({"kind": "font-failed", "text": "No font"}), json!({"kind": "fonts-changed"})]);
    assert_eq!(browser.user.press("Try again").notice(), "");
}

#[test]
fn back_closes_a_sheet_or_goes_to_a_screen_and_undoes_nothing() {
    let mut browser = Browser::open(pairs("seed=7"));
    let edited = browser.user.pick(0, 0).press("Edit").press("Regenerate").press("Export").creature();
    assert_eq!(browser.post([])["sheet"], "Export");
    assert_eq!(browser.post([json!({"kind": "back", "screen": "edit"})])["sheet"], "");
    browser.post([json!({"kind": "back", "screen": "board"})]);
    assert_eq!((browser.user.app.session.tab, &browser.user.board().creatures()[0]), (Tab::Board, &edited));
}

#[test]
fn a_malformed_message_is_reported_and_changes_nothing() {
    let mut browser = Browser::open(pairs("seed=7"));
    let board = browser.user.board();
    for (message, named) in [
        (json!({"kind": "shout"}), "shout"),
        (json!({"kind": "down", "x": 1}), "`y`"),
        (json!({"kind": "size", "width": -1, "height": 1, "density": 1}), "-1"),
        (json!({"kind": "address", "address": "seed=8"}), "seed=8"),
        (json!({}), "`kind`"),
        (Json::Null, "null"),
    ] {
        let notice = browser.post([message])["notice"].as_str().unwrap();
        assert!(notice.contains("made no sense") && notice.contains(named), "{notice}");
    }
    assert_eq!(browser.user.board(), board);
}

#[test]
fn a_malformed_opening_is_reported_and_the_app_opens() {
    let mut page = open_page(&tempfile::tempdir().unwrap(), b"{\"size\": ");
    page.app.frame(FRAME);
    assert!(page.app.session.notice.unwrap().text.contains("made no sense"));
}

#[test]
fn a_reload_keeps_the_documents_whatever_else_cannot_be_read() {
    let mut browser = Browser::open(pairs("seed=7&grid=2x1&species=fox,cat&material=ink"));
    browser.user.pick(0, 0).press("Reroll");
    let state = browser.post([])["tab-state"].clone();
    let reload = |field: &str, value: Json| {
        let mut state = state.clone();
        state[field] = value;
        Browser::in_home(Rc::new(tempfile::tempdir().unwrap()), &pairs("seed=8"), &state).user
    };
    for (field, value) in [
        ("material", json!("custard")),
        ("material", json!(5)),
        ("species", json!(["fox", "gryphon"])),
        ("species", json!("fox")),
        ("kept", json!([99])),
        ("cell", json!(-1)),
        ("from a later release", json!(true)),
    ] {
        let user = reload(field, value);
        assert_eq!((user.board(), user.notice()), (browser.user.board(), ""), "{field}");
    }
    assert_eq!(reload("documents", json!([{"recipe": 5}])).board().seed(), 8);
}

/// The quoted words in a type that `web/protocol.js` declares.
fn declared_in_scripts(name: &str) -> BTreeSet<&'static str> {
    let (before, _) = include_str!("../../../web/protocol.js").split_once(&format!("}} {name}\n")).unwrap();
    let (_, declaration) = before.rsplit_once("@typedef").unwrap();
    declaration.split('\'').skip(1).step_by(2).collect()
}

#[test]
fn the_scripts_and_the_app_agree_on_services_and_messages() {
    let services = &declared_in_scripts("AppService") | &declared_in_scripts("TypesetterService");
    assert_eq!(services, Service::NAMES.iter().copied().collect());

    let mut message = json!({
        "x": 0, "y": 0, "pixels": 0, "width": 1, "height": 1, "density": 1, "key": "a", "shift": false, "command": false,
        "text": "", "name": "", "screen": "", "address": [],
    });
    for kind in declared_in_scripts("Message") {
        message["kind"] = kind.into();
        let read = format!("{:?}", Message::read(&message).unwrap()).to_lowercase();
        assert!(read.starts_with(&kind.replace('-', "")), "{kind} is read as {read}");
    }
}

#[test]
fn the_answers_that_a_standalone_module_is_held_to_are_the_native_ones() {
    let expected: Json =
        serde_json::from_str(include_str!("../../../tests/browser/standalone.json")).unwrap();
    let seed = Recipe::from_name("Zoë").unwrap().seed();
    let width = crate::Text::new("Zoë").unwrap().width();
    assert_eq!(json!({ "seed": seed, "width": width }), expected);
}

/// A browser would have nothing to call.
#[test]
fn a_plain_board_needs_none_of_the_deferred_code() {
    use crate::app::platform::DEFERRED_CALLS;

    let script = include_str!("../../../web/deferred.js");
    let listed = |name: &str| -> Vec<&str> {
        let line = script.lines().find(|line| line.starts_with(&format!("const {name} "))).unwrap();
        line.split('\'').skip(1).step_by(2).collect()
    };
    let fields = json!({ "x": 200, "y": 300, "width": 900, "height": 600, "density": 1 });
    let mut messages = Vec::new();
    for kind in [listed("IN_TURN"), listed("AT_ONCE")].concat() {
        messages.push(fields.clone());
        messages.last_mut().unwrap()["kind"] = kind.into();
    }
    let nonsense: Vec<_> =
        listed("PLAIN_KEYS").iter().map(|key| format!("{key}={}", "_w,".repeat(40))).collect();
    let whole = "screen=board&cast=storybook&seed=7&grid=2x2&species=cat&material=ink&kept=1";
    for address in ["", whole, &nonsense.join("&")] {
        let mut browser = Browser::open(pairs(address));
        browser.post(messages.clone());
        browser.user.app.frame(0.1);
        assert_eq!(DEFERRED_CALLS.get(), 0, "{address}");
    }
    Browser::open(pairs("screen=how"));
    assert!(DEFERRED_CALLS.get() > 0);
}

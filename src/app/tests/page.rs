use serde_json::{Value as Json, json};

use super::*;
use crate::app::page::Page;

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

fn page(home: &tempfile::TempDir, address: &Json, keepsake: &Json) -> Page {
    let opening =
        json!({ "width": 780, "height": 1688, "density": 2, "address": address, "keepsake": keepsake });
    Page::open(&opening, Storage::new(home.path().to_owned(), Some(home.path().join(".drafts"))), || 0.0)
        .unwrap()
}

impl Browser {
    pub(super) fn open(address: Json) -> Self {
        Self::in_home(Rc::new(tempfile::tempdir().unwrap()), &address, &Json::Null)
    }

    pub(super) fn in_home(home: Rc<tempfile::TempDir>, address: &Json, keepsake: &Json) -> Self {
        let mut user = User { app: page(&home, address, keepsake).app, home };
        user.send([]);
        Self { user, told: json!({}) }
    }

    /// Lends the app to a page, to send it letters and hear its news.
    fn post(&mut self, letters: impl IntoIterator<Item = Json>) -> &Json {
        let mut page = page(&tempfile::tempdir().unwrap(), &Json::Null, &Json::Null);
        std::mem::swap(&mut page.app, &mut self.user.app);
        letters
            .into_iter()
            .for_each(|letter| self.told["answer"] = page.read(&letter, || b"{\"seed\": 5}".to_vec()).into());
        page.news(|service, text| self.told[service] = serde_json::from_str(text).unwrap_or(text.into()));
        self.user.app = page.app;
        &self.told
    }

    /// Somebody else follows its link.
    fn shared(&mut self) -> User {
        Self::open(self.post([])["address"].clone()).user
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
        .press("part hat")
        .press("Reroll")
        .press("hat.style=top")
        .enter("hat.color", "123456")
        .press("Lock");
    assert_eq!(browser.shared().creature(), browser.user.creature());
    browser.user.press("Board");
    let friend = browser.shared();
    assert_eq!(
        (friend.board(), &friend.work().kept, friend.notice()),
        (browser.user.board(), &browser.user.work().kept, "")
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
    let again = Browser::in_home(browser.user.home.clone(), &told["address"], &told["keepsake"]).user;
    let all = |user: &User| {
        (
            user.app.session.tab,
            user.board(),
            user.creature(),
            user.work().kept.clone(),
            user.work().board_is_saved(),
        )
    };
    assert_eq!(all(&again), all(&browser.user));
    assert_eq!((again.drafts(), again.notice()), (2, ""));
}

#[test]
fn letters_work_the_app() {
    let mut browser = Browser::open(pairs("screen=card"));
    assert_eq!(browser.post([])["fields"]["fields"][0]["focused"], true);
    let typing = [
        json!({"kind": "typed", "text": "홍"}),
        json!({"kind": "typed", "text": "홍길동"}),
        json!({"kind": "key", "key": "Enter"}),
    ];
    assert_eq!(browser.post(typing)["address"], pairs("screen=card&name=홍길동"));
    assert_eq!(
        browser.post([json!({"kind": "file", "text": "a.json"}), json!({"kind": "stats"})])["answer"]["creatures"],
        1
    );
    assert_eq!(browser.user.creature(), Recipe::from_seed(5));
    browser.post([json!({"kind": "no font", "text": "No font"}), json!({"kind": "fonts"})]);
    assert_eq!(browser.user.press("Try again").notice(), "");
}

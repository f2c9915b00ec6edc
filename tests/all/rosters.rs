//! Lists as people save them.

use std::collections::HashSet;
use std::io::Read;

use menagerie::*;
use proptest::prelude::*;

use crate::support::seeded;

const CLEAN: &str =
    "id,name,email,hair.back,eyes.spacing\n7,\"O'Neil, Zoë\",zoe@x.org,bob,0.42\n8,Mei,mei@x.org,,\n";

/// Each row's key, id, name and code; or else its error.
fn read(bytes: impl AsRef<[u8]>, key: Option<&str>) -> Vec<String> {
    let line = |member: Member| member.text("{key}|{id}|{name}|{code}");
    match Roster::read(bytes.as_ref(), key) {
        Ok(roster) => roster.map(|member| member.map_or_else(|error| error.to_string(), line)).collect(),
        Err(error) => vec![error.to_string()],
    }
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn a_column_sets_its_parameter_as_a_setting_would() {
    let cast = Cast::named("people").unwrap();
    let set = cast
        .with_setting("hair.back=bob".parse().unwrap())
        .with_setting("eyes.spacing=0.42".parse().unwrap());
    let codes =
        [set.roll_key("zoe@x.org"), cast.roll_key("mei@x.org")].map(|recipe| recipe.unwrap().to_code());
    let wanted = [format!("zoe@x.org|7|O'Neil, Zoë|{}", codes[0]), format!("mei@x.org|8|Mei|{}", codes[1])];
    assert_eq!(read(CLEAN, Some("email")), wanted);
}

#[test]
fn every_way_of_saving_it_gives_the_same() {
    let zoe = r#"{"id": 7, "name": "O'Neil, Zoë", "email": "zoe@x.org", "hair": {"back": "bob"}, "eyes.spacing": 0.42}"#;
    let mei = r#"{"Email": "mei@x.org", "name": "Mei", "id": 8.0, "tags": ["a]", "b\""], "hair.back": null}"#;
    let tabs = "id\tname\temail\thair.back\teyes.spacing\r\n7\tO'Neil, Zoë\tzoe@x.org\tbob\t0.42\r\n8\tMei\tmei@x.org";
    let texts = [
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', ",,\n,,,,,,\n\n"),
        format!("Email\nStaff list, with email\n\n{CLEAN}id,name,email,hair.back,eyes.spacing\n"),
        format!("```csv\n{CLEAN}```\n"),
        "sep=;\n ID ;Name;E-Mail;Hair Back;EYES_SPACING;\n=\"7\";O'Neil,\u{a0}Zoë; zoe@x.org ;Bob;0,42;\n8.0;Mei;mei@x.org".to_owned(),
        tabs.to_owned(),
        format!("// Staff\n[{zoe}, /* ] */\n{mei},\n]"),
        format!("{zoe}\n\n{mei}\n"),
        format!("{{\n \"count\": 2,\n \"staff\": [{zoe}, {mei}]\n}}"),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16(tabs)]) {
        assert_eq!(
            read(&bytes, Some("email")),
            read(CLEAN, Some("email")),
            "{}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[test]
fn a_list_needs_no_header() {
    let keys = ["{6F9619FF-8B86-D011-B42D-00C04FC964FF}", "9007199254740993123", "Doe, Jo"];
    let lines = format!("{}\n\n {} \n\"{}\",,\n", keys[0], keys[1], keys[2]);
    for text in [lines, format!("[{:?}, {}, {:?}]", keys[0], keys[1], keys[2])] {
        let read =
            Roster::read(text.as_bytes(), None).unwrap().map(|member| member.unwrap().key().to_owned());
        assert_eq!(Vec::from_iter(read), keys);
    }
}

#[test]
fn a_bad_row_is_named_as_a_spreadsheet_counts_it_and_the_rest_follow() {
    let text = "Staff\n\nemail,note,hair.back\na@x,\"two\nlines\"\n\nA@X\n,nobody\nb@x,,bobb\nc@x,1,2,3\n1.23457E+18\nd@x\n\
        e@x,\"open\nf@x\n";
    let wanted = [
        "a@x|",
        "row 6: the key \"A@X\" is in row 4 too",
        "row 7: the key is empty",
        "row 8: hair.back: unknown choice \"bobb\"; did you mean \"bob\"?",
        "row 9: it has 4 cells and the header has 3",
        "row 10: 1.23457E+18 is a long number that has lost its last digits",
        "d@x|",
        "row 12: a quote is opened and never closed",
    ];
    let rows = read(text, Some("email"));
    assert!(
        rows.len() == wanted.len() && rows.iter().zip(wanted).all(|(row, start)| row.starts_with(start)),
        "{rows:#?}"
    );
    let rows = read("id,name,k\n1,\"Bo,a\n2,Al,b\n3,\"Jo\",c\n4,Di,d", Some("k"));
    assert!(
        rows[0].starts_with("row 2: a quote is not closed, so the next 2 lines") && rows[1].starts_with("d|"),
        "{rows:#?}"
    );
    let rows = read("{\"k\": 1}\n{\"k\": \n{\"k\": 123456789012345678901}\n{\"k\": 4}", Some("k"));
    assert!(
        rows[1].starts_with("row 2: not valid JSON") && rows[2].contains("lost") && rows[3].starts_with("4|"),
        "{rows:#?}"
    );
}

#[test]
fn what_is_ambiguous_is_refused_with_its_cause() {
    let cases: [(&[u8], _, _); 11] = [
        (CLEAN.as_bytes(), None, "say which is the key (--key); choose one of: id, name, email"),
        (CLEAN.as_bytes(), Some("emial"), "did you mean \"email\"?"),
        (b"Email\na@x\n", None, "row 1: \"Email\" looks like the name of a column"),
        (b"Email,E-mail\na,b\n", Some("email"), "columns 1 and 2 are both called"),
        (b"k,hat.style,Hat style\na\n", Some("k"), "columns 2 and 3 are both called"),
        (b"name\nAda\nJos\xe9\nMei\n", Some("name"), "line 3: it is not UTF-8 or UTF-16 text"),
        (b"PK\x03\x04\xff\xff\xff\xff", Some("name"), "save the sheet as CSV"),
        (b"name\n\n", Some("name"), "there is nobody in it"),
        (b" \n", None, "it is empty"),
        (b"{\"a\": [1], \"b\": [2]}", None, "either \"a\" or \"b\" could be the list"),
        (b"[{\"k\": 1", Some("k"), "it is cut off"),
    ];
    for (bytes, key, cause) in cases {
        let error = Roster::read(bytes, key).map(drop).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    let roster = Roster::read(&b"k,hair.bak,home.town\na\n"[..], Some("k")).unwrap();
    assert!(matches!(&roster.warnings()[..], [only] if only.contains("did you mean \"back\"?")));
}

#[test]
fn an_endless_list_is_read_only_as_far_as_it_is_needed() {
    struct Endless<F>(F, u64, Vec<u8>);
    impl<F: Fn(u64) -> Vec<u8>> Read for Endless<F> {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            while self.2.len() < buffer.len() {
                self.1 += 1;
                self.2.extend(self.0(self.1));
            }
            buffer.copy_from_slice(self.2.drain(..buffer.len()).as_slice());
            Ok(buffer.len())
        }
    }
    let padding = "é🙂".repeat(100);
    type Row<'a> = &'a dyn Fn(u64) -> Vec<u8>;
    let kinds: [(Vec<u8>, Row); 4] = [
        (b"k,pad\n".to_vec(), &|row| format!("{row},{padding}\r\n").into()),
        (utf16("k,pad\n"), &|row| utf16(&format!("{row},{padding}\r\n"))[2..].to_vec()),
        (b"[".to_vec(), &|row| format!(r#"{{"k": {row}, "pad": "{padding}"}},"#).into()),
        (Vec::new(), &|row| format!("{{\"k\": {row}, \"pad\": \"{padding}\"}}\n").into()),
    ];
    for (start, row) in kinds {
        let member = Roster::read(Endless(row, 0, start), Some("k")).unwrap().nth(1999).unwrap().unwrap();
        assert_eq!((member.key(), member.get("pad")), ("2000", Some(&*padding)));
    }
    let one_row = Roster::read(std::io::repeat(b'a'), None).map(drop).unwrap_err();
    assert!(matches!(one_row, Error::Limit { .. }), "{one_row}");
}

#[test]
fn look_alikes_are_rolled_again_and_their_codes_bring_them_back() {
    let list: String = (0..200).map(|index| format!("user{index}\n")).collect();
    let rolled = |list: &str, distinct: bool| -> Vec<Recipe> {
        let roster = Roster::read(list.as_bytes(), None).unwrap().with_distinct(distinct);
        roster.map(|member| member.unwrap().recipe().clone()).collect()
    };
    let twins = |recipes: &[Recipe]| {
        let look = |recipe: &Recipe| {
            let params = "colors.skin colors.hair hair.fringe hair.back hair.top hat.style hat.color beard.style eyewear.style";
            let has_hat = recipe.get("hat.style").unwrap() != "none";
            Vec::from_iter(
                params
                    .split(' ')
                    .filter(|&param| has_hat || param != "hat.color")
                    .map(|param| recipe.get(param).unwrap()),
            )
        };
        recipes.len() - HashSet::<_>::from_iter(recipes.iter().map(look)).len()
    };
    let (plain, distinct) = (rolled(&list, false), rolled(&list, true));
    assert!(twins(&plain) > 0 && twins(&distinct) == 0);
    let kept = plain.iter().zip(&distinct).filter(|(a, b)| a == b).count();
    assert!((140..200).contains(&kept) && plain[0] == distinct[0], "{kept}");
    assert_eq!(rolled(&format!("{list}newcomer\n"), true)[..200], distinct);

    let stored: String = distinct
        .iter()
        .enumerate()
        .rev()
        .map(|(index, each)| format!("{index},{}\n", each.to_code()))
        .collect();
    let stored = format!("k,face\n{stored}");
    let again = Roster::read(stored.as_bytes(), Some("k")).unwrap().with_codes("face").unwrap();
    assert!(again.map(|member| member.unwrap().recipe().clone()).eq(distinct.into_iter().rev()));
}

#[test]
fn a_cell_stays_one_name_in_a_path() {
    let mut roster = Roster::read(&b"k,Size,dir\n../../{k},XL,..\nb,,\n"[..], Some("k")).unwrap();
    assert!(roster.check("{DIR}/{row}-{size}").is_ok() && roster.check("{dirr}").is_err());
    let path = roster.next().unwrap().unwrap().path("out/{dir}/{k}-{size}.png", 48).unwrap();
    assert_eq!(path.to_str(), Some("out/%2E%2E/%2E.%2F..%2F%7Bk%7D-48.png"));
    assert!(
        roster
            .next()
            .unwrap()
            .unwrap()
            .path("{dir}.png", 48)
            .unwrap_err()
            .to_string()
            .contains("\"dir\" is empty")
    );
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_text_gives_rows_or_errors(text in "(k|[\\[\\]{}\",;:\t\n\r/*\\\\ 1é]){0,40}", has_key: bool) {
        let rows = read(&text, has_key.then_some("k"));
        prop_assert!((1..=text.len() + 1).contains(&rows.len()));
    }
}

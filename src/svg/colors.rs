//! The colours that usvg does not know: a creature's own, and CSS variables. A role goes through it as a colour that nobody uses.

use std::collections::HashMap;

use usvg::roxmltree::Document;

use super::omissions::{Omission, Omissions};
use crate::geometry::Color;
use crate::keyword::Keyword;
use crate::medium::{Pigment, Role};

/// The red and green of a stand-in. Its blue numbers the role.
const STAND_IN: [u8; 2] = [0x03, 0xfb];
const PAINTS: [&str; 4] = ["fill", "stroke", "stop-color", "color"];
/// Variables may name each other this many times over.
const CHAIN: usize = 8;
/// A variable that is longer than this is no colour or length.
const LONGEST_VALUE: usize = 80;

fn stand_in(role: Role) -> String {
    format!("#{:02x}{:02x}{:02x}", STAND_IN[0], STAND_IN[1], role as u8)
}

fn role(word: &str) -> Option<Role> {
    Role::NAMES.iter().position(|name| word.trim().eq_ignore_ascii_case(name)).map(|index| Role::ALL[index])
}

pub(super) fn pigment(usvg::Color { red, green, blue }: usvg::Color, opacity: f32) -> Pigment {
    let role = Role::ALL.get(usize::from(blue)).copied().filter(|_| [red, green] == STAND_IN);
    let color = role.map_or(Color::hex(u32::from_be_bytes([0, red, green, blue])), Role::usual);
    Pigment { color: color.with_alpha(opacity), role }
}

/// Makes `currentColor` the ink, unless the picture says what it is.
pub(super) fn style_sheet(document: &Document) -> Option<String> {
    let is_set = document.root_element().has_attribute("color");
    (!is_set)
        .then(|| format!("svg:first-child {{ color: {} }} * svg {{ color: inherit }}", stand_in(Role::Ink)))
}

/// The text of a document, with its variables and roles written out.
pub(super) fn resolved(text: &str, document: &Document, omissions: &mut Omissions) -> String {
    let mut styles = Vec::new();
    for node in document.descendants() {
        let is_style =
            |name: &str, value: &str| name == "style" || PAINTS.contains(&name) || value.contains("var(");
        let attributes = node.attributes().filter(|attribute| is_style(attribute.name(), attribute.value()));
        styles.extend(
            attributes.map(|attribute| (attribute.range_value(), PAINTS.contains(&attribute.name()))),
        );
        if node.has_tag_name("style") {
            styles.push((node.range(), false));
        }
    }
    styles.sort_by_key(|(range, _)| range.start);
    let declarations =
        styles.iter().flat_map(|(range, _)| text.get(range.clone()).unwrap_or("").split([';', '{', '}']));
    let mut variables = HashMap::new();
    for (name, value) in
        declarations.filter_map(|declaration| declaration.trim().strip_prefix("--")?.split_once(':'))
    {
        // What comes later is usually for a dark theme.
        variables.entry(name.trim()).or_insert(value.trim());
    }
    let (mut written, mut reached) = (String::with_capacity(text.len()), 0);
    for (range, is_paint) in styles {
        let (Some(before), Some(style)) = (text.get(reached..range.start), text.get(range.clone())) else {
            continue;
        };
        let style =
            (0..CHAIN).fold(style.to_owned(), |style, _| without_variables(&style, &variables, omissions));
        written += before;
        written += &if is_paint { role(&style).map_or(style, stand_in) } else { without_roles(&style) };
        reached = range.end;
    }
    written + &text[reached..]
}

fn without_variables(style: &str, variables: &HashMap<&str, &str>, omissions: &mut Omissions) -> String {
    let (mut written, mut rest) = (String::new(), style);
    while let Some((before, call)) = rest.split_once("var(") {
        let mut depth = 1;
        let closes = |c: char| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth == 0
        };
        let Some((arguments, after)) = call.split_once(closes) else { break };
        let (name, fallback) = arguments.split_once(',').unwrap_or((arguments, ""));
        let name = name.trim().trim_start_matches("--");
        let is_plain = |value: &&str| {
            value.len() <= LONGEST_VALUE && !value.contains(['"', '\'']) && value.matches("var(").count() < 2
        };
        let value =
            role(name).map(stand_in).or(variables.get(name).copied().filter(is_plain).map(str::to_owned));
        if value.is_none() && fallback.trim().is_empty() {
            omissions.note(Omission::Variable);
        }
        written += before;
        written += value.as_deref().unwrap_or(fallback.trim());
        rest = after;
    }
    written + rest
}

fn without_roles(style: &str) -> String {
    let declaration = |piece: &str| {
        let (body, end) = piece.split_at(piece.trim_end_matches([';', '{', '}']).len());
        let (name, value) = body.split_once(':').filter(|(name, _)| PAINTS.contains(&name.trim()))?;
        Some(format!("{name}:{}{end}", stand_in(role(value)?)))
    };
    style
        .split_inclusive([';', '{', '}'])
        .map(|piece| declaration(piece).unwrap_or_else(|| piece.to_owned()))
        .collect()
}

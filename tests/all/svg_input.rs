//! SVGs as people save them, those that hold what cannot be redrawn, and those that are too much.

use std::io::Write;

use menagerie::*;
use proptest::prelude::*;

use crate::support::*;

#[test]
fn however_it_was_saved_it_is_the_same_picture() {
    let clean = Artwork::from_svg(LOGO).unwrap();
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(LOGO.as_bytes()).unwrap();
    let prologue = "<?xml version='1.0'?>\n<!-- an <svg> -->\n<!DOCTYPE svg PUBLIC '-//W3C//DTD SVG 1.1//EN' 'http://www.w3.org/svg11.dtd'>\n";
    let bare = LOGO.replace(r#" xmlns="http://www.w3.org/2000/svg""#, "");
    for saved in [
        format!("\u{feff}\n{prologue}{}", LOGO.replace('\n', "\r\n")).into_bytes(),
        format!("\u{feff}{LOGO}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        format!("{prologue}{bare}").into_bytes(),
        gzip.finish().unwrap(),
    ] {
        assert_eq!(Artwork::from_svg(&saved).unwrap(), clean, "{}", String::from_utf8_lossy(&saved));
    }
}

#[test]
fn what_is_left_out_is_named_in_one_warning_and_no_other_file_is_read() {
    let folder = Folder::new();
    folder.write("secret.svg", svg(r#"<rect id="all" width="200" height="200"/>"#));
    let whole = folder.path("secret.svg").display().to_string();
    let body = format!(
        r#"<image href="{whole}" width="200" height="200"/><use href="secret.svg#all"/>
        <image href="data:image/png;base64,iVBORw0KGgo=" width="9" height="9"/><foreignObject/>
        <filter id="f"><feGaussianBlur stdDeviation="2"/></filter><circle cx="20" cy="20" r="9" filter="url(#f)"/>"#
    );
    folder.write("a.svg", svg(&body));
    let ran = folder.run("redraw a.svg --background transparent -o a.png");
    let named = "a bitmap; 2 links to other files; a filter; a foreignObject";
    assert_eq!(
        (ran.code, ran.err),
        (0, format!("warning: a.svg: left out, as it cannot be redrawn: {named}\n"))
    );
    let (.., rgba) = read_png(folder.path("a.png"));
    assert_eq!([[20, 20], [100, 100]].map(|[x, y]| rgba[4 * (200 * y + x) + 3]), [255, 0]);
}

#[test]
fn what_is_no_svg_or_is_too_much_is_refused_with_its_cause() {
    let copies: String = (1..12)
        .map(|level| format!("<g id='g{level}'>{}</g>", format!("<use href='#g{}'/>", level - 1).repeat(9)))
        .collect();
    let star: String = (0..3000_u32)
        .map(|step| format!("{} {} ", step.wrapping_mul(2_654_435_761) % 199, step * step % 197))
        .collect();
    for (source, message) in [
        (String::new(), "empty"),
        ("{}".to_owned(), "no <svg>"),
        ("GIF89a".to_owned(), "bitmap"),
        ("<html><svg/></html>".to_owned(), "<html>"),
        (svg("<g>"), "well-formed"),
        ("<svg width='0' height='9'/>".to_owned(), "no size"),
        (svg(&"<g>".repeat(100_000)), "64 deep"),
        (svg("\n<path d='M0 0A1e30 9 0 1 1 5 5'/>"), "on line 2 is past the limit of 1,000,000,000"),
        (svg(&" ".repeat(17 << 20)), "16 MiB"),
        (svg(&format!("<path id='g0' d='M0 0h9v9z'/>{copies}")), "1,000,000 elements"),
        (svg(&format!("<polygon points='{star}'/>")), "200,000 crossings"),
    ] {
        let error = Artwork::from_svg(&source).unwrap_err().to_string();
        assert!(error.contains(message), "{message}: {error}");
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_numbers_give_a_picture_or_an_error(
        n in prop::array::uniform12(prop_oneof![4 => -50.0_f32..250.0, 1 => prop::sample::select(vec![0.0, 1e-9, 1e-3, 90.0, 3e6, -1e30])]),
        material in prop::sample::select(Material::ALL),
    ) {
        let [a, b, c, d, e, f, g, h, i, j, k, l] = n;
        let source = svg(&format!(
            r#"<radialGradient id="g" r="{l}" fx="{a}"><stop/><stop offset="1" stop-color="red"/></radialGradient>
            <pattern id="p" width="{i}" height="{j}" patternUnits="userSpaceOnUse"><circle r="{k}"/></pattern>
            <clipPath id="c"><ellipse cx="{e}" rx="{f}" ry="{g}"/></clipPath>
            <path d="M{a} {b}C{c} {d} {e} {f} {g} {h}A{i} {j} 0 1 1 {k} {l}z" fill="url(#g)" stroke="blue" stroke-width="{i}"
                stroke-dasharray="{j} {k}" stroke-linecap="round"/>
            <g clip-path="url(#c)" transform="skewX({h}) scale({c} 1)"><rect width="{b}" height="{d}" fill="url(#p)" stroke="red"/></g>
            <text x="{a}" y="{b}" font-size="{c}" font-weight="bold">Aé</text>"#
        ));
        let Ok(artwork) = Artwork::from_svg(source) else { return Ok(()) };
        let drawing = Redrawing::new(&artwork).with_material(material).drawing(64, 64).unwrap();
        prop_assert!(drawing.mesh().vertices().iter().all(|vertex| vertex.position.is_finite()));
        if let Ok(extra) = Extra::new(&artwork, Attachment::Head) {
            let mut recipe = Recipe::from_seed(1);
            recipe.wear(extra).unwrap();
            prop_assert_eq!(&Recipe::from_json(recipe.to_json()).unwrap(), &recipe);
            prop_assert!(Creature::bake_still(&recipe, Detail::for_scale(32.0)).bounds().size().is_finite());
        }
    }
}

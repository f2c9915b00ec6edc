//! A program that uses every public item of the release, with each type written out.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::Range;
use std::str::FromStr;

use menagerie::{
    Affine2, Animator, Background, Base, Blob, Board, Bounds, Chunk, Color, Creature, Crop, Density, Detail,
    Document, Drawing, Emote, Error, Expression, Facing, Fur, Image, Letters, MAX_SEED, Material, Mesh,
    Outline, Paint, Path, Pattern, Picture, Plush, Pose, Posture, Recipe, Result, Scene, Setting, Size,
    Sketch, Species, SpriteSheet, Vec2, Vertex, schema, seed_from_name,
};

fn cloned<T: Clone + Debug + Send + Sync + 'static>() {}
fn compared<T: Clone + Debug + PartialEq + Send + Sync + 'static>() {}
fn copied<T: Copy + Debug + PartialEq + Send + Sync + 'static>() {}
fn defaulted<T: Default>() {}
fn ordered<T: Ord + Hash>() {}
fn failure<T: std::error::Error + Send + Sync + 'static>() {}

/// Each variant is written as its word, and read from it.
fn words<T: Copy + Debug + Eq + Hash + Display + FromStr<Err = Error>>(variants: &[T], words: &str) {
    assert_eq!(variants.iter().map(T::to_string).collect::<Vec<_>>().join(" "), words);
    assert_eq!(words.split(' ').map(|word| word.parse().unwrap()).collect::<Vec<T>>(), variants);
}

#[test]
fn traits() {
    cloned::<(Species, Creature, Animator, Drawing, Scene, Picture, SpriteSheet)>();
    compared::<(Recipe, Board, Document, Setting, Mesh, Path, Chunk, Posture, Image)>();
    copied::<(Color, Vertex, Bounds, Blob, Detail, Fur, Letters, Plush, Paint, Background)>();
    defaulted::<(Mesh, Path, Chunk, Posture, Detail, Background)>();
    ordered::<Detail>();
    failure::<Error>();
    assert!(!format!("{:?}", Sketch::new(1)).is_empty());
}

#[test]
fn enums() {
    words(&[Base::Biped, Base::Sit, Base::Quad, Base::Plush], "biped sit quad plush");
    words(&[Crop::Full, Crop::Head], "full head");
    words(&[Facing::Left, Facing::Right], "left right");
    words(&[Outline::Stroke, Outline::Sline, Outline::Broken], "stroke sline broken");
    words(&[Size::S, Size::M, Size::L], "s m l");
    {
        use Density::*;
        words(&[Light, Stipple, Scribble, Hatch, Black], "light stipple scribble hatch black");
    }
    {
        use Pattern::*;
        words(&[Stripes, Dots, Spots, Hatching, Patches], "stripes dots spots hatching patches");
    }
    {
        use Material::*;
        let all = [Flat, Graphite, Ink, Watercolor, Oil, Charcoal, Marker];
        words(&all, "flat graphite ink watercolor oil charcoal marker");
    }
    {
        use Emote::*;
        let all = [Heart, Exclaim, Question, Dots, Zzz, Sweat, Note, Stars];
        words(&all, "heart exclaim question dots zzz sweat note stars");
    }
    {
        use Pose::*;
        words(
            &[Idle, Walk, Run, Sit, Sleep, Hop, Attack, Hurt, Play],
            "idle walk run sit sleep hop attack hurt play",
        );
        words(&[Dance, Wave, Cheer, Think, Point], "dance wave cheer think point");
        words(&[Shrug, Sneeze, Scratch, Wag], "shrug sneeze scratch wag");
    }
    {
        use Expression::*;
        words(&[Neutral, Happy, Laughing, Angry, Sad, Crying], "neutral happy laughing angry sad crying");
        words(&[Scared, Surprised, Sleepy, Asleep, Love], "scared surprised sleepy asleep love");
        words(&[Starry, Dizzy, Wink, Content, Excited, Curious], "starry dizzy wink content excited curious");
        words(&[Shy, Smug, Hungry, Yummy, Disgusted, Worried], "shy smug hungry yummy disgusted worried");
        words(&[Bored, Sulky, Yawning, Cheeky, Kissing], "bored sulky yawning cheeky kissing");
    }
}

#[test]
fn recipes() -> Result<()> {
    let seed: u64 = seed_from_name("Ada")?;
    assert!(seed <= MAX_SEED && MAX_SEED + 1 == 1 << 53);
    let mut recipe: Recipe = Recipe::from_name("Ada")?;
    let who: (u64, Option<&str>, &str, Option<&str>, Base) =
        (recipe.seed(), recipe.name(), recipe.species(), recipe.archetype(), recipe.base());
    let twin: Recipe = Recipe::from_seed(seed);
    assert_eq!(who, (seed, Some("Ada"), twin.species(), twin.archetype(), twin.base()));

    let setting: Setting = "eyes.style=dot".parse()?;
    let () = recipe.set(&setting);
    let () = recipe.reroll("hair")?;
    let () = recipe.lock("eyes", true)?;
    let style: String = recipe.regenerated(8).get("eyes.style")?;
    assert_eq!(style, "dot");
    let json: String = recipe.to_json();
    assert_eq!(Recipe::from_json(&json)?, recipe);

    let ids: Vec<&'static str> = Species::ids().collect();
    let usual: Vec<Species> = Species::usual();
    assert_eq!(usual.iter().map(Species::id).collect::<Vec<&str>>(), ids[..4]);
    let cats: Species = Species::named("cat")?.with_setting(setting).with_base(Base::Sit);
    assert_eq!(cats.roll(7).base(), Base::Sit);
    assert_eq!(Species::from_json(br#"{"id": "newt"}"#)?.id(), "newt");

    let mut board: Board = Board::roll(7, 2, 3, &usual)?;
    board.creatures_mut()[0] = recipe.clone();
    let shape: (u64, usize, usize) = (board.seed(), board.columns(), board.rows());
    assert_eq!(shape, (7, 2, 3));
    assert_eq!(Board::new(7, 2, board.creatures().to_vec())?, Board::from_json(board.to_json())?);

    let mut document: Document = Document::from_json(Document::Board(board).to_json())?;
    document.creatures_mut()[1] = twin;
    assert_eq!(document.creatures().len(), 6);
    assert_eq!(Document::from_json(json)?, Document::Creature(recipe));

    let schema: String = schema();
    assert!(schema.contains("draft-07"));
    Ok(())
}

#[test]
fn errors() {
    let describe = |error: Error| match error {
        Error::Invalid { place, problem, .. } => [place, problem],
        Error::Limit { what, limit, .. } => [what, String::from(limit as &'static str)],
        Error::Io { action, source, .. } => [action, (source as std::io::Error).to_string()],
        _ => unreachable!(),
    };
    assert_eq!(describe(Recipe::from_json(r#"{"seed": -1}"#).unwrap_err())[0], "seed");
    assert_eq!(describe(seed_from_name(&"a".repeat(300)).unwrap_err())[1], "256 characters");
    let _: Result<(), std::fmt::Error> = Ok(());
}

#[test]
fn motion() {
    let detail: Detail = Detail::for_scale(64.0);
    let creature: Creature = Creature::bake(&Recipe::from_seed(7), detail);
    let still: Creature = Creature::bake_still(creature.recipe(), creature.detail());
    let scale: u32 = detail.pixels_per_unit();
    assert!(scale >= 64 && still.mesh().indices().len() < creature.mesh().indices().len());
    let Bounds { min, max } = creature.bounds();
    assert!(min.y < max.y && !Posture::rest(&creature).ranges().is_empty());

    let mut animator: Animator = Animator::new(creature);
    animator.set_pose(Pose::Walk);
    animator.set_expression(Expression::Happy);
    animator.emote(Emote::Heart);
    animator.look_at(Some(Vec2::ONE));
    animator.set_loudness(0.5);
    animator.set_boil(false);
    animator.face(Facing::Left);
    let length: f32 = animator.start_loop(2.0);
    animator.advance(Pose::Walk.seconds());
    let travel: f32 = animator.travel();
    assert!(length > 1.0 && travel < 0.0);
    // It has two variants, and a program may count on that.
    match animator.facing() {
        Facing::Left => {}
        Facing::Right => panic!("it was told to face left"),
    }
    animator.play(Pose::Hop);
    assert!(animator.is_playing() && Pose::Hop.is_one_shot());

    let (mesh, posture): (&Mesh, &Posture) = (animator.creature().mesh(), animator.posture());
    let (bones, ranges): (&[Affine2], &[Range<u32>]) = (posture.bones(), posture.ranges());
    let shown: Vec<u32> = posture.indices(mesh).collect();
    let vertex: &Vertex = &mesh.vertices()[shown[0] as usize];
    let Vertex { position, color, bones: [bone, _], weight, additive, .. } = *vertex;
    let _: (Vec2, [u16; 4], u8, u8) = (position, color, weight, additive);
    assert!(usize::from(bone) < bones.len() && !ranges.is_empty() && posture.position(vertex).is_finite());
    let chunks: Vec<Chunk> = posture.chunks(mesh, 3000);
    let Chunk { positions, colors, indices, .. } = chunks[0].clone();
    let (positions, colors, indices): (Vec<Vec2>, Vec<[u8; 4]>, Vec<u16>) = (positions, colors, indices);
    assert!(positions.len() == colors.len() && indices.len() <= 3000);
}

fn drawing() -> Result<Drawing> {
    let teal: Color = Color::hex(0x6f9a9c);
    let ink: Color = Color::ink();
    let blob = Blob::new([0.0, 0.0], Vec2::splat(0.3));
    let ball: Path = blob.with_square(0.2).with_taper(0.1).with_lumps(0.05).with_seed(3).path();
    let paths: [Path; 3] = [
        Path::line([[0.0, 0.0], [0.4, 0.0], [0.2, 0.3]]).closed().chaikin(2).crumpled(0.02, 1),
        Path::curve([Vec2::ZERO, Vec2::X, Vec2::ONE]).transformed(Affine2::from_scale(Vec2::splat(0.3))),
        Path::arc([0.0, 0.0], [0.2, 0.1], 0.0, 2.0),
    ];
    let paint: Paint = Paint::new(teal, Material::Oil)
        .with_density(Density::Hatch)
        .with_pattern(Pattern::Dots, ink.with_alpha(0.5))
        .with_offset([0.01, 0.0])
        .with_shading(false)
        .with_skin(true);
    let plush: Plush = Plush::new(teal)
        .with_tones([ink, teal, teal, teal])
        .with_length(0.05)
        .with_crown([0.0, 0.3])
        .with_face([0.0, 0.0], [0.1, 0.1]);
    let letters: Letters = Letters::new(0.1).with_color(ink).with_size(Size::S);

    let mut sketch: Sketch = Sketch::new(1)
        .with_scale(1.0)
        .with_detail(Detail::default())
        .with_wobble(1.2)
        .with_ink(ink)
        .with_boil(true)
        .with_outlines(Outline::Broken, Outline::Stroke);
    sketch.shape(&ball, &paint);
    sketch.paint(&paths[..1], &Paint::flat(teal));
    sketch.edge(&ball, &paint, Size::M);
    sketch.contour(&paths[0], ink, Size::L);
    sketch.within(&ball, |sketch: &mut Sketch| sketch.line(&paths[1], ink, Size::M));
    sketch.outline(&paths[2], Outline::Sline, ink, Size::S);
    sketch.fur(&paths[2], &Fur::scribble(ink).with_passes(3).with_spread(0.05));
    sketch.plush(&ball, &plush);
    sketch.glow([0.0, 0.0], Material::Ink.bleed() + 0.1, teal);
    sketch.letters("Hi", [-0.5 * letters.width("Hi"), 0.4], &letters);
    sketch.finish()
}

fn scene() -> Result<Scene> {
    let drawing = drawing()?;
    let view: Bounds = drawing.mesh().bounds().grown(0.1);
    let mut scene: Scene = Scene::new(48, 32, view)?.with_background(Background::Transparent);
    let creature = Creature::bake_still(&Recipe::from_seed(7), scene.detail());
    scene.add_drawing(&drawing, 1);
    scene.add_creature(&creature, &Posture::rest(&creature), Affine2::IDENTITY);
    Ok(scene)
}

fn picture() -> Picture {
    Picture::of_creature(&Recipe::from_seed(7))
        .with_size(32, 32)
        .with_crop(Crop::Head)
        .with_background(Background::Paper)
        .with_flip(true)
        .with_pose(Pose::Wave)
        .with_expression(Expression::Happy)
        .with_moment(0.5)
        .with_seconds(1.0)
        .with_fps(2.0)
}

fn sheet() -> SpriteSheet {
    let sheet = SpriteSheet::new(&Recipe::from_seed(7)).with_poses(&[Pose::Walk]);
    sheet.with_size(32, 32).with_fps(4.0).with_expression(Expression::Sad)
}

#[test]
fn drawings_and_pictures() -> Result<()> {
    let drawing = drawing()?;
    let (indices, chunks): (&[u32], Vec<Chunk>) = (drawing.indices(0), drawing.chunks(0, 3000));
    assert_eq!(indices.len(), chunks.iter().map(|chunk| chunk.indices.len()).sum::<usize>());

    let bounds = Bounds { min: Vec2::ZERO, max: Vec2::ONE };
    assert_eq!(Bounds::around([Vec2::ONE, Vec2::ZERO]), bounds);
    assert_eq!((bounds.size(), bounds.center()), (Vec2::ONE, Vec2::splat(0.5)));

    let color: Color = "#d9694a".parse()?;
    assert_eq!((color.to_string().as_str(), color.to_srgb()), ("#d9694a", [0xd9, 0x69, 0x4a, 255]));
    assert_eq!("#d9694a".parse::<Background>()?, Background::Color(color));

    let image: Image = scene()?.render();
    let pixels: (u32, u32, &[u8]) = (image.width(), image.height(), image.rgba());
    assert_eq!((pixels.0, pixels.1, pixels.2.len()), (48, 32, 48 * 32 * 4));
    assert_eq!(picture().scene()?.render().width(), 32);
    let board = Board::roll(1, 2, 1, &Species::usual())?;
    assert_eq!(Picture::of_board(&board).with_size(40, 20).scene()?.render().height(), 20);
    assert!(!format!("{:?}", sheet()).is_empty());
    Ok(())
}

#[cfg(feature = "export")]
#[test]
fn files() -> Result<()> {
    use menagerie::Format;
    words(&[Format::Png, Format::Svg, Format::Gif, Format::Apng], "png svg gif apng");
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let () = picture().save(path("a.gif"))?;
    let () = scene()?.save_png(path("b.png"))?;
    let () = scene()?.save_svg(path("c.svg"))?;
    let () = scene()?.render().save_png(path("d.png"))?;
    let _warnings: Vec<String> = sheet().save(path("e.png"))?;
    assert_eq!(folder.path().read_dir().unwrap().count(), 6);

    let mut png = Vec::new();
    let () = picture().write(Format::Png, &mut png)?;
    assert_eq!(Document::from_bytes(png)?, Document::Creature(Recipe::from_seed(7)));
    Ok(())
}

#[cfg(feature = "text")]
#[test]
fn text() -> Result<()> {
    use menagerie::Text;
    cloned::<Text>();
    let text: Text = Text::new("Ada")?;
    let measures: (f32, Bounds, &[String]) = (text.width(), text.bounds(), text.missing());
    assert!(measures.0 > 0.0 && measures.1.size().y > 0.0 && measures.2.is_empty());
    let mut sketch = Sketch::new(1);
    sketch.text(&text, [0.0, 0.0], &Letters::new(0.2));
    assert!(!sketch.finish()?.indices(0).is_empty());
    assert_eq!(Picture::of_card(&Recipe::from_name("Ada")?).with_size(50, 70).scene()?.render().height(), 70);
    Ok(())
}

#[cfg(feature = "sound")]
#[test]
fn sound() -> Result<()> {
    use menagerie::Sound::{self, *};
    words(&[Voice, Babble, Giggle, Coo, Whee, Yawn, Grumble], "voice babble giggle coo whee yawn grumble");
    words(&[Sneeze, Snore, Meow, Bark, Chirp, Purr], "sneeze snore meow bark chirp purr");
    words(&[MusicDay, MusicNight, Chomp, Splash, Shower], "music-day music-night chomp splash shower");
    words(&[Pop, Boing, EggCrack, PencilScratch], "pop boing egg-crack pencil-scratch");
    let cat = Species::named("cat")?.roll(1);
    let call: Sound = Sound::call_of(&cat);
    let samples: Vec<f32> = call.samples(&cat, 8000, Some(0.25))?;
    assert_eq!((call, samples.len()), (Meow, 2000));
    Ok(())
}

/// Drawing needs a window, so this holds the renderer to its types. The tests with a display run it.
#[cfg(feature = "gpu")]
#[test]
fn renderer() {
    use menagerie::miniquad::RenderingBackend;
    use menagerie::{FrameCost, Renderer};
    let _: fn(&mut dyn RenderingBackend) -> Result<Renderer> = Renderer::new;
    let _: fn(&mut Renderer, &mut dyn RenderingBackend, &Scene) -> FrameCost = Renderer::draw;
    let _: fn(&mut Renderer, &mut dyn RenderingBackend, &Scene) -> Image = Renderer::screenshot;
    let _: fn(&Renderer, &mut std::fmt::Formatter) -> std::fmt::Result = Debug::fmt;
    copied::<FrameCost>();
    let FrameCost { calls, vertex_uploads, index_uploads, .. } = FrameCost::default();
    assert_eq!([calls, vertex_uploads, index_uploads], [0_usize; 3]);
}

#[cfg(feature = "app")]
#[test]
fn program() {
    let main: fn() -> std::process::ExitCode = menagerie::cli::main;
    assert!(!format!("{main:p}").is_empty());
}

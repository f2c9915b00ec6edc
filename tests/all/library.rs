//! What a game or a server asks of the library.

use std::fmt::{Debug, Display};
use std::mem::offset_of;
use std::str::FromStr;

use menagerie::*;

use crate::support::{draw, teal};

const FRAME_SECONDS: f32 = 1.0 / 30.0;

fn animator(species: &str, base: Option<Base>, seed: u64) -> Animator {
    let mut species = Species::named(species).unwrap();
    if let Some(base) = base {
        species = species.with_base(base);
    }
    Animator::new(Creature::bake(&species.roll(seed), Detail::for_scale(32.0)))
}

fn chunks_of(animator: &Animator) -> Vec<Chunk> {
    animator.posture().chunks(animator.creature().mesh(), 3000)
}

fn reads_back<T: Display + FromStr<Err = Error> + PartialEq + Debug>(all: &[T]) {
    assert!(all.len() > 1);
    for (index, each) in all.iter().enumerate() {
        assert_eq!(&each.to_string().parse::<T>().unwrap(), each);
        assert!(!all[..index].contains(each));
    }
}

#[test]
fn every_keyword_is_listed_and_reads_back() {
    reads_back(Pose::ALL);
    reads_back(Expression::ALL);
    reads_back(Emote::ALL);
    reads_back(Base::ALL);
    reads_back(Material::ALL);
    reads_back(Density::ALL);
    reads_back(Pattern::ALL);
    reads_back(Outline::ALL);
    reads_back(Size::ALL);
    reads_back(Crop::ALL);
    reads_back(Facing::ALL);
    #[cfg(feature = "export")]
    reads_back(Format::ALL);
    #[cfg(feature = "sound")]
    reads_back(Sound::ALL);
    reads_back(&[Background::Paper, Background::Transparent, Background::Color(teal())]);
    assert_eq!(Size::ALL, [Size::S, Size::M, Size::L]);
}

#[test]
fn a_vertex_is_twenty_plain_bytes() {
    assert_eq!([size_of::<Vertex>(), align_of::<Vertex>()], [20, 4]);
    assert_eq!([offset_of!(Vertex, position), offset_of!(Vertex, color)], [0, 8]);
    assert_eq!(
        [offset_of!(Vertex, bones), offset_of!(Vertex, weight), offset_of!(Vertex, additive)],
        [16, 18, 19]
    );
    let hero = animator("cat", None, 1);
    let vertices = hero.creature().mesh().vertices();
    let bytes: &[u8] = bytemuck::cast_slice(vertices);
    assert_eq!(bytes[24..28], vertices[1].position.y.to_ne_bytes());
}

#[test]
fn used_buffers_hold_the_same_chunks_as_new_ones() {
    let mut chunks = Chunks::default();
    for species in ["human", "kitten", "cat"] {
        let hero = animator(species, None, 3);
        hero.posture().chunks_into(hero.creature().mesh(), 3000, &mut chunks);
        assert_eq!(chunks[..], chunks_of(&hero));
    }
    Sketch::new(1).finish().unwrap().chunks_into(0, 3000, &mut chunks);
    assert!(chunks.is_empty());
}

#[test]
fn steady_frames_are_cut_into_chunks_without_allocating() {
    let drawing = draw(128.0, |sketch| {
        sketch.shape(&Blob::new([0.0, 0.0], [0.4, 0.3]).path(), &Paint::new(teal(), Material::Charcoal));
    });
    let mut hero = animator("human", None, 7);
    hero.set_pose(Pose::Walk);
    let mut chunks = Chunks::default();
    let mut play = || {
        for frame in 0..300 {
            hero.advance(FRAME_SECONDS);
            hero.posture().chunks_into(hero.creature().mesh(), 3000, &mut chunks);
            drawing.chunks_into(frame, 3000, &mut chunks);
        }
    };
    play();
    assert_eq!(allocation_counter::measure(play).count_total, 0);
}

#[test]
fn posed_bounds_are_the_box_round_what_is_drawn() {
    for (index, species) in ["human", "cat", "kitten", "cub", "drake"].into_iter().enumerate() {
        let mut hero = animator(species, None, index as u64);
        for (&expression, &pose) in Expression::ALL.iter().zip(Pose::ALL.iter().cycle()) {
            hero.set_pose(pose);
            hero.set_expression(expression);
            hero.advance(0.6);
            let drawn = Bounds::around(chunks_of(&hero).into_iter().flat_map(|chunk| chunk.positions));
            let Bounds { min, max } = hero.posture().bounds(hero.creature().mesh());
            let is_same = min.abs_diff_eq(drawn.min, 1e-6) && max.abs_diff_eq(drawn.max, 1e-6);
            assert!(is_same, "{species} {pose} {expression}: {min} to {max}, not {drawn:?}");
        }
    }
}

/// A linear congruential generator.
struct Dice(u64);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % count
    }

    fn pick<T: Copy>(&mut self, from: &[T]) -> T {
        from[self.below(from.len())]
    }
}

fn assert_alike(one: &Animator, other: &Animator) {
    let [ours, theirs] = [one, other].map(chunks_of);
    assert_eq!(ours.len(), theirs.len());
    for (ours, theirs) in ours.iter().zip(&theirs) {
        assert!(ours.indices == theirs.indices && ours.colors == theirs.colors);
        // A brow or a pupil that is absent at rest gets its bone from the first face baked with one.
        let apart = ours.positions.iter().zip(&theirs.positions).map(|(a, b)| a.distance(*b));
        let furthest = apart.fold(0.0, f32::max);
        assert!(furthest < 0.01, "{furthest}");
    }
}

fn plays_without_baking(mut lazy: Animator, poses: &[Pose], expressions: &[Expression], emotes: &[Emote]) {
    let mut ready = lazy.clone();
    ready.prepare(poses, expressions, emotes);
    assert_alike(&ready, &lazy);
    let uploaded = std::ptr::from_ref(ready.creature().mesh().vertices());
    let mut dice = Dice(lazy.creature().recipe().seed());
    for frame in 0..3000 {
        let order = dice.below(60);
        let pose = dice.pick(poses);
        let expression = dice.pick(expressions);
        let emote = dice.pick(emotes);
        let loudness = dice.pick(&[0.0, 0.0, 0.2, 0.5, 1.0]);
        for hero in [&mut ready, &mut lazy] {
            match order {
                0 => hero.set_pose(pose),
                1 => hero.play(pose),
                2 | 3 => hero.set_expression(expression),
                4 => hero.emote(emote),
                5..10 => hero.set_loudness(loudness),
                _ => {}
            }
            hero.advance(FRAME_SECONDS);
        }
        assert!(std::ptr::eq(ready.creature().mesh().vertices(), uploaded), "it baked in frame {frame}");
        if frame % 50 == 0 {
            assert_alike(&ready, &lazy);
        }
    }
}

#[test]
fn a_prepared_creature_never_bakes_and_looks_the_same() {
    let cast = [
        ("human", Some(Base::Biped)),
        ("imp", Some(Base::Biped)),
        ("cat", Some(Base::Quad)),
        ("bunny", Some(Base::Sit)),
        ("kitten", None),
    ];
    for (seed, (species, base)) in (0..).zip(cast) {
        let mut hero = animator(species, base, seed);
        plays_without_baking(hero.clone(), Pose::ALL, Expression::ALL, Emote::ALL);
        // What it is in the middle of need not be named.
        hero.set_expression(Expression::Dizzy);
        hero.play(Pose::Sneeze);
        hero.advance(0.1);
        let poses = [Pose::Run, Pose::Sleep, Pose::Hurt];
        plays_without_baking(hero, &poses, &[Expression::Angry, Expression::Love], &[Emote::Note]);
    }
}

#[test]
fn public_types_cross_threads() {
    fn shared<T: Send + Sync>() {}
    shared::<(Animator, Background, Base, Blob, Board, Bounds, Chunk, Chunks, Color, Creature, Crop)>();
    shared::<(Density, Detail, Document, Drawing, Emote, Error, Expression, Facing, Fur, Image, Letters)>();
    shared::<(Material, Mesh, Outline, Paint, Path, Pattern, Picture, Plush, Pose, Posture, Recipe)>();
    shared::<(Cast, Scene, Setting, Size, Sketch, Species, SpriteSheet, Vertex)>();
    #[cfg(feature = "export")]
    shared::<Format>();
    #[cfg(feature = "gpu")]
    shared::<(FrameCost, Renderer)>();
    #[cfg(feature = "sound")]
    shared::<Sound>();
    #[cfg(feature = "text")]
    shared::<Text>();

    let hero = animator("cat", None, 1);
    let elsewhere = std::thread::scope(|scope| scope.spawn(|| chunks_of(&hero)).join().unwrap());
    assert_eq!(elsewhere, chunks_of(&hero));
}

#[cfg(feature = "sound")]
#[test]
fn a_wav_holds_the_samples() {
    let recipe = Recipe::from_seed(7);
    let mut bytes = Vec::new();
    Sound::Bark.write_wav(&recipe, 8000, Some(0.5), &mut bytes).unwrap();
    let mut wav = hound::WavReader::new(&bytes[..]).unwrap();
    assert_eq!((wav.spec().channels, wav.spec().sample_rate, wav.len()), (1, 8000, 4000));
    for (read, made) in wav.samples::<i16>().zip(Sound::Bark.samples(&recipe, 8000, Some(0.5)).unwrap()) {
        assert!((f32::from(read.unwrap()) / 32767.0 - made).abs() < 1e-4);
    }
    assert!(matches!(Sound::Bark.write_wav(&recipe, 0, None, Vec::new()), Err(Error::Invalid { .. })));
    assert!(matches!(Sound::Bark.write_wav(&recipe, 8000, None, &mut [0; 9][..]), Err(Error::Io { .. })));
}

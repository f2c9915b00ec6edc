// Written from `menagerie list` by tests/all/package.rs.

export type Archetype = 'alchemist' | 'angora' | 'arctic' | 'artist' | 'aviator' | 'barbarian' | 'bard' | 'basset' | 'batling' | 'beagle' | 'beanpole' | 'bearded' | 'bengal' | 'black' | 'blossom' | 'bluebird' | 'bobbed' | 'bogle' | 'braided' | 'brown' | 'brute' | 'buccaneer' | 'builder' | 'bulldog' | 'butler' | 'butter' | 'calico' | 'capped' | 'cardinal' | 'chef' | 'cherub' | 'chestnut' | 'chick' | 'chihuahua' | 'chonk' | 'clockwork' | 'cocoa' | 'corgi' | 'cottontail' | 'count' | 'cub' | 'curly' | 'dachshund' | 'dalmatian' | 'dancer' | 'dandy' | 'devilkin' | 'dragon' | 'drone' | 'drop' | 'duck' | 'dutch' | 'dwarf' | 'egg' | 'elf' | 'ember' | 'explorer' | 'faded' | 'familiar' | 'fennec' | 'field' | 'flamingo' | 'flier' | 'fluffy' | 'fruit' | 'fuzzball' | 'gardener' | 'gent' | 'ginger' | 'glutton' | 'goblin' | 'grandpa' | 'granny' | 'greying' | 'grizzly' | 'guard' | 'hare' | 'hatchling' | 'headwrapped' | 'healer' | 'hen' | 'hero' | 'hoarder' | 'honey' | 'house' | 'hulk' | 'husky' | 'kid' | 'king' | 'kit' | 'kitten' | 'knight' | 'knotted' | 'labrador' | 'lamplighter' | 'lanky' | 'lilac' | 'long-eared' | 'long-haired' | 'lop' | 'lurker' | 'mage' | 'milk' | 'minstrel' | 'mint' | 'moth' | 'musketeer' | 'mutt' | 'natural' | 'nibbler' | 'oracle' | 'owl' | 'panda' | 'parrot' | 'parted' | 'partygoer' | 'patch' | 'patchy' | 'peach' | 'peeper' | 'penguin' | 'pepper' | 'persian' | 'pipistrelle' | 'pirate' | 'pixie' | 'plaited' | 'plum' | 'polar' | 'pond' | 'poodle' | 'prankster' | 'prince' | 'princeling' | 'prowler' | 'puddle' | 'puddler' | 'pug' | 'punk' | 'ragdoll' | 'raider' | 'ranger' | 'raptor' | 'rattler' | 'reader' | 'reaper' | 'red' | 'reveller' | 'rex' | 'rocketeer' | 'rogue' | 'rosy' | 'rover' | 'royal' | 'sage' | 'sailor' | 'scholar' | 'serpent' | 'shaven' | 'sheepdog' | 'sheet' | 'siamese' | 'silver' | 'skater' | 'sky' | 'sledger' | 'smoke' | 'snow' | 'snowy' | 'soot' | 'spaniel' | 'speckled' | 'sphynx' | 'sprite' | 'squid' | 'squire' | 'stegosaur' | 'stray' | 'strongman' | 'tabby' | 'tailor' | 'teddy' | 'terrier' | 'tied-back' | 'tin' | 'toad' | 'toadstool' | 'toddler' | 'toff' | 'toffee' | 'topknot' | 'tousled' | 'tower' | 'townie' | 'tree' | 'triceratops' | 'troll' | 'trooper' | 'turbaned' | 'tuxedo' | 'twisted' | 'veiled' | 'wailer' | 'watcher' | 'wavy' | 'whelp' | 'whippet' | 'wisp' | 'witch' | 'wizard' | 'wyrm' | 'yeti';
export type Crop = 'full' | 'head';
export type Shape = 'square' | 'rounded' | 'circle';
export type Cast = 'classic' | 'storybook' | 'sketchbook' | 'people' | 'animals' | 'monsters' | 'heroes';
export type Species = 'human' | 'cat' | 'dog' | 'imp' | 'rabbit' | 'bear' | 'fox' | 'bird' | 'dinosaur' | 'kitten' | 'puppy' | 'bunny' | 'cub' | 'chick' | 'drake' | 'frog' | 'mouse' | 'dragon' | 'robot' | 'ghost' | 'slime' | 'skeleton' | 'bat';
export type Base = 'biped' | 'sit' | 'quad' | 'plush' | 'blob' | 'float';
export type Material = 'flat' | 'graphite' | 'ink' | 'watercolor' | 'oil' | 'charcoal' | 'marker' | 'crayon' | 'line';
export type Density = 'light' | 'stipple' | 'scribble' | 'hatch' | 'black';
export type Pose = 'idle' | 'walk' | 'run' | 'sit' | 'sleep' | 'hop' | 'attack' | 'hurt' | 'play' | 'dance' | 'wave' | 'cheer' | 'think' | 'point' | 'shrug' | 'sneeze' | 'scratch' | 'wag' | 'jump' | 'fall' | 'land' | 'die' | 'fly' | 'climb' | 'block' | 'cast' | 'shoot' | 'talk' | 'pickup' | 'push';
export type Expression = 'neutral' | 'happy' | 'laughing' | 'angry' | 'sad' | 'crying' | 'scared' | 'surprised' | 'sleepy' | 'asleep' | 'love' | 'starry' | 'dizzy' | 'wink' | 'content' | 'excited' | 'curious' | 'shy' | 'smug' | 'hungry' | 'yummy' | 'disgusted' | 'worried' | 'bored' | 'sulky' | 'yawning' | 'cheeky' | 'kissing';
export type View = 'quarter' | 'front' | 'side' | 'back';
export type Emote = 'heart' | 'exclaim' | 'question' | 'dots' | 'zzz' | 'sweat' | 'note' | 'stars';

/** What each parameter holds. */
export interface Parameters {
  /** What the head, ears, hair and hat are made of. */
  'surface.material': 'flat' | 'graphite' | 'ink' | 'watercolor' | 'oil' | 'charcoal' | 'marker' | 'crayon' | 'line';
  /** How many marks the head's material lays, or on a bare ground which. */
  'surface.density': 'light' | 'stipple' | 'scribble' | 'hatch' | 'black';
  /** What the torso, limbs and tail are made of. */
  'surface.body_material': 'same' | 'flat' | 'graphite' | 'ink' | 'watercolor' | 'oil' | 'charcoal' | 'marker' | 'crayon' | 'line';
  /** The same for the body. */
  'surface.body_density': 'same' | 'light' | 'stipple' | 'scribble' | 'hatch' | 'black';
  /** Whether marks lie on the colour, or on bare paper, where the material makes the whole drawing. */
  'surface.ground': 'filled' | 'bare';
  /** The skin, or an animal's coat. */
  'colors.skin': string;
  /** The hair, or an animal's markings. */
  'colors.hair': string;
  /** The clothes. */
  'colors.cloth': string;
  /** Small things that stand out: shoes, ribbons, collars. */
  'colors.accent': string;
  /** The line. */
  'colors.ink': string;
  /** All the colours, the ink and the accent, or the ink alone. */
  'colors.mode': 'full' | 'spot' | 'mono';
  /** What a figure on a bare ground is backed with. */
  'colors.paper': string;
  /** How far its lines wander. */
  'hand.wobble': number;
  /** How far its colour is printed off its line, in world units. */
  'hand.register': number;
  /** The way that the colour slips, in radians anticlockwise from the right. */
  'hand.slip': number;
  /** How far out of true its shapes are, in world units. */
  'hand.warp': number;
  /** The markings, which are in the hair's colour or a pale one. */
  'coat.style': 'plain' | 'belly' | 'stripes' | 'dots' | 'spots' | 'hatching' | 'patches' | 'tabby' | 'calico' | 'tuxedo' | 'blaze' | 'saddle' | 'points' | 'mask' | 'vixen' | 'ribs' | 'panel' | 'plates' | 'scales' | 'gloss' | 'bubbles' | 'folds' | 'warts';
  /** The colour of the muzzle, if there is one. */
  'coat.snout': 'same' | 'pale' | 'dark';
  /** Whether paws and the tip of the tail are pale. */
  'coat.socks': boolean;
  /** The kind of wing. */
  'wings.style': 'none' | 'bat' | 'feather' | 'insect' | 'butterfly' | 'moth' | 'leaf' | 'dragon' | 'rockets';
  /** Their size, as a multiple of the usual. */
  'wings.size': number;
  /** The kind of tail. */
  'tail.style': 'none' | 'upright' | 'hook' | 'kink' | 'whip' | 'curl' | 'plume' | 'brush' | 'stub' | 'puff' | 'pompom' | 'tuft' | 'arrow' | 'corkscrew' | 'plated' | 'fan' | 'string' | 'spade' | 'bones' | 'cable';
  /** Its size, as a multiple of the usual. */
  'tail.size': number;
  /** The kind of leg and foot. */
  'legs.style': 'shoes' | 'boots' | 'sneakers' | 'slippers' | 'pointy' | 'stilts' | 'bare' | 'paws' | 'claws' | 'stumps' | 'hooves' | 'talons' | 'webbed' | 'loafers' | 'heels' | 'sandals' | 'greaves' | 'bones' | 'hoses' | 'paddles';
  /** From the floor to the body on a figure two heads tall, in world units. */
  'legs.length': number;
  /** Their thickness, as a multiple of the usual. */
  'legs.girth': number;
  /** How a creature on two legs stands. One with no legs leans as it would. */
  'legs.stance': 'easy' | 'astride' | 'together' | 'step' | 'crossed' | 'pigeon' | 'bandy' | 'stride' | 'skip' | 'march' | 'jaunty';
  /** What a seated creature sits on, unless it sits on its haunches. */
  'legs.seat': 'floor' | 'stool' | 'crate' | 'stump' | 'toadstool';
  /** The colour of shoes. With `auto` they are leather, or take the accent. */
  'legs.color': string;
  /** The family that the outline belongs to. */
  'torso.shape': 'bean' | 'barrel' | 'pear' | 'box' | 'ball' | 'bell' | 'wedge' | 'peanut' | 'hourglass' | 'cage' | 'can' | 'mound';
  /** Its breadth, in world units. */
  'torso.width': number;
  /** Its length from seat to neck, in world units. On four legs it is twice this. */
  'torso.height': number;
  /** How far an upright body leans to the right, as a share of its height. */
  'torso.lean': number;
  /** What its edge is like. */
  'torso.fur': 'smooth' | 'shaggy' | 'woolly';
  /** How many heads tall the figure is. Every other size is given for a figure of two. */
  'torso.build': number;
  /** From upright at 0 to old and stooping at 1. */
  'torso.age': number;
  /** From thin at −1 to stout at 1. */
  'torso.weight': number;
  /** How heavily it stands on one leg, with its hips and shoulders tilted against each other. */
  'torso.sway': number;
  /** Whether the head and the body are one shape, as a ghost's are. Such a body wears only a cape. */
  'torso.seamless': boolean;
  /** How the body ends on the bases `blob` and `float`. */
  'torso.hem': 'plain' | 'trail' | 'ripples' | 'tatters' | 'tendrils' | 'motor' | 'feet';
  /** The outfit. On four legs, all but the cape and the tutu become a coat. */
  'clothes.style': 'none' | 'tee' | 'jumper' | 'dungarees' | 'dress' | 'hoodie' | 'coat' | 'cape' | 'waistcoat' | 'apron' | 'sailor' | 'tutu' | 'poncho' | 'armor' | 'shorts' | 'shirt' | 'blazer' | 'cardigan' | 'polo' | 'turtleneck' | 'blouse' | 'tunic' | 'jacket' | 'vest' | 'gilet' | 'wrap' | 'sari' | 'robe' | 'jerkin';
  /** What is printed on the cloth. */
  'clothes.print': 'plain' | 'stripes' | 'dots' | 'check' | 'zigzag' | 'star' | 'heart' | 'pinstripe' | 'flowers' | 'band' | 'diamonds' | 'bolt';
  /** The colour of a second garment. */
  'clothes.second': string;
  /** What is worn below the waist. With `auto` it is whatever goes with the outfit. */
  'clothes.lower': 'auto' | 'none' | 'trousers' | 'shorts' | 'jeans' | 'wide' | 'leggings' | 'joggers' | 'skirt' | 'pleats' | 'maxi';
  /** The colour of trousers or a skirt. With `auto` it is the second garment's. */
  'clothes.trousers': string;
  /** The kind of arm and hand. A creature on four legs has none. */
  'arms.style': 'none' | 'mitten' | 'fingers' | 'paw' | 'claw' | 'noodle' | 'glove' | 'brawny' | 'flipper' | 'wing' | 'pincer' | 'tentacle' | 'bones' | 'hose' | 'nub' | 'pads';
  /** How they are held at rest. */
  'arms.stance': 'down' | 'out' | 'hips' | 'wave' | 'cheer' | 'clasp' | 'akimbo' | 'folded' | 'pockets' | 'behind' | 'ponder' | 'point' | 'shrug' | 'flex' | 'heart' | 'puzzled' | 'lurch' | 'swing';
  /** From shoulder to wrist on a figure two heads tall, in world units. */
  'arms.length': number;
  /** What is worn round the neck. */
  'neckwear.style': 'none' | 'scarf' | 'bandana' | 'bowtie' | 'tie' | 'collar' | 'bell' | 'studs' | 'ruff' | 'beads' | 'medal' | 'lanyard' | 'pendant' | 'kerchief' | 'amulet';
  /** Its colour. With `auto` it is the accent. */
  'neckwear.color': string;
  /** The family that the outline belongs to. */
  'skull.shape': 'round' | 'square' | 'tall' | 'wide' | 'drop' | 'pear' | 'lump' | 'bumpy' | 'wonky' | 'oval' | 'heart' | 'jaw' | 'cranium' | 'box' | 'dome' | 'squat';
  /** Its width, in world units. */
  'skull.width': number;
  /** Its height, in world units. */
  'skull.height': number;
  /** From a ¾ turn to the left at −1 to one to the right at 1. The body faces the same way. */
  'skull.turn': number;
  /** How it is cocked, in radians anticlockwise. */
  'skull.tilt': number;
  /** How far a muzzle pushes out of it; 0 for none. */
  'skull.muzzle': number;
  /** What its edge is like. */
  'skull.fur': 'smooth' | 'cheeks' | 'shaggy' | 'woolly';
  /** The hair on the forehead. */
  'hair.fringe': 'none' | 'bowl' | 'curtain' | 'swept' | 'choppy' | 'locks' | 'curls' | 'waves' | 'crop' | 'peak' | 'quiff' | 'tousled' | 'rows' | 'buzz' | 'balding' | 'fade' | 'flattop' | 'coils' | 'twists' | 'parted' | 'pixie' | 'receding' | 'slick' | 'blunt';
  /** The hair behind the head. */
  'hair.back': 'none' | 'bob' | 'long' | 'flick' | 'ringlets' | 'afro' | 'mane' | 'locs' | 'pigtails' | 'braids' | 'ponytail' | 'buns' | 'puffs' | 'mullet' | 'wavy' | 'shoulder' | 'box-braids' | 'plait' | 'chignon' | 'coily';
  /** The hair on the crown. */
  'hair.top': 'none' | 'cowlick' | 'sprigs' | 'curl' | 'tuft' | 'bun' | 'palm' | 'pompom' | 'mohawk' | 'spikes' | 'beehive' | 'scribble' | 'knot';
  /** How far it stands off the skull, in head units. */
  'hair.volume': number;
  /** What grows on the crown. */
  'horns.style': 'none' | 'nubs' | 'curved' | 'bull' | 'ram' | 'antlers' | 'stalks' | 'feelers' | 'unicorn' | 'spikes' | 'frill' | 'comb' | 'sprout' | 'flower' | 'flame' | 'halo' | 'swept' | 'aerial' | 'bulb' | 'winder' | 'drip';
  /** Its size, as a multiple of the usual. */
  'horns.size': number;
  /** The kind of ear. */
  'ears.style': 'none' | 'shell' | 'jug' | 'elf' | 'fin' | 'pointed' | 'tufted' | 'notched' | 'bat' | 'folded' | 'floppy' | 'spaniel' | 'hound' | 'bear' | 'mouse' | 'long' | 'lop' | 'dish';
  /** Their size, as a multiple of the usual. */
  'ears.size': number;
  /** Whether they take the hair's colour rather than the skin's. */
  'ears.dark': boolean;
  /** What is worn on them: a hearing aid, a cochlear implant, or earrings. */
  'ears.worn': 'none' | 'aid' | 'implant' | 'studs' | 'hoops' | 'drops';
  /** A mark on the face. */
  'marks.style': 'none' | 'freckles' | 'rosy' | 'hatched' | 'mole' | 'scar' | 'plaster' | 'tears' | 'wrinkles' | 'paint' | 'sticker' | 'pores' | 'dimples' | 'lines' | 'vitiligo' | 'birthmark' | 'bindi' | 'rivets' | 'crack';
  /** How flushed the cheeks are. */
  'marks.blush': number;
  /** Whether it has whiskers. */
  'marks.whiskers': boolean;
  /** The hair on the face. */
  'beard.style': 'none' | 'moustache' | 'handlebar' | 'goatee' | 'full' | 'long' | 'chops' | 'stubble' | 'short' | 'circle' | 'pencil' | 'chinstrap' | 'plaited';
  /** The kind of eye. */
  'eyes.style': 'saucer' | 'dot' | 'oval' | 'bead' | 'pin' | 'sleepy' | 'lashes' | 'sharp' | 'side' | 'slit' | 'sparkle' | 'puppy' | 'tired' | 'happy' | 'wink' | 'odd' | 'void' | 'glow' | 'spiral' | 'scrawl' | 'button' | 'cyclops' | 'triple' | 'almond' | 'calm' | 'hooded' | 'lens' | 'lamp' | 'hollow' | 'perched';
  /** Their radius, in head units. */
  'eyes.size': number;
  /** Their distance from the middle, as a share of the head's half-width. */
  'eyes.spacing': number;
  /** Their height, from −1 at the chin to 1 at the crown. */
  'eyes.height': number;
  /** How much larger one is than the other. */
  'eyes.mismatch': number;
  /** Where they look, from left at −1 to right at 1. */
  'eyes.glance': number;
  /** The colour of the iris, if they have one. */
  'eyes.iris': string;
  /** The kind of brow. */
  'brows.style': 'none' | 'arched' | 'flat' | 'worried' | 'cross' | 'quizzical' | 'block' | 'bushy' | 'joined' | 'spots' | 'wisps' | 'soft' | 'full';
  /** The gap above the eyes, in head units. */
  'brows.lift': number;
  /** What the hand that leads carries. */
  'held.style': 'none' | 'balloon' | 'lantern' | 'umbrella' | 'wand' | 'sword' | 'trident' | 'flag' | 'flower' | 'lolly' | 'spoon' | 'brush' | 'bone' | 'fish' | 'carrot' | 'shield' | 'book' | 'mug' | 'ball' | 'axe' | 'bow' | 'staff' | 'spear' | 'hammer' | 'torch' | 'dagger' | 'club' | 'scythe' | 'buckler' | 'potion' | 'laptop' | 'phone' | 'pencil' | 'plant' | 'bag' | 'cane' | 'cheese' | 'candle' | 'spanner' | 'lute' | 'key' | 'broom' | 'cone';
  /** What the other hand carries. A creature with no hands has only the first. */
  'held.other': 'none' | 'balloon' | 'lantern' | 'umbrella' | 'wand' | 'sword' | 'trident' | 'flag' | 'flower' | 'lolly' | 'spoon' | 'brush' | 'bone' | 'fish' | 'carrot' | 'shield' | 'book' | 'mug' | 'ball' | 'axe' | 'bow' | 'staff' | 'spear' | 'hammer' | 'torch' | 'dagger' | 'club' | 'scythe' | 'buckler' | 'potion' | 'laptop' | 'phone' | 'pencil' | 'plant' | 'bag' | 'cane' | 'cheese' | 'candle' | 'spanner' | 'lute' | 'key' | 'broom' | 'cone';
  /** The size of the first, as a multiple of the usual. */
  'held.size': number;
  /** The kind of mouth. */
  'mouth.style': 'smile' | 'smirk' | 'flat' | 'pout' | 'wobble' | 'cat' | 'jowls' | 'laugh' | 'grin' | 'gap' | 'oh' | 'buck' | 'fangs' | 'snaggle' | 'tusks' | 'blep' | 'pant' | 'lips' | 'stitch' | 'zigzag' | 'maw' | 'beak' | 'bill' | 'soft' | 'beam' | 'full' | 'teeth' | 'grille' | 'wide' | 'wail';
  /** Its width, as a multiple of the usual. */
  'mouth.width': number;
  /** The kind of nose. */
  'nose.style': 'none' | 'button' | 'hook' | 'bulb' | 'broad' | 'nostrils' | 'long' | 'peak' | 'wedge' | 'heart' | 'truffle' | 'pig' | 'straight' | 'snub' | 'arch' | 'round' | 'cavity' | 'leaf' | 'bead';
  /** Its size, as a multiple of the usual. */
  'nose.size': number;
  /** What is worn over the eyes. */
  'eyewear.style': 'none' | 'round' | 'square' | 'halfmoon' | 'shades' | 'stars' | 'goggles' | 'monocle' | 'patch' | 'mask' | 'oval' | 'cateye' | 'aviator' | 'browline' | 'thick' | 'visor';
  /** The colour of the frames. With `auto` they are ink, or gold on a dark face. */
  'eyewear.color': string;
  /** The kind of hat. */
  'hat.style': 'none' | 'cap' | 'beret' | 'beanie' | 'propeller' | 'headscarf' | 'helmet' | 'rain' | 'sun' | 'bowler' | 'top' | 'witch' | 'pirate' | 'chef' | 'pot' | 'mushroom' | 'mortarboard' | 'paper' | 'party' | 'crown' | 'bow' | 'wreath' | 'headband' | 'earmuffs' | 'hijab' | 'turban' | 'headwrap' | 'kippah' | 'kufi' | 'hood' | 'fedora' | 'cowboy' | 'bucket' | 'flat-cap' | 'hardhat' | 'feathered' | 'viking' | 'nightcap' | 'tiara' | 'headphones' | 'hairband';
  /** Its colour, where it has a choice. */
  'hat.color': string;
  /** How it is cocked, in radians anticlockwise. */
  'hat.tilt': number;
  /** How tall it is, as a multiple of the usual. */
  'hat.size': number;
  /** The fur in its deepest shadow. */
  'pelt.shadow': string;
  /** The fur in half shadow. */
  'pelt.shade': string;
  /** The fur's own colour. */
  'pelt.fur': string;
  /** The fur in full light. */
  'pelt.light': string;
  /** The belly, the muzzle and the tips of things. */
  'pelt.belly': string;
  /** Stripes, spots and patches; and wings, horns and spikes. */
  'pelt.marking': string;
  /** Inside the ears, and the pads of the paws. */
  'pelt.inner_ear': string;
  /** The nose or the beak. */
  'pelt.nose': string;
  /** The blush. */
  'pelt.cheek': string;
  /** The glow in the eyes. */
  'pelt.eye': string;
  /** The kind of wings. */
  'pet_wings.style': 'none' | 'dragon';
  /** The kind of tail. */
  'pet_tail.style': 'plume' | 'wagger' | 'puff' | 'fan' | 'spade';
  /** Whether its tip is pale. */
  'pet_tail.tipped': boolean;
  /** How old it is. It grows, and its voice falls. */
  'plush.age': 'baby' | 'kid' | 'grown';
  /** Half the width of its body, as a share of its height. */
  'plush.width': number;
  /** How long its tufts are, as a share of its height. */
  'plush.fluff': number;
  /** The pale patch on its front. */
  'plush.belly': 'plain' | 'round' | 'bib' | 'heart' | 'plated';
  /** Plain paws, pale or dark ones, or a bird's wings and feet. */
  'pet_paws.style': 'paws' | 'socks' | 'marked' | 'flippers';
  /** Half its width, as a share of the toy's height. */
  'pet_head.width': number;
  /** How far it is sunk into the body. */
  'pet_head.sunk': number;
  /** How large the pale patch round the mouth is; 0 for none. */
  'pet_head.muzzle': number;
  /** How far the fur of the cheeks stands out. */
  'pet_head.ruff': number;
  /** The pattern on it. */
  'pet_head.marking': 'none' | 'tabby' | 'patch' | 'blaze' | 'spots' | 'mask' | 'cap';
  /** The kind of ears. */
  'pet_ears.style': 'pointed' | 'floppy' | 'long' | 'round' | 'tuft' | 'horns';
  /** Their size, as a multiple of the usual. */
  'pet_ears.size': number;
  /** Whether they are the colour of its markings. */
  'pet_ears.marked': boolean;
  /** The radius of an eye, as a share of the toy's height. */
  'pet_face.eye_size': number;
  /** How far each eye is from the middle, in half-widths of the head. */
  'pet_face.spacing': number;
  /** The kind of nose. */
  'pet_face.nose': 'wedge' | 'button' | 'beak' | 'nostrils';
  /** What shows under the lip. */
  'pet_face.teeth': 'none' | 'buck' | 'fangs';
  /** Whether it has whiskers. */
  'pet_face.whiskers': boolean;
  /** What it wears on its head. */
  'outfit.head': 'none' | 'bow' | 'flowers' | 'party' | 'crown' | 'beanie' | 'top' | 'wizard' | 'straw' | 'beret';
  /** What it wears on its face. */
  'outfit.face': 'none' | 'spectacles' | 'sunglasses';
  /** What it wears round its neck. */
  'outfit.neck': 'none' | 'scarf' | 'bowtie' | 'bell' | 'bandana';
  /** The colour of its cloth. */
  'outfit.color': string;
  /** What it says when it is greeted. */
  'voice.call': 'babble' | 'giggle' | 'coo' | 'grumble' | 'meow' | 'bark' | 'chirp';
  /** The note that it speaks on, in hertz. A large creature rolls a lower one, and a young pet speaks above it. */
  'voice.pitch': number;
  /** From round and hollow at 0 to bright and nasal at 1. */
  'voice.timbre': number;
  /** Whether its long notes quaver. */
  'voice.vibrato': boolean;
}

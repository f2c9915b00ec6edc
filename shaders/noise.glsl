#version 100
// The start of both of the paper's shaders. With them it is the twin of src/scene/paper.rs: change them together.
precision highp float;

// Where this is on the sheet, in grains, and how stained it is there.
varying vec2 grains;
varying float stain;

// Value noise. The four corners of the cell are hashed at once.
float noise(vec2 place) {
    vec2 cell = floor(place);
    vec2 eased = smoothstep(0.0, 1.0, place - cell);
    vec4 a = fract((cell.x + vec4(11.0, 12.0, 11.0, 12.0)) * 0.13731);
    vec4 b = fract((cell.y + vec4(7.0, 7.0, 8.0, 8.0)) * 0.11753);
    vec4 stir = a * (b + 23.17) + b * (a + 31.43);
    vec4 hash = fract((a + b + 2.0 * stir) * (a + stir));
    vec2 across = mix(hash.xz, hash.yw, eased.x);
    return mix(across.x, across.y, eased.y);
}

#version 100
// The twin of src/scene/paper.rs. Change them together.
precision highp float;

uniform vec4 sheet;
varying vec2 grains;

const vec3 SHEET = vec3(0.941, 0.918, 0.871);
const vec3 STAIN = vec3(0.016, 0.021, 0.033);
const vec3 PEAK = vec3(0.957, 0.937, 0.894);
const vec3 PIT = vec3(0.33, 0.27, 0.2);

// Value noise. The four corners of the cell are hashed at once.
float noise(vec2 cells_per_grain) {
    vec2 place = grains * cells_per_grain;
    vec2 cell = floor(place);
    vec2 eased = smoothstep(0.0, 1.0, place - cell);
    vec4 a = fract((cell.x + vec4(11.0, 12.0, 11.0, 12.0)) * 0.13731);
    vec4 b = fract((cell.y + vec4(7.0, 7.0, 8.0, 8.0)) * 0.11753);
    vec4 stir = a * (b + 23.17) + b * (a + 31.43);
    vec4 hash = fract((a + b + 2.0 * stir) * (a + stir));
    vec2 across = mix(hash.xz, hash.yw, eased.x);
    return mix(across.x, across.y, eased.y);
}

void main() {
    float tooth = 0.78 * noise(vec2(0.83, 0.77)) + 0.22 * noise(vec2(0.31, 0.39));
    if (sheet.z < 0.5) {
        float stain = 0.66 * noise(vec2(0.0041, 0.0053)) + 0.34 * noise(vec2(0.017, 0.013));
        gl_FragColor = vec4(SHEET + (tooth - 0.5) * 0.035 - STAIN * smoothstep(0.45, 0.95, stain), 1.0);
    } else {
        float peak = 0.24 * smoothstep(0.58, 0.94, tooth);
        float pit = 0.055 * (1.0 - smoothstep(0.1, 0.42, tooth));
        gl_FragColor = vec4(PEAK * peak + PIT * pit, peak + pit);
    }
}

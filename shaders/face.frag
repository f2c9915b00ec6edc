#version 100
// A soft toy's eyes and mouth, as signed distances. src/motion/plush/field.rs is the twin of this file, line for line.
precision highp float;

// Where on its patch this is, and whether the patch is the left eye's, the mouth's or the right eye's.
varying vec4 light;

uniform vec4 face[11];

#define LEFT face[0].x
#define RIGHT face[0].y
#define SQUINT face[0].z
#define ARCH face[0].w
#define TILT face[1].x
#define SIZE face[1].y
#define WHITES face[1].z
#define HEARTS face[1].w
#define STARS face[2].x
#define SPIRALS face[2].y
#define CROSSES face[2].z
#define TEARS face[2].w
#define CURVE face[3].x
#define GAPE face[3].y
#define WIDTH face[3].z
#define CAT face[3].w
#define ROUND face[4].x
#define WOBBLE face[4].y
#define SKEW face[4].z
#define LOLL face[4].w
#define GAZE face[6].xy
#define PHASE face[6].z
#define SPLIT face[6].w
#define TEETH face[7].xy
// The toy's own colours, in sRGB. The fourth of each is the size of a device pixel on one of the patches.
#define LID face[8]
#define LIP face[9]
#define IRIS face[10]

const float PI = 3.14159265, TAU = 6.2831853;
const vec3 WHITE = vec3(255, 253, 248) / 255.0, PUPIL = vec3(36, 24, 32) / 255.0, WATER = vec3(168, 226, 255) / 255.0;
const vec3 STAR = vec3(255, 226, 122) / 255.0, HEART = vec3(240, 72, 108) / 255.0;
const vec3 THROAT = vec3(122, 38, 56) / 255.0, TONGUE = vec3(247, 135, 154) / 255.0;

vec4 painted = vec4(0.0);
float softness;

void layer(float outside, vec3 tint, float opacity) {
    painted = mix(painted, vec4(tint, 1.0), clamp(0.5 - outside / softness, 0.0, 1.0) * clamp(opacity, 0.0, 1.0));
}

float both(float a, float b) {
    return length(max(vec2(a, b), 0.0)) + min(max(a, b), 0.0);
}

float oval(vec2 p, vec2 radii) {
    float near = length(p / radii), far = length(p / (radii * radii));
    return near < 1e-3 ? -min(radii.x, radii.y) : near * (near - 1.0) / far;
}

float segment(vec2 p, vec2 from, vec2 to) {
    return distance(p, mix(from, to, clamp(dot(p - from, to - from) / (dot(to - from, to - from) + 1e-6), 0.0, 1.0)));
}

float heart(vec2 p) {
    float x = abs(p.x) * 0.92, y = p.y + 0.75;
    return length(vec2(max((y + x) * 0.70710678 - 0.95, 0.0), (y - x) * 0.70710678 - 0.5)) - 0.5;
}

float star(vec2 p) {
    float angle = abs(fract(atan(p.x, p.y) / TAU * 5.0 + 5.5) - 0.5) * TAU / 5.0, radius = length(p);
    return max(radius * sin(angle) * 0.87 + (radius * cos(angle) - 1.0) * 0.49, radius - 0.9);
}

void eye(vec2 p, float side) {
    vec2 q = p / SIZE;
    float unsigned_share = clamp(1.0 - HEARTS - SPIRALS - CROSSES, 0.0, 1.0);
    float open = clamp(side < 0.0 ? LEFT : RIGHT, 0.0, 1.0) * unsigned_share, outward = q.x * side;
    float meet = -0.15 + ARCH * (0.4 - 0.66 * q.x * q.x);
    float upper = mix(meet, 1.3, open) + TILT * (0.5 * outward - 0.12) * (0.4 + 0.6 * open);
    float cheek = -1.3 + SQUINT * (1.25 - 0.75 * q.x * q.x);
    float lower = min(mix(upper, cheek, min(3.5 * open, 1.0)), upper);
    float slope = 1.32 * ARCH * q.x * (1.0 - open);
    float lids = max(q.y - upper, lower - q.y) / sqrt(1.0 + slope * slope);
    float ball = both(oval(q, vec2(0.92, 1.02)), lids);
    float inside = ball + 0.015, plain = smoothstep(0.05, 0.5, unsigned_share);

    float radius = mix(1.0, 0.5, WHITES);
    vec2 iris = (q - GAZE * mix(0.14, 0.36, WHITES)) / radius;
    float ring = max(length(iris) - 0.84, 0.6 - distance(iris, vec2(0.0, 0.14))) * radius;
    vec2 glint = vec2(-0.32, mix(-0.15, 0.4, open)), spark = vec2(0.4, -0.38);
    float shine = min(distance(iris, glint) - 0.33 * (0.4 + 0.6 * open), distance(iris, spark) - 0.15) * radius + 0.4 * STARS;
    float water = q.y + 1.2 - 1.7 * min(TEARS, 0.42) - 0.3 * q.x * q.x - 0.05 * sin(6.0 * q.x + TAU * PHASE);

    float beat = 1.5 * (0.3 + 0.7 * HEARTS) * (1.0 + 0.06 * sin(2.0 * TAU * PHASE));
    float turn = length(q) / 0.5 - atan(q.y, outward) / TAU + PHASE;
    float spiral = both(abs(fract(turn) - 0.5) * 0.5, length(q) - 1.1) - 0.105;
    float crossed = segment(vec2(outward, abs(q.y)), vec2(-0.75, 0.0), vec2(0.7, 0.62)) - 0.15;
    float flood = smoothstep(0.5, 1.0, TEARS);
    vec2 along = vec2(outward + 0.07 * sin(4.0 * q.y + 2.0 * TAU * PHASE), q.y);
    float stream = segment(along, vec2(0.3, -0.72), vec2(0.55, -0.72 - 1.7 * flood)) - 0.22 + 0.09 * q.y;

    layer(stream, WATER, 0.9 * flood);
    layer(ball - mix(0.135, 0.09, open), LID.rgb, plain);
    layer(inside + 0.1 * (1.0 - smoothstep(0.0, 0.3, WHITES)), WHITE, plain);
    layer(max(inside - 0.01, (length(iris) - mix(1.3, 1.0, smoothstep(0.0, 0.3, WHITES))) * radius), PUPIL, plain);
    layer(max(ring, inside + 0.04), IRIS.rgb, plain * (0.48 - 0.56 * iris.y));
    layer(max(water, inside), WATER, 0.9 * plain);
    layer(max(shine, inside), WHITE, plain);
    layer(max(star(q / (0.05 + 0.9 * STARS)) * (0.05 + 0.9 * STARS), inside), STAR, plain * STARS);
    layer(heart(q / beat) * beat, HEART, HEARTS);
    layer(oval(q - vec2(-0.42, 0.36) * beat, vec2(0.16, 0.12) * beat), WHITE, 0.85 * HEARTS);
    layer(spiral, LID.rgb, SPIRALS);
    layer(crossed, LID.rgb, CROSSES);
}

float width, cat, rounded;

float sag(float x) {
    float t = x / width;
    return width * ((0.75 - 0.35 * cat) * CURVE * (t * t - 0.6 * (1.0 - SPLIT)) + 0.25 * SKEW * t) + 0.09 * WOBBLE * cos(9.0 * x) - 0.2 * (1.0 - SPLIT) - 0.15 * rounded;
}

float line(float x) {
    return sag(x) - 0.3 * cat * width * sin(0.9 * PI * abs(x / width));
}

void mouth(vec2 p) {
    width = max(WIDTH, 0.15);
    cat = max(CAT, 0.0) * SPLIT;
    rounded = clamp(ROUND, 0.0, 1.0);
    float gape = max(GAPE, 0.0);
    float x = clamp(p.x, -width, width), side = p.x < 0.0 ? -1.0 : 1.0;
    float slope = (line(x + 0.01 * side) - line(x)) / 0.01;
    float over = (p.y - line(x)) / sqrt(1.0 + slope * slope);
    float lip = length(vec2(p.x - x, over)) - 0.085;

    float depth = 0.02 + gape * mix(1.15, 0.62, rounded);
    vec2 q = vec2(p.x, p.y - mix(-0.1, sag(x), rounded) + 0.55 * rounded * depth);
    float throat = max(oval(q, vec2(width * mix(0.78, 1.0, rounded), depth)), over - 2.0 * rounded * depth) + 0.12 * (1.0 - smoothstep(0.0, 0.2, gape));
    float shut = 1.0 - smoothstep(0.0, 0.2, gape * rounded);

    float roof = mix(line(x), sag(x) + 0.45 * depth, rounded), tooth = 1.0;
    if (TEETH.x > 0.5) tooth = both(abs(abs(p.x) - 0.19) - 0.11, roof - 0.55 - p.y + 0.25 * cat * abs(p.x)) - 0.06;
    if (TEETH.y > 0.5) tooth = segment(vec2(abs(p.x) - 0.52 * width, p.y - roof), vec2(0.0), vec2(0.0, -0.4)) - 0.19 - 0.42 * (p.y - roof);
    tooth = max(tooth, mix(over, throat, rounded)) + 0.2 * smoothstep(0.4, 0.9, rounded);
    vec2 root = vec2(0.45 * SKEW * width, sag(0.0) - 0.1 - 0.9 * depth * smoothstep(0.0, 0.6, gape));
    float lolling = segment(p, root, root - vec2(0.0, 0.42 * LOLL)) - 0.36 * min(LOLL, 1.0) + 0.08 * (1.0 - min(LOLL, 1.0));
    lolling = max(max(lolling, over - 2.0 * rounded * depth), p.y - root.y - 0.3);

    layer(throat - 0.085, LIP.rgb, 1.0);
    layer(throat, THROAT, 1.0);
    layer(max(oval(q + vec2(0.0, 0.95 * depth), vec2(0.62 * width, 0.6 * depth)), throat), TONGUE, 1.0);
    layer(max(lolling - 0.06, -throat - 0.02), LIP.rgb, smoothstep(0.0, 0.2, LOLL));
    layer(lolling, TONGUE, smoothstep(0.0, 0.2, LOLL));
    layer(tooth - 0.03, LIP.rgb, 1.0);
    layer(tooth, WHITE, 1.0);
    layer(lip, LIP.rgb, shut);
}

void main() {
    vec2 p = (light.xy * 2.0 - 1.0) * 4.0;
    float side = floor(light.z * 2.0 + 0.5) - 1.0;
    // An edge is one and a half device pixels soft.
    softness = 1.5 * (side == 0.0 ? LIP.a : (side < 0.0 ? LID.a : IRIS.a) / SIZE);
    if (side == 0.0) mouth(p); else eye(p, side);
    gl_FragColor = painted;
}

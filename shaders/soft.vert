// Follows tint.vert.
// A soft body's vertex: its bones, and then the warp. src/motion/soft/warp.rs is the twin of warped().

// Two rows of an affine map for each of 96 bones, two from the creature to clip space, and three of the warp.
uniform vec4 bones[197];

// For face.frag, to which a colour is a place.
varying vec4 light;

vec2 mapped(int row, vec2 point) {
    return vec2(dot(bones[row].xyz, vec3(point, 1.0)), dot(bones[row + 1].xyz, vec3(point, 1.0)));
}

vec2 warped(vec2 point) {
    float height = bones[194].x, dent = bones[194].w;
    float squash = bones[195].x, breath = bones[195].y, lean = bones[195].z, jiggle = bones[195].w;
    vec2 floor_at = vec2(0.0, bones[194].y), finger = bones[196].xy, pull = bones[196].zw;

    vec2 rest = (point - floor_at) / height, off = rest - finger;
    float up = clamp(rest.y, 0.0, 1.25);
    float hollow = (1.0 - smoothstep(0.0, 1.0, length(off) / 0.27)) * dent;
    float grip = 1.0 / (1.0 + dot(off, off) / (0.42 * 0.42));
    vec2 p = rest - (off * 0.42 + (finger - vec2(0.0, 0.5)) * 0.17) * hollow + pull * grip * grip * smoothstep(0.0, 0.3, up);
    float wider = 0.7 * squash * (1.45 - 0.9 * up) + 0.014 * breath * (1.2 - up) + jiggle * sin(7.0 * up);
    p *= vec2(1.0 + wider, 1.0 - squash + 0.011 * breath);
    return vec2(p.x + lean * up * p.y, p.y - lean * up * (1.4 * p.x + 0.6 * lean * p.y)) * height + floor_at;
}

void main() {
    vec2 posed = mix(mapped(int(rig.x) * 2, position), mapped(int(rig.y) * 2, position), rig.z / 255.0);
    gl_Position = vec4(mapped(192, rig.x < bones[194].z ? warped(posed) : posed), 0.0, 1.0);
    light = color / 65535.0;
    pass_color();
}

#version 100
attribute vec2 position;
attribute vec4 color; // linear light and straight alpha, 0 to 65535
attribute vec4 rig;   // two bones, the second's weight from 0 to 255, and 1 for a glow

// Two rows of an affine map for each of 96 bones, straight to clip space.
uniform vec4 bones[192];

varying vec4 light;
varying float cover;

vec2 carried(float bone) {
    int row = int(bone) * 2;
    vec3 point = vec3(position, 1.0);
    return vec2(dot(bones[row].xyz, point), dot(bones[row + 1].xyz, point));
}

void main() {
    gl_Position = vec4(mix(carried(rig.x), carried(rig.y), rig.z / 255.0), 0.0, 1.0);
    light = color / 65535.0;
    cover = 1.0 - rig.w;
}

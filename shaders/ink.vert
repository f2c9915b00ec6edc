// Follows tint.vert.

// Two rows of an affine map for each of 96 bones, straight to clip space.
uniform vec4 bones[192];

vec2 carried(float bone) {
    int row = int(bone) * 2;
    vec3 point = vec3(position, 1.0);
    return vec2(dot(bones[row].xyz, point), dot(bones[row + 1].xyz, point));
}

void main() {
    gl_Position = vec4(mix(carried(rig.x), carried(rig.y), rig.z / 255.0), 0.0, 1.0);
    pass_color();
}

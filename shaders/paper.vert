// Follows noise.glsl. Stains are broad, so they are worked out only at the corners of a grid.

// From 0 to 1, right and down.
attribute vec2 corner;

// The picture's width and height in grains.
uniform vec4 sheet;

void main() {
    gl_Position = vec4(corner * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
    grains = corner * sheet.xy;
    stain = 0.66 * noise(grains * vec2(0.0041, 0.0053)) + 0.34 * noise(grains * vec2(0.011, 0.009));
}

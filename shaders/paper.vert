#version 100
attribute vec2 corner;

// The picture's width and height in grains; then 0 for the pass behind, or 1 for the pass over.
uniform vec4 sheet;

varying vec2 grains;

void main() {
    gl_Position = vec4(corner, 0.0, 1.0);
    grains = (corner * vec2(0.5, -0.5) + 0.5) * sheet.xy;
}

#version 100
// The start of every vertex shader that draws a mesh.
attribute vec2 position;
attribute vec4 color; // linear light and straight alpha, 0 to 65535
attribute vec4 rig;   // two bones, the second's weight from 0 to 255, and 1 for a glow

// sRGB and straight alpha, and 0 for a glow.
varying vec4 tint;
varying float cover;

// A vertex is encoded, and not a pixel, as there are far fewer of them.
void pass_color() {
    vec4 c = color / 65535.0;
    // A fit to sRGB's curve, within a tenth of a level. Software GL is slow at pow().
    vec3 root = sqrt(c.rgb);
    vec3 curve = 0.298097 * sqrt(root) + 0.833767 * root - 0.055322 * c.rgb - 0.076901;
    tint = vec4(mix(c.rgb * 12.92, curve, step(0.0031308, c.rgb)), c.a);
    cover = 1.0 - rig.w;
}

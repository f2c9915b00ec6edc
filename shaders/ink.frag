#version 100
precision highp float;

varying vec4 light;
varying float cover;

// Encodes to sRGB and premultiplies. A glow covers nothing, so the same blend state adds it.
void main() {
    // With multisampling, a pixel's centre may lie outside its triangle.
    vec4 c = clamp(light, 0.0, 1.0);
    // A fit to sRGB's curve, within a tenth of a level. Software GL is slow at pow().
    vec3 root = sqrt(c.rgb);
    vec3 curve = 0.298097 * sqrt(root) + 0.833767 * root - 0.055322 * c.rgb - 0.076901;
    vec3 srgb = mix(c.rgb * 12.92, curve, step(0.0031308, c.rgb));
    gl_FragColor = vec4(srgb, cover) * c.a;
}

#version 100
precision highp float;

varying vec4 tint;
varying float cover;

// Premultiplies. A glow covers nothing, so the same blend state adds it.
void main() {
    // With multisampling, a pixel's centre may lie outside its triangle.
    vec4 c = clamp(tint, 0.0, 1.0);
    gl_FragColor = vec4(c.rgb, cover) * c.a;
}

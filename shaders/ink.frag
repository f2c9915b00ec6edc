#version 100
precision highp float;

varying vec4 light;
varying float cover;

// Encodes to sRGB and premultiplies. A glow covers nothing, so the same blend state adds it.
void main() {
    // With multisampling, a pixel's centre may lie outside its triangle.
    vec4 c = clamp(light, 0.0, 1.0);
    vec3 srgb = mix(c.rgb * 12.92, 1.055 * pow(c.rgb, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, c.rgb));
    gl_FragColor = vec4(srgb, cover) * c.a;
}

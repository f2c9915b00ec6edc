// Follows noise.glsl.

const vec3 PEAK = vec3(1.0, 0.982, 0.94);
const vec3 PIT = vec3(0.17, 0.13, 0.08);
const vec3 STAIN = vec3(0.54, 0.39, 0.05);

void main() {
    float tooth = 0.78 * noise(grains * vec2(0.83, 0.77)) + 0.22 * noise(grains * vec2(0.31, 0.39));
    float peak = 0.225 * smoothstep(0.57, 0.94, tooth);
    float pit = 0.06 * (1.0 - smoothstep(0.1, 0.46, tooth));
    float stained = 0.04 * smoothstep(0.45, 0.95, stain);
    gl_FragColor = vec4(PEAK * peak + PIT * pit + STAIN * stained, peak + pit + stained);
}

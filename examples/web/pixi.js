// Three creatures walk up and down, each as one PixiJS mesh. Click to make them hop.

import { creature } from 'menagerie';
import { Application, Geometry, Mesh, Shader } from 'pixi.js';

const PIXELS_PER_UNIT = 200;

const vertex = `
  in vec2 aPosition;
  in vec4 aColor;
  out vec4 vColor;
  uniform mat3 uProjectionMatrix;
  uniform mat3 uWorldTransformMatrix;
  uniform mat3 uTransformMatrix;
  void main() {
    gl_Position = vec4((uProjectionMatrix * uWorldTransformMatrix * uTransformMatrix * vec3(aPosition, 1.0)).xy, 0.0, 1.0);
    vColor = aColor;
  }`;
// The colours have straight alpha, and PixiJS blends premultiplied.
const fragment = `
  in vec4 vColor;
  void main() {
    vec4 color = clamp(vColor, 0.0, 1.0);
    gl_FragColor = vec4(color.rgb * color.a, color.a);
  }`;

/**
 * @param {Application} app
 * @param {string} name
 * @param {number} x
 */
async function addWalker(app, name, x) {
  const walker = await creature({ name, cast: 'animals', pose: 'walk', size: 1.3 * PIXELS_PER_UNIT * devicePixelRatio });
  const { positions, colors, indices } = walker.triangles();
  const geometry = new Geometry({
    attributes: { aPosition: { buffer: positions, format: 'float32x2' }, aColor: { buffer: colors, format: 'unorm8x4' } },
    indexBuffer: indices,
  });
  const mesh = app.stage.addChild(new Mesh({ geometry, shader: Shader.from({ gl: { vertex, fragment } }), x }));
  // Its y runs up, and PixiJS's down.
  mesh.scale.set(PIXELS_PER_UNIT, -PIXELS_PER_UNIT);

  app.canvas.addEventListener('pointerdown', () => walker.play('hop'));
  app.ticker.add(({ deltaMS }) => {
    mesh.position.set(mesh.x + PIXELS_PER_UNIT * walker.advance(deltaMS / 1000), 0.85 * app.screen.height);
    if (mesh.x < 100) walker.face('right');
    if (mesh.x > app.screen.width - 100) walker.face('left');
    const now = walker.triangles();
    geometry.getBuffer('aPosition').data = now.positions;
    geometry.getBuffer('aColor').data = now.colors;
    geometry.getIndex().data = now.indices;
  });
}

async function start() {
  const app = new Application();
  await app.init({ resizeTo: window, background: '#efe9dd', antialias: true, preference: 'webgl', resolution: devicePixelRatio, autoDensity: true });
  document.body.append(app.canvas);
  for (const [index, name] of ['Ada', 'Pip', 'Moss'].entries()) await addWalker(app, name, ((index + 1) * app.screen.width) / 4);
}

start();

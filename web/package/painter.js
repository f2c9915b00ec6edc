// The one WebGL context. It draws many creatures side by side on one sheet, which is then cut up for their canvases.

/** @import {Frame} from './engine.js' */
/** @import {Life} from './life.js' */

/**
 * @typedef {object} Sitter
 * @property {Life} life
 * @property {number} width In device pixels.
 * @property {number} height
 *
 * @typedef {{x: number, y: number, width: number, height: number}} Cell From the sheet's upper left corner.
 * @typedef {{array: WebGLVertexArrayObject, vertices: WebGLBuffer, indices: WebGLBuffer, count: number}} Buffers
 * @typedef {{program: WebGLProgram, bones: WebGLUniformLocation | null, face: WebGLUniformLocation | null, floats: number}} Pipeline
 */

export const LONGEST_SIDE_PX = 4096;
/** The sheet's sides are multiples of this, so that it is seldom made again. */
const STEP_PX = 128;
/** Each attribute's name, length, type and offset in `Vertex`. */
const ATTRIBUTES = /** @type {const} */ ([['position', 2, 'FLOAT', 0], ['color', 4, 'UNSIGNED_SHORT', 8], ['rig', 4, 'UNSIGNED_BYTE', 16]]);
const VERTEX_BYTES = 20;
/** How many floats each pipeline's `bones` has. The face's own follow them. */
const BONE_FLOATS = [4 * 192, 4 * 197, 4 * 197];

export class Painter {
  #gl;
  #sheet;
  /** @type {Pipeline[]} */
  #pipelines = [];
  /** @type {Pipeline | undefined} */
  #applied;
  /** @type {Map<Life, Buffers>} */
  #buffers = new Map();
  /** @type {WebGLSync | null} */
  #fence = null;

  /**
   * Gives nothing if there is no WebGL 2.
   * @param {() => void} onChange Called when the context is lost, and when it is back.
   */
  static open(onChange) {
    const gl = globalThis.OffscreenCanvas && new OffscreenCanvas(1, 1).getContext('webgl2', { depth: false, powerPreference: 'low-power' });
    return gl ? new Painter(gl, onChange) : undefined;
  }

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {() => void} onChange
   */
  constructor(gl, onChange) {
    this.#gl = gl;
    this.#sheet = /** @type {OffscreenCanvas} */ (gl.canvas);
    for (const type of ['webglcontextlost', 'webglcontextrestored']) {
      this.#sheet.addEventListener(type, (event) => {
        event.preventDefault();
        this.#pipelines = [];
        this.#buffers.clear();
        this.#fence = null;
        onChange();
      });
    }
  }

  get isLost() {
    return this.#gl.isContextLost();
  }

  /** Whether the last sheet is still being drawn. To copy it now would hold the page up. */
  get isBusy() {
    const gl = this.#gl;
    return this.#fence !== null && gl.getSyncParameter(this.#fence, gl.SYNC_STATUS) === gl.UNSIGNALED;
  }

  /**
   * Draws as many as there is room for, from the first on, and gives their cells.
   * @param {Sitter[]} sitters
   */
  paint(sitters) {
    const gl = this.#gl;
    const { cells, width, height } = pack(sitters);
    const sheet = this.#sheet;
    if (width > sheet.width || height > sheet.height || 2 * width * height < sheet.width * sheet.height) Object.assign(sheet, { width, height });
    if (this.#pipelines.length === 0) this.#compile(sitters[0].life);
    gl.clear(gl.COLOR_BUFFER_BIT);
    for (const [index, cell] of cells.entries()) {
      const { life } = sitters[index];
      const buffers = this.#buffers.get(life) ?? this.#allocate(life);
      gl.viewport(cell.x, sheet.height - cell.y - cell.height, cell.width, cell.height);
      life.engine.frame(life.place, (frame) => this.#draw(buffers, frame));
    }
    gl.deleteSync(this.#fence);
    this.#fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
    return cells;
  }

  /** What was last painted. Firefox would read the canvas itself back for every cell, which takes forty times as long. */
  takeSheet() {
    return this.#sheet.transferToImageBitmap();
  }

  /** @param {Life} life */
  forget(life) {
    const buffers = this.#buffers.get(life);
    if (!buffers) return;
    this.#gl.deleteVertexArray(buffers.array);
    this.#gl.deleteBuffer(buffers.vertices);
    this.#gl.deleteBuffer(buffers.indices);
    this.#buffers.delete(life);
  }

  /** @param {Life} life */
  #compile(life) {
    const gl = this.#gl;
    /** @type {string[][]} */
    const sources = life.engine.ask({ command: 'shaders', flags: [] }).value;
    this.#pipelines = sources.map((pair, index) => {
      const program = gl.createProgram();
      for (const [stage, type] of [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].entries()) {
        const shader = gl.createShader(type);
        if (!shader) continue;
        gl.shaderSource(shader, pair[stage]);
        gl.compileShader(shader);
        gl.attachShader(program, shader);
      }
      for (const [location, [name]] of ATTRIBUTES.entries()) gl.bindAttribLocation(program, location, name);
      gl.linkProgram(program);
      return { program, bones: gl.getUniformLocation(program, 'bones'), face: gl.getUniformLocation(program, 'face'), floats: BONE_FLOATS[index] };
    });
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  /** @param {Life} life */
  #allocate(life) {
    const gl = this.#gl;
    const buffers = { array: gl.createVertexArray(), vertices: gl.createBuffer(), indices: gl.createBuffer(), count: 0 };
    gl.bindVertexArray(buffers.array);
    gl.bindBuffer(gl.ARRAY_BUFFER, buffers.vertices);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, buffers.indices);
    for (const [location, [, length, type, offset]] of ATTRIBUTES.entries()) {
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, length, gl[type], false, VERTEX_BYTES, offset);
    }
    life.order({ resend: true });
    this.#buffers.set(life, buffers);
    return buffers;
  }

  /**
   * @param {Buffers} buffers
   * @param {Frame} frame
   */
  #draw(buffers, { vertices, indices, rows, faceStart, faceEnd }) {
    const gl = this.#gl;
    gl.bindVertexArray(buffers.array);
    if (vertices.length > 0) {
      gl.bindBuffer(gl.ARRAY_BUFFER, buffers.vertices);
      gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STATIC_DRAW);
    }
    if (indices.length > 0) {
      gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.DYNAMIC_DRAW);
      buffers.count = indices.length;
    }
    const [ink, fur, face] = this.#pipelines;
    if (faceStart < 0) return this.#call(ink, rows, 0, buffers.count);
    this.#call(fur, rows, 0, faceStart);
    this.#call(face, rows, faceStart, faceEnd);
    this.#call(fur, rows, faceEnd, buffers.count);
  }

  /**
   * @param {Pipeline} pipeline
   * @param {Float32Array} rows
   * @param {number} start
   * @param {number} end
   */
  #call(pipeline, rows, start, end) {
    const gl = this.#gl;
    if (this.#applied !== pipeline) gl.useProgram((this.#applied = pipeline).program);
    gl.uniform4fv(pipeline.bones, rows, 0, pipeline.floats);
    if (pipeline.face) gl.uniform4fv(pipeline.face, rows, pipeline.floats);
    gl.drawElements(gl.TRIANGLES, end - start, gl.UNSIGNED_INT, 4 * start);
  }
}

/**
 * Lays cells in rows, on a sheet that is about square, until it is full.
 * @param {Sitter[]} sitters
 */
function pack(sitters) {
  /** @type {(pixels: number) => number} */
  const rounded = (pixels) => Math.min(Math.ceil(pixels / STEP_PX) * STEP_PX, LONGEST_SIDE_PX);
  const area = sitters.reduce((sum, { width, height }) => sum + width * height, 0);
  const across = rounded(sitters.reduce((most, { width }) => Math.max(most, width), Math.sqrt(area)));
  /** @type {Cell[]} */
  const cells = [];
  let [x, y, bottom] = [0, 0, 0];
  for (const { width, height } of sitters) {
    if (x + width > across) [x, y] = [0, bottom];
    if (y + height > LONGEST_SIDE_PX) break;
    cells.push({ x, y, width, height });
    x += width;
    bottom = Math.max(bottom, y + height);
  }
  return { cells, width: across, height: rounded(bottom) };
}

#!/usr/bin/env node
// `npx menagerie`: the commands that need no window, no fonts and no sound, for one file at a time.

import { closeSync, openSync, readFileSync, readSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { getSystemErrorMap } from 'node:util';

import { Engine, MOST_BYTES } from './engine.js';
import { whenLoaded } from './module.js';
import './node.js';
import { freshSeed } from './options.js';

/** @import {Request} from './engine.js' */

/** What each takes before its flags, and what it does. */
const COMMANDS = {
  avatar: ['KEY -o OUT', 'Draw a small portrait for any key'],
  render: ['[FILE] -o OUT', 'Draw a creature or a board to a .png, .jpg, .svg, .pdf, .gif or .apng, or a creature to a .glb'],
  redraw: ['IN.svg -o OUT', 'Draw your own SVG again by hand'],
  sheet: ['[FILE] -o OUT.png', 'Write a sprite sheet, and its atlas beside it'],
  roll: ['[FILE]', 'Write a recipe as JSON or as a code, or edit a saved one'],
  list: ['', 'List everything that can be chosen, as JSON'],
};
const ELSEWHERE = "Lists, posters, batches, WebP, sound and the app are in Menagerie's Rust program.";

/** @type {string[]} The real paths of the files that have been read. */
let inputs = [];

/** @param {unknown} error */
function reasonFor(error) {
  const { errno = 0, message } = /** @type {NodeJS.ErrnoException} */ (error);
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** @param {string} path */
function read(path) {
  try {
    const file = path === '-' ? 0 : openSync(path, 'r');
    const bytes = Buffer.allocUnsafe(MOST_BYTES);
    let length = 0;
    for (let more = 1; more > 0 && length < MOST_BYTES; length += more) more = readSync(file, bytes, length, MOST_BYTES - length, null);
    if (path !== '-') closeSync(file);
    if (path !== '-' && statSync(path).isFile()) inputs.push(realpathSync(path));
    return bytes.subarray(0, length);
  } catch (error) {
    throw new Error(reasonFor(error), { cause: error });
  }
}

/**
 * Writes a file whole or not at all.
 * @param {string} path
 * @param {Uint8Array | string} content
 */
function write(path, content) {
  if (path === '-') return void process.stdout.write(content);
  const old = statSync(path, { throwIfNoEntry: false });
  const real = old?.isFile() ? realpathSync(path) : path;
  if (inputs.includes(real)) throw new Error(`${path} is also an input; choose another output`);
  const temporary = `${real}.${process.pid}.part`;
  try {
    if (old && !old.isFile()) return writeFileSync(path, content);
    if (old && !(old.mode & 0o222)) throw new Error('it is read-only');
    writeFileSync(temporary, content, { mode: old?.mode, flag: 'wx' });
    renameSync(temporary, real);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw Object.assign(new Error(`cannot write ${path}: ${reasonFor(error)}`), { exitCode: 1 });
  }
}

/**
 * @param {string[]} args
 * @param {[name: string, value: string | null, doc: string][]} declared
 */
function parse(args, declared) {
  /** @type {Request['flags']} */
  const flags = [];
  const words = [];
  /** @param {string | undefined} word A negative number is none. */
  const isFlag = (word) => /^-\D/.test(word ?? '');
  while (args.length > 0) {
    const word = /** @type {string} */ (args.shift());
    if (word === '--') words.push(...args.splice(0));
    else if (!isFlag(word)) words.push(word);
    else {
      const [, name, joined] = /** @type {string[]} */ (/^--([^=]*)(?:=(.*))?$/s.exec(word) ?? /^-(.)=?(.+)?$/s.exec(word));
      const takesValue = ['o', 'out'].includes(name) || declared.some(([each, value]) => each === name && value);
      flags.push([name === 'o' ? 'out' : name, joined ?? (takesValue && !isFlag(args[0]) ? (args.shift() ?? null) : null)]);
    }
  }
  return { words, out: flags.findLast(([name]) => name === 'out')?.[1], flags: flags.filter(([name]) => name !== 'out') };
}

/** @param {string[]} args */
async function main([word = '--help', ...args]) {
  if (['--version', '-V'].includes(word)) return console.log(`menagerie ${JSON.parse(readFileSync(new URL('package.json', import.meta.url), 'utf8')).version}`);
  if (['--help', '-h', 'help'].includes(word)) {
    const lines = Object.entries(COMMANDS).map(([name, [usage, about]]) => `  menagerie ${`${name} ${usage}`.padEnd(26)}${about}`);
    return console.log(`Usage:\n${lines.join('\n')}\n\nEach has its own --help. ${ELSEWHERE}`);
  }
  if (!Object.hasOwn(COMMANDS, word)) throw new Error(`unknown command ${JSON.stringify(word)}; choose one of: ${Object.keys(COMMANDS).join(', ')}. ${ELSEWHERE}`);
  const command = /** @type {keyof COMMANDS} */ (word);
  const engine = await whenLoaded(() => new Engine());
  /** @type {Parameters<typeof parse>[1]} */
  const declared = await whenLoaded(() => engine.ask({ command: 'flags', subject: command, flags: [] }).value);
  const { words, out, flags } = parse(args, declared);
  const has = (/** @type {string[]} */ ...names) => flags.find(([name]) => names.includes(name))?.[0];
  const [usage, about] = COMMANDS[command];
  if (has('help', 'h')) {
    const lines = [['out', 'OUT', 'The file to write, or - for standard output; -o for short'], ...declared].map(([name, value, doc]) => `  --${name}${value ? ` <${value}>` : ''}\n      ${doc}`);
    return console.log(`${about}\n\nUsage: menagerie ${command} ${usage} [OPTIONS]\n\n${lines.join('\n')}`);
  }

  const foreign = has('from', 'poster', 'count');
  if (foreign) throw new Error(`--${foreign} cannot be used here. ${ELSEWHERE}`);
  const unknown = flags.find(([name]) => declared.every(([each]) => each !== name))?.[0];
  if (unknown !== undefined) throw new Error(`unexpected argument '${unknown.length > 1 ? '--' : '-'}${unknown}' found; \`menagerie ${command} --help\` shows how it is used`);
  const extra = words[usage ? 1 : 0];
  if (extra !== undefined) throw new Error(`unexpected argument '${extra}' found`);
  const isText = command === 'roll' || command === 'list';
  if (!isText && !out) throw new Error('say where to write it, with -o OUT');
  if (out && /\{\w+\}/.test(out)) throw new Error(`-o cannot hold a pattern here. ${ELSEWHERE}`);
  if (isText && /\.(a?png|gif|svg|jpe?g|webp|pdf|glb|wav)$/i.test(out ?? '')) throw new Error(`${command} writes text, so it cannot write ${out}; name a .json file`);

  const number = freshSeed();
  // It may be asked twice, and standard input can be read only once.
  const files = new Map();
  const readOnce = (/** @type {string} */ path) => files.get(path) ?? files.set(path, read(path)).get(path);
  const { value, bytes, warnings } = await whenLoaded(() => engine.ask({ command, flags, subject: words[0], out: out ?? undefined, number, read: readOnce }));
  if (usage.startsWith('[FILE]') && words.length === 0 && !has('seed', 'name', 'code')) console.error(`seed ${number}`);
  for (const warning of warnings) console.error(`warning: ${warning}`);
  // One recipe can be edited where it lies.
  if (command === 'roll' && words.length > 0 && words[0] !== '-' && !has('compact')) inputs = inputs.filter((input) => input !== realpathSync(words[0]));
  if (out === '-' && process.stdout.isTTY && !isText && bytes[0] !== '<'.charCodeAt(0)) throw new Error('a picture would garble the terminal; send it to a file or a pipe');
  write(out ?? '-', isText ? `${value}\n` : bytes);
  if (command === 'sheet' && out && out !== '-') write(`${out.slice(0, out.length - extname(basename(out)).length)}.atlas.json`, value);
}

// Whoever was reading has seen enough.
process.stdout.on('error', (error) => process.exit(error.code === 'EPIPE' ? 0 : 1));
await main(process.argv.slice(2)).catch((error) => {
  console.error(`error: ${error.message}`);
  process.exitCode = error.exitCode ?? 2;
});

// Web Audio, with Chromium's fake microphone.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { Visit, launch, root } from './support.js';

// The microphone hears a note of 300 Hz, in a loop, with silence after it.
const folder = mkdtempSync(join(tmpdir(), 'menagerie-'));
const note = join(folder, 'note.wav');
const voice = ['voice.pitch=300', 'voice.timbre=0', 'voice.vibrato=false'].flatMap((setting) => ['--set', setting]);
execFileSync(join(root, 'target/debug/menagerie'), ['sound', 'coo', '--seed', '1', ...voice, '--seconds', '3', '-o', note]);
const site = await launch('--use-fake-device-for-media-stream', `--use-file-for-fake-audio-capture=${note}`);
after(async () => {
  await site.close();
  rmSync(folder, { recursive: true });
});

/** Keeps the strongest frequency of every loud moment that reaches the loudspeaker, and every microphone track. */
const prepare = (page) => page.addInitScript(() => {
  Object.assign(window, { heard: [], tracks: [] });
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (to) {
    if (to === this.context.destination) {
      const analyser = connect.call(this, new AnalyserNode(this.context, { fftSize: 8192, smoothingTimeConstant: 0 }));
      window.context = this.context;
      const bins = new Float32Array(analyser.frequencyBinCount);
      setInterval(() => {
        analyser.getFloatFrequencyData(bins);
        const loudest = Math.max(...bins);
        if (loudest > -50) window.heard.push(bins.indexOf(loudest) * this.context.sampleRate / analyser.fftSize);
      }, 30);
    }
    return connect.call(this, to);
  };
  const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  // The browser's own filter would take a steady note for noise.
  navigator.mediaDevices.getUserMedia = async () => {
    const stream = await ask({ audio: { noiseSuppression: false, echoCancellation: false, autoGainControl: false } });
    window.tracks.push(...stream.getTracks());
    return stream;
  };
});
const options = { prepare, viewport: { width: 390, height: 500 }, deviceScaleFactor: 0.5 };
const hears = (visit, low, high) => visit.page.waitForFunction(([low, high]) => window.heard.some((hz) => hz > low && hz < high), [low, high]);
const microphones = (visit) => visit.page.evaluate(() => window.tracks.map((track) => track.readyState));

test('the first touch starts the sound, a creature answers, mute silences it, and it outlasts an interruption', async () => {
  const visit = await Visit.open(site, 'screen=card&seed=7&species=cat&voice.pitch=600&voice.timbre=0', { ...options, hasTouch: true });
  assert(!visit.fetched.includes('mixer.wasm'));
  await visit.press('creature');
  await hears(visit, 450, 1700);
  await visit.press('Mute');
  await visit.page.waitForTimeout(500);
  await visit.page.evaluate(() => (window.heard = []));
  await visit.press('creature');
  await visit.page.waitForTimeout(1000);
  assert.deepEqual([await visit.page.evaluate(() => window.heard), await microphones(visit)], [[], []]);
  // This is how iOS leaves it after a call.
  await visit.page.evaluate(async () => {
    await window.context.suspend();
    Object.defineProperty(window.context, 'state', { value: 'interrupted' });
  });
  await visit.press('Board', 'Music');
  await hears(visit, 100, 1300);
  await visit.close();
});

test('talk-back repeats the microphone half as high again, and lets it go', async () => {
  const visit = await Visit.open(site, 'screen=edit&seed=7', { ...options, permissions: ['microphone'] });
  await visit.press('Talk back');
  await hears(visit, 440, 560);
  assert((await visit.page.evaluate(() => window.heard)).every((hz) => hz > 380));
  assert.deepEqual(await microphones(visit), ['live']);
  await visit.press('How');
  await visit.frames();
  assert.deepEqual(await microphones(visit), ['ended']);
  await visit.close();
});

test('a refused microphone, or no Web Audio, is reported and the app carries on', async () => {
  const refused = await Visit.open(site, 'screen=edit&seed=7', { ...options, permissions: [] });
  await refused.press('Talk back');
  await refused.hears('notice', 'has not been allowed to use the microphone');
  await refused.close();
  const deaf = await Visit.open(site, 'screen=edit&seed=7', { ...options, prepare: (page) => page.addInitScript(() => delete window.AudioContext) });
  await deaf.press('Talk back');
  await deaf.hears('notice', 'There will be no sound');
  await deaf.press('How');
  await deaf.hears('scene', 'Figures');
  await deaf.close();
});

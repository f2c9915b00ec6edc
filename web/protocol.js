// The types of all that passes between these scripts and the app. Only `tsc` reads this file.
// The app's side is in src/app/page/message.rs and src/app/platform/service.rs, and a test compares the names.

/** @typedef {{width: number, height: number, density: number}} CanvasSize In device pixels, with how many make a layout pixel. */
/** @typedef {[key: string, value: string][]} Address */
/** @typedef {{size: CanvasSize, still: boolean, address: Address, tabState: unknown}} Opening */

/**
 * What the page tells the app, or asks it.
 * @typedef {(
 *   | {kind: 'down' | 'move' | 'up', x: number, y: number}
 *   | {kind: 'leave' | 'cancel'}
 *   | {kind: 'wheel', pixels: number}
 *   | {kind: 'key', key: string, shift: boolean, command: boolean}
 *   | {kind: 'focus', field: string | null}
 *   | {kind: 'typed', text: string}
 *   | {kind: 'size'} & CanvasSize
 *   | {kind: 'file', name: string}
 *   | {kind: 'trouble', text: string}
 *   | {kind: 'deferred-failed'}
 *   | {kind: 'address', address: Address}
 *   | {kind: 'back', screen: string}
 *   | {kind: 'pet-changed'}
 *   | {kind: 'fonts-changed'}
 *   | {kind: 'font-failed', text: string}
 *   | {kind: 'context-lost' | 'context-restored'}
 *   | {kind: 'closing'}
 *   | {kind: 'stats', text?: string}
 *   | {kind: 'widgets'}
 * )} Message
 */

/** @typedef {(message: Message, attachment?: Uint8Array) => unknown} Post Returns the app's answer, if it gives one. */

/**
 * What the app can call.
 * @typedef {(
 *   | 'opening' | 'message' | 'attachment' | 'answer' | 'rest' | 'warn' | 'panic'
 *   | 'fields' | 'scene' | 'focus' | 'notice' | 'sheet' | 'address' | 'tab-state'
 *   | 'seed' | 'hour' | 'now' | 'buzz' | 'tilt'
 *   | 'pick' | 'download' | 'can-share' | 'share'
 *   | 'store-key' | 'store-list' | 'store-read' | 'store-write' | 'store-remove' | 'lock-pet'
 *   | 'sound' | 'microphone' | 'sound-status'
 *   | 'typeset' | 'fonts-failed' | 'retry-fonts'
 * )} AppService
 */

/**
 * What the typesetter can call.
 * @typedef {'request' | 'outlines' | 'font' | 'can-paint' | 'paint' | 'panic'} TypesetterService
 */

/** @typedef {(text: string, bytes: Uint8Array<ArrayBuffer>) => string | Uint8Array | null | undefined | void} Service */
/** @typedef {Partial<Record<AppService, Service>>} SomeServices One script's share of the app's services. */

/** @typedef {{name: string, box: [x: number, y: number, width: number, height: number], text: string, focused: boolean}} Field */
/** @typedef {{fields: Field[], first: boolean, last: boolean}} Fields */

/** @typedef {{kind: 'no-output' | 'no-microphone', reason: string} | {kind: 'interrupted'}} SoundFault */
/** @typedef {{status: number, fault?: SoundFault}} SoundStatus */

export {};

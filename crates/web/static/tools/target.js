// What the drawing tools share.

/** @import { Picture } from '../engine/types.js' */
/** @import { App } from '../view.js' */

/**
 * What a tool works on.
 *
 * @typedef {{ picture: Picture, apply: App['apply'], commit: (picture: Picture) => void }} EditTarget
 */

export {};

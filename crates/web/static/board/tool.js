// The types through which input reaches a tool.

/** @import { Point } from '../engine/types.js' */
/** @import { Scene } from './scene.js' */

/**
 * A place in the picture, and how near counts as touching. Keys are `exact`. A press `isStray` if
 * it is the second of a double tap, or stops the page from scrolling.
 *
 * @typedef {Point & { reach: number, exact?: boolean, isFinger?: boolean, isStray?: boolean }} Pointer
 */
/** @typedef {{ move: (spot: Pointer) => void, release: (spot: Pointer) => void, cancel: () => void }} Gesture */

/**
 * @typedef {object} Tool
 * @property {string} name
 * @property {(spot: Pointer) => Gesture | null} press Without a gesture, a drag pans.
 * @property {(spot: Pointer | null) => void} [hover]
 * @property {(edge: number | null) => void} [consider] An edge has the keyboard's focus.
 * @property {(edge: number) => void} [choose] With this, keys go from edge to edge.
 */

/**
 * What the input devices need of the board.
 *
 * @typedef {object} Handle
 * @property {() => Scene} scene
 * @property {() => Tool | undefined} tool
 * @property {(pixel: Point, reach: number) => Pointer} spotAt
 * @property {(factor: number, from: Point, to?: Point) => void} move
 * @property {(factor: number) => void} zoom
 * @property {() => void} fit
 * @property {(point: Point) => void} reveal
 * @property {(point: Point | null) => void} showCursor
 */

export {};

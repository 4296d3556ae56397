// What a view is given, and what it gives back.

/** @import { Tool } from './board/tool.js' */
/** @import { Scene } from './board/scene.js' */
/** @import { Ask } from './engine/client.js' */
/** @import { Queries } from './engine/queries.js' */
/** @import { ExerciseSet, Picture } from './engine/types.js' */
/** @import { Child } from './dom.js' */
/** @import { Change, State } from './state/state.js' */

/**
 * @typedef {object} App
 * @property {State} state
 * @property {(...changes: Change[]) => void} apply
 * @property {Queries} query For what is shown.
 * @property {Ask} ask For what a person does once.
 * @property {(work: () => Promise<unknown>, edgeName?: string) => Promise<void>} attempt Shows any
 *   failure of `work`, with `edgeName` in place of an edge's number.
 */

/**
 * A view has either a `scene` with its `panel`, or a `sheet` that fills the page.
 *
 * @typedef {object} Page
 * @property {Child} heading
 * @property {Child} [lead]
 * @property {Child} [corner] Beside the heading.
 * @property {Scene} [scene]
 * @property {Tool} [tool]
 * @property {Child} [dock] Below the board.
 * @property {Child} [panel]
 * @property {Child} [sheet]
 * @property {Picture} [shared] What to share, if not the picture in hand.
 * @property {ExerciseSet} [sharedSet] What a link is to open, if not a picture.
 * @property {'learn'} [layout] The view whose layout it takes, if not its own.
 * @property {Dialog} [invitation] What to share, if not a picture at all.
 * @property {Dialog} [dialog]
 * @property {Timer} [timer]
 * @property {string} [news] For screen readers, whenever it changes.
 * @property {Record<string, (() => void) | undefined>} [keys] Shortcuts, as in `Control+z`.
 */

/** @typedef {{ title: string, content: Child }} Dialog */

/**
 * A change to make once the same `key` has been given for `delay` ms.
 *
 * @typedef {{ key: string, delay: number, change: Change }} Timer
 */

/** @typedef {(app: App) => Page} View */

export {};

// What is said of an answer.

import { h } from '../dom.js';
import { fault } from './controls.js';
import { icon } from './icons.js';
import { prose } from './words.js';

/** @import { Child } from '../dom.js' */
/** @import { Failure, Judgement } from '../engine/types.js' */

/** @typedef {Pick<Judgement, 'right' | 'remark'>} Verdict */

/** @type {(verdict?: Verdict, failure?: Failure, retry?: () => void) => Child} */
export const feedback = (verdict, failure, retry) => [
  failure && fault(failure, retry),
  h(
    'div',
    { role: 'status', 'aria-label': 'Feedback' },
    verdict &&
      h(
        'p.judgement',
        { key: verdict.remark, class: verdict.right && 'right', reveal: true },
        icon(verdict.right ? 'tick' : 'close'),
        h('span', null, prose(verdict.remark)),
      ),
  ),
];

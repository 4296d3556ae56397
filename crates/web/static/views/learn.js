// Learn: the course's contents, and its lessons a page at a time.

import { button, fault, pips, row } from '../panels/controls.js';
import { h } from '../dom.js';
import { icon } from '../panels/icons.js';
import { thumbnail } from '../panels/thumbnail.js';
import { prose } from '../panels/words.js';
import { addressOf } from '../state/address.js';
import { go } from '../state/state.js';
import { open } from '../state/work.js';
import { exercise } from './exercise.js';

/** @import { Lesson } from '../engine/types.js' */
/** @import { Child } from '../dom.js' */
/** @import { App, Page, View } from '../view.js' */

/** @type {(lesson: Lesson, page: number) => string} */
const idOf = (lesson, page) => `${lesson.id}/${page + 1}`;

/** @type {View} */
export function learn(app) {
  const course = app.query('course', {});
  const lessons = course.result ?? [];
  const index = lessons.findIndex(({ id }) => id === app.state.lesson?.id);
  const page = app.state.lesson?.page ?? 0;
  if (lessons[index]?.pages[page]) return lessonPage(app, lessons, index, page);
  return {
    heading: 'From a pencil game to the surreal numbers',
    lead: 'Short lessons that build on one another, with exercises that are checked as you go.',
    sheet: [
      course.failure && fault(course.failure, course.retry),
      h(
        'ol.cards.course',
        null,
        lessons.map((lesson, place) => card(app, lesson, place)),
      ),
    ],
  };
}

/** @type {(app: App, lesson: Lesson, index: number) => Child} */
function card(app, lesson, index) {
  const tasks = lesson.pages.flatMap(({ task }, page) => (task ? [idOf(lesson, page)] : []));
  const done = tasks.filter((id) => app.state.solved.includes(id)).length;
  const progress =
    done === tasks.length
      ? [icon('tick'), 'Done']
      : done > 0 && `${done} of ${tasks.length} solved`;
  const link = h(
    'a.card',
    { href: addressOf('learn', { id: lesson.id, page: 0 }) },
    thumbnail(app, lesson.pages[lesson.cover].picture),
    h('span.eyebrow', null, `Lesson ${index + 1}`, h('span.progress', null, progress)),
    h('strong', null, lesson.title),
    h('span', null, lesson.summary),
  );
  return h('li', null, link);
}

/** @type {(app: App, lessons: Lesson[], index: number, page: number) => Page} */
function lessonPage(app, lessons, index, page) {
  const { apply, state } = app;
  const lesson = lessons[index];
  const { text, picture, task, prompt, moral } = lesson.pages[page];
  const work = exercise(app, idOf(lesson, page), picture, task);
  /** @type {(to: Lesson | undefined, page: number) => () => void} */
  const turnTo = (to, page) => () => apply(go('learn', to ? { id: to.id, page } : null));
  const isLast = page + 1 === lesson.pages.length;
  const onward = isLast ? (lessons[index + 1] ? 'Next lesson' : 'Finish') : 'Next';
  const solved = lesson.pages.map((_, place) => state.solved.includes(idOf(lesson, place)));
  return {
    ...work.page,
    heading: lesson.title,
    lead: h('span.prompt', null, prose(prompt)),
    shared: app.state.tries.at(-1) ?? picture,
    panel: [
      h(
        'section.teaching',
        { 'aria-label': 'Lesson' },
        h(
          'div.eyebrow',
          null,
          h('a', { href: addressOf('learn', null) }, 'All lessons'),
          pips('Page', solved, page, (page) => addressOf('learn', { id: lesson.id, page })),
        ),
        text.map((paragraph) => h('p.text', null, prose(paragraph))),
      ),
      h(
        'section',
        { 'aria-label': 'Exercise' },
        work.controls,
        work.feedback,
        work.isRight && h('p.text', null, prose(moral)),
        row(
          button('Back', turnTo(page > 0 ? lesson : undefined, page - 1), { icon: 'back' }),
          button(onward, isLast ? turnTo(lessons[index + 1], 0) : turnTo(lesson, page + 1), {
            key: 'onward',
            icon: 'next',
            kind: work.isRight || !task ? 'primary' : undefined,
          }),
        ),
        task?.kind !== 'draw' &&
          button('See the working for this picture', () => apply(open(picture), go('explain')), {
            kind: 'quiet',
          }),
      ),
    ],
  };
}

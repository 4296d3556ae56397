// A class, for a pupil: a nickname, and then the questions, which the server marks.

import { confirmation } from '../../dialogs/confirm.js';
import { h } from '../../dom.js';
import { submitAnswer } from '../../live/session.js';
import { forget, tokenFor } from '../../live/tokens.js';
import { button, field, form, pips, row, submit } from '../../panels/controls.js';
import { titleOf } from '../../panels/words.js';
import { addressOfLive } from '../../state/address.js';
import { enter, send } from '../../state/live.js';
import { questionPage } from '../question.js';

/** @import { Classroom, Live } from '../../state/live.js' */
/** @import { App, Page } from '../../view.js' */

const LEAVING = {
  title: 'Join as someone else?',
  text: 'The teacher keeps the answers so far, but nobody can add to them under this nickname.',
  verb: 'Start afresh',
};

/** @type {(app: App, live: Live, classroom: Classroom) => Page} */
export function pupil(app, live, classroom) {
  const { own, questions, status } = classroom;
  if (!own) return door(app, live, classroom);
  const solved = own.progress.map(({ right }) => right);
  const score = `${own.nickname}, you have solved ${solved.filter(Boolean).length} of ${solved.length}.`;
  const heading = titleOf(classroom);
  if (status === 'closed') return { heading, lead: `The teacher has closed this class. ${score}` };

  const index = questions[live.question ?? 0] ? (live.question ?? 0) : 0;
  /** @param {number} question */
  const turnTo = (question) => () => app.apply(enter({ ...live, question }));
  // A classroom's tablet passes from one pupil to the next.
  const leaving = confirmation(app, LEAVING, () => {
    forget(live);
    app.apply(enter({ page: 'class', code: live.code, token: tokenFor('class', live.code) }));
  });
  const page = questionPage(app, {
    frame: `class ${live.code} ${own.number} ${index}`,
    question: questions[index],
    check: (submission) => submitAnswer(app, live, index, submission),
    above: h(
      'div.eyebrow',
      null,
      h('span.whole', null, `Question ${index + 1} of ${solved.length}`),
      pips('Question', solved, index, (question) => addressOfLive({ ...live, question })),
    ),
    below: () => [
      row(
        button('Back', turnTo(index - 1), { icon: 'back', off: index === 0 }),
        button('Next', turnTo(index + 1), {
          icon: 'next',
          kind: solved[index] ? 'primary' : undefined,
          off: index + 1 === solved.length,
        }),
      ),
      h('p.aside', null, score),
      button('I am someone else', leaving.ask, { kind: 'quiet' }),
    ],
  });
  return { ...page, heading, dialog: leaving.dialog ?? page.dialog };
}

/** @type {(app: App, live: Live, classroom: Classroom) => Page} */
function door({ apply }, { outbox }, classroom) {
  const heading = titleOf(classroom);
  // Only someone who was in the class has had its questions.
  const removal = classroom.questions.length > 0 ? 'The teacher has removed you. ' : '';
  if (classroom.status !== 'open')
    return { heading, lead: `${removal}This class takes no more pupils.` };
  const nickname = field('Nickname', { name: 'nickname', required: true, maxlength: 30 });
  const joining = form(
    (entered) => apply(send({ class: { join: entered('nickname') } })),
    nickname,
    submit(outbox.length > 0 ? 'Joining…' : 'Join'),
  );
  return {
    heading,
    lead: `${removal}Choose a nickname. Only your teacher sees it, with your answers.`,
    sheet: h('div.answer.narrow', null, joining),
  };
}

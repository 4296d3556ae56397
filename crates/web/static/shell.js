// Puts a view's page into index.html, with the bar, the dialog and the notice around it.

import { friendDialog } from './dialogs/friend.js';
import { HELP } from './dialogs/help.js';
import { openDialog } from './dialogs/open.js';
import { shareDialog } from './dialogs/share.js';
import { unsavedWarning } from './panels/backup.js';
import { button, fault } from './panels/controls.js';
import { h, part, patch } from './dom.js';
import { icon } from './panels/icons.js';
import { capital, prose } from './panels/words.js';
import { addressOf } from './state/address.js';
import { undo } from './state/history.js';
import { TABS, go, set } from './state/state.js';

/** @import { Board } from './board/board.js' */
/** @import { App, Dialog, Page } from './view.js' */

/** @type {(app: App, page: Page, board: Board) => void} */
export function showPage(app, page, board) {
  const { state, apply } = app;
  document.body.dataset.view = page.scene ? (page.layout ?? state.view) : 'sheet';
  document.title = state.view === 'play' ? 'Hackenbush' : `${capital(state.view)} · Hackenbush`;
  const tabs = TABS.map((view) =>
    h(
      'a',
      { href: addressOf(view, null), 'aria-current': view === state.view && 'page' },
      icon(view),
      capital(view),
    ),
  );
  patch(part('tabs'), tabs);
  patch(part('actions'), [
    button('Keys', () => apply(set({ dialog: 'help' })), { icon: 'help', kind: 'bare' }),
    button('Open', () => apply(set({ dialog: 'open' })), { icon: 'open', kind: 'quiet' }),
    button('Share', () => apply(set({ dialog: 'share' })), { icon: 'share', kind: 'quiet' }),
  ]);
  patch(part('banner'), [
    h('h1', null, page.heading),
    h('p.lead', null, page.lead),
    h('div.corner', null, page.corner),
  ]);
  patch(part('zoom'), [
    button('Zoom in', () => board.zoom(1.25), { icon: 'plus', kind: 'bare' }),
    button('Zoom out', () => board.zoom(0.8), { icon: 'minus', kind: 'bare' }),
    button('Fit the picture', board.fit, { icon: 'fit', kind: 'bare' }),
  ]);
  patch(part('dock'), page.dock);
  patch(part('panel'), page.panel);
  patch(part('sheet'), page.sheet);
  patch(part('news'), page.news);
  const { notice } = state;
  const dismiss = button('Dismiss', () => apply(set({ notice: null })), {
    icon: 'close',
    kind: 'bare',
  });
  const offer = notice?.offersUndo && button('Go back to it', () => apply(undo, go('play')));
  patch(part('notice'), notice && h('div', null, h('p', null, prose(notice.text)), offer, dismiss));
  patch(part('warning'), unsavedWarning(app));
  if (page.scene) board.show(page.scene, page.tool);
  showDialog(app, dialogOf(app, page));
}

/** @type {(app: App, page: Page) => Dialog | undefined} */
function dialogOf(app, page) {
  switch (app.state.dialog) {
    case 'open':
      return openDialog(app);
    case 'share':
      return page.invitation ?? shareDialog(app, page);
    case 'friend':
      return friendDialog(app);
    case 'help':
      return HELP;
    default:
      return page.dialog;
  }
}

/** @type {(app: App, dialog: Dialog | undefined) => void} */
function showDialog({ state, apply }, dialog) {
  const element = /** @type {HTMLDialogElement} */ (part('dialog'));
  const close = () => apply(set({ dialog: null, refusal: null }));
  element.oncancel = (event) => event.target === element && close();
  element.onpointerdown = ({ target }) => target === element && close();
  // The key that opened it may still be held.
  element.onkeydown = ({ key, repeat, target }) =>
    !(repeat && key === 'Enter') || target instanceof HTMLTextAreaElement;
  if (!dialog && element.open) element.close();
  const content = dialog && [
    h(
      'header',
      null,
      h('h2', { id: 'dialog-title' }, dialog.title),
      button('Close', close, { icon: 'close', kind: 'bare' }),
    ),
    dialog.content,
    state.refusal && fault(state.refusal),
  ];
  patch(element, dialog && h('div', { key: dialog.title }, content));
  if (dialog && !element.open) element.showModal();
}

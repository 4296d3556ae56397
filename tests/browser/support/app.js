// The app as a person meets it: by the names of things, and by where they are on the screen.

import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { PATIENCE_MS } from './chromium.js';

export class App {
  static async open(context, url) {
    context.setDefaultTimeout(PATIENCE_MS);
    const app = new App(await context.newPage());
    await app.page.goto(url);
    await app.page.locator('h1').waitFor();
    return app;
  }

  constructor(page) {
    this.page = page;
    this.board = page.getByRole('application', { name: 'Picture' });
    this.dialog = page.getByRole('dialog');
  }

  /** Waits until `locator` has just this text, or text that matches. */
  async shows(locator, text) {
    const hasText =
      typeof text === 'string' ? new RegExp(`^${text.replace(/[^\w\s]/g, '\\$&')}$`) : text;
    try {
      await locator.filter({ hasText }).first().waitFor({ state: 'attached' });
    } catch {
      assert.fail(`expected ${text}, but saw ${JSON.stringify(await locator.allTextContents())}`);
    }
  }

  heading(text) {
    return this.shows(this.page.locator('h1'), text);
  }

  value(text) {
    return this.shows(this.page.locator('output[aria-label=Value][aria-busy=false]'), text);
  }

  alert(text) {
    return this.shows(this.page.getByRole('alert'), text);
  }

  /** Waits until the board has this many edges. */
  async edges(count) {
    const isShown = (count) => document.querySelectorAll('#board [data-edge]').length === count;
    await this.page.waitForFunction(isShown, count);
  }

  press(name, within = this.page) {
    return within.getByRole('button', { name, exact: true }).click();
  }

  /** Its label covers a radio button, so that takes the click. */
  async choose(group, name) {
    const radio = this.page.getByRole('radio', { name, exact: true });
    const options = this.page.getByRole('radiogroup', { name: group, exact: true });
    await options.locator('label', { has: radio }).click();
    await this.frames();
  }

  async go(view) {
    const tab = this.page
      .getByRole('navigation', { name: 'Views' })
      .getByRole('link', { name: view });
    await tab.click();
    await tab.and(this.page.locator('[aria-current]')).waitFor();
  }

  /** Waits until the page has shown whatever has happened so far. */
  frames() {
    return this.page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    });
  }

  async submit(text) {
    await this.press('Open', this.page.getByRole('banner'));
    await this.dialog.getByLabel('Text to open').fill(text);
    await this.press('Open', this.dialog);
  }

  /** Opens a picture from its text, which leads to the drawing view. */
  async take(text) {
    await this.submit(text);
    await this.dialog.waitFor({ state: 'hidden' });
  }

  /** On this machine's own address the app gives a code, which is the end of a link. */
  async link() {
    await this.press('Share');
    await this.dialog.getByRole('button', { name: 'Copy code', disabled: false }).waitFor();
    const code = await this.dialog.getByLabel('Code', { exact: true }).inputValue();
    await this.press('Close', this.dialog);
    return new URL(code, this.page.url()).href;
  }

  /** Opens a picture from its text, for two people to play. */
  async startGame(text) {
    await this.take(text);
    await this.go('Play');
    await this.choose('Opponent', 'Two players');
  }

  /** Waits until the gallery's section has this many cards of work. */
  async cards(section, count) {
    const cards = this.page.getByRole('region', { name: section }).locator('button.card');
    await cards.nth(count - 1).waitFor();
    await cards.nth(count).waitFor({ state: 'detached' });
    return cards;
  }

  /** Waits until a tap would be no part of the last tap, nor of a scroll. */
  rest() {
    return setTimeout(450);
  }

  /** The pixel at a share of the way along an edge. */
  async along(edge, share) {
    await this.board.scrollIntoViewIfNeeded();
    await this.frames();
    const line = this.board.locator(`[data-edge="${edge}"] path.line`).first();
    return line.evaluate((path, share) => {
      const point = path.getPointAtLength(path.getTotalLength() * share);
      const { x, y } = point.matrixTransform(path.getScreenCTM());
      return { x, y };
    }, share);
  }

  /** Waits until the edge may be cut, and gives its middle. */
  async target(edge) {
    await this.board.locator(`[data-edge="${edge}"].enabled`).waitFor({ state: 'attached' });
    return this.along(edge, 0.5);
  }

  async cut(edge) {
    const { x, y } = await this.target(edge);
    await this.page.mouse.click(x, y);
    await this.board.locator(`[data-edge="${edge}"]`).waitFor({ state: 'detached' });
  }

  /** Turns `[across, up]`, in pixels from the middle of the ground, into a place on the screen. */
  async ruler() {
    await this.board.scrollIntoViewIfNeeded();
    await this.frames();
    const { x, y } = await this.board.locator('.ground path').evaluate((path) => {
      const { left, width, top, height } = path.getBoundingClientRect();
      return { x: left + width / 2, y: top + height / 2 };
    });
    return ([across, up]) => ({ x: x + across, y: y - up });
  }

  /**
   * Drags the `mouse`, a `pen` or a `finger` through places on the screen. Each move follows the
   * last after `gapMs`, or else once the page has taken it.
   */
  async stroke(device, points, gapMs) {
    const input = await this.page.context().newCDPSession(this.page);
    const send = (stage, point) =>
      device === 'finger'
        ? input.send('Input.dispatchTouchEvent', {
            type: ['touchStart', 'touchMove', 'touchEnd'][stage],
            touchPoints: stage < 2 ? [point] : [],
          })
        : input.send('Input.dispatchMouseEvent', {
            type: ['mousePressed', 'mouseMoved', 'mouseReleased'][stage],
            ...{ ...point, button: 'left', clickCount: 1, pointerType: device },
          });
    await send(0, points[0]);
    const moves = [];
    for (const point of points.slice(1)) {
      moves.push(send(1, point));
      await (gapMs ? setTimeout(gapMs) : moves.at(-1));
    }
    await Promise.all(moves);
    await send(2, points.at(-1));
    await input.detach();
  }

  /** Draws through points that are given as for `ruler`. */
  async draw(device, colour, ...points) {
    await this.choose('Colour', colour);
    await this.stroke(device, points.map(await this.ruler()));
  }

  async newPicture() {
    await this.go('Draw');
    await this.press('New picture');
    await this.edges(0);
  }

  /** Presses Tab until `locator` has the focus. */
  async tabTo(locator) {
    for (let presses = 0; presses < 60; presses++) {
      if (await locator.evaluate((element) => element === document.activeElement)) return;
      await this.page.keyboard.press('Tab');
    }
    assert.fail(`Tab never reaches ${locator}`);
  }
}

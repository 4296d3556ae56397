// Checks a page that has been given the script `axe.source`.

/** What is seriously wrong with the page as it stands. */
export async function findings(app) {
  await app.frames();
  return app.page.evaluate(async () => {
    const ends = (animation) => animation.effect.getComputedTiming().endTime < Infinity;
    const passing = document.getAnimations().filter(ends);
    await Promise.allSettled(passing.map((animation) => animation.finished));
    const { violations } = await window.axe.run({ resultTypes: ['violations'] });
    const { scrollWidth, clientWidth } = document.documentElement;
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))
      .concat(scrollWidth > clientWidth ? ['the page scrolls sideways'] : []);
  });
}

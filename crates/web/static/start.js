// Starts the app, or tells a browser that is too old for it. Any browser must be able to read this.

(function () {
  const isRecent =
    window.CSS &&
    CSS.supports('selector(&)') &&
    CSS.supports('selector(:has(a))') &&
    CSS.supports('color', 'color-mix(in srgb, red, blue)') &&
    'toSorted' in Array.prototype;
  if (isRecent) {
    const main = document.createElement('script');
    main.type = 'module';
    main.src = 'main.js';
    document.head.appendChild(main);
  } else {
    const sentence = document.createElement('p');
    sentence.className = 'too-old';
    sentence.textContent =
      'This browser is too old for Hackenbush, which needs Safari 16.5, Chrome 112, Firefox 121 or later.';
    document.body.textContent = '';
    document.body.appendChild(sentence);
  }
})();

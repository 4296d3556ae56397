// Starts the service worker once the page has what it needs. Without one, as over plain HTTP or in
// a private window, the site still works online.

addEventListener('started', () =>
  navigator.serviceWorker?.register('service-worker.js').catch(() => {}),
);

// Files on their way to and from the device.

import { h } from './dom.js';

/** @import { Props, Tag } from './dom.js' */

/** @type {(work: { title: string }, extension: string) => string} */
export function fileName({ title }, extension) {
  const stem = title.trim().replace(/[^\p{L}\p{N}]+/gu, '-');
  return `${stem.toLowerCase() || 'hackenbush'}.${extension}`;
}

/** @type {(file: Blob, name: string) => void} */
export function download(file, name) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A hidden `input` to put in the page, and a way to have a person choose its file.
 *
 * @type {(id: string, onChoose: (file: File) => void, props?: Props) => { input: Tag, browse: () => void }}
 */
export function filePicker(id, onChoose, props) {
  /** @param {Event & { target: HTMLInputElement }} event */
  const onchange = ({ target }) => {
    const [file] = target.files ?? [];
    if (file) onChoose(file);
    target.value = '';
  };
  return {
    input: h('input', { id, type: 'file', hidden: true, 'aria-label': 'File', onchange, ...props }),
    browse: () => document.getElementById(id)?.click(),
  };
}

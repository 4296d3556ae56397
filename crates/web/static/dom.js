// Describes elements as data, and makes the page match. Text always stays text.

/**
 * @typedef {object} Tag
 * @property {string} name
 * @property {Props} props
 * @property {(Tag | string)[]} children
 */

/**
 * Attributes, and: `key` to follow an element among its siblings; `on…` handlers; `style` as an
 * object; `value` and `checked` as properties; `reveal` to scroll to a new element.
 *
 * @typedef {Record<string, any>} Props
 */

/** @typedef {Tag | string | null | undefined | false | Children} Child */
/** @typedef {Child[]} Children */

const SVG = 'http://www.w3.org/2000/svg';
const PROPERTIES = /^(on.*|value|checked)$/;

/** What each element was last made to match. @type {WeakMap<Node, Tag>} */
const shown = new WeakMap();

/**
 * @param {string} selector A tag's name and its classes, as in `button.quiet`.
 * @param {Props | null} [props]
 * @param {Children} children
 * @returns {Tag}
 */
export function h(selector, props, ...children) {
  const [name, ...classes] = selector.split('.');
  const all = [...classes, props?.class].filter(Boolean).join(' ');
  return { name, props: { ...props, class: all || null }, children: flatten(children) };
}

/** @type {(child: Child, into?: (Tag | string)[]) => (Tag | string)[]} */
function flatten(child, into = []) {
  if (Array.isArray(child)) child.forEach((inner) => flatten(inner, into));
  else if (child) into.push(child);
  return into;
}

/**
 * Makes the children of `parent` match `content`. Elements are reused, so that focus, typing and
 * transitions carry on; a description that is the same object as before costs nothing.
 *
 * @param {Element} parent
 * @param {Child} content
 */
export function patch(parent, content) {
  const children = flatten(content);
  let next = parent.firstChild;
  let matched = 0;
  // Most often nothing has come, gone or changed its place.
  while (next && matched < children.length && stillFits(next, children[matched])) {
    fill(next, children[matched++]);
    next = next.nextSibling;
  }
  if (next || matched < children.length) rearrange(parent, matched, children.slice(matched));
}

/** @type {(node: Node, child: Tag | string) => boolean} */
function stillFits(node, child) {
  if (typeof child === 'string') return node instanceof Text;
  const old = shown.get(node);
  return old?.name === child.name && old.props.key === child.props.key;
}

/**
 * Makes the children of `parent` after the first `kept` match `children`.
 *
 * @type {(parent: Element, kept: number, children: (Tag | string)[]) => void}
 */
function rearrange(parent, kept, children) {
  const spare = groupByIdentity([...parent.childNodes].slice(kept));
  const nodes = children.map((child) =>
    fill(spare.get(identity(child))?.pop() ?? create(child, parent), child),
  );
  spare.forEach((unused) => unused.forEach((node) => node.remove()));
  /** @type {ChildNode | null} */
  let next = parent.childNodes[kept] ?? null;
  for (const node of nodes) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @type {(node: ChildNode, child: Tag | string) => ChildNode} */
function fill(node, child) {
  if (typeof child !== 'string') update(/** @type {HTMLElement} */ (node), child);
  else if (node.nodeValue !== child) node.nodeValue = child;
  return node;
}

/** @type {(child: Tag | string | undefined) => string} */
const identity = (child) => (typeof child === 'object' ? `${child.name} ${child.props.key}` : '');

/** Each group is in reverse order. @param {ChildNode[]} nodes */
function groupByIdentity(nodes) {
  /** @type {Map<string, ChildNode[]>} */
  const groups = new Map();
  for (const node of nodes.reverse()) {
    const key = node instanceof Text || shown.has(node) ? identity(shown.get(node)) : 'foreign';
    if (!groups.get(key)?.push(node)) groups.set(key, [node]);
  }
  return groups;
}

/** @type {(child: Tag | string, parent: Element) => ChildNode} */
function create(child, parent) {
  if (typeof child === 'string') return document.createTextNode(child);
  const isDrawn = child.name === 'svg' || parent.namespaceURI === SVG;
  return isDrawn ? document.createElementNS(SVG, child.name) : document.createElement(child.name);
}

/** @type {(element: HTMLElement, tag: Tag) => void} */
function update(element, tag) {
  const old = shown.get(element);
  if (old === tag) return;
  shown.set(element, tag);
  patch(element, tag.children);
  for (const name of Object.keys({ ...old?.props, ...tag.props })) {
    const value = tag.props[name];
    if (name === 'key' || (value === old?.props[name] && name !== 'checked')) continue;
    if (PROPERTIES.test(name)) Reflect.set(element, name, value ?? null);
    else if (name === 'reveal') reveal(value && element);
    else if (name === 'style') setStyle(element, value ?? {});
    else if (value === null || value === undefined || value === false)
      element.removeAttribute(name);
    else element.setAttribute(name, value === true ? '' : value);
  }
}

/**
 * The content security policy forbids the attribute, but not the object.
 *
 * @type {(element: HTMLElement, style: Props) => void}
 */
function setStyle(element, style) {
  element.removeAttribute('style');
  Object.entries(style).forEach(([name, value]) => element.style.setProperty(name, value));
}

/** Waits until the element is in the page. @param {HTMLElement | false} element */
function reveal(element) {
  if (element) queueMicrotask(() => element.scrollIntoView({ block: 'nearest' }));
}

/**
 * An element of index.html.
 *
 * @param {string} id
 */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

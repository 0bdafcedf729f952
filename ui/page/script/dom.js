// Each screen is a function that describes its elements with h(). draw() changes only what differs
// from the last description, so the focus, the caret and a screen reader's place all stay.

/** @typedef {string | number | boolean | null | undefined | ((event: Event) => void)} Value */
/** @typedef {Record<string, Value>} Properties */
/** @typedef {{ tag: string, properties: Properties, children: Child[] }} Description */
/** @typedef {Description | string | number | false | null | undefined} Child */

/**
 * A property is an attribute, except for handlers such as `onclick`, a field's `value`, `html` for
 * the engine's own markup, and `key`, which has the element made anew whenever it changes.
 * @param {string} tag with any classes: "button.flat"
 * @param {Properties} properties
 * @param {(Child | Child[])[]} children
 * @returns {Description}
 */
export function h(tag, properties = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const all = [...classes, properties.class].filter(Boolean).join(" ");
  return {
    tag: name,
    properties: { ...properties, class: all || null },
    children: children.flat(),
  };
}

/** @type {WeakMap<Node, Description>} */
const drawn = new WeakMap();

/**
 * @param {Element} element
 * @param {string} name
 * @param {Value} value
 */
function setProperty(element, name, value) {
  if (name.startsWith("on")) Reflect.set(element, name, value ?? null);
  else if (name === "html") element.innerHTML = String(value ?? "");
  else if (name === "value" && element.matches("input, textarea, select")) {
    // The engine trims names, but the space after a word that is being typed must stay.
    const typed = String(Reflect.get(element, name));
    if (element !== document.activeElement || typed.trim() !== String(value).trim())
      Reflect.set(element, name, value ?? "");
  } else if (value === false || value == null) element.removeAttribute(name);
  else if (name !== "key") element.setAttribute(name, value === true ? "" : String(value));
}

/**
 * @param {Element} parent
 * @param {ChildNode | null} node
 * @param {Description} wanted
 */
function drawElement(parent, node, wanted) {
  let last = node ? drawn.get(node) : undefined;
  let element = /** @type {Element} */ (node);

  if (last?.tag !== wanted.tag || last.properties.key !== wanted.properties.key) {
    const namespace = wanted.tag === "svg" ? "http://www.w3.org/2000/svg" : parent.namespaceURI;
    element = document.createElementNS(namespace, wanted.tag);
    last = undefined;
  }
  for (const name in last?.properties)
    if (!(name in wanted.properties)) setProperty(element, name, null);
  // Before the properties, since a <select> takes its value from its options.
  if (!("html" in wanted.properties)) draw(element, wanted.children);
  for (const name in wanted.properties)
    if (last?.properties[name] !== wanted.properties[name])
      setProperty(element, name, wanted.properties[name]);
  drawn.set(element, wanted);
  return element;
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function draw(parent, children) {
  let node = parent.firstChild;

  for (const child of children) {
    /** @type {ChildNode} */
    let next;

    if (child && typeof child === "object") next = drawElement(parent, node, child);
    else {
      // What is left out keeps its place as empty text, so that its neighbours keep theirs.
      const text = child === false ? "" : String(child ?? "");
      next = node instanceof Text && node.data === text ? node : new Text(text);
    }
    if (!node) parent.append(next);
    else if (next !== node) node.replaceWith(next);
    node = next.nextSibling;
  }
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/** An element of page.html. @param {string} id */
export const getElement = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const getEmbedded = (id) => getElement(id).textContent;

/** The field that a handler belongs to. @param {Event} event */
export const getField = (event) => /** @type {HTMLInputElement} */ (event.currentTarget);

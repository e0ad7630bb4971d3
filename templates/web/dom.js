/**
 * The element of the page that has this id.
 * @template {Element} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no #${id} of that kind`);
  return element;
}

/**
 * A new element. Strings among its children become text, and are never read as markup.
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Name]}
 */
export function make(name, attributes = {}, ...children) {
  const element = document.createElement(name);
  for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, value);
  element.append(...children);
  return element;
}

/**
 * Fills a group with buttons, of which one is pressed at a time. The first is chosen at once.
 * @param {HTMLElement} group
 * @param {string[]} names
 * @param {(name: string) => void} onChoice
 * @returns {(name: string) => void} What chooses another.
 */
export function segments(group, names, onChoice) {
  const buttons = names.map(name => make("button", { type: "button" }, name));
  const choose = (/** @type {string} */ name) => {
    buttons.forEach((button, index) => button.setAttribute("aria-pressed", String(names[index] === name)));
    onChoice(name);
  };
  buttons.forEach((button, index) => button.addEventListener("click", () => choose(names[index])));
  group.replaceChildren(...buttons);
  choose(names[0]);
  return choose;
}

/**
 * Puts messages into an element. If they are there already it is left alone, so that they are not read out again.
 * @param {HTMLElement} element
 * @param {import("./service.js").Message[]} messages
 */
export function showMessages(element, messages) {
  const lines = messages.map(({ severity, message }) => make("p", { class: severity }, message));
  if (lines.map(line => line.outerHTML).join("") !== element.innerHTML) element.replaceChildren(...lines);
}

/**
 * A colour in the one form that a colour input takes, with no alpha; for a gradient, that of its first stop.
 * @param {string} paint
 */
export function hexOf(paint) {
  const context = make("canvas").getContext("2d");
  if (!context) return "#ffffff";
  context.fillStyle = "#ffffff";
  context.fillStyle = paint.match(/#([\da-f]{6}|[\da-f]{3})/i)?.[0] ?? paint;
  return String(context.fillStyle).startsWith("#") ? String(context.fillStyle) : "#ffffff";
}

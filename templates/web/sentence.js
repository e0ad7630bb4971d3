// A text whose words have looks, and the markup that says the same.

/**
 * @typedef {object} Look
 * @property {string[]} tags Such as "b".
 * @property {string} color
 * @property {string} effect
 * @property {string[]} alternatives What it is swapped with.
 */

/** @typedef {{start: number, end: number, look: Look}} Mark */

/** @typedef {{text: string, marks: Mark[]}} Sentence Its marks are in order, and do not overlap. */

const tagOrder = ["b", "i", "u", "s", "mark"];

/** @returns {Look} */
export function plainLook() {
  return { tags: [], color: "", effect: "", alternatives: [] };
}

/** @param {string} text */
function escaped(text) {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll("|", "&#124;");
}

/**
 * @param {string} text
 * @param {Look} look
 */
function markupOfMark(text, look) {
  let markup = escaped(text);
  if (look.alternatives.length > 0) markup = `<swap>${[text, ...look.alternatives].map(escaped).join("|")}</swap>`;
  for (const tag of tagOrder.filter(each => look.tags.includes(each))) markup = `<${tag}>${markup}</${tag}>`;
  const attributes = Object.entries({ color: look.color, effect: look.effect })
    .filter(([, value]) => value)
    .map(([name, value]) => ` ${name}="${escaped(value).replaceAll('"', "&quot;")}"`);
  return attributes.length > 0 ? `<span${attributes.join("")}>${markup}</span>` : markup;
}

/** @param {Sentence} sentence */
export function toMarkup({ text, marks }) {
  let markup = "";
  let offset = 0;
  for (const { start, end, look } of marks) {
    markup += escaped(text.slice(offset, start)) + markupOfMark(text.slice(start, end), look);
    offset = end;
  }
  return markup + escaped(text.slice(offset));
}

/**
 * @param {string} markup
 * @returns {Sentence | null} Null if the markup says more than looks can, or says it in another way.
 */
export function fromMarkup(markup) {
  // A bar that stands for itself is an entity here, so each real one parts alternatives.
  const bar = "\uE000";
  const tree = new DOMParser().parseFromString(`<text>${markup.replaceAll("|", bar)}</text>`, "application/xml");
  /** @type {Sentence} */
  const sentence = { text: "", marks: [] };
  for (const node of tree.documentElement.childNodes) {
    const [text, ...alternatives] = (node.textContent ?? "").split(bar);
    if (node instanceof Element) {
      const tags = [node, ...node.querySelectorAll("*")].map(element => element.localName);
      const look = {
        tags: tagOrder.filter(tag => tags.includes(tag)),
        color: node.getAttribute("color") ?? "",
        effect: node.getAttribute("effect") ?? "",
        alternatives,
      };
      sentence.marks.push({ start: sentence.text.length, end: sentence.text.length + text.length, look });
    }
    sentence.text += text;
  }
  return toMarkup(sentence) === markup ? sentence : null;
}

/**
 * The sentence after its text has been edited. Looks stay on their words, and letters typed onto a word join it.
 * @param {Sentence} sentence
 * @param {string} text
 * @returns {Sentence}
 */
export function edited(sentence, text) {
  const old = sentence.text;
  const shorter = Math.min(old.length, text.length);
  let start = 0;
  while (start < shorter && old[start] === text[start]) start += 1;
  let tail = 0;
  while (tail < shorter - start && old[old.length - 1 - tail] === text[text.length - 1 - tail]) tail += 1;
  const oldEnd = old.length - tail;
  const newEnd = text.length - tail;
  const continuesWord = /^[\p{L}\p{M}\p{N}]+$/u.test(text.slice(start, newEnd));

  const moved = (/** @type {number} */ offset) => Math.max(offset, oldEnd) + newEnd - oldEnd;
  const marks = sentence.marks.map(mark => {
    const holdsEdit = mark.start <= start && oldEnd <= mark.end && mark.start < oldEnd;
    if (holdsEdit && (start < mark.end || continuesWord)) return { ...mark, end: moved(mark.end) };
    if (mark.end <= start) return mark;
    if (mark.start < start) return { ...mark, end: start };
    return { ...mark, start: moved(mark.start), end: moved(mark.end) };
  });
  return { text, marks: marks.filter(mark => mark.start < mark.end) };
}

/**
 * The sentence with one look in the place of any that a stretch of it had.
 * @param {Sentence} sentence
 * @param {Mark} mark
 * @returns {Sentence}
 */
export function marked(sentence, mark) {
  const marks = sentence.marks.filter(other => other.end <= mark.start || other.start >= mark.end);
  if (markupOfMark("", mark.look) !== "") marks.push(mark);
  return { text: sentence.text, marks: marks.sort((first, second) => first.start - second.start) };
}

/**
 * The stretches that can be given a look: those that have one, and each other word.
 * @param {Sentence} sentence
 * @returns {Mark[]}
 */
export function words({ text, marks }) {
  const pieces = Intl.Segmenter
    ? [...new Intl.Segmenter(undefined, { granularity: "word" }).segment(text)]
    : [...text.matchAll(/\S+/g)].map(match => ({ segment: match[0], index: match.index ?? 0 }));
  const plain = pieces
    .filter(({ segment }) => /[^\s\p{P}]/u.test(segment))
    .map(({ segment, index }) => ({ start: index, end: index + segment.length, look: plainLook() }))
    .filter(word => marks.every(mark => mark.end <= word.start || mark.start >= word.end));
  return [...marks, ...plain].sort((first, second) => first.start - second.start);
}

import { find, make } from "./dom.js";
import { LookPanel } from "./look.js";
import { edited, fromMarkup, marked, plainLook, toMarkup, words } from "./sentence.js";

/** @typedef {import("./sentence.js").Sentence} Sentence */

/**
 * A text as the service and the command spell it, with `\n` for a line break.
 * @param {string} text
 */
function withEscapes(text) {
  return text.replaceAll("\\", "\\\\").replaceAll("\n", "\\n");
}

/** @param {string} text */
export function unescaped(text) {
  return text.replace(/\\([n\\])/g, (_, letter) => letter === "n" ? "\n" : letter);
}

/** The fields for the texts. They show plain words, whose looks become markup only in the state. */
export class TextEditor {
  /**
   * @param {import("./state.js").State} state
   * @param {import("./service.js").Catalog} catalog
   */
  constructor(state, catalog) {
    this.state = state;
    this.takesMoreTexts = true;
    this.optionNames = catalog.optionNames;
    this.list = find("texts", HTMLElement);
    this.wordList = find("word-list", HTMLElement);
    /** While it is checked, the fields hold markup, and no word has a look of ours. */
    this.markupBox = find("markup", HTMLInputElement);
    /** @type {Sentence[]} */
    this.sentences = [];
    /** @type {{text: number, start: number, end: number} | null} */
    this.chosen = null;
    this.panel = new LookPanel(catalog, (look, source) => this.restyle(look, source), () => this.closePanel());

    this.markupBox.addEventListener("change", () => this.switchMode());
    find("add-text", HTMLElement).addEventListener("click", () => {
      this.sentences.push({ text: "", marks: [] });
      this.showFields();
      this.fields[this.sentences.length - 1].focus();
    });
    find("forget", HTMLElement).addEventListener("click", () => {
      state.change({ kind: "text", step: "forget" }, { "x-aside": [] });
      this.fields[0].focus();
    });
    state.watch(({ kind }) => {
      if (kind === "address" || kind === "pick") this.read(kind === "pick");
      const aside = state.query.getAll("x-aside").map(unescaped).map(text => fromMarkup(text)?.text ?? text);
      find("aside", HTMLElement).hidden = aside.length === 0;
      find("aside-texts", HTMLElement).textContent = `Kept for other effects: ${aside.join(", ")}`;
    });
  }

  /** @param {import("./service.js").Report} report */
  follow({ file, takesMoreTexts }) {
    this.takesMoreTexts = takesMoreTexts;
    const ofTemplate = this.state.query.has("text") ? "" : file?.label;
    this.fields[0].placeholder = ofTemplate || "Type something";
  }

  get fields() {
    return [...this.list.querySelectorAll("textarea")];
  }

  /** @param {boolean} keepsMode */
  read(keepsMode) {
    const texts = this.state.query.getAll("text").map(unescaped);
    const usesMarkup = this.state.isOn("markup");
    const parsed = texts.map(text => usesMarkup ? fromMarkup(text) : null);
    this.markupBox.checked = usesMarkup && (parsed.includes(null) || (this.markupBox.checked && keepsMode));
    this.sentences = texts.map((text, index) => (this.markupBox.checked ? null : parsed[index]) ?? { text, marks: [] });
    if (texts.length === 0) this.sentences = [{ text: "", marks: [] }];
    this.chosen = null;
    this.showFields();
  }

  /**
   * A field that is still empty is left out. A second text brings an effect that can play it.
   * @param {string} step
   */
  write(step) {
    const filled = this.sentences.filter(({ text }) => text.trim() !== "");
    const hasLooks = filled.some(({ marks }) => marks.length > 0);
    const needsChange = filled.length > 1 && !this.takesMoreTexts;
    const keptMarkup = this.state.isOn("markup") && this.state.query.getAll("x-aside").some(text => text.includes("<"));
    const usesMarkup = hasLooks || (keptMarkup && !this.markupBox.checked);
    this.state.change({ kind: "text", step: `text ${step}` }, {
      ...needsChange ? this.state.valuesForEffect("transition", this.optionNames) : {},
      text: filled.map(sentence => withEscapes(usesMarkup ? toMarkup(sentence) : sentence.text)),
      markup: usesMarkup || this.markupBox.checked ? ["true"] : [],
    });
    this.showWords();
  }

  /** Markup that looks cannot express becomes plain text, tags and all. */
  switchMode() {
    this.sentences = this.sentences.map(sentence => {
      if (this.markupBox.checked) return { text: toMarkup(sentence), marks: [] };
      return fromMarkup(sentence.text) ?? sentence;
    });
    this.chosen = null;
    this.showFields();
    this.write("mode");
  }

  showFields() {
    this.list.replaceChildren(...this.sentences.map((_, index) => this.makeField(index)));
    this.fields.forEach(TextEditor.fitHeight);
    this.showWords();
  }

  /** @param {number} index */
  makeField(index) {
    const name = this.sentences.length > 1 ? `Text ${index + 1}` : "Text";
    const field = make("textarea", {
      rows: "1", dir: "auto", placeholder: "Type something", "aria-label": name, "aria-describedby": "text-messages",
    });
    field.value = this.sentences[index].text;
    field.addEventListener("input", () => {
      this.sentences[index] = edited(this.sentences[index], field.value);
      this.chosen = null;
      TextEditor.fitHeight(field);
      this.write(String(index));
    });
    // Several words are styled together by selecting them.
    field.addEventListener("select", () => {
      const { selectionStart: start, selectionEnd: end } = field;
      if (end - start === field.value.length || field.value.slice(start, end).trim() === "") return;
      this.chosen = { text: index, start, end };
      this.showWords();
    });
    if (this.sentences.length === 1) return make("div", {}, field);

    const remove = make("button", { type: "button", class: "quiet", "aria-label": `Remove text ${index + 1}` }, "Remove");
    remove.addEventListener("click", () => {
      this.sentences.splice(index, 1);
      this.chosen = null;
      this.showFields();
      this.fields[Math.max(index - 1, 0)].focus();
      this.write(`removal ${this.sentences.length}`);
    });
    return make("div", {}, field, remove);
  }

  /** @param {HTMLTextAreaElement} field */
  static fitHeight(field) {
    field.style.height = "auto";
    field.style.height = `${field.scrollHeight + 2}px`;
  }

  showWords() {
    const isOffered = !this.markupBox.checked;
    const buttons = this.sentences.flatMap((sentence, text) => words(sentence).map(word => this.makeWord(text, word)));
    this.wordList.replaceChildren(...buttons);
    find("words", HTMLElement).hidden = !isOffered || buttons.length === 0;
    if (!isOffered || !this.chosen) return this.panel.hide();

    const { text, start, end } = this.chosen;
    const mark = this.sentences[text].marks.find(each => each.start === start && each.end === end);
    return this.panel.show(this.sentences[text].text.slice(start, end), mark?.look ?? plainLook());
  }

  /**
   * @param {number} text
   * @param {import("./sentence.js").Mark} word
   */
  makeWord(text, word) {
    const sentence = this.sentences[text];
    const isChosen = this.chosen?.text === text && this.chosen.start === word.start && this.chosen.end === word.end;
    const name = [sentence.text.slice(word.start, word.end), ...word.look.alternatives].join(" / ");
    const button = make("button", { type: "button", "aria-pressed": String(isChosen) }, name);
    button.classList.toggle("styled", sentence.marks.includes(word));
    button.addEventListener("click", () => {
      if (isChosen) return this.closePanel();
      this.chosen = { text, start: word.start, end: word.end };
      this.showWords();
      return this.panel.focus();
    });
    return button;
  }

  /**
   * @param {import("./sentence.js").Look} look
   * @param {string} source
   */
  restyle(look, source) {
    if (!this.chosen) return;
    const { text, start, end } = this.chosen;
    this.sentences[text] = marked(this.sentences[text], { start, end, look });
    this.write(`${text} ${start} ${source}`);
  }

  /** The focus goes back to the word. */
  closePanel() {
    const index = [...this.wordList.children].findIndex(button => button.getAttribute("aria-pressed") === "true");
    this.chosen = null;
    this.showWords();
    (this.wordList.querySelectorAll("button")[index] ?? this.fields[0]).focus();
  }
}

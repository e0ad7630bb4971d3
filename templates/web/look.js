import { find, make } from "./dom.js";
import { plainLook } from "./sentence.js";

/** @typedef {import("./sentence.js").Look} Look */

/** The panel that sets the look of one word. */
export class LookPanel {
  /**
   * @param {import("./service.js").Catalog} catalog
   * @param {(look: Look, source: string) => void} onChange
   * @param {() => void} onDone
   */
  constructor(catalog, onChange, onDone) {
    this.panel = find("look", HTMLFieldSetElement);
    this.tagButtons = [...this.panel.querySelectorAll("button")].filter(button => button.dataset.tag);
    this.color = find("look-color", HTMLInputElement);
    this.effect = find("look-effect", HTMLSelectElement);
    this.swap = find("look-swap", HTMLTextAreaElement);
    this.look = plainLook();

    const effects = catalog.effects.filter(({ kind }) => kind === "loop" || kind === "entrance");
    this.effect.append(make("option", { value: "" }, "none"), ...effects.map(({ name }) => make("option", {}, name)));

    const change = (/** @type {string} */ source, /** @type {Partial<Look>} */ changes) => {
      this.look = { ...this.look, ...changes };
      onChange(this.look, source);
    };
    for (const button of this.tagButtons) {
      const tag = button.dataset.tag ?? "";
      button.addEventListener("click", () => {
        const others = this.look.tags.filter(each => each !== tag);
        change(`${tag} ${this.look.tags.includes(tag)}`, { tags: this.look.tags.includes(tag) ? others : [...others, tag] });
      });
    }
    this.color.addEventListener("input", () => change("color", { color: this.color.value }));
    this.effect.addEventListener("change", () => change("effect", { effect: this.effect.value }));
    this.swap.addEventListener("input", () => {
      change("swap", { alternatives: this.swap.value.split("\n").map(line => line.trim()).filter(Boolean) });
    });
    find("look-clear", HTMLElement).addEventListener("click", () => change("clear", plainLook()));
    find("look-done", HTMLElement).addEventListener("click", onDone);
    this.panel.addEventListener("keydown", event => {
      if (event.key === "Escape") onDone();
    });
  }

  /**
   * @param {string} word
   * @param {Look} look
   */
  show(word, look) {
    this.look = look;
    this.panel.hidden = false;
    find("look-title", HTMLElement).textContent = `Style “${word}”`;
    for (const button of this.tagButtons) {
      button.setAttribute("aria-pressed", String(look.tags.includes(button.dataset.tag ?? "")));
    }
    this.color.value = /^#[\da-f]{6}$/i.test(look.color) ? look.color : "#007aff";
    this.effect.value = look.effect;
    if (document.activeElement !== this.swap) this.swap.value = look.alternatives.join("\n");
  }

  focus() {
    this.tagButtons[0].focus();
  }

  hide() {
    this.panel.hidden = true;
  }
}

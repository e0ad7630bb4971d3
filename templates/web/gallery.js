import { find, make, segments } from "./dom.js";
import { fetchJSON } from "./service.js";

/** @typedef {{option: string, name: string, tile: HTMLElement, input: HTMLInputElement, picture: HTMLImageElement}} Tile */

/** The options that the samples of effects follow. */
const lookNames = ["color", "design", "font", "weight", "italic", "background"];

/** The effects and templates, each showing the user's own text. */
export class Gallery {
  /**
   * @param {import("./state.js").State} state
   * @param {import("./service.js").Catalog} catalog
   */
  constructor(state, catalog) {
    this.state = state;
    this.catalog = catalog;
    /** The options from before a template was picked, which "no template" brings back. */
    this.ownOptions = new URLSearchParams();
    /** What the samples were last made from. */
    this.sampled = "";
    this.timer = 0;
    this.pickCount = 0;

    const noTemplate = [{ name: "", summary: "Only the options that you set." }];
    /** @type {Tile[]} */
    this.tiles = [
      ...catalog.effects.map(effect => this.makeTile("effect", effect)),
      ...[...noTemplate, ...catalog.templates].map(template => this.makeTile("template", template)),
    ];
    const gallery = find("gallery", HTMLElement);
    gallery.append(...this.tiles.map(({ tile }) => tile));

    const choose = segments(find("gallery-kinds", HTMLElement), ["Effects", "Templates"], kind => {
      for (const { option, tile } of this.tiles) tile.hidden = (option === "effect") !== (kind === "Effects");
      gallery.scrollTop = 0;
    });
    if (state.query.has("template")) choose("Templates");
  }

  /**
   * The user's own texts. An effect may play fewer, or need made-up ones. The address notes which, so the next effect
   * gets them all back.
   */
  get ownTexts() {
    const query = this.state.query;
    const samples = query.getAll("x-sample");
    const typed = query.getAll("text").filter(text => !samples.includes(text));
    const aside = query.getAll("x-aside");
    return samples.length > 0 ? [...aside, ...typed] : [...typed, ...aside];
  }

  /**
   * @param {string} option
   * @param {{name: string, summary: string}} subject
   * @returns {Tile}
   */
  makeTile(option, { name, summary }) {
    const input = make("input", { type: "radio", name: option, value: name });
    input.addEventListener("change", () => this.pick(option, name));
    const picture = make("img", { alt: "", loading: "lazy" });
    const title = name.replace(/\.(ya?ml|json)$/, "") || "no template";
    const tile = make("label", { class: "tile", title: summary }, input, picture, make("span", {}, title));
    return { option, name, tile, input, picture };
  }

  /**
   * @param {string} option
   * @param {string} name
   */
  sampleQuery(option, name) {
    const query = this.state.keeping(key => key === "markup" || (option === "effect" && lookNames.includes(key)));
    for (const text of this.ownTexts) query.append("text", text);
    const effect = (this.state.query.has("template") ? this.ownOptions : this.state.query).get("effect");
    if (name) query.set(option, name); else if (effect) query.set("effect", effect);
    return query;
  }

  showSamples() {
    for (const { option, name, picture } of this.tiles) picture.src = `studio/sample.svg?${this.sampleQuery(option, name)}`;
  }

  /** @param {import("./service.js").Report} report */
  follow({ effect, errors }) {
    const query = this.state.query;
    /** @type {Record<string, string | null>} */
    const chosen = { effect: query.get("effect") ?? effect, template: query.get("template") ?? "" };
    for (const { option, name, input } of this.tiles) input.checked = chosen[option] === name;

    const subject = String(this.sampleQuery("effect", ""));
    const hasBadLook = errors.some(({ option }) => lookNames.includes(option ?? ""));
    if (subject === this.sampled || (hasBadLook && this.sampled)) return;
    // Dozens of pictures need not follow each keystroke.
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.showSamples(), this.sampled ? 400 : 0);
    this.sampled = subject;
  }

  /**
   * @param {string} option
   * @param {string} name
   */
  async pick(option, name) {
    this.pickCount += 1;
    const pickNumber = this.pickCount;
    const own = this.ownTexts;
    /** @type {string[]} */
    const texts = await fetchJSON(`studio/sample.json?${this.sampleQuery(option, name)}`).catch(() => own);
    if (pickNumber !== this.pickCount) return;
    this.state.change({ kind: "pick", step: `${option} ${name}`, restarts: true }, {
      ...option === "effect" ? this.state.valuesForEffect(name, this.catalog.optionNames) : this.valuesForTemplate(name),
      text: texts,
      "x-aside": own.filter(text => !texts.includes(text)),
      "x-sample": texts.filter(text => !own.includes(text)),
    });
  }

  /**
   * A template starts afresh, so that it looks as its sample does.
   * @param {string} name Empty for none.
   * @returns {Record<string, string[]>}
   */
  valuesForTemplate(name) {
    const options = this.state.keeping(key => !["text", "markup", "format"].includes(key) && !key.startsWith("x-"));
    if (!options.has("template")) this.ownOptions = options;
    const next = name ? new URLSearchParams({ template: name }) : this.ownOptions;
    return Object.fromEntries([...options.keys(), ...next.keys()].map(key => [key, next.getAll(key)]));
  }
}

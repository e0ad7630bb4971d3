import { find, make, segments } from "./dom.js";
import { fetchJSON } from "./service.js";

/** @typedef {{option: string, name: string, tile: HTMLElement, input: HTMLInputElement, picture: HTMLImageElement}} Tile */

/** The effects and templates, each showing the user's own text. */
export class Gallery {
  /**
   * @param {import("./state.js").State} state
   * @param {import("./service.js").Catalog} catalog
   */
  constructor(state, catalog) {
    this.state = state;
    this.catalog = catalog;
    /** The texts as they were typed. An effect may play fewer, or need others, and the next gets them all back. */
    this.ownTexts = new URLSearchParams();
    this.timer = 0;
    this.pickCount = 0;

    const noTemplate = catalog.onlyAssets ? [] : [{ name: "", summary: "Only the options that you set." }];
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
    if (catalog.onlyAssets || state.query.has("template")) choose("Templates");
    find("gallery-kinds", HTMLElement).hidden = catalog.onlyAssets;

    state.watch(source => {
      if (source !== "address" && !source.startsWith("text")) return;
      this.ownTexts = state.keeping(name => name === "text" || name === "markup");
      // Dozens of pictures need not follow each keystroke.
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.showSamples(), source === "address" ? 0 : 400);
    });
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
    const query = new URLSearchParams(this.ownTexts);
    if (name) query.set(option, name);
    return query;
  }

  showSamples() {
    for (const { option, name, picture } of this.tiles) picture.src = `studio/sample.svg?${this.sampleQuery(option, name)}`;
  }

  /** @param {string | null} effect The one that plays, which a template or the text may have chosen. */
  showChoice(effect) {
    const query = this.state.query;
    /** @type {Record<string, string | null>} */
    const chosen = { effect: query.get("effect") ?? effect, template: query.get("template") ?? "" };
    for (const { option, name, input } of this.tiles) input.checked = chosen[option] === name;
  }

  /**
   * An effect's parameters go with it. A template starts afresh, so that it looks as its sample does.
   * @param {string} option
   * @param {string} name
   */
  async pick(option, name) {
    this.pickCount += 1;
    const pickNumber = this.pickCount;
    /** @type {string[]} */
    const texts = await fetchJSON(`studio/sample.json?${this.sampleQuery(option, name)}`)
      .catch(() => this.ownTexts.getAll("text"));
    if (pickNumber !== this.pickCount) return;

    const isDropped = (/** @type {string} */ key) => {
      if (option === "template") return key !== "format";
      return !this.catalog.optionNames.includes(key) && !key.includes(".");
    };
    const dropped = [...this.state.query.keys()].filter(isDropped).map(key => [key, []]);
    this.state.change(`pick ${option} ${name}`, {
      ...Object.fromEntries(dropped),
      text: texts,
      markup: this.ownTexts.getAll("markup"),
      [option]: name ? [name] : [],
    });
  }
}

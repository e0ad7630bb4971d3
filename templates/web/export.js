import { copyText } from "./clipboard.js";
import { find, make, segments } from "./dom.js";
import { url, writers } from "./snippets.js";

/** @param {number} bytes */
function sizeText(bytes) {
  return bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(2)} MB`;
}

/** The format, the file's size, the download, and the texts to copy. */
export class ExportPanel {
  /**
   * @param {import("./state.js").State} state
   * @param {import("./service.js").Catalog} catalog
   */
  constructor(state, catalog) {
    this.state = state;
    this.catalog = catalog;
    /** @type {import("./service.js").HeadingFile | null} */
    this.file = null;
    this.kind = "";
    this.snippet = find("snippet", HTMLElement);

    const select = find("format", HTMLSelectElement);
    select.append(...catalog.formats.map(({ name }) => make("option", { value: name }, name.toUpperCase().replace("-TEXT", " text"))));
    select.addEventListener("change", () => {
      state.change({ kind: "option", step: `format ${select.value}` }, { format: select.value === "svg" ? [] : [select.value] });
    });
    const copy = find("copy", HTMLElement);
    copy.addEventListener("click", () => copyText(this.snippet, copy));
    const choose = segments(find("snippet-kinds", HTMLElement), Object.keys(writers), kind => {
      this.kind = kind;
      this.showSnippet();
    });
    state.watch(() => {
      select.value = this.format.name;
      const kinds = this.usableKinds;
      for (const button of find("snippet-kinds", HTMLElement).querySelectorAll("button")) {
        button.hidden = !kinds.includes(button.textContent ?? "");
      }
      choose(kinds.includes(this.kind) ? this.kind : kinds[0]);
    });
  }

  get format() {
    return this.catalog.formats.find(({ name }) => name === this.state.query.get("format")) ?? this.catalog.formats[0];
  }

  /** A video has no URL, and only an image has a place in Markdown. */
  get usableKinds() {
    /** @type {Record<string, string[]>} */
    const unusable = { video: ["URL", "Markdown", "HTML"], fragment: ["Markdown"] };
    return Object.keys(writers).filter(kind => !unusable[this.format.medium]?.includes(kind));
  }

  get design() {
    return { query: this.state.query, format: this.format, file: this.file, catalog: this.catalog };
  }

  /**
   * What the service cannot make.
   * @returns {import("./service.js").Message[]}
   */
  get notes() {
    const notes = [];
    if (this.format.medium === "video") notes.push({ option: "format", message: "a video is made by the command below, with ffmpeg" });
    const hasKit = (this.state.query.get("kit") ?? "none") !== "none";
    if (hasKit) notes.push({ option: "kit", message: "a kit is several files: copy the command to make them" });
    return notes.map(note => ({ ...note, severity: "warning" }));
  }

  /**
   * @param {import("./service.js").HeadingFile | null} file
   * @param {boolean} isMeasured Whether it is in the chosen format, and not the SVG that stands for it.
   */
  show(file, isMeasured) {
    this.file = file;
    const facts = file ? [`${file.width} × ${file.height}`] : [];
    if (file && isMeasured) facts.push(sizeText(file.bytes));
    if (file?.gzipBytes && isMeasured) facts.push(`${sizeText(file.gzipBytes)} gzipped`);
    find("facts", HTMLElement).textContent = facts.join(" · ");

    const download = find("download", HTMLAnchorElement);
    download.download = `heading.${this.format.extension}`;
    if (file && this.format.medium !== "video") download.href = url(this.design); else download.removeAttribute("href");
    this.showSnippet();
  }

  showSnippet() {
    this.snippet.textContent = writers[this.kind](this.design);
  }
}

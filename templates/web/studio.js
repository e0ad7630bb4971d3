// Puts the parts of the studio together. Each changes the state, and each change brings a new report from the server.

import { Checker } from "./checker.js";
import { find, showMessages } from "./dom.js";
import { ExportPanel } from "./export.js";
import { Gallery } from "./gallery.js";
import { OptionPanel } from "./options.js";
import { fetchJSON, fetchReport } from "./service.js";
import { State } from "./state.js";
import { TextEditor } from "./texts.js";
import { Viewer } from "./viewer.js";

/** @typedef {import("./service.js").Report} Report */
/** @typedef {import("./service.js").Message} Message */

/** The milliseconds without a change after which a raster is made, to learn its size. */
const rasterDelay = 400;

class Studio {
  /** @param {import("./service.js").Catalog} catalog */
  constructor(catalog) {
    const greeting = { text: "Hello, world!", effect: "wave", size: "64" };
    this.state = new State(new URLSearchParams(greeting));
    this.texts = new TextEditor(this.state, catalog);
    this.gallery = new Gallery(this.state, catalog);
    this.options = new OptionPanel(this.state, catalog);
    this.export = new ExportPanel(this.state, catalog);
    this.checker = new Checker(catalog);
    this.viewer = new Viewer();
    this.pending = new AbortController();
    this.state.watch(change => this.refresh(change));
  }

  /**
   * Only markup can be scrubbed, so an SVG stands for a raster or a video.
   * @param {import("./state.js").Change} change
   */
  async refresh(change) {
    this.pending.abort();
    this.pending = new AbortController();
    const signal = this.pending.signal;
    const format = this.export.format;
    const isFragment = format.medium === "fragment";
    const isText = isFragment || format.medium === "vector";
    const query = this.state.keeping(name => name !== "format" || format.name !== format.extension);

    const shown = await fetchReport(query, isFragment ? format.extension : "svg", signal);
    if (signal.aborted) return;
    this.viewer.show(shown.file, !isFragment, change.restarts ?? false);
    this.texts.follow(shown);
    this.gallery.follow(shown);
    this.options.follow(shown);
    this.export.show(shown.file, isText);
    // The empty field says itself what is missing.
    const lacksText = !query.has("text") && !query.has("template");
    this.showProblems({ ...shown, errors: lacksText ? [] : shown.errors, warnings: isText ? shown.warnings : [] });
    if (!shown.file || format.medium !== "raster") return;

    await new Promise(resolve => setTimeout(resolve, rasterDelay));
    const raster = await fetchReport(query, format.extension, signal);
    if (signal.aborted) return;
    this.export.show(raster.file, true);
    const ofFormat = (/** @type {import("./service.js").Problem} */ problem) => ({ ...problem, option: problem.option ?? "format" });
    this.showProblems({ ...raster, errors: raster.errors.map(ofFormat), warnings: raster.warnings.map(ofFormat) });
  }

  /**
   * A message that is about no one control stands beside the text.
   * @param {Report} report
   */
  showProblems({ errors, warnings }) {
    const messages = /** @type {Message[]} */ ([
      ...errors.map(problem => ({ ...problem, severity: "error" })),
      ...warnings.map(problem => ({ ...problem, severity: "warning" })),
      ...this.export.notes,
    ]);
    const others = this.options.show(messages);
    /** @type {Record<string, string>} */
    const places = { effect: "gallery-messages", template: "gallery-messages", format: "format-messages" };
    for (const id of ["text-messages", "gallery-messages", "format-messages"]) {
      showMessages(find(id, HTMLElement), others.filter(({ option }) => (places[option ?? ""] ?? "text-messages") === id));
    }
  }
}

fetchJSON("studio/catalog.json").then(catalog => new Studio(catalog), error => {
  showMessages(find("text-messages", HTMLElement), [{ option: null, severity: "error", message: error.message }]);
});

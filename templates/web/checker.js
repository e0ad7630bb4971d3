import { find, make } from "./dom.js";
import { fetchJSON } from "./service.js";

/** @typedef {import("./service.js").Finding} Finding */

const mostFindings = 200;

/**
 * @param {number} count
 * @param {string} noun
 */
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {Finding} finding */
function makeItem({ severity, rule, line, column, message, hint }) {
  const place = make("small", { class: severity }, `${severity} · line ${line}, column ${column} · ${rule}`);
  return make("li", {}, place, make("span", {}, message), make("span", { class: "help" }, hint));
}

/**
 * The file as an image tag takes it, where it can run no script and load nothing.
 * @param {File} file
 * @returns {Promise<string>}
 */
function dataAddress(file) {
  return new Promise(resolve => {
    const reader = new FileReader();
    reader.addEventListener("loadend", () => resolve(String(reader.result)));
    reader.readAsDataURL(new Blob([file], { type: "image/svg+xml" }));
  });
}

/** Shows any SVG that is dropped on the page, with its findings beside it. */
export class Checker {
  /** @param {import("./service.js").Catalog} catalog */
  constructor(catalog) {
    this.bodyLimit = catalog.bodyLimit;
    this.destination = find("check-for", HTMLSelectElement);
    this.summary = find("check-summary", HTMLElement);
    /** @type {File | undefined} */
    this.file = undefined;

    this.destination.append(...catalog.destinations.map(name => make("option", {}, name)));
    this.destination.addEventListener("change", () => this.check(this.file));
    const input = find("check-file", HTMLInputElement);
    input.addEventListener("change", () => this.check(input.files?.[0]));

    const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files") ?? false;
    addEventListener("dragover", event => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      document.body.classList.add("dropping");
    });
    addEventListener("dragleave", () => document.body.classList.remove("dropping"));
    addEventListener("drop", async event => {
      document.body.classList.remove("dropping");
      if (!hasFiles(event)) return;
      event.preventDefault();
      input.value = "";
      await this.check(event.dataTransfer?.files[0]);
      this.summary.focus();
      find("checking", HTMLElement).scrollIntoView();
    });
  }

  /** @param {File | undefined} file */
  async check(file) {
    if (!file) return;
    this.file = file;
    /** @type {Finding[]} */
    let findings = [];
    let outcome = "";
    try {
      if (file.size > this.bodyLimit) throw new Error(`it is larger than ${this.bodyLimit >> 20} MB; use glyphcast validate`);
      findings = await fetchJSON(`validate?for=${this.destination.value}`, { method: "POST", body: file });
      find("check-picture", HTMLImageElement).src = await dataAddress(file);
    } catch (error) {
      find("check-picture", HTMLImageElement).removeAttribute("src");
      outcome = error instanceof Error ? error.message : String(error);
    }
    const errors = findings.filter(({ severity }) => severity === "error");
    const warnings = findings.filter(({ severity }) => severity !== "error");
    const counts = `${counted(errors.length, "error")}, ${counted(warnings.length, "warning")}`;
    find("check-result", HTMLElement).hidden = false;
    this.summary.textContent = `${file.name}: ${outcome || (findings.length > 0 ? counts : "nothing is wrong")}`;
    find("findings", HTMLElement).replaceChildren(...[...errors, ...warnings].slice(0, mostFindings).map(makeItem));
  }
}

// The heading in each language that someone may want to paste it into. The user's text stays text in all of them.

import { unescaped } from "./texts.js";

/**
 * @typedef {object} Design
 * @property {URLSearchParams} query
 * @property {import("./service.js").Format} format
 * @property {import("./service.js").HeadingFile | null} file
 * @property {import("./service.js").Catalog} catalog
 */

/**
 * @param {import("./service.js").Catalog} catalog
 * @param {string} title
 */
function namesInGroup(catalog, title) {
  return catalog.groups.find(group => group.title === title)?.controls.map(({ name }) => name) ?? [];
}

/**
 * Each parameter but the texts, and but the format where the extension tells it.
 * @param {Design} design
 */
function options({ query, format }) {
  const isLeftOut = (/** @type {string} */ name) =>
    name === "text" || name.startsWith("x-") || (name === "format" && format.name === format.extension);
  return [...query].filter(([name]) => !isLeftOut(name)).map(([name, value]) => [name, value || "true"]);
}

/**
 * Only the command makes a kit.
 * @param {Design} design
 */
function optionsOfOneFile(design) {
  return options(design).filter(([name]) => !namesInGroup(design.catalog, "Kits").includes(name));
}

/** @param {Design} design */
export function url(design) {
  const texts = design.query.getAll("text").map(text => ["text", text]);
  const query = new URLSearchParams([...texts, ...optionsOfOneFile(design)]);
  return new URL(`render.${design.format.extension}?${query}`, location.href).href;
}

/** @param {Design} design */
function markdown(design) {
  const label = (design.file?.label ?? "").replace(/\s+/g, " ").replace(/[\\`*_~$[\]<>&|{}]/g, "\\$&");
  return `![${label}](${url(design)})`;
}

/** @param {string} text */
function attribute(text) {
  return `"${text.replaceAll("&", "&amp;").replace(/["<>{}\n]/g, character => `&#${character.charCodeAt(0)};`)}"`;
}

/** @param {Design} design */
function html(design) {
  const { file, format } = design;
  if (format.medium === "fragment") return file?.markup ?? "";
  const size = file ? ` width="${file.width}" height="${file.height}"` : "";
  return `<img src=${attribute(url(design))} alt=${attribute(file?.label ?? "")}${size}>`;
}

/** @param {string} word */
function shellQuoted(word) {
  return /^[\w=./,:-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** @param {Design} design */
function command(design) {
  const flags = options(design).map(([name, value]) => {
    if (name === "markup" && value === "true") return "--markup";
    // The parameter of an entrance or an exit is set by its whole name.
    return name.includes(".") ? `--set=${shellQuoted(`${name}=${value}`)}` : `${shellQuoted(`--${name}`)}=${shellQuoted(value)}`;
  });
  flags.push("-o", `heading.${design.format.extension}`);
  const texts = design.query.getAll("text");
  const looksLikeOption = texts.some(text => text.startsWith("-"));
  const words = looksLikeOption ? [...flags, "--", ...texts.map(shellQuoted)] : [...texts.map(shellQuoted), ...flags];
  // A lone dash stands for standard input.
  const input = texts.includes("-") ? "echo - | " : "";
  return input + ["glyphcast", "render", ...words].join(" ");
}

/** @param {string[]} values */
function yamlValue(values) {
  const scalars = values.map(value => /^[a-z\d][a-z\d.-]*$/.test(value) && value !== "null" ? value : JSON.stringify(value));
  return scalars.length === 1 ? scalars[0] : `[${scalars.join(", ")}]`;
}

/**
 * A site file with this one heading.
 * @param {Design} design
 */
function yaml(design) {
  const entries = new URLSearchParams(design.query.getAll("text").map(text => ["text", text]));
  for (const [name, value] of options(design)) {
    if (name.includes(".")) entries.append("set", `${name}=${value}`); else entries.append(name, value);
  }
  entries.set("format", design.format.name);
  const lines = [...new Set(entries.keys())].map(name => `    ${yamlValue([name])}: ${yamlValue(entries.getAll(name))}`);
  return ["version: 1", "headings:", "  heading:", ...lines].join("\n");
}

/** @param {string} text */
function swiftString(text) {
  const quoted = text.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n");
  return `"${quoted.replace(/\p{Cc}/gu, character => `\\u{${character.charCodeAt(0).toString(16)}}`)}"`;
}

/** @param {string[][]} pairs */
function swiftDictionary(pairs) {
  return `[${pairs.map(pair => pair.map(swiftString).join(": ")).join(", ") || ":"}]`;
}

/** @param {Design} design */
function swift(design) {
  const outputNames = namesInGroup(design.catalog, "Output").filter(name => name !== "label");
  const all = optionsOfOneFile(design).filter(([name]) => name !== "format");
  const ofExport = all.filter(([name]) => outputNames.includes(name) || name === "template");
  const ofHeading = all.filter(([name]) => !outputNames.includes(name));
  const texts = design.query.getAll("text").map(unescaped).map(swiftString).join(", ");
  const format = `.${design.format.name.replace(/-(.)/g, (_, letter) => letter.toUpperCase())}`;
  const exportArguments = ofExport.length > 0 ? `${format}, options: ${swiftDictionary(ofExport)}` : format;
  return [
    "import Glyphcast",
    "",
    `let heading = try Heading([${texts}], options: ${swiftDictionary(ofHeading)})`,
    `try heading.export(Export(${exportArguments})).output.write(to: "heading.${design.format.extension}")`,
  ].join("\n");
}

/** @type {Record<string, (design: Design) => string>} */
export const writers = { URL: url, Markdown: markdown, HTML: html, Command: command, YAML: yaml, Swift: swift };

// Talks to the server. Addresses are relative, so the studio also works under a path of a proxy.

/**
 * @typedef {object} Control
 * @property {string} name
 * @property {"flag" | "choice" | "number" | "color" | "text"} kind
 * @property {string} help
 * @property {string | null} usual What holds if it is not set.
 * @property {string[]} choices
 * @property {string[]} titles One for each choice.
 * @property {Compound | null} compound
 * @property {string[]} suggestions
 * @property {{min: number, max: number, step: number} | null} slider
 * @property {string} unit
 * @property {boolean} isList
 */

/** @typedef {{parts: {title: string, start: string}[], separator: string, unit: string}} Compound */

/** @typedef {{name: string, extension: string, medium: "fragment" | "vector" | "raster" | "video"}} Format */

/**
 * @typedef {object} Catalog
 * @property {Control[]} common
 * @property {{title: string, controls: Control[]}[]} groups
 * @property {string[]} optionNames
 * @property {Format[]} formats
 * @property {{name: string, summary: string, kind: string}[]} effects
 * @property {{name: string, summary: string}[]} templates
 * @property {string[]} destinations
 * @property {number} bodyLimit
 */

/**
 * @typedef {object} HeadingFile
 * @property {string | null} markup
 * @property {number} bytes
 * @property {number | null} gzipBytes
 * @property {number} width
 * @property {number} height
 * @property {string} label
 * @property {number} round The seconds of all that plays once, and of one round.
 * @property {number | null} end The seconds after which nothing moves.
 */

/** @typedef {{option: string | null, message: string}} Problem */
/** @typedef {Problem & {severity: "error" | "warning"}} Message */
/** @typedef {{effect: string, prefix: string, controls: Control[]}} Parameters */

/**
 * @typedef {object} Report
 * @property {HeadingFile | null} file
 * @property {Problem[]} errors
 * @property {Problem[]} warnings
 * @property {Parameters[] | null} parameters
 * @property {string | null} effect The one that plays.
 * @property {boolean} takesMoreTexts
 * @property {Record<string, string>} inherited The values that the template gives.
 */

/** @typedef {{line: number, column: number, severity: string, rule: string, message: string, hint: string}} Finding */

/**
 * Throws an error whose message a person can read.
 * @param {string} address
 * @param {RequestInit} request
 */
export async function fetchJSON(address, request = {}) {
  const response = await fetch(address, { ...request, headers: { Accept: "application/json" } }).catch(() => {
    throw new Error("the server does not answer; is glyphcast serve still running?");
  });
  const isJSON = response.headers.get("Content-Type") === "application/json";
  if (response.ok) return response.json();
  throw new Error(isJSON ? (await response.json()).errors.join("\n") : (await response.text()).trim());
}

/**
 * A failure to get the report is an error within it.
 * @param {URLSearchParams} query
 * @param {string} extension
 * @param {AbortSignal} signal
 * @returns {Promise<Report>}
 */
export function fetchReport(query, extension, signal) {
  return fetchJSON(`studio/report.${extension}?${query}`, { signal }).catch(error => ({
    file: null,
    errors: [{ option: null, message: error.message }],
    warnings: [],
    parameters: null,
    effect: null,
    takesMoreTexts: true,
    inherited: {},
  }));
}

import { hexOf, make } from "./dom.js";

/** A row of inputs for a value that is made of several, such as the width and the colour of an outline. */
export class CompoundInput {
  /**
   * @param {import("./service.js").Compound} compound
   * @param {string} name That of the whole value.
   * @param {(text: string) => void} onInput
   */
  constructor(compound, name, onInput) {
    this.compound = compound;
    /** A colour input has no alpha, so the parts that have not been touched are kept as they were written. */
    this.values = compound.parts.map(({ start }) => start);
    this.inputs = compound.parts.map(({ title, start }, index) => {
      const input = make("input", { type: start.startsWith("#") ? "color" : "number", step: "any", "aria-label": `${name}: ${title}` });
      input.addEventListener("input", () => {
        if (input.value === "") return;
        this.values[index] = input.value + compound.unit;
        onInput(this.values.join(compound.separator));
      });
      return input;
    });
    const labels = this.inputs.map((input, index) => make("label", {}, compound.parts[index].title, input));
    this.element = make("div", { class: "parts" }, ...labels);
  }

  /** @param {string} text */
  show(text) {
    const { parts, separator, unit } = this.compound;
    const given = text.split(separator);
    const isWhole = given.length === parts.length;
    this.values = isWhole ? given : parts.map(({ start }) => start + unit);
    this.inputs.forEach((input, index) => {
      const value = this.values[index];
      if (input.type === "color") {
        input.value = hexOf(value);
      } else if (input !== document.activeElement) {
        input.placeholder = parts[index].start;
        input.value = isWhole ? String(parseFloat(value) || 0) : "";
      }
    });
  }
}

import { CompoundInput } from "./compound.js";
import { hexOf, make, showMessages } from "./dom.js";

/** The inputs, the help and the messages of one option. An empty input leaves the option unset. */
export class ControlView {
  /**
   * @param {import("./service.js").Control} control
   * @param {import("./state.js").State} state
   */
  constructor(control, state) {
    this.control = control;
    this.state = state;
    /** What the template gives the option. */
    this.inherited = "";
    const id = `option-${control.name}`;
    const words = control.name.replace(/^.*\./, "").replaceAll("-", " ");
    const title = words[0].toUpperCase() + words.slice(1) + (control.unit ? ` (${control.unit})` : "");

    this.input = this.makeInput();
    this.input.id = id;
    this.input.setAttribute("aria-describedby", `${id}-help ${id}-messages`);
    this.input.addEventListener("input", () => this.write(this.typedValue()));
    /** A slider or a colour well, which sets the same value. */
    this.picker = this.makePicker(title);
    this.picker?.addEventListener("input", () => this.write(this.picker?.value ?? ""));
    this.messages = make("div", { id: `${id}-messages`, class: "messages", role: "status" });

    const inputs = make("div", { class: "inputs" }, ...this.picker ? [this.picker] : [], this.input);
    if (control.suggestions.length > 0) {
      this.input.setAttribute("list", `${id}-list`);
      inputs.append(make("datalist", { id: `${id}-list` }, ...control.suggestions.map(value => make("option", { value }))));
    }
    const help = make("p", { id: `${id}-help`, class: "help" }, control.help);
    this.element = make("div", { class: "control" }, make("label", { for: id }, title), inputs, this.messages, help);
    this.compound = control.compound && new CompoundInput(control.compound, title, text => this.write(text));
    if (this.compound) inputs.before(this.compound.element);
    this.read();
  }

  /** @returns {HTMLInputElement | HTMLSelectElement} */
  makeInput() {
    const { kind, choices, titles } = this.control;
    if (kind === "flag") return make("input", { type: "checkbox" });
    if (kind !== "choice") return make("input", { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
    return make("select", {}, make("option", { value: "" }), ...choices.map((value, index) => make("option", { value }, titles[index])));
  }

  /** @param {string} title */
  makePicker(title) {
    const { kind, slider } = this.control;
    if (kind === "color") return make("input", { type: "color", "aria-label": `${title} picker` });
    if (!slider) return null;
    const range = { min: String(slider.min), max: String(slider.max), step: String(slider.step) };
    return make("input", { type: "range", ...range, "aria-label": `${title} slider` });
  }

  typedValue() {
    if (!(this.input instanceof HTMLInputElement) || this.control.kind !== "flag") return this.input.value;
    if (this.input.checked) return "true";
    return this.inherited === "true" ? "false" : "";
  }

  /** @param {string} text */
  write(text) {
    const { name, kind, isList } = this.control;
    const values = (isList ? text.split(",") : [text]).map(value => value.trim()).filter(Boolean);
    // Each choice is a step of its own for Back.
    const step = kind === "choice" || kind === "flag" ? text : "";
    const orphans = [...this.state.query.keys()].filter(key => key.startsWith(`${name}.`)).map(key => [key, []]);
    const restarts = name === "enter" || name === "exit";
    this.state.change({ kind: "option", step: `${name} ${step}`, restarts }, { ...Object.fromEntries(orphans), [name]: values });
  }

  /**
   * Shows the state's value.
   * @param {boolean} keepsTyping Whether to leave alone what is being typed.
   */
  read(keepsTyping = false) {
    const { name, kind, usual, choices, titles } = this.control;
    const value = this.state.query.getAll(name).join(", ");
    const fallback = this.inherited || usual?.split(", or ")[0] || "";
    this.element.classList.toggle("is-set", this.state.query.has(name));
    if (this.input instanceof HTMLSelectElement) {
      this.input.options[0].textContent = `${titles[choices.indexOf(fallback)] ?? fallback} (${this.inherited ? "template" : "default"})`;
      this.input.value = value;
    } else if (kind === "flag") {
      this.input.checked = this.state.query.has(name) ? this.state.isOn(name) : this.inherited === "true";
    } else {
      this.input.placeholder = fallback;
      if (!keepsTyping || document.activeElement !== this.input) this.input.value = value;
    }
    this.compound?.show(value || this.inherited);
    if (!this.picker) return;
    this.picker.value = kind === "color" ? hexOf(value || fallback) : String(parseFloat(value || fallback) || 0);
  }

  /** @param {import("./service.js").Message[]} messages */
  show(messages) {
    showMessages(this.messages, messages);
    const hasError = messages.some(({ severity }) => severity === "error");
    this.input.setAttribute("aria-invalid", String(hasError));
    const section = this.element.closest("details");
    if (section && messages.length > 0) section.open = true;
  }
}

import { ControlView } from "./control.js";
import { find, make } from "./dom.js";

/** @typedef {import("./service.js").Control} Control */

/** A control for every option, and for the parameters of the effects that play. */
export class OptionPanel {
  /**
   * @param {import("./state.js").State} state
   * @param {import("./service.js").Catalog} catalog
   */
  constructor(state, catalog) {
    this.state = state;
    /** @type {ControlView[]} */
    this.general = [];
    /** @type {ControlView[]} */
    this.ofEffects = [];
    this.shownEffects = "";

    find("common", HTMLElement).append(...this.makeViews(catalog.common, this.general));
    const sections = catalog.groups.map(({ title, controls }) => this.makeSection(title, controls, this.general));
    find("groups", HTMLElement).append(...sections);
    find("reset", HTMLElement).addEventListener("click", () => {
      const chosenElsewhere = ["text", "markup", "effect", "template", "format"];
      const names = [...state.query.keys()].filter(name => !chosenElsewhere.includes(name) && !name.startsWith("x-"));
      state.change({ kind: "option", step: "reset" }, Object.fromEntries(names.map(name => [name, []])));
    });
    state.watch(({ kind }) => {
      for (const view of this.views) view.read(kind === "option");
    });
  }

  get views() {
    return [...this.ofEffects, ...this.general];
  }

  /**
   * @param {Control[]} controls
   * @param {ControlView[]} list What the new views are added to.
   */
  makeViews(controls, list) {
    const views = controls.map(control => new ControlView(control, this.state));
    list.push(...views);
    return views.map(view => view.element);
  }

  /**
   * It starts open if any of its options is set.
   * @param {string} title
   * @param {Control[]} controls
   * @param {ControlView[]} list
   */
  makeSection(title, controls, list) {
    const grid = make("div", { class: "controls" }, ...this.makeViews(controls, list));
    const section = make("details", {}, make("summary", {}, title), grid);
    section.open = controls.some(({ name }) => this.state.query.has(name));
    return section;
  }

  /** @param {import("./service.js").Report} report */
  follow({ parameters, inherited }) {
    if (!parameters) return;
    const effects = parameters.map(({ prefix, effect }) => prefix + effect).join();
    if (effects !== this.shownEffects) {
      this.shownEffects = effects;
      this.ofEffects = [];
      /** @type {Record<string, string>} */
      const roles = { "": "Effect", "enter.": "Entrance", "exit.": "Exit" };
      const sections = parameters.map(({ prefix, effect, controls }) => {
        const section = this.makeSection(`${roles[prefix]}: ${effect}`, controls, this.ofEffects);
        section.open = true;
        return section;
      });
      find("parameters", HTMLElement).replaceChildren(...sections);
    }
    for (const view of this.views) {
      view.inherited = inherited[view.control.name] ?? "";
      view.read(true);
    }
  }

  /**
   * Shows each message beside its control, and returns those that have none here.
   * @param {import("./service.js").Message[]} messages
   */
  show(messages) {
    for (const view of this.views) view.show(messages.filter(({ option }) => option === view.control.name));
    return messages.filter(({ option }) => !this.views.some(view => view.control.name === option));
  }
}

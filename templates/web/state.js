/**
 * @typedef {object} Change
 * @property {"address" | "text" | "pick" | "option"} kind What made it: Back or a link, the texts, the gallery, or a control.
 * @property {string} step Changes in a row that have the same one, such as the keystrokes in a field, are one step for Back.
 * @property {boolean} [restarts] Whether the heading should play from its start.
 */

/** @type {Change} */
const ofAddress = { kind: "address", step: "", restarts: true };

/** The heading that is being designed. It is the service's own query, and the address bar holds it. */
export class State {
  /** @param {URLSearchParams} usual What an address with no query shows. */
  constructor(usual) {
    this.usual = usual;
    this.query = this.queryOfAddress();
    /** @type {((change: Change) => void)[]} */
    this.listeners = [];
    this.lastStep = "";
    this.addressTimer = 0;
    addEventListener("popstate", () => {
      clearTimeout(this.addressTimer);
      this.addressTimer = 0;
      this.lastStep = "";
      this.query = this.queryOfAddress();
      this.tell(ofAddress);
    });
  }

  queryOfAddress() {
    return new URLSearchParams(location.search || this.usual);
  }

  /** @param {(change: Change) => void} listener It is told of each change, and is called at once. */
  watch(listener) {
    this.listeners.push(listener);
    listener(ofAddress);
  }

  /**
   * A bare name is on, as it is for the service.
   * @param {string} name
   */
  isOn(name) {
    return ["", "true", "yes", "on", "1"].includes(this.query.get(name)?.toLowerCase() ?? "false");
  }

  /**
   * The query with only the parameters whose names pass a test.
   * @param {(name: string) => boolean} isKept
   */
  keeping(isKept) {
    return new URLSearchParams([...this.query].filter(([name]) => isKept(name)));
  }

  /**
   * What to change for another effect. The parameters of the old one go with it.
   * @param {string} effect
   * @param {string[]} optionNames
   * @returns {Record<string, string[]>}
   */
  valuesForEffect(effect, optionNames) {
    const isKept = (/** @type {string} */ name) => optionNames.includes(name) || /^text$|^x-|\./.test(name);
    return { ...Object.fromEntries([...this.query.keys()].filter(name => !isKept(name)).map(name => [name, []])), effect: [effect] };
  }

  /**
   * @param {Change} change
   * @param {Record<string, string[]>} values An empty list removes its parameter.
   */
  change(change, values) {
    const isNewStep = change.step !== this.lastStep;
    if (isNewStep && this.addressTimer) this.rewriteAddress();
    const names = new Set(["text", ...this.query.keys(), ...Object.keys(values)]);
    const given = new Map(Object.entries(values));
    const pairs = [...names].flatMap(name => (given.get(name) ?? this.query.getAll(name)).map(value => [name, value]));
    this.query = new URLSearchParams(pairs);

    this.lastStep = change.step;
    if (isNewStep) {
      history.pushState(null, "", `?${this.query}`);
    } else if (!this.addressTimer) {
      // Safari allows only a few changes of the address in a second.
      this.addressTimer = setTimeout(() => this.rewriteAddress(), 350);
    }
    this.tell(change);
  }

  rewriteAddress() {
    clearTimeout(this.addressTimer);
    this.addressTimer = 0;
    history.replaceState(null, "", `?${this.query}`);
  }

  /** @param {Change} change */
  tell(change) {
    for (const listener of this.listeners) listener(change);
  }
}

/** The heading that is being designed. It is the service's own query, and the address bar holds it. */
export class State {
  /** @param {URLSearchParams} usual What an address with no query shows. */
  constructor(usual) {
    this.usual = usual;
    this.query = this.queryOfAddress();
    /** @type {((source: string) => void)[]} */
    this.listeners = [];
    this.lastSource = "";
    this.addressTimer = 0;
    addEventListener("popstate", () => {
      clearTimeout(this.addressTimer);
      this.addressTimer = 0;
      this.lastSource = "";
      this.query = this.queryOfAddress();
      this.tell("address");
    });
  }

  queryOfAddress() {
    return new URLSearchParams(location.search || this.usual);
  }

  /** @param {(source: string) => void} listener It is told what made each change, and is called at once. */
  watch(listener) {
    this.listeners.push(listener);
    listener("address");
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
   * Changes from one source in a row, such as the keystrokes in a field, are one step for Back.
   * @param {string} source
   * @param {Record<string, string[]>} values An empty list removes its parameter.
   */
  change(source, values) {
    const isNewStep = source !== this.lastSource;
    if (isNewStep && this.addressTimer) this.rewriteAddress();
    const names = new Set(["text", ...this.query.keys(), ...Object.keys(values)]);
    const given = new Map(Object.entries(values));
    const pairs = [...names].flatMap(name => (given.get(name) ?? this.query.getAll(name)).map(value => [name, value]));
    this.query = new URLSearchParams(pairs);

    this.lastSource = source;
    if (isNewStep) {
      history.pushState(null, "", `?${this.query}`);
    } else if (!this.addressTimer) {
      // Safari allows only a few changes of the address in a second.
      this.addressTimer = setTimeout(() => this.rewriteAddress(), 350);
    }
    this.tell(source);
  }

  rewriteAddress() {
    clearTimeout(this.addressTimer);
    this.addressTimer = 0;
    history.replaceState(null, "", `?${this.query}`);
  }

  /** @param {string} source */
  tell(source) {
    for (const listener of this.listeners) listener(source);
  }
}

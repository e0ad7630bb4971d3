/** The headings within one element, whose time and whose viewer's preferences a script can set. */
export class Stage {
  /**
   * @param {Element} element
   * @param {number} end The seconds after which its motion is over; 0 if that never is.
   */
  constructor(element, end) {
    this.element = element;
    this.end = end;
    this.isInView = true;
    this.round = 0;
    /** @type {Animation[]} */
    this.animations = [];
    this.mediaRules = [...element.querySelectorAll("style")]
      .flatMap(style => Stage.mediaRulesIn(style.sheet?.cssRules))
      .map(rule => ({ rule, query: rule.media.mediaText }));
  }

  /**
   * @param {CSSRuleList | undefined} rules
   * @returns {CSSMediaRule[]}
   */
  static mediaRulesIn(rules) {
    return [...rules ?? []].flatMap(rule => {
      const inner = rule instanceof CSSGroupingRule ? Stage.mediaRulesIn(rule.cssRules) : [];
      return rule instanceof CSSMediaRule ? [rule, ...inner] : inner;
    });
  }

  /**
   * A page cannot change the viewer's preferences, so they are answered within the headings' own media rules.
   * @param {boolean} isDark
   * @param {boolean} isReduced
   */
  prefer(isDark, isReduced) {
    /** @type {Record<string, boolean>} */
    const answers = { dark: isDark, light: !isDark, reduce: isReduced, "no-preference": !isReduced };
    const preference = /\(prefers-(?:color-scheme|reduced-motion): ?([a-z-]+)\)/g;
    for (const { rule, query } of this.mediaRules) {
      rule.media.mediaText = query.replace(preference, (_, value) => answers[value] ? "(min-width: 0)" : "(max-width: 0)");
    }
  }

  /** A finished animation is no longer listed, so those already known are kept. */
  findAnimations() {
    const listed = this.element.getAnimations({ subtree: true });
    const live = this.animations.filter(animation => animation.playState !== "idle");
    this.animations = [...new Set([...live, ...listed])];
  }

  /**
   * @param {number} seconds
   * @param {boolean} plays Whether it goes on from there.
   */
  seek(seconds, plays) {
    const milliseconds = seconds * 1000;
    // One that follows the scroll has no place in time.
    for (const animation of this.animations.filter(each => each.timeline === document.timeline)) {
      animation.pause();
      animation.currentTime = milliseconds;
      const isOver = milliseconds >= Number(animation.effect?.getComputedTiming().endTime);
      // play() would start at the next paint, and so fall behind SMIL on a busy page.
      if (plays && !isOver) animation.startTime = Number(document.timeline.currentTime) - milliseconds;
    }
    for (const svg of this.element.querySelectorAll("svg")) {
      svg.setCurrentTime(seconds);
      if (plays) svg.unpauseAnimations(); else svg.pauseAnimations();
    }
  }
}

/** Plays some stages under the page's controls, whose ids are pause, time, clock, dark and reduced. */
export class Player {
  /** @param {(seconds: number) => void} onFrame */
  constructor(onFrame) {
    const control = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
    this.pause = control("pause");
    this.time = control("time");
    this.clock = control("clock");
    this.dark = control("dark");
    this.reduced = control("reduced");
    this.onFrame = onFrame;
    /** @type {Stage[]} */
    this.stages = [];
    this.started = performance.now();

    this.dark.setAttribute("aria-pressed", String(matchMedia("(prefers-color-scheme: dark)").matches));
    this.reduced.setAttribute("aria-pressed", String(matchMedia("(prefers-reduced-motion: reduce)").matches));
    for (const button of [this.pause, this.dark, this.reduced]) {
      button.addEventListener("click", () => this.toggle(button));
    }
    this.time.addEventListener("input", () => {
      this.pause.setAttribute("aria-pressed", "true");
      for (const stage of this.stages) this.place(stage);
    });
    this.applyPreferences();
    this.tick();
  }

  /** @param {Element} button */
  static isOn(button) {
    return button.getAttribute("aria-pressed") === "true";
  }

  get seconds() {
    return Player.isOn(this.pause) ? Number(this.time.value) : (performance.now() - this.started) / 1000;
  }

  /** @param {Stage[]} stages */
  show(stages) {
    this.stages = stages;
    this.applyPreferences();
  }

  /** @param {number} seconds */
  playFrom(seconds) {
    this.started = performance.now() - seconds * 1000;
  }

  /**
   * Only a stage in view plays. One that would end starts again, unless motion is reduced.
   * @param {Stage} stage
   */
  place(stage) {
    const isPaused = Player.isOn(this.pause);
    const startsAgain = stage.end > 0 && !isPaused && !Player.isOn(this.reduced);
    stage.seek(startsAgain ? this.seconds % stage.end : this.seconds, stage.isInView && !isPaused);
  }

  /** @param {Element} button */
  toggle(button) {
    button.setAttribute("aria-pressed", String(!Player.isOn(button)));
    if (button === this.pause) this.playFrom(Number(this.time.value));
    this.applyPreferences();
  }

  applyPreferences() {
    document.documentElement.classList.toggle("dark", Player.isOn(this.dark));
    for (const stage of this.stages) stage.prefer(Player.isOn(this.dark), Player.isOn(this.reduced));
    for (const stage of this.stages) {
      stage.findAnimations();
      this.place(stage);
    }
  }

  tick() {
    const seconds = this.seconds;
    if (!Player.isOn(this.pause)) this.time.value = String(seconds % Number(this.time.max));
    this.clock.textContent = `${Number(this.time.value).toFixed(2)} s`;
    for (const stage of this.stages.filter(each => each.isInView && each.end > 0)) {
      const round = Math.floor(seconds / stage.end);
      if (round !== stage.round) this.place(stage);
      stage.round = round;
    }
    this.onFrame(seconds);
    requestAnimationFrame(() => this.tick());
  }
}

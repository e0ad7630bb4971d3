"use strict";
const [pause, time, clock, dark, reduced, notice] =
  ["pause", "time", "clock", "dark", "reduced", "status"].map(id => document.getElementById(id));
const isOn = button => button.getAttribute("aria-pressed") === "true";
const cards = [...document.querySelectorAll("article")].map(element => ({
  element, period: +element.dataset.period, end: +element.dataset.end, isInView: false, round: 0, animations: [],
}));
// A page cannot change the viewer's preferences, so the headings' own media rules are switched instead.
const mediaRules = [...document.querySelectorAll(".stage style")]
  .flatMap(style => [...style.sheet.cssRules]).filter(rule => rule.media).map(rule => [rule, rule.media.mediaText]);

let started = performance.now();
const now = () => isOn(pause) ? +time.value : (performance.now() - started) / 1000;

// Only cards in view play. One that would end starts again, unless motion is reduced.
function place(card) {
  const seconds = card.end && !isOn(pause) && !isOn(reduced) ? now() % card.end : now();
  const plays = card.isInView && !isOn(pause);
  for (const animation of card.animations) {
    animation.pause();
    animation.currentTime = seconds * 1000;
    const isOver = seconds * 1000 >= animation.effect.getComputedTiming().endTime;
    // play() would start at the next paint, and so fall behind the SMIL copy on a busy page.
    if (plays && !isOver) animation.startTime = document.timeline.currentTime - seconds * 1000;
  }
  for (const svg of card.element.querySelectorAll(".stage svg")) {
    svg.setCurrentTime(seconds);
    if (plays) svg.unpauseAnimations(); else svg.pauseAnimations();
  }
}

function applyPreferences() {
  document.documentElement.classList.toggle("dark", isOn(dark));
  for (const [rule, query] of mediaRules) {
    const applies = query.includes("dark") ? isOn(dark) : query.includes("no-preference") !== isOn(reduced);
    rule.media.mediaText = applies ? "all" : "not all";
  }
  for (const card of cards) {
    // A finished animation is no longer listed, so those already known are kept.
    const live = card.animations.filter(animation => animation.playState !== "idle");
    card.animations = [...new Set([...live, ...card.element.getAnimations({ subtree: true })])];
    place(card);
  }
}

function tick() {
  const seconds = now();
  if (!isOn(pause)) time.value = seconds % time.max;
  clock.textContent = `${(+time.value).toFixed(2)} s`;
  for (const card of cards.filter(card => card.isInView && card.period)) {
    card.element.querySelector(".plot i").style.left = `${seconds % card.period / card.period * 100}%`;
    const round = card.end ? Math.floor(seconds / card.end) : 0;
    if (round !== card.round) place(card);
    card.round = round;
  }
  requestAnimationFrame(tick);
}

for (const button of [pause, dark, reduced]) {
  button.addEventListener("click", () => {
    button.setAttribute("aria-pressed", !isOn(button));
    if (button === pause) started = performance.now() - time.value * 1000;
    applyPreferences();
  });
}
time.addEventListener("input", () => {
  pause.setAttribute("aria-pressed", true);
  cards.forEach(place);
});

const watcher = new IntersectionObserver(entries => {
  for (const entry of entries) {
    const card = cards.find(card => card.element === entry.target);
    card.isInView = entry.isIntersecting;
    place(card);
  }
});
for (const { element } of cards) {
  watcher.observe(element);
  const [code, button] = element.querySelector(".command").children;
  button.addEventListener("click", async () => {
    getSelection().selectAllChildren(code);
    const isCopied = await navigator.clipboard?.writeText(code.textContent).then(() => true, () => false);
    notice.textContent = button.textContent = isCopied || document.execCommand("copy") ? "Copied" : "Selected";
    setTimeout(() => { button.textContent = "Copy"; notice.textContent = ""; }, 1500);
  });
}

dark.setAttribute("aria-pressed", matchMedia("(prefers-color-scheme: dark)").matches);
reduced.setAttribute("aria-pressed", matchMedia("(prefers-reduced-motion: reduce)").matches);
applyPreferences();
addEventListener("load", applyPreferences);
tick();

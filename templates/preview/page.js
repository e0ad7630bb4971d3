import { copyText } from "../web/clipboard.js";
import { Player, Stage } from "../web/player.js";

const cards = [...document.querySelectorAll("article")].map(element => ({
  element,
  stage: new Stage(element, Number(element.dataset.end)),
  period: Number(element.dataset.period),
  playhead: /** @type {HTMLElement} */ (element.querySelector(".plot i")),
}));

const player = new Player(seconds => {
  for (const { period, playhead } of cards.filter(card => card.stage.isInView && card.period > 0)) {
    playhead.style.left = `${seconds % period / period * 100}%`;
  }
});

for (const { element, stage } of cards) {
  stage.isInView = false;
  const watcher = new IntersectionObserver(entries => {
    stage.isInView = entries[entries.length - 1].isIntersecting;
    player.place(stage);
  });
  watcher.observe(element);

  const code = /** @type {Element} */ (element.querySelector(".command code"));
  const button = /** @type {HTMLElement} */ (element.querySelector(".command button"));
  button.addEventListener("click", () => copyText(code, button));
}

player.show(cards.map(card => card.stage));
addEventListener("load", () => player.applyPreferences());

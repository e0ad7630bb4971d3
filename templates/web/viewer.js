import { find } from "./dom.js";
import { Player, Stage } from "./player.js";

/** The seconds for which a heading that has ended stays, before it is played again. */
const rest = 1.5;

/** Shows the heading, with a scrubber and a choice of views. */
export class Viewer {
  constructor() {
    this.stage = find("stage", HTMLElement);
    this.player = new Player(() => {});
    this.markup = "";
    const phone = find("phone", HTMLElement);
    phone.addEventListener("click", () => {
      const isOn = find("screen", HTMLElement).classList.toggle("phone");
      phone.setAttribute("aria-pressed", String(isOn));
    });
  }

  /**
   * Without a file, the last one stays, dimmed.
   * @param {import("./service.js").HeadingFile | null} file
   * @param {boolean} isPicture Whether it is meant for an image tag.
   * @param {boolean} startsOver If not, it goes on from the same moment, so that typing is not hidden by an entrance.
   */
  show(file, isPicture, startsOver) {
    this.stage.classList.toggle("stale", !file);
    if (!file?.markup || file.markup === this.markup) return;
    this.markup = file.markup;
    this.stage.classList.toggle("picture", isPicture);
    // This is the server's own markup, in which the user's text is escaped.
    this.stage.innerHTML = file.markup;

    const end = file.end ? file.end + rest : 0;
    this.player.time.max = Math.max(end || file.round, 1).toFixed(2);
    if (startsOver) this.player.playFrom(0);
    else if (file.end) this.player.playFrom(file.end);
    // A heading that waits for a click or the pointer is left to play by itself.
    const waits = this.stage.querySelector("[tabindex], [pointer-events]") !== null;
    const stage = new Stage(this.stage, waits ? 0 : end);
    if (waits) stage.seek = () => {};
    this.player.show([stage]);
  }
}

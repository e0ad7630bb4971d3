// Compares a page with the same page after `glyphcast apply`, each in a frame of its own.

/** Opens a page, and waits until it has loaded and its headings have come to rest. */
async function openInFrame(address, font) {
  const frame = document.body.appendChild(document.createElement("iframe"));
  // A theme's scripts move things in their own time, and a frame that is out of sight is laid out late.
  frame.sandbox = "allow-same-origin";
  frame.style.cssText = "position:absolute;top:0;border:0;height:700px";
  await new Promise((loaded) => Object.assign(frame, { onload: loaded, src: address }));
  // The browsers have none of a theme's fonts installed.
  const style = `<style>@font-face{font-family:page;src:url(${font})}*{font-family:page!important}</style>`;
  frame.contentDocument.head.insertAdjacentHTML("beforeend", style);
  frame.contentDocument.body.getBoundingClientRect();
  await frame.contentDocument.fonts.ready;
  return frame;
}

function finishAnimations(page) {
  for (const animation of page.getAnimations())
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
}

/** The place of each of the page's own elements, and of each letter in a heading, with what to call it. */
function placesIn(page, selector) {
  const own = [...page.body.querySelectorAll("*")].filter(
    (element) => !element.closest("[data-glyphcast-added], [data-glyphcast-run]"),
  );
  const places = own.map((element) => [element.localName, element.getBoundingClientRect()]);
  for (const heading of page.querySelectorAll(selector)) {
    const texts = page.createTreeWalker(heading, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      for (const letter of texts.currentNode.data.matchAll(/\S/gu)) {
        const range = page.createRange();
        range.setStart(texts.currentNode, letter.index);
        range.setEnd(texts.currentNode, letter.index + letter[0].length);
        const box = [...range.getClientRects()].findLast((rect) => rect.width > 0);
        places.push([`${letter[0]} of ${heading.textContent}`, box]);
      }
    }
  }
  const root = page.documentElement;
  return [...places, ["the page", new DOMRect(0, 0, root.scrollWidth, root.scrollHeight)]];
}

function countFinds(frame, phrase) {
  frame.contentWindow.getSelection().removeAllRanges();
  let count = 0;
  while (count < 99 && frame.contentWindow.find(phrase, true)) count++;
  return count;
}

/** Returns the worst distance in px at each width, what lies that far off, and the phrases that are found differently. */
// eslint-disable-next-line no-unused-vars
async function comparePages(plainAddress, appliedAddress, font, selector, widths) {
  const frames = [await openInFrame(plainAddress, font), await openInFrame(appliedAddress, font)];
  const pages = frames.map((frame) => frame.contentDocument);
  const strays = [];
  for (const width of widths) {
    for (const frame of frames) frame.style.width = width + "px";
    await new Promise((next) => requestAnimationFrame(() => requestAnimationFrame(next)));
    pages.forEach(finishAnimations);
    const [plain, applied] = pages.map((page) => placesIn(page, selector));
    let worst = { width, distance: plain.length === applied.length ? 0 : 999, subject: "the number of elements" };
    plain.slice(0, applied.length).forEach(([subject, box], index) => {
      const other = applied[index][1];
      // The second letter of a ligature may have no box.
      if (!box || !other) return;
      const distance = Math.max(...["left", "top", "right", "bottom"].map((edge) => Math.abs(box[edge] - other[edge])));
      if (distance > worst.distance) worst = { width, distance, subject };
    });
    strays.push(worst);
  }
  const phrases = [...pages[0].querySelectorAll(selector)].slice(0, 12).map((heading) =>
    heading.textContent.replace(/[¶#\uf0c1]\s*$/, "").replace(/\s+/g, " ").trim(),
  );
  const misfound = phrases.filter((phrase) => countFinds(frames[0], phrase) !== countFinds(frames[1], phrase));
  const animated = pages[1].querySelectorAll("[data-glyphcast-on]").length;
  for (const frame of frames) frame.remove();
  return { strays, misfound, animated };
}

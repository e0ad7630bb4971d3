# scripts/regenerate builds this folder.
version: 1
output: .
headings:
  bounce-demo: {template: bounce-demo}
  bounce-demo-smil: {template: bounce-demo, animation: smil}
  counter: {template: counter}
  counter-smil: {template: counter, animation: smil}
  editorial: {template: editorial}
  editorial-smil: {template: editorial, animation: smil}
  hero: {template: hero}
  hero-smil: {template: hero, animation: smil}
  neon: {template: neon}
  neon-smil: {template: neon, animation: smil}
  ocean: {template: ocean}
  ocean-smil: {template: ocean, animation: smil}
  sticker: {template: sticker}
  sticker-smil: {template: sticker, animation: smil}
  sunset: {template: sunset}
  sunset-smil: {template: sunset, animation: smil}
  terminal: {template: terminal}
  terminal-smil: {template: terminal, animation: smil}
  ticker: {template: ticker}
  ticker-smil: {template: ticker, animation: smil}
  wave-demo: {template: wave-demo}
  wave-demo-smil: {template: wave-demo, animation: smil}
  email:
    text: Half price today
    kit: email
    base-url: https://example.com/mail
    link: https://example.com/sale

# These files are in format version 1. Every later release must open them as they are, so never edit them.
version: 1
output: out
fingerprint: true
x-quiet: &quiet {effect: none, weight: regular}
defaults: {size: 20px, template: template.yaml}
headings:
  plain: {<<: *quiet, text: No, formats: [svg, html, png], fingerprint: false}
  own: {text: Two\nlines, effect: effect.yaml, distance: 12, set: {stagger: 20ms}}
  change: {text: [Draft, 1.10], effect: transition, keep-unchanged: true, hold: 2s, kit: readme}
  banner:
    decoration: waves
    rows:
      - {text: Top, effect: wave, axis: {wght: 700}}
      - {text: Below, effect: rise, feature: [kern=0]}

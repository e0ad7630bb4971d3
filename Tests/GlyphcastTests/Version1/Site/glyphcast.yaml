version: 1
output: out
data: _data/headings.json
defaults: {size: 9}
headings:
  kept: {text: Old, formats: [svg, png]}
  gone: {text: Old, effect: none, fingerprint: true}

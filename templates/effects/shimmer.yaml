version: 1
summary: A band of light sweeps across the letters.
kind: loop
unit: line
stagger: 0.05
pause: 1
light: highlight
parameters:
  highlight: {default: "#ffffffad", unit: color, help: The colour of the light.}
  sweep: {default: 1.3, unit: s, min: 0.35, help: How long the band takes to cross a line.}
tracks:
  shine: [0, {to: 1, in: sweep, ease: [0.3, 0.15, 0.7, 0.85]}]

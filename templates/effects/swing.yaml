version: 1
summary: Letters sway as if they hung from a rail.
kind: cycle
stagger: 0.11
anchor: top
parameters:
  angle: {default: 8, unit: deg, min: 0, max: 90, help: How far a letter swings to each side.}
  period: {default: 1.8, unit: s, min: 0.4, help: How long a swing there and back takes.}
tracks:
  rotation:
    - 0
    - {to: angle, in: period / 4, ease: [0.33, 0.52, 0.64, 1]}
    - {to: -angle, in: period / 2, ease: [0.36, 0, 0.64, 1]}
    - {to: 0, in: period / 4, ease: [0.36, 0, 0.67, 0.48]}

version: 1
summary: Letters drift gently, each in its own time.
kind: cycle
order: random
stagger: 0.47
parameters:
  height: {default: 2.5, unit: px, help: How far a letter drifts up and down.}
  period: {default: 3.2, unit: s, min: 0.4, help: How long a drift up and down takes.}
tracks:
  y:
    - 0
    - {to: -height, in: period / 4, ease: [0.33, 0.52, 0.64, 1]}
    - {to: height, in: period / 2, ease: [0.36, 0, 0.64, 1]}
    - {to: 0, in: period / 4, ease: [0.36, 0, 0.67, 0.48]}
  rotation:
    - 0
    - {to: 2.5 * side, in: period * 0.35, ease: [0.33, 0.52, 0.64, 1]}
    - {to: -2.5 * side, in: period * 0.45, ease: [0.36, 0, 0.64, 1]}
    - {to: 0, in: period * 0.2, ease: [0.36, 0, 0.67, 0.6]}

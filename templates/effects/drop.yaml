version: 1
summary: Letters fall from above and bounce to rest.
kind: entrance
stagger: 0.05
anchor: baseline
parameters:
  height: {default: 30, unit: px, help: How far a letter falls.}
tracks:
  y:
    - -height
    - {to: 0, in: 0.26, ease: [0.33, 0, 0.67, 0.33]}
    - {to: -0.22 * height, in: 0.13, ease: [0.33, 0.67, 0.67, 1]}
    - {to: 0, in: 0.13, ease: [0.33, 0, 0.67, 0.33]}
    - {to: -0.05 * height, in: 0.06, ease: [0.33, 0.67, 0.67, 1]}
    - {to: 0, in: 0.06, ease: [0.33, 0, 0.67, 0.33]}
  scale-y: [1, {to: 1.1, in: 0.24}, {to: 0.84, in: 0.05}, {to: 1, in: 0.16, ease: ease-out}]
  opacity: [0, {to: 1, in: 0.12}]

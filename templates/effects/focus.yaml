version: 1
summary: Letters come into focus out of a blur.
kind: entrance
stagger: 0.04
blur-copies: 3
parameters:
  blur: {default: 5, unit: px, help: The σ of the blur at the start.}
tracks:
  blur: [blur, {hold: 0.12}, {to: 0, in: 0.7, ease: [0.3, 0.3, 0.4, 1]}]
  scale: [1.18, {to: 1, in: 0.82, ease: [0.2, 0.6, 0.3, 1]}]
  opacity: [0, {to: 1, in: 0.25, ease: ease-out}]

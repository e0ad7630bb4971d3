version: 1
summary: Letters come into focus out of a blur.
kind: entrance
stagger: 0.04
parameters:
  blur: {default: 4, unit: px, help: The σ of the blur at the start.}
tracks:
  blur: [blur, {to: 0, in: 0.75, ease: ease-in-out}]
  scale: [1.25, {to: 1, in: 0.8, ease: [0.2, 0.7, 0.3, 1]}]
  opacity: [0, {to: 1, in: 0.35, ease: ease-out}]

version: 1
summary: The text fades in.
kind: entrance
stagger: 0
parameters:
  duration: {default: 0.6, unit: s, min: 0.01, help: How long a letter takes to appear.}
tracks:
  opacity: [0, {to: 1, in: duration, ease: ease-in-out}]

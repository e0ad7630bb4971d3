version: 1
summary: A swell of weight runs through the letters of a variable font.
kind: cycle
stagger: 0.14
parameters:
  lightest: {default: 300, min: 1, max: 1000, help: The least weight.}
  heaviest: {default: 800, min: 1, max: 1000, help: The greatest weight.}
  period: {default: 2.6, unit: s, min: 0.4, help: How long one breath takes.}
tracks:
  weight:
    - heaviest
    - {to: lightest, in: period / 2, ease: sine-in-out}
    - {to: heaviest, in: period / 2, ease: sine-in-out}

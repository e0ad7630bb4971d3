version: 1
summary: Dim words brighten one by one, as they are read.
kind: entrance
unit: word
stagger: 0.12
parameters:
  dim: {default: 0.2, min: 0, max: 1, help: How much of a word shows before its turn.}
tracks:
  opacity: [dim, {to: 1, in: 0.3, ease: ease-in-out}]

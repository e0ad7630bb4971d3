version: 1
summary: A soft edge uncovers each line.
kind: entrance
unit: line
stagger: 0.25
feather: 1.2em
parameters:
  duration: {default: 1, unit: s, min: 0.1, help: How long the edge takes to cross a line.}
tracks:
  wipe: [0, {to: 1, in: duration, ease: [0.4, 0.1, 0.4, 1]}]

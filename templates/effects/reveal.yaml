version: 1
summary: Letters rise from behind an edge.
kind: entrance
mask: line
stagger: 0.03
parameters:
  duration: {default: 0.9, unit: s, min: 0.1, help: How long a letter takes to rise.}
tracks:
  y: [100%, {to: 0, in: duration, ease: [0.2, 0.8, 0.15, 1]}]

version: 1
summary: Widely spaced letters close up as they fade in.
kind: entrance
stagger: 0
parameters:
  amount: {default: 0.45, min: -1, max: 10, help: How much wider the line starts; 1 is twice as wide.}
  duration: {default: 1.2, unit: s, min: 0.4, help: How long the letters take to close up.}
tracks:
  x: [amount * offset, {to: 0, in: duration, ease: [0.2, 0.7, 0.2, 1]}]
  opacity: [0, {to: 1, in: 0.6 * duration, ease: ease-out}]

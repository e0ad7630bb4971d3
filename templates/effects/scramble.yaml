version: 1
summary: Each letter runs through others before it settles.
kind: entrance
stagger: 0.05
parameters:
  turns: {default: 5, min: 1, max: 50, help: How many other characters a letter shows.}
tracks:
  # Six changes a second are at most three flashes.
  scramble: [turns, {to: 0, in: turns / 6}]
  opacity: [0, {to: 0.45, in: 0.1}, {hold: turns / 6 - 0.1}, {to: 1, in: 0.08}]

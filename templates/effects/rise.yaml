version: 1
summary: Letters float up into place as they fade in.
kind: entrance
stagger: 0.035
parameters:
  distance: {default: 18, unit: px, help: How far below its place a letter starts.}
tracks:
  y: [distance, {to: 0, spring: {duration: 0.55, bounce: 0.15}, in: 0.8}]
  opacity: [0, {to: 1, in: 0.35, ease: ease-out}]

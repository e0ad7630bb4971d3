version: 1
summary: Letters spring up from nothing, with a little twist.
kind: entrance
stagger: 0.045
parameters:
  twist: {default: 14, unit: deg, min: -180, max: 180, help: How far a letter is turned as it starts.}
tracks:
  scale: [0.2, {to: 1, spring: {duration: 0.42, bounce: 0.5}, in: 0.9}]
  rotation: [twist * side, {to: 0, in: 0.35, ease: ease-out}]
  opacity: [0, {to: 1, in: 0.1}]

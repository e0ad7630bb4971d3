version: 1
kind: entrance
unit: word
order: random
seed: 3
anchor: baseline
pause: 0.5
parameters:
  distance: {default: 30, unit: px, min: 0, max: 100, help: How far.}
  tint: {default: gold, unit: color}
tracks:
  x: [-distance * side, {hold: 0.1}, {to: 0, spring: {response: 0.4, damping: 0.8}}]
  y: [9, {to: -2, in: 0.2, ease: cubic}, {to: 0, in: 0.2, ease: [0.4, 0, 0.2, 1]}]
  blur: [3, {to: 0, in: 300ms, ease: ease-out}]
  color: [tint, {to: base, spring: smooth, in: 0.5}]

version: 1
summary: Letters are squashed in turn, and wobble back.
kind: loop
stagger: 0.06
pause: 0.5
anchor: baseline
parameters:
  amount: {default: 0.32, min: 0, max: 0.9, help: How hard a letter is squashed.}
tracks:
  # A letter widens only by about the gap between two letters.
  scale-x: [1, {to: 1 + amount / 5, in: 0.14, ease: ease-in-out}, {to: 1, spring: {response: 0.34, damping: 0.24}, in: 1.2}]
  scale-y: [1, {to: 1 - amount, in: 0.14, ease: ease-in-out}, {to: 1, spring: {response: 0.34, damping: 0.24}, in: 1.2}]

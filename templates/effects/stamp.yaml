version: 1
summary: Words come down one by one, and land like rubber stamps.
kind: entrance
unit: word
stagger: 0.34
parameters:
  amount: {default: 0.5, min: 0, max: 10, help: How much larger a word starts; 1 is twice as large.}
tracks:
  scale:
    - 1 + amount
    - {to: 0.92, in: 0.22, ease: [0.6, 0, 0.8, 1]}
    - {to: 1, spring: {duration: 0.3, bounce: 0.45}, in: 0.5}
  rotation: [-7 * side, {to: 0, in: 0.22, ease: [0.6, 0, 0.8, 1]}]
  opacity: [0, {to: 1, in: 0.16, ease: ease-in}]

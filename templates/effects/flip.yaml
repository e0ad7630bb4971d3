version: 1
summary: Letters stand up from the baseline like cards.
kind: entrance
stagger: 0.05
anchor: baseline
tracks:
  tilt: [90, {to: 0, in: 0.4, ease: [0.3, 0, 0.6, 0.8]}]
  skew: [-32, {to: 0, spring: {duration: 0.55, bounce: 0.45}, in: 1}]
  opacity: [0, {to: 1, in: 0.2, ease: ease-out}]
